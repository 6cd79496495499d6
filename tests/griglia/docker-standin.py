#!/usr/bin/python3
"""A stand-in for Docker: like the real one, its client reaches the container only through a Unix socket.

  docker-standin.py serve CONTAINER FOLDER    runs each command that it is sent in FOLDER. Prints a line when ready.
  docker-standin.py exec CONTAINER WORD...

DOCKER_HOST names the socket.
"""

import json
import os
import socket
import socketserver
import subprocess
import sys

ADDRESS = os.environ["DOCKER_HOST"].removeprefix("unix://")


class Container(socketserver.StreamRequestHandler):
    def handle(self):
        name, *words = json.loads(self.rfile.readline())
        answer = [1, "", f"No such container: {name}\n"]
        if name == sys.argv[2]:
            ended = subprocess.run(words, cwd=sys.argv[3], capture_output=True, text=True, check=False)
            answer = [ended.returncode, ended.stdout, ended.stderr]
        self.wfile.write(json.dumps(answer).encode())


def main():
    if sys.argv[1] == "serve":
        with socketserver.ThreadingUnixStreamServer(ADDRESS, Container) as server:
            print("ready", flush=True)
            server.serve_forever()
    with socket.socket(socket.AF_UNIX) as client:
        try:
            client.connect(ADDRESS)
        except OSError as error:
            return f"Cannot connect to the daemon: {error}"
        client.sendall(json.dumps(sys.argv[2:]).encode() + b"\n")
        code, output, errors = json.loads(client.makefile().read())
    sys.stdout.write(output)
    sys.stderr.write(errors)
    return code


if __name__ == "__main__":
    sys.exit(main())
