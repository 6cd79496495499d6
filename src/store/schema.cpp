#include "store/schema.h"

#include <array>

namespace hostler {
namespace {

/// Entry N takes a store from format N to N + 1. A released entry never changes.
/// An entry only adds to what the release before it knows, so that an update can go back. What that one needed may go a
/// release later, with `oldest_reader` raised.
constexpr std::array kMigrations{R"(
CREATE TABLE tasks (
    id TEXT PRIMARY KEY, board TEXT NOT NULL, submission TEXT NOT NULL, title TEXT NOT NULL,
    tool TEXT NOT NULL, model TEXT NOT NULL, effort TEXT NOT NULL,
    repository TEXT NOT NULL, git_directory TEXT NOT NULL, base_commit TEXT NOT NULL, branch TEXT NOT NULL,
    directory TEXT NOT NULL, discarded INTEGER NOT NULL,
    state TEXT NOT NULL, reason TEXT, detail TEXT NOT NULL, exit_code INTEGER, session TEXT NOT NULL,
    input_tokens INTEGER NOT NULL, output_tokens INTEGER NOT NULL, cache_read_tokens INTEGER NOT NULL,
    cache_write_tokens INTEGER NOT NULL, cost_usd REAL NOT NULL,
    created_at INTEGER NOT NULL, started_at INTEGER, ended_at INTEGER,
    queue_position INTEGER NOT NULL, earlier_events INTEGER NOT NULL, request_sent INTEGER NOT NULL,
    lost_runs INTEGER NOT NULL,
    UNIQUE (board, submission));
CREATE INDEX tasks_by_position ON tasks (queue_position);
CREATE INDEX tasks_by_state ON tasks (state, queue_position);

CREATE TABLE requests (task TEXT NOT NULL, prompt TEXT NOT NULL, shown TEXT NOT NULL);
CREATE INDEX requests_by_task ON requests (task);

CREATE TABLE answers (task TEXT PRIMARY KEY, text TEXT NOT NULL);

CREATE TABLE events (
    task TEXT NOT NULL, number INTEGER NOT NULL, time INTEGER NOT NULL, kind TEXT NOT NULL, name TEXT NOT NULL,
    text TEXT NOT NULL, input TEXT NOT NULL,
    UNIQUE (task, number));

CREATE TABLE runs (
    id TEXT PRIMARY KEY, task TEXT NOT NULL, started_at INTEGER NOT NULL, stop_asked_as TEXT, ended_at INTEGER,
    ending TEXT, journal_offset INTEGER NOT NULL);
CREATE INDEX runs_by_task ON runs (task);
CREATE UNIQUE INDEX one_live_run_per_task ON runs (task) WHERE ending IS NULL;

CREATE TABLE run_input (run TEXT NOT NULL, bytes BLOB NOT NULL);
CREATE INDEX run_input_by_run ON run_input (run);

CREATE TABLE holds (
    kind TEXT NOT NULL, tool TEXT NOT NULL, message TEXT NOT NULL, until INTEGER, credentials TEXT NOT NULL,
    PRIMARY KEY (kind, tool) ON CONFLICT REPLACE)
)",
                                 R"(
ALTER TABLE tasks ADD COLUMN asked_by TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN worksite_key TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN worksite TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN usage_model TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN delivery TEXT;
ALTER TABLE tasks ADD COLUMN delivered_events INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tasks_by_worksite ON tasks (worksite_key) WHERE worksite != '';
CREATE INDEX tasks_to_deliver ON tasks (board) WHERE delivery = 'pending';

CREATE TABLE accounts (
    server TEXT PRIMARY KEY ON CONFLICT REPLACE, brand TEXT NOT NULL, daemon_id TEXT NOT NULL, user_id TEXT NOT NULL,
    user_name TEXT NOT NULL, token_place TEXT NOT NULL, token_id TEXT NOT NULL);

CREATE TABLE boards (
    id TEXT PRIMARY KEY ON CONFLICT REPLACE, server TEXT NOT NULL, workspace_id TEXT NOT NULL, name TEXT NOT NULL,
    paused INTEGER NOT NULL);

CREATE TABLE answered_requests (
    id TEXT PRIMARY KEY ON CONFLICT REPLACE, board TEXT NOT NULL, kind TEXT NOT NULL, subject TEXT NOT NULL,
    summary TEXT NOT NULL, consequence TEXT NOT NULL, task TEXT NOT NULL, answer TEXT)
)",
                                 R"(
ALTER TABLE tasks ADD COLUMN page TEXT NOT NULL DEFAULT '';
ALTER TABLE answered_requests ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE answered_requests ADD COLUMN person TEXT NOT NULL DEFAULT '';

CREATE TABLE griglia_boards (id TEXT PRIMARY KEY ON CONFLICT REPLACE, config TEXT NOT NULL, paused INTEGER NOT NULL);

CREATE TABLE griglia_misses (
    board TEXT NOT NULL, item TEXT NOT NULL, count INTEGER NOT NULL, retry_at INTEGER NOT NULL,
    PRIMARY KEY (board, item) ON CONFLICT REPLACE);

CREATE TABLE compatibility (oldest_reader INTEGER NOT NULL);
INSERT INTO compatibility VALUES (3)
)",
                                 R"(
ALTER TABLE tasks ADD COLUMN stands_in_for TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN handed_from TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN own_session TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN confined INTEGER NOT NULL DEFAULT 0;

CREATE TABLE guest_rules (
    board TEXT NOT NULL, person TEXT NOT NULL, scope TEXT NOT NULL, policy TEXT NOT NULL,
    PRIMARY KEY (board, person, scope) ON CONFLICT REPLACE);

CREATE TABLE quotas (tool TEXT PRIMARY KEY ON CONFLICT REPLACE, windows TEXT NOT NULL)
)"};

bool isTooNew(Database &database, qint64 format)
{
    const auto oldestReader = [&] { return database.value("SELECT oldest_reader FROM compatibility").valueOr(format); };
    return format < 0 || (format > std::ssize(kMigrations) && oldestReader().toLongLong() > std::ssize(kMigrations));
}

} // namespace

bool isFromNewerVersion(const QString &path)
{
    const auto database = Database::open(path);
    return database && isTooNew(**database, (*database)->value("PRAGMA user_version").valueOr({}).toLongLong());
}

Result<void> copySample(const QString &from, const QString &to)
{
    HOSTLER_LET(copy, Database::open(to));
    HOSTLER_TRY(copy->run("PRAGMA synchronous = OFF"));
    HOSTLER_TRY(copy->run("ATTACH ? AS original", {from}));
    HOSTLER_LET(format, copy->value("PRAGMA original.user_version"));
    QStringList statements;
    HOSTLER_TRY(copy->run(
        "SELECT sql, type, name FROM original.sqlite_master WHERE name NOT GLOB 'sqlite_*' ORDER BY rowid", {},
        [&](const Database::Row &row) {
            statements << row(0).toString();
            if (row(1) == "table")
                statements << fill("INSERT INTO main.%1 SELECT * FROM original.%1 ORDER BY rowid DESC LIMIT 200",
                                   row(2).toString());
            return true;
        }));
    // An engine ends the processes of a live run whose folder it does not find, and runs a tool that is held.
    if (!statements.isEmpty())
        statements << "DELETE FROM main.runs WHERE ending IS NULL" << "DELETE FROM main.holds";
    for (const QString &statement : std::as_const(statements))
        HOSTLER_TRY(copy->run(statement));
    return copy->run(fill("PRAGMA main.user_version = %1", format.toLongLong()));
}

Result<void> migrate(Database &database)
{
    HOSTLER_LET(stored, database.value("PRAGMA user_version"));
    const qint64 format = stored.toLongLong();
    if (isTooNew(database, format))
        return failure("The store %1 was written by a newer Hostler (format %2). Install that version again.",
                       database.path(), format);
    if (format >= std::ssize(kMigrations))
        return {};
    return database.transaction([&]() -> Result<void> {
        for (qint64 step = format; step < std::ssize(kMigrations); ++step) {
            for (const QString &statement : QString(kMigrations[step]).split(u';'))
                HOSTLER_TRY(database.run(statement));
        }
        return database.run(fill("PRAGMA user_version = %1", kMigrations.size()));
    });
}

} // namespace hostler
