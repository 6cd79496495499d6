#!/usr/bin/env python3
"""seeds.py CORPUS TARGET: writes a first corpus for the target, and beside it the words of the code that reads it."""

import json
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests/fixtures"


def recordings(*tools):
    """The tools' side, in stretches that each begin with the opening."""
    for file in (file for tool in tools for file in (FIXTURES / tool).iterdir()):
        entries = [json.loads(line) for line in file.read_text().splitlines()]
        sent = [entry["message"] if "from" in entry else entry for entry in entries if entry.get("from") != "client"]
        lines = [json.dumps(message, separators=(",", ":")) + "\n" for message in sent]
        for start in range(0, len(lines), 10):
            yield "".join(lines[: min(start, 5)] + lines[start : start + 15])


def calls():
    params = {"task": "k3f9xa", "limit": 5, "environment": {"entries": ["QT1i"], "file_mask": 18}, "config": {}, "profile": {}}
    for method in re.findall(r'kName = "(.+)"', "".join(file.read_text() for file in (ROOT / "src/control").glob("*.h"))):
        yield json.dumps({"api": 1, "id": 1, "method": method, "params": params})


def requests():
    for header in ["Content-Type: multipart/form-data; boundary=b", "Transfer-Encoding: chunked", "Range: bytes=0-1,3-", "Accept-Encoding: gzip"]:
        yield f"POST /repo/checkout?a=%41&b HTTP/1.1\r\nAuthorization: Bearer t\r\n{header}\r\nContent-Length: 7\r\n\r\n2\r\n{{}}\r\n"


TARGETS = {
    "claude": (recordings("claude"), "tools"),
    "codex": (recordings("codex"), "tools"),
    "copilot": (recordings("copilot", "gemini", "opencode", "qwen"), "tools"),
    "pi": (recordings("pi"), "tools"),
    "openclaw": (recordings("pi"), "tools"),
    "journal": ((re.sub("(?m)^{", "\x14{", text) + "!damage\n\x17\n" for text in recordings("claude")), "tools"),
    "control": (calls(), "core"),
    "http": (requests(), "net"),
    "snapshot": ((file.read_text() for file in (FIXTURES / "griglia").glob("snapshot-*")), "boards/griglia"),
}

corpus = Path(sys.argv[1])
corpus.mkdir(parents=True, exist_ok=True)
seeds, folder = TARGETS[sys.argv[2]]
for number, seed in enumerate(seeds):
    (corpus / f"seed-{number}").write_text(seed)
sources = "".join(file.read_text() for file in (ROOT / "src" / folder).glob("*.[ch]*"))
words = set(re.findall(r'"([\w/]{2,40})"', sources)) | {"a-made-up-secret"}
(corpus.parent / "words").write_text("".join(f'"\\"{word}\\""\n' for word in sorted(words)))
