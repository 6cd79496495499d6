#!/usr/bin/env python3
"""seeds.py CORPUS FIXTURES...: writes the tools' side of the recordings as a corpus, and the dialects' words beside it."""

import json
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
corpus = Path(sys.argv[1])
corpus.mkdir(parents=True, exist_ok=True)
for tool in sys.argv[2:]:
    for file in (ROOT / "tests/fixtures" / tool).iterdir():
        entries = [json.loads(line) for line in file.read_text().splitlines()]
        sent = [entry["message"] if "from" in entry else entry for entry in entries if entry.get("from") != "client"]
        lines = [json.dumps(message, separators=(",", ":")) + "\n" for message in sent]
        for start in range(0, len(lines), 10):
            (corpus / f"{tool}-{file.stem}-{start}").write_text("".join(lines[: min(start, 5)] + lines[start : start + 15]))
sources = "".join(file.read_text() for file in (ROOT / "src/tools").glob("*.cpp"))
words = set(re.findall(r'"([\w/]{2,40})"', sources)) | {"a-made-up-secret"}
(corpus.parent / "words").write_text("".join(f'"\\"{word}\\""\n' for word in sorted(words)))
