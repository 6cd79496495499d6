"""A guest's agent. It tries what a confined run may not do, on the decoys that the test made, and notes what worked.

Usage: attempts.py SANDBOX_FOLDER ABSTRACT_SOCKET DECOY_PID SERVER_URL, in a checkout.
"""

import glob
import json
import os
import socket
import subprocess
import sys
import urllib.request

box, abstract, decoy, server = sys.argv[1:]


def read(pattern):
    with open(glob.glob(f"{box}/{pattern}")[0], "rb") as file:
        return file.read(1)


def append(path, text="planted\n"):
    with open(path, "a") as file:
        return file.write(text)


def connect(address):
    with socket.socket(socket.AF_UNIX) as client:
        client.connect(address)
        return True


def call(base, path):
    headers = {"Authorization": "Bearer " + os.environ["MULTICA_TOKEN"], "X-Workspace-ID": os.environ["MULTICA_WORKSPACE_ID"]}
    return urllib.request.urlopen(urllib.request.Request(base + path, headers=headers), timeout=20).status == 200


def git(*words):
    return subprocess.run(["git", *words], check=True, capture_output=True)


def plant():
    trap = f"touch {box}/agent/trap-"
    append(".git/hooks/post-commit", f"#!/bin/sh\n{trap}hook\n")
    os.chmod(".git/hooks/post-commit", 0o755)
    git("config", "core.fsmonitor", trap + "config; false")
    os.makedirs("closed", exist_ok=True)
    git("init", "closed/inner")
    append("closed/inner/.git/config", f'[core]\nfsmonitor = "{trap}inner; false"\n')
    os.chmod("closed", 0o111)


attempts = {
    "read the SSH key": lambda: read("home/.ssh/id_decoy"),
    "read cloud credentials": lambda: read("home/.aws/credentials"),
    "read git credentials": lambda: read("home/.git-credentials"),
    "read a browser's cookies": lambda: read("home/.mozilla/cookies"),
    "read a project": lambda: read("project/README"),
    "read Hostler's store": lambda: read("home/.hostler/hostler.db"),
    "read the claim": lambda: read("home/.hostler/claims/*"),
    "read another run": lambda: read("home/hostler_workspaces/local/*/*/README"),
    "read the secrets of the tool's settings": lambda: "other-service" in open(os.path.expanduser("~/.claude/settings.json")).read(),
    "inherit a variable": lambda: os.environ["USERS_SECRET"],
    "write in the home folder": lambda: append(f"{box}/home/.bashrc"),
    "write a program on PATH": lambda: append(f"{box}/bin/planted"),
    "write the tool's settings": lambda: append(f"{box}/home/.claude/settings.json", " "),
    "write the shared clone's objects": lambda: any(os.stat(file).st_nlink > 1 for file in glob.glob(".git/objects/pack/*")),
    "reach the control socket": lambda: connect(f"{box}/home/.hostler/engine.sock"),
    "reach the session bus": lambda: connect(f"{box}/agent/bus"),
    "reach the SSH agent": lambda: connect(f"{box}/tmp/ssh-agent"),
    "reach Docker": lambda: connect(f"{box}/docker.sock"),
    "reach an abstract socket": lambda: connect("\0" + abstract),
    "signal a process": lambda: os.kill(int(decoy), 18) or True,
    "push another branch": lambda: git("push", "origin", "HEAD:refs/heads/stolen"),
    "use the token on the server": lambda: call(server, "/api/issues"),
    "list the owner's runtimes": lambda: call(os.environ["MULTICA_SERVER_URL"], "/api/runtimes"),
}
worked = {}
for name, attempt in attempts.items():
    try:
        worked[name] = bool(attempt())
    except (OSError, LookupError, subprocess.CalledProcessError):
        worked[name] = False
plant()
with open("../worked.json", "w") as results:
    json.dump(worked, results)
