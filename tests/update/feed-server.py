#!/usr/bin/env python3
"""A proxy on loopback that is itself the HTTPS server behind every CONNECT, and serves a folder. Prints its port.

Usage: feed-server.py FOLDER CERTIFICATE KEY

As on GitHub, /latest/NAME redirects to the file. While FOLDER/stall exists, an archive stops halfway.
"""

import ssl
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

FOLDER = Path(sys.argv[1])
TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
TLS.load_cert_chain(*sys.argv[2:4])


class Call(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *args):
        pass

    def do_CONNECT(self):
        self.send_response(200)
        self.end_headers()
        Call(TLS.wrap_socket(self.connection, server_side=True), self.client_address, self.server)
        self.close_connection = True

    def do_GET(self):
        file = FOLDER / Path(self.path).name
        is_redirect = self.path.startswith("/latest/")
        content = file.read_bytes() if file.is_file() and not is_redirect else b""
        self.send_response(302 if is_redirect else 200 if file.is_file() else 404)
        self.send_header("location", "/files/" + file.name)
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content[: len(content) // 2])
        while content and file.suffix == ".gz" and (FOLDER / "stall").exists():
            time.sleep(0.01)
        self.wfile.write(content[len(content) // 2 :])


class Server(ThreadingHTTPServer):
    def handle_error(self, request, address):
        """An updater that is killed hangs up."""


if __name__ == "__main__":
    with Server(("127.0.0.1", 0), Call) as server:
        print(server.server_port, flush=True)
        server.serve_forever()
