#!/usr/bin/env python3
"""A stand-in for a Multica server, in memory and on loopback. Prints its port, then serves until it is ended.

It has the routes that the interop suite uses, and answers them as a real server was seen to: the same suite passes
against both. Any six digits are a login code.
"""

import base64
import email
import hashlib
import json
import re
import struct
import threading
import time
import uuid
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

LIVE = ("dispatched", "waiting_local_directory", "running")
LOCK = threading.RLock()
ROUTES = []
db = defaultdict(dict)
sockets = []


class Refusal(Exception):
    pass


def need(condition, status, words):
    if not condition:
        raise Refusal(status, words)
    return condition


def route(method, pattern):
    def register(function):
        ROUTES.append((method, re.compile(pattern.replace("*", "([^/]+)")), function))
        return function

    return register


def now():
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def add(table, **fields):
    row = {"id": str(uuid.uuid4()), "created_at": now(), "updated_at": now()} | fields
    db[table][row["id"]] = row
    return row


def get(table, key):
    return need(db[table].get(key), 404, f"{table} not found")


def where(table, **fields):
    return [row for row in db[table].values() if all(row.get(name) == value for name, value in fields.items())]


def issue_named(key):
    return (where("issue", identifier=key) or [get("issue", key)])[0]


def hint(kind, runtime=None, **payload):
    for socket in list(sockets):
        if runtime is None or runtime in socket.runtimes:
            socket.send_frame(kind, payload | {"runtime_id": runtime})


def unescaped(text):
    return re.sub(r"\\([nrt\\])", lambda match: {"n": "\n", "r": "\r", "t": "\t", "\\": "\\"}[match[1]], text)


def role_of(call, workspace=None):
    members = where("member", workspace_id=workspace or call.workspace, user_id=call.user)
    return need(members, 404, "workspace not found")[0]["role"]


# People and workspaces

route("POST", "/auth/send-code")(lambda call: {})
route("GET", "/api/config")(lambda call: {})
route("GET", "/api/me")(lambda call: get("user", call.user))
route("POST", "/api/tokens/current/renew")(lambda call: {"renewed": False})
route("GET", "/api/tokens")(lambda call: [row for row in where("token", user=call.user) if "name" in row])
route("GET", "/api/workspaces/*")(lambda call, key: get("workspace", key))
route("PATCH", "/api/workspaces/*")(lambda call, key: get("workspace", key).update(call.body) or {})
route("POST", "/api/workspaces/*/members")(lambda call, key: add("invitation", workspace_id=key, **call.body))


@route("POST", "/auth/verify-code")
def log_in(call):
    address = call.body["email"]
    user = (where("user", email=address) or [add("user", email=address, name=address.partition("@")[0])])[0]
    return {"token": add("token", user=user["id"], token=f"a.{uuid.uuid4().hex}.c")["token"], "user": user}


@route("POST", "/api/tokens")
def make_token(call):
    return add("token", user=call.user, name=call.body["name"], token="mul_" + uuid.uuid4().hex)


@route("DELETE", "/api/tokens/*")
def revoke_token(call, key):
    del db["token"][key]


@route("POST", "/api/workspaces")
def make_workspace(call):
    workspace = add("workspace", repos=[], settings={}, **call.body)
    add("member", workspace_id=workspace["id"], user_id=call.user, role="owner")
    return workspace


@route("GET", "/api/workspaces")
def list_workspaces(call):
    return [get("workspace", member["workspace_id"]) for member in where("member", user_id=call.user)]


@route("POST", "/api/invitations/*/accept")
def accept_invitation(call, key):
    invitation = get("invitation", key)
    return add("member", workspace_id=invitation["workspace_id"], user_id=call.user, role=invitation["role"])


@route("GET", "/api/workspaces/*/members")
def list_members(call, key):
    return [get("user", member["user_id"]) | member for member in where("member", workspace_id=key)]


# Runtimes

route("GET", "/api/runtimes")(lambda call: where("runtime", workspace_id=call.workspace))
route("GET", "/api/runtimes/*/(?:models|local-skills|local-skills/import|update)/*")(
    lambda call, runtime, key: get("errand", key)
)
route("POST", "/api/daemon/runtimes/*/(?:models|local-skills|local-skills/import|update)/*/result")(
    lambda call, runtime, key: get("errand", key).update(call.body) or {}
)
route("GET", "/api/(?:daemon/)?workspaces/*/runtime-profiles")(
    lambda call, key: {"runtime_profiles": where("profile", workspace_id=key)}
)
route("GET", "/api/daemon/workspaces/*/repos")(lambda call, key: get("workspace", key))


@route("POST", "/api/daemon/register")
def register(call):
    body = call.body
    role_of(call, body["workspace_id"])

    def upsert(provider, profile, **fields):
        key = {"workspace_id": body["workspace_id"], "daemon_id": body["daemon_id"], "provider": provider}
        key["profile_id"] = profile or None
        runtime = (where("runtime", **key) or [add("runtime", visibility="private", **key)])[0]
        runtime.update(fields, owner_id=call.user, last_seen_at=now(), device_info=body.get("device_name"))
        return runtime

    for failed in body.get("failed_profiles", []):
        profile = get("profile", failed["profile_id"])
        name = f"{profile['display_name']} ({body.get('device_name')})"
        metadata = {"runtime_profile_failure_reason": failed["reason"]}
        upsert(profile["protocol_family"], profile["id"], name=name, status="offline", metadata=metadata)
    runtimes = [
        upsert(each["type"], each.get("profile_id"), name=each["name"], status="online", metadata=dict(each))
        for each in body["runtimes"]
    ]
    return get("workspace", body["workspace_id"]) | {"runtimes": runtimes}


@route("POST", "/api/daemon/deregister")
def deregister(call):
    for key in call.body["runtime_ids"]:
        db["runtime"].get(key, {})["status"] = "offline"


@route("POST", "/api/daemon/heartbeat")
def heartbeat(call):
    runtime = get("runtime", call.body["runtime_id"])
    runtime.update(status="online", last_seen_at=now())
    ack = {"status": "ok", "runtime_id": runtime["id"]}
    for errand in where("errand", runtime=runtime["id"], status="pending"):
        errand["status"] = "running"
        ack[errand["field"]] = [errand] if errand["field"].endswith("imports") else errand
    return ack


@route("POST", "/api/runtimes/*/(models|local-skills|local-skills/import|update)")
def queue_errand(call, runtime, kind):
    fields = {"models": "model_list", "local-skills": "local_skills", "local-skills/import": "local_skill_imports"}
    errand = add("errand", runtime=runtime, status="pending", field="pending_" + fields.get(kind, kind), **call.body)
    if kind == "models":
        hint("pending_work", runtime)
    return errand


@route("PATCH", "/api/runtimes/*")
def change_runtime(call, key):
    runtime = get("runtime", key)
    need("visibility" not in call.body or runtime["owner_id"] == call.user, 403, "not the owner")
    return runtime.update(call.body) or runtime


@route("DELETE", "/api/runtimes/*")
def delete_runtime(call, key):
    need(not where("agent", runtime_id=key), 409, "it has agents")
    del db["runtime"][key]


@route("POST", "/api/workspaces/*/runtime-profiles")
def make_profile(call, key):
    need(role_of(call, key) != "member", 403, "not an admin")
    fields = {name: call.body.get(name) for name in ("display_name", "protocol_family", "command_name", "fixed_args")}
    profile = add("profile", workspace_id=key, created_by=call.user, **fields)
    hint("runtime_profiles_changed")
    return profile


@route("PATCH", "/api/workspaces/*/runtime-profiles/*")
def change_profile(call, workspace, key):
    get("profile", key).update(call.body, updated_at=now())
    hint("runtime_profiles_changed")


@route("DELETE", "/api/workspaces/*/runtime-profiles/*")
def delete_profile(call, workspace, key):
    for runtime in where("runtime", profile_id=key):
        del db["runtime"][runtime["id"]]
    del db["profile"][key]
    hint("runtime_profiles_changed")


# What people make

route("GET", "/api/agents")(lambda call: where("agent", workspace_id=call.workspace))
route("GET", "/api/agents/*")(lambda call, key: get("agent", key))
route("POST", "/api/agents")(lambda call: add("agent", workspace_id=call.workspace, owner_id=call.user, **call.body))
route("POST", "/api/skills")(lambda call: add("skill", source="workspace", **{"files": []} | call.body))
route("GET", "/api/squads")(lambda call: where("squad", workspace_id=call.workspace))
route("POST", "/api/squads")(lambda call: add("squad", workspace_id=call.workspace, **call.body))
route("GET", "/api/projects")(lambda call: {"projects": where("project", workspace_id=call.workspace)})
route("POST", "/api/projects")(lambda call: add("project", workspace_id=call.workspace, **call.body))
route("GET", "/api/projects/*/resources")(lambda call, key: {"resources": where("resource", project_id=key)})
route("POST", "/api/projects/*/resources")(
    lambda call, key: add("resource", project_id=key, created_by=call.user, **call.body)
)
route("PUT", "/api/projects/*/resources/*")(lambda call, project, key: get("resource", key).update(call.body) or {})
route("POST", "/api/autopilots")(lambda call: add("autopilot", **call.body))
route("GET", "/api/autopilots/*")(lambda call, key: {"autopilot": get("autopilot", key), "triggers": []})
route("POST", "/api/chat/sessions")(lambda call: add("chat", **call.body))
route("GET", "/api/chat/sessions/*/messages")(lambda call, key: where("chat message", chat=key))
route("GET", "/api/issues/*")(lambda call, key: issue_named(key))
route("GET", "/api/issues/*/children")(lambda call, key: {"issues": where("issue", parent_issue_id=issue_named(key)["id"])})
route("GET", "/api/issues/*/comments")(lambda call, key: where("comment", issue_id=issue_named(key)["id"]))
route("GET", "/api/issues/*/metadata")(lambda call, key: issue_named(key))
route("PUT", "/api/issues/*/metadata/*")(
    lambda call, key, name: issue_named(key)["metadata"].update({name: call.body["value"]}) or issue_named(key)
)
route("DELETE", "/api/issues/*/metadata/*")(
    lambda call, key, name: [issue_named(key)["metadata"].pop(name), issue_named(key)][1]
)
route("GET", "/api/issues/*/task-runs")(lambda call, key: where("task", issue_id=issue_named(key)["id"])[::-1])
route("GET", "/api/agents/*/tasks")(lambda call, key: where("task", agent_id=key)[::-1])
route("GET", "/api/agent-task-snapshot")(lambda call: where("task", workspace_id=call.workspace))
route("GET", "/api/attachments/*")(lambda call, key: get("file", key) | {"download_url": f"/uploads/{key}"})
route("GET", "/uploads/*")(lambda call, key: base64.b64decode(get("file", key)["content"]))


def queue_task(call, agent_id, **fields):
    agent = get("agent", agent_id)
    keys = {"agent_id": agent_id, "runtime_id": agent["runtime_id"], "workspace_id": agent["workspace_id"]}
    task = add("task", status="queued", attribution={"originator": {"id": call.user}}, **keys | fields)
    hint("task_available", task["runtime_id"], task_id=task["id"])
    return task


def queue_for_issue(call, issue, **fields):
    is_squad = issue.get("assignee_type") == "squad"
    agent = get("squad", issue["assignee_id"])["leader_id"] if is_squad else issue.get("assignee_id")
    if agent in db["agent"] and issue["status"] != "backlog":
        about = {"issue_id": issue["id"], "thread_name": issue["title"], "project_id": issue.get("project_id")}
        queue_task(call, agent, is_leader_task=is_squad, **about | fields)


@route("POST", "/api/issues")
def make_issue(call):
    fields = {"status": "todo", "metadata": {}, "identifier": f"TST-{len(db['issue']) + 1}"} | call.body
    issue = add("issue", workspace_id=call.workspace, **fields)
    queue_for_issue(call, issue)
    return issue


@route("GET", "/api/issues")
def list_issues(call):
    filters = {name: call.query[name] for name in ("status", "priority", "assignee_id") if name in call.query}
    issues = where("issue", workspace_id=call.workspace, **filters)
    return {"issues": issues[: int(call.query.get("limit", 100))], "total": len(issues)}


@route("PUT", "/api/issues/*")
def change_issue(call, key):
    issue = issue_named(key)
    issue.update(call.body)
    if call.body.get("assignee_id") and not call.body.get("suppress_run"):
        queue_for_issue(call, issue, handoff_note=call.body.get("handoff_note"))
    return issue


@route("POST", "/api/issues/*/comments")
def comment(call, key):
    issue = issue_named(key)
    trigger = call.task and call.task.get("issue_id") == issue["id"] and call.task.get("trigger_comment_id")
    need(not trigger or call.body.get("parent_id") == trigger, 409, "it must answer the comment")
    files = [get("file", each) for each in call.body.get("attachment_ids", [])]
    author = {"author_type": "agent" if call.task else "member", "task": call.task and call.task["id"]}
    row = add("comment", issue_id=issue["id"], attachments=files, **author | call.body)
    if not call.task:
        ids = {"trigger_comment_id": row["id"], "trigger_thread_id": row["id"]}
        queue_for_issue(call, issue, trigger_comment_content=row["content"], **ids)
    return row


@route("POST", "/api/issues/*/squad-evaluated")
def squad_evaluated(call, key):
    need(call.task and call.task["is_leader_task"], 403, "only the leader")
    call.task["outcome"] = call.body["outcome"]
    return {}


@route("POST", "/api/issues/quick-create")
def quick_create(call):
    note = call.body["prompt"]
    return {"task_id": queue_task(call, call.body["agent_id"], thread_name=note, quick_create_prompt=note)["id"]}


@route("POST", "/api/chat/sessions/*/messages")
def chat(call, key):
    text = add("chat message", chat=key, role="user", **call.body)["content"]
    task = queue_task(call, get("chat", key)["agent_id"], thread_name=text, chat_session_id=key, chat_message=text)
    return {"task_id": task["id"]}


@route("GET", "/api/chat/history")
def chat_history(call):
    return {"messages": [{"text": row["content"]} for row in where("chat message", chat=call.task["chat_session_id"])]}


@route("POST", "/api/autopilots/*/trigger")
def trigger(call, key):
    autopilot = get("autopilot", key)
    about = {"autopilot_id": key, "autopilot_run_id": str(uuid.uuid4()), "thread_name": autopilot["title"]}
    return queue_task(call, autopilot["assignee_id"], autopilot_description=autopilot["description"], **about)


@route("POST", "/api/upload-file")
def upload(call):
    form = email.message_from_bytes(f"Content-Type: {call.headers['content-type']}\r\n\r\n".encode() + call.raw)
    part = next(part for part in form.walk() if part.get_filename())
    content = base64.b64encode(part.get_payload(decode=True)).decode()
    return add("file", filename=part.get_filename(), content=content, markdown_url="/files")


# A task's life


def bundle_hash(skill):
    def sha(text):
        return "sha256:" + hashlib.sha256(text.encode()).hexdigest()

    parts = ["v1"] + [skill.get(name, "") for name in ("source", "id", "name", "description", "content")]
    for file in sorted(skill["files"], key=lambda file: file["path"].encode()):
        parts += [file["path"], sha(file["content"]), file["content"]]
    return sha("".join(f"{len(part.encode())}:{part}\n" for part in parts))


def handed_over(task):
    agent = get("agent", task["agent_id"])
    refs = [{"id": key, "source": "workspace", "hash": bundle_hash(get("skill", key))} for key in agent.get("skill_ids", [])]
    token = add("token", user=get("runtime", task["runtime_id"])["owner_id"], task=task, token="mat_" + uuid.uuid4().hex)
    subject = {name: task.get(name) for name in ("agent_id", "issue_id", "chat_session_id")}
    sessions = [row["session_id"] for row in where("task", **subject) if row.get("session_id")]
    return task | {
        "agent": agent | {"skill_refs": refs},
        "auth_token": token["token"],
        "repos": [each["resource_ref"] for each in where("resource", project_id=task.get("project_id"), resource_type="github_repo")]
        or get("workspace", task["workspace_id"])["repos"],
        "project_resources": where("resource", project_id=task.get("project_id")),
        "prior_session_id": sessions[-1] if sessions and (subject["issue_id"] or subject["chat_session_id"]) else None,
    }


@route("POST", "/api/daemon/tasks/claim")
def claim(call):
    claimed = {}
    for task in where("task", status="dispatched"):
        if time.time() > task.get("handed_at", 0) + 90:
            task["status"] = "queued"
    for task in where("task", status="queued"):
        live = [other for other in where("task", agent_id=task["agent_id"]) if other["status"] in LIVE]
        is_free = len(live) < 6 and not any(task.get("issue_id") and other.get("issue_id") == task["issue_id"] for other in live)
        fits = task["runtime_id"] in call.body["runtime_ids"] and len(claimed) < call.body["max_tasks"]
        if fits and is_free and task["agent_id"] not in claimed:
            task.update(status="dispatched", handed_at=time.time())
            claimed[task["agent_id"]] = handed_over(task)
    return {"tasks": list(claimed.values())}


@route("POST", "/api/daemon/runtimes/*/tasks/*/skill-bundles/resolve")
def resolve_skills(call, runtime, key):
    need(get("task", key)["status"] in LIVE[:2], 409, "it has started")
    return {"bundles": [get("skill", ref["id"]) for ref in call.body["skills"]]}


@route("POST", "/api/daemon/tasks/*/(start|wait-local-directory)")
def move(call, key, verb):
    task = get("task", key)
    need(task["status"] in (LIVE[:2] if verb == "start" else LIVE[:1]), 400, "wrong state")
    task.update(status="running" if verb == "start" else LIVE[1], wait_reason=call.body.get("reason"))
    return task


def end(task, status, **fields):
    task.update(fields, status=status)
    for token in [row for row in db["token"].values() if row.get("task") is task]:
        del db["token"][token["id"]]
    hint("task_available", task["runtime_id"])


@route("POST", "/api/daemon/tasks/*/complete")
def complete(call, key):
    task = get("task", key)
    if task["status"] == "running":
        shown = unescaped(call.body["output"])
        if task.get("chat_session_id"):
            add("chat message", chat=task["chat_session_id"], role="assistant", content=shown)
        elif task.get("issue_id") and not where("comment", task=key) and task.get("outcome") != "no_action":
            add("comment", issue_id=task["issue_id"], author_type="agent", content=shown)
        end(task, "completed", result=call.body, **call.body)
    return task


@route("POST", "/api/daemon/tasks/*/fail")
def fail(call, key):
    task = get("task", key)
    if task["status"] in LIVE:
        end(task, "failed", **call.body)
        if call.body.get("failure_reason") == "runtime_recovery" and not task.get("parent_task_id"):
            queue_for_issue(call, get("issue", task["issue_id"]), parent_task_id=key)
    return task


@route("POST", "/api/daemon/runtimes/*/recover-orphans")
def recover_orphans(call, key):
    call.body = {"failure_reason": "runtime_recovery"}
    return {"orphaned": len([fail(call, task["id"]) for task in where("task", runtime_id=key) if task["status"] in LIVE])}


@route("POST", "/api/agents/*/archive")
def archive(call, key):
    for task in where("task", agent_id=key):
        task["status"] = "cancelled"  # With no hint.


@route("GET", "/api/(?:daemon/)?tasks/*/messages")
def messages(call, key):
    rows = db["messages"].get(get("task", key)["id"], [])
    return sorted((row for row in rows if row["seq"] > int(call.query.get("since", -1))), key=lambda row: row["seq"])


route("GET", "/api/daemon/tasks/*/status")(lambda call, key: {"status": get("task", key)["status"]})
route("POST", "/api/daemon/tasks/*/messages")(
    lambda call, key: db["messages"].setdefault(key, []).extend(call.body["messages"]) or {}
)
route("POST", "/api/daemon/tasks/*/(?:session|usage|cancel-ack)")(lambda call, key: get("task", key).update(call.body))
route("POST", "/api/tasks/*/cancel")(lambda call, key: end(get("task", key), "cancelled") or {})
route("DELETE", "/api/chat/sessions/*")(lambda call, key: db["chat"].pop(key))
route("GET", "/api/daemon/chat-sessions/*/gc-check")(lambda call, key: get("chat", key) | {"status": "active"})
route("GET", "/api/daemon/tasks/*/gc-check")(lambda call, key: get("task", key))
route("POST", "/api/daemon/workspaces/*/issues/gc-check")(
    lambda call, key: {"issues": [get("issue", issue) | {"found": True} for issue in call.body["issue_ids"]]}
)


class Call(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *args):
        pass

    def authenticate(self, path):
        if path.startswith("/auth/") or path == "/api/config":
            return
        token = need(where("token", token=self.headers.get("authorization", "")[7:]), 401, "invalid token")[0]
        self.user, self.task = token["user"], token.get("task")
        need(not self.task or not path.startswith("/api/daemon/"), 401, "invalid token")
        self.workspace = self.task["workspace_id"] if self.task else self.headers.get("x-workspace-id")

    def dispatch(self, path):
        for method, pattern, function in ROUTES:
            if method == self.command and (match := pattern.fullmatch(path)):
                answer = function(self, *map(unquote, match.groups()))
                return answer if isinstance(answer, bytes) else json.dumps({} if answer is None else answer).encode()
        raise Refusal(404, f"the stand-in has no {self.command} {path}")

    def serve(self):
        url = urlsplit(self.path)
        self.query = dict(parse_qsl(url.query))
        self.raw = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.body = json.loads(self.raw) if self.raw.startswith(b"{") else {}
        is_socket = url.path == "/api/daemon/ws"
        try:
            with LOCK:
                self.authenticate(url.path)
                self.runtimes = [get("runtime", key)["id"] for key in self.query.get("runtime_ids", "").split(",") if key]
                status, answer = 200, b"" if is_socket else self.dispatch(url.path)
        except Refusal as refusal:
            status, answer = refusal.args[0], json.dumps({"error": refusal.args[1]}).encode()
        if is_socket and status == 200:
            return self.serve_socket()
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = serve

    def send_frame(self, kind, payload):
        data = json.dumps({"type": "daemon:" + kind, "payload": payload}).encode()
        length = bytes([len(data)]) if len(data) < 126 else struct.pack("!BH", 126, len(data))
        try:
            self.wfile.write(b"\x81" + length + data)
        except OSError:
            pass

    def serve_socket(self):
        key = self.headers["sec-websocket-key"] + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
        with LOCK:
            self.send_response(101)
            self.send_header("Upgrade", "websocket")
            self.send_header("Connection", "Upgrade")
            self.send_header("Sec-WebSocket-Accept", base64.b64encode(hashlib.sha1(key.encode()).digest()).decode())
            self.end_headers()
            sockets.append(self)
        self.close_connection = True
        try:
            while len(head := self.rfile.read(2)) == 2 and head[0] == 0x81:
                length = head[1] & 127 if head[1] & 127 < 126 else struct.unpack("!H", self.rfile.read(2))[0]
                mask = self.rfile.read(4)
                data = bytes(byte ^ mask[index % 4] for index, byte in enumerate(self.rfile.read(length)))
                self.body = json.loads(data)["payload"]
                with LOCK:
                    is_known = self.body["runtime_id"] in db["runtime"]
                    self.send_frame("heartbeat_ack", heartbeat(self) if is_known else self.body | {"status": "runtime_gone"})
        finally:
            sockets.remove(self)


class Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, address):
        """A worker that is killed hangs up; any other error shows as a failed call."""


if __name__ == "__main__":
    with Server(("127.0.0.1", 0), Call) as server:
        print(server.server_port, flush=True)
        server.serve_forever()
