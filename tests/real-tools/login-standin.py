"""An HTTPS proxy that plays the servers which renew a login. It connects to nothing.

Usage: login-standin.py CERTIFICATE KEY. It prints its port, then each request.
"""

import http.server
import json
import ssl
import sys

context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain(*sys.argv[1:])


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_CONNECT(self):
        self.send_response(200)
        self.end_headers()
        self.close_connection = True
        try:
            Handler(context.wrap_socket(self.connection, server_side=True), self.client_address, self.server)
        except OSError:
            pass

    def do_POST(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        print(self.command, self.headers["Host"], self.path, flush=True)
        isRenewal = self.path.endswith("/token")
        tokens = {"access_token": "renewed-access", "refresh_token": "renewed-refresh", "expires_in": 28800}
        body = json.dumps({**tokens, "scope": "user:inference"} if isRenewal else {}).encode()
        self.send_response(200 if isRenewal else 404)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST

    def log_message(self, *_):
        pass


server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
print(server.server_port, flush=True)
server.serve_forever()
