#!/usr/bin/env python3
"""Stands between Hostler and the server under test, and fails as the test says. Prints its port.

Usage: relay.py SERVER_URL FOLDER [CERTIFICATE KEY]

Whatever host a request names, also as a request to a proxy, it goes to SERVER_URL. Each is logged to FOLDER/relayed.
Files in FOLDER are the faults:

  down     while it exists, every connection is cut
  freeze   the sockets that are open go silent, and stay open; then the file is removed
  lose     the next request whose path holds its text is passed on, and its answer is dropped
  refuse   "STATUS TEXT": the next request whose path holds the text gets that status, with no JSON
  forbid   while it exists, every request whose body holds its text gets a 403, as from a firewall
"""

import select
import socket
import socketserver
import ssl
import sys
from pathlib import Path
from urllib.parse import urlsplit

SERVER = urlsplit(sys.argv[1])
FOLDER = Path(sys.argv[2])


def take(fault, path):
    """Returns the words of a fault that is meant for this path, once."""
    try:
        words = (FOLDER / fault).read_text().split()
        if words and words[-1] in path:
            (FOLDER / fault).unlink()
            return words
    except FileNotFoundError:
        pass
    return None


class Relay(socketserver.StreamRequestHandler):
    disable_nagle_algorithm = True

    def read_head(self):
        lines = []
        while (line := self.rfile.readline()).strip():
            lines.append(line.decode("latin-1").rstrip("\r\n"))
        return lines

    def handle(self):
        head = self.read_head()
        if head and head[0].startswith("CONNECT"):
            self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            head = self.read_head()
        if not head or (FOLDER / "down").exists():
            return
        method, target, _ = head[0].split()
        path = urlsplit(target)._replace(scheme="", netloc="").geturl()
        headers = {name.lower(): value.strip() for name, _, value in (line.partition(":") for line in head[1:])}
        body = self.rfile.read(int(headers.get("content-length", 0)))
        with open(FOLDER / "relayed", "ab", buffering=0) as log:
            log.write(f"{method} {path} ".encode() + body.strip() + b"\n")
        is_forbidden = (FOLDER / "forbid").exists() and (FOLDER / "forbid").read_bytes() in body
        if refusal := ["403"] if is_forbidden else take("refuse", path):
            self.wfile.write(f"HTTP/1.1 {refusal[0]} No\r\nRetry-After: 1\r\nContent-Length: 0\r\nConnection: close\r\n\r\n".encode())
            return
        is_socket = "upgrade" in headers
        headers["connection"] = "Upgrade" if is_socket else "close"
        with socket.create_connection((SERVER.hostname, SERVER.port)) as server:
            lines = [f"{method} {path} HTTP/1.1"] + [f"{name}: {value}" for name, value in headers.items()]
            server.sendall("\r\n".join(lines + ["", ""]).encode("latin-1") + body)
            if is_socket:
                return self.tunnel(server)
            answer = server.makefile("rb").read()
        if not take("lose", path):
            self.wfile.write(answer.replace(b"\r\n", b"\r\nConnection: close\r\n", 1))

    def tunnel(self, server):
        ends = {self.request: server, server: self.request}
        is_frozen = False
        while not (FOLDER / "down").exists():
            is_frozen = is_frozen or bool(take("freeze", "socket"))
            for end in select.select(list(ends), [], [], 0.05)[0]:
                if not (data := end.recv(1 << 16)):
                    return
                if not is_frozen:
                    ends[end].sendall(data)


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def handle_error(self, request, address):
        """Either end may hang up at any time."""


if __name__ == "__main__":
    with Server(("127.0.0.1", 0), Relay) as relay:
        if len(sys.argv) > 3:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(sys.argv[3], sys.argv[4])
            relay.socket = context.wrap_socket(relay.socket, server_side=True, do_handshake_on_connect=False)
        print(relay.server_address[1], flush=True)
        relay.serve_forever()
