#!/usr/bin/env python3
"""Makes and signs the feed of a release: writes manifest.json and manifest.json.minisig beside its packages."""

import argparse
import hashlib
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

ARCHIVE = re.compile(r"hostler-(\d+(?:\.\d+)*)-((?:linux|macos|windows)-\w+)\.tar\.gz")
DEBIAN = re.compile(r"hostler_(\d+(?:\.\d+)*)_(\w+)\.deb")


def packages(folder):
    """Yields each package with its version and platform."""
    for file in sorted(folder.iterdir()):
        if match := ARCHIVE.fullmatch(file.name):
            yield file, match[1], match[2]
        elif match := DEBIAN.fullmatch(file.name):
            yield file, match[1], "debian-" + {"amd64": "x86_64"}.get(match[2], match[2])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds the packages of one version")
    parser.add_argument("--key", type=Path, required=True, help="a secret key of minisign")
    parser.add_argument("--notes", type=Path, required=True, help="a text file that says what is new")
    parser.add_argument("--base-url", default="", help="where the packages will be, if not beside the manifest")
    options = parser.parse_args()
    if not shutil.which("minisign"):
        return "minisign is not on PATH. Install it."
    found = list(packages(options.folder))
    versions = {version for _, version, _ in found}
    if len(versions) != 1:
        return f"{options.folder} must hold the packages of one version, and has those of {len(versions)}."

    base = options.base_url.rstrip("/") + "/" if options.base_url else ""
    platforms = {
        platform: {"url": base + file.name, "size": file.stat().st_size, "sha256": hashlib.sha256(file.read_bytes()).hexdigest()}
        for file, _, platform in found
    }
    notes = options.notes.read_text(encoding="utf-8-sig").strip()
    manifest = options.folder / "manifest.json"
    manifest.write_text(json.dumps({"version": versions.pop(), "notes": notes, "platforms": platforms}, indent=2) + "\n")
    return subprocess.run(["minisign", "-S", "-s", options.key, "-m", manifest], check=False).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, UnicodeError) as error:
        sys.exit(str(error))
