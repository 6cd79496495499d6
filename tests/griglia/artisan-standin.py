#!/usr/bin/env python3
"""A stand-in for a Griglia application's `artisan`, run from the application's folder.

It keeps the tables that the tests work with, and takes and refuses as a real board was seen to: the same suite passes
against both. Its agents are codex, the default, and claude.
"""

import argparse
import json
import re
import sqlite3
import sys
from pathlib import Path

STATUS_FILE = Path("storage/app/griglia/agent-status.json")
FLAGS = ("open_to_work", "working", "paused", "question", "completed")
SCHEMA = f"""
CREATE TABLE checklists (id INTEGER PRIMARY KEY, name, agent);
CREATE TABLE settings (name, payload);
CREATE TABLE questions (id INTEGER PRIMARY KEY, todo_id, question, answer);
CREATE TABLE todos (id INTEGER PRIMARY KEY, checklist_id, title, notes, agent, "order", created_at, updated_at,
    stopped_at, phase, claude_comment, {", ".join(flag + " DEFAULT 0" for flag in FLAGS)});
INSERT INTO checklists VALUES (1, 'dev', NULL);
INSERT INTO settings VALUES ('task_mode', '"ordered"');
"""


def say(text):
    """As the console's markup filter prints it."""
    if "<fg=nope>" in text:
        refuse("No such colour.")
    print(re.sub(r"\\([<>])", r"\1", text))


def refuse(words):
    print(words)
    sys.exit(1)


def act(db, options, owner_of):
    verb = next((verb for verb in ("take", "pause", "ask", "done") if getattr(options, verb)), None)
    if not verb:
        return False
    task = db.execute("SELECT * FROM todos WHERE id = ?", [getattr(options, verb)]).fetchone()
    if not task or owner_of(task) != options.agent:
        refuse("Not a task of this agent.")
    is_stopped = task["stopped_at"] and not task["open_to_work"] and not task["working"]
    if (verb == "take" and (task["completed"] or is_stopped)) or (verb == "pause" and not task["working"]):
        refuse(f"Refused (id:{task['id']}).")
    idle = {"working": 0, "paused": 0, "open_to_work": 0, "question": 0}
    changes = {
        "take": {"working": 1, "paused": 0, "question": 0, "stopped_at": None},
        "pause": idle | {"paused": 1, "phase": options.phase},
        "ask": idle | {"question": 1, "phase": None},
        "done": idle | {"completed": 1, "phase": None, "claude_comment": options.comment},
    }[verb]
    db.execute(f"UPDATE todos SET {' = ?, '.join(changes)} = ? WHERE id = ?", [*changes.values(), task["id"]])
    if verb == "ask":
        db.execute("INSERT INTO questions (todo_id, question) VALUES (?, ?)", [task["id"], options.q])
    db.commit()
    say(f"{verb}: {task['title']} (id:{task['id']})")
    return True


def check(db, options):
    agent_list = db.execute("SELECT * FROM checklists WHERE name = 'dev'").fetchone()
    if not agent_list:
        return say("There is no such list.")

    def owner_of(task):
        return task["agent"] or agent_list["agent"] or "codex"

    if act(db, options, owner_of):
        return None
    workable = "" if options.all else "WHERE NOT completed AND NOT question AND (open_to_work OR working)"
    tasks = [task for task in db.execute(f'SELECT * FROM todos {workable} ORDER BY "order"') if owner_of(task) == options.agent]
    agents = json.loads(STATUS_FILE.read_text())["agents"] if STATUS_FILE.exists() else []
    snapshot = {
        "task_mode": json.loads(db.execute("SELECT payload FROM settings").fetchone()[0]),
        "agents": [{"key": agent["key"], "limited_until": agent["windows"][0]["resets_at"]} for agent in agents],
        "items": [dict(task) | {flag: bool(task[flag]) for flag in FLAGS} for task in tasks],
    }
    return say(json.dumps(snapshot, indent=4, ensure_ascii=False))


def main():
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("command")
    for name in ("agent", "take", "pause", "ask", "done", "q", "phase", "progress", "comment"):
        parser.add_argument("--" + name)
    for name in ("all", "worker-json"):
        parser.add_argument("--" + name, action="store_true")
    options = parser.parse_args()
    db = sqlite3.connect("database/database.sqlite", timeout=30)
    db.row_factory = sqlite3.Row
    if options.command == "migrate":
        db.executescript(SCHEMA)
    elif options.command == "griglia:agent-status-import":
        STATUS_FILE.parent.mkdir(parents=True, exist_ok=True)
        STATUS_FILE.write_text(sys.stdin.read())
    else:
        check(db, options)


if __name__ == "__main__":
    main()
