"""Enough of a Multica server to sign in to, over HTTPS on loopback. Prints its port, then the path of each request.

Usage: https_server.py CERTIFICATE KEY
"""

import http.server
import json
import ssl
import sys

ANSWERS = {
    "/api/me": {"id": "1", "name": "Newcomer"},
    "/api/workspaces": [{"id": "2", "slug": "acme", "name": "Acme"}],
}


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        print(self.path, flush=True)
        body = json.dumps(ANSWERS.get(self.path, {})).encode()
        self.send_response(200 if self.path in ANSWERS else 404)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *_):
        pass


context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
context.load_cert_chain(sys.argv[1], sys.argv[2])
server = http.server.HTTPServer(("127.0.0.1", 0), Handler)
server.socket = context.wrap_socket(server.socket, server_side=True)
print(server.server_port, flush=True)
server.serve_forever()
