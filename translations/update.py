#!/usr/bin/env python3
"""Brings the .ts files in step with the sources. With --check it changes nothing, and fails if a string is missing,
untranslated or no longer used, or if a translation has other placeholders than its source.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ElementTree
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent

# Where the errors and outcomes come from that the tray shows. Their patterns are translated in the context "Engine".
SPEAKING = """
    src/boards/board.cpp src/boards/griglia/applications.cpp src/boards/griglia/artisan.cpp
    src/boards/griglia/poller.cpp src/boards/griglia/snapshot.cpp src/core/files.cpp src/core/griglia_config.cpp
    src/boards/multica/accounts.cpp src/boards/multica/runtime_admin.cpp src/boards/multica/site.h
    src/boards/multica/web_app.cpp src/boards/requests.cpp src/control/wire.cpp src/core/config_file.cpp
    src/core/setting_changes.cpp src/core/setting_key.cpp src/core/setting_table.cpp
    src/core/setting_values.cpp src/core/settings.cpp
    src/boards/multica/guest_rules.cpp src/confinement/sandbox.cpp src/engine/task_commands.cpp
    src/host/board_endpoints.cpp src/net/http.cpp src/net/token_vault.cpp src/tools/catalog.cpp
    src/setup/griglia_options.cpp src/setup/server_address.cpp src/setup/stock_daemon.cpp
    src/tools/invocation.cpp src/worksite/apply.cpp src/worksite/changes.cpp src/worksite/clone_changes.cpp
    src/worksite/discard.cpp src/worksite/fast_forward.cpp src/worksite/repository.cpp src/worksite/snapshot.cpp
    src/cleanup/*.cpp src/control/autostart.cpp src/engine/cleaner.cpp
    src/control/successor.cpp src/core/updater.cpp src/update/*.cpp ui/**/*.cpp
""".split()
LITERAL = r'R"\((.*?)\)"|"((?:[^"\\]|\\.)*)"'
CALL = re.compile(rf"\b(?:failure|misuse|phrase)\(\s*((?:(?:{LITERAL})\s*)+)")


def engine_patterns():
    """Yields each pattern that has words, as a C++ literal."""
    for path in sorted(path for glob in SPEAKING for path in ROOT.glob(glob)):
        for call in CALL.finditer(path.read_text(encoding="utf-8")):
            parts = re.findall(LITERAL, call[1])
            text = "".join(raw.replace("\\", "\\\\").replace('"', '\\"') or plain for raw, plain in parts)
            if re.search("[a-z]{2}", text):
                yield f'"{text}"'


def update(folder, scratch):
    patterns = scratch / "engine.cpp"
    patterns.write_text("".join(f'QT_TRANSLATE_NOOP("Engine", {text});\n' for text in engine_patterns()), "utf-8")
    tools = subprocess.check_output(["qmake6", "-query", "QT_HOST_BINS"], text=True).strip()
    sources = [patterns, ROOT / "ui", ROOT / "src/setup", ROOT / "src/core/setting_table.cpp"]
    for file in folder.glob("*.ts"):
        # The source is English, which needs only its plurals.
        options = ["-pluralonly"] if file.stem.endswith("_en") else []
        options += ["-silent", "-no-obsolete", "-locations", "none", "-I", ROOT]
        subprocess.run([Path(tools, "lupdate"), *options, *sources, "-ts", file], check=True)


def messages(file):
    contexts = ElementTree.parse(file).iter("context")
    return {(each.findtext("name"), entry.findtext("source")): entry for each in contexts for entry in each.iter("message")}


def problems(kept, fresh):
    for key in messages(kept).keys() - messages(fresh).keys():
        yield "no longer used", key
    for key, message in messages(fresh).items():
        translation = message.find("translation")
        forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
        if translation.get("type") == "unfinished" or not all(forms):
            yield "untranslated", key
        elif any(set(re.findall(r"%\d", form)) != set(re.findall(r"%\d", key[1])) for form in forms):
            yield "other placeholders", key


def main():
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        if sys.argv[1:] != ["--check"]:
            return update(HERE, scratch)
        files = sorted(HERE.glob("*.ts"))
        for file in files:
            shutil.copy(file, scratch)
        update(scratch, scratch)
        found = [f"{file.name}: {what}: {key}" for file in files for what, key in problems(file, scratch / file.name)]
    return "\n".join([*found, "Run translations/update.py, then translate with Qt Linguist."]) if found else None


if __name__ == "__main__":
    sys.exit(main())
