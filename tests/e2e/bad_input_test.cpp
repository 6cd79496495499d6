// Bad input gets a clear error or a safe rendering, loses nothing, and leaves the engine up.

#include "core/files.h"
#include "tests/support/testing.h"

#include <QThread>

#include <sys/resource.h>

namespace hostler::test {
namespace {

using BadInput = EndToEnd;
using DamagedRunRecord = EndToEndCase;

/// Writes past `bytes` then fail as they do on a full disk, with no need to be root.
void limitFileSize(qint64 pid, rlim_t bytes)
{
    const rlimit limit{.rlim_cur = bytes, .rlim_max = RLIM_INFINITY};
    ASSERT_EQ(::prlimit(static_cast<pid_t>(pid), RLIMIT_FSIZE, &limit, nullptr), 0);
}

TEST_F(BadInput, IsRefusedWithItsCauseAndQueuesNothing)
{
    ok({"daemon", "start"});
    const auto engine = status().pid;
    git({"init", "--quiet", path("empty")});
    expectError({"run", "x", "--repo", path("home")}, 1, {"not in a git repository", "--repo"});
    expectError({"run", "x", "--repo", path("missing")}, 1, {"is not a folder"});
    expectError({"run", "x", "--repo", path("empty")}, 1, {"no commits yet"});
    expectError({"run", "x", "--base", "nope"}, 1, {"has no commit \"nope\""});
    expectError({"run", "x", "--base=--output=x"}, 1, {"has no commit"});
    expectError({"run", "x", "--base", "main..main"}, 1, {"has no commit"});
    expectError({"run", "x", "--tool", "nope"}, 1, {"no tool \"nope\"", "claude, codex, gemini", "plain, or"});
    expectError({"run", " \n"}, 2, {"prompt is empty"});
    expectError({"run", "-"}, 2, {"not UTF-8"}, "caf\xE9");
    expectError({"run", "-"}, 2, {"over 8 MiB"}, QByteArray(9 << 20, 'x'));
    expectError({"run"}, 2, {"PROMPT", "hostler run --help"});
    expectError({"task", "frobnicate"}, 2, {"frobnicate"});
    expectError({"task"}, 2, {"discard"});
    expectError({"task", "show", "nope"}, 1, {"no task \"nope\"", "hostler task list"});
    EXPECT_EQ(ok({"task", "list", "--json"}).remove(u'\n'), "[]");
    EXPECT_EQ(status().pid, engine);
}

TEST_F(BadInput, AToolThatCannotStartSaysWhy)
{
    writeFile(path("bin/broken"), "#!/bin/sh\r\necho hello\r\n");
    QFile::setPermissions(path("bin/broken"), QFile::ReadOwner | QFile::ExeOwner);
    ok({"config", "set", "tools.broken.command", R"(["broken"])"});
    expectError({"run", "x", "--tool", "broken"}, 1, {"interpreter", "CRLF"});
}

TEST_F(BadInput, ABrokenConfigHoldsTheQueueUntilItIsMended)
{
    ok({"config", "set", "max_concurrent", "1"});
    const QString live = submit({"wait go", "say done"});
    const QString queued = submit({"say later"});
    const QByteArray good = must(readFile(profile().configFile()));
    writeFile(profile().configFile(), "\n\nmax_concurrent = = 3\n");
    expectError({"run", "x"}, 1, {"config.toml, line 3"});
    open("go");
    EXPECT_EQ(awaitEnd(live).output, "done");
    EXPECT_THAT(ok({"task", "show", queued}), AllOf(has("queued"), has("line 3")));
    writeFile(profile().configFile(), good);
    EXPECT_EQ(awaitEnd(queued).output, "later");
}

INSTANTIATE_TEST_SUITE_P(File, DamagedRunRecord, testing::Values("brief", "launch", "exit", "journal", "all"),
                         nameOfCase);

TEST_P(DamagedRunRecord, LosesNoWorkAndNoOtherRun)
{
    const QString task = submit({"@1 write kept.txt made", "@1 mark working", "@1 wait go", "run cat kept.txt"});
    awaitRecords("working");
    const QString folder = runFolder();
    const QString other = submit({"wait go", "say untouched"});
    awaitRecords("starts", 2);
    killEngine();
    open("go");
    await("the exit record", [&] { return QFile::exists(folder + "/exit"); });
    if (QString(GetParam()) == u"all")
        must(removeAll(folder));
    else
        writeFile(folder + u'/' + GetParam(), QByteArray(40, '\0') + "garbage");

    const TaskDetails ended = awaitEnd(task);
    EXPECT_EQ(ended.task.state, TaskState::Succeeded);
    EXPECT_EQ(contentOf(ended.task.checkout.directory + "/kept.txt"), "made\n");
    EXPECT_EQ(awaitEnd(other).output, "untouched");
    if (!QStringList{"launch", "all"}.contains(GetParam())) {
        EXPECT_THAT(ok({"task", "logs", task}), has("is kept as " + profile().damagedFolder()));
    }
}

TEST_F(BadInput, DamageInsideAJournalCostsOnlyTheFrameThatItHit)
{
    const QString task = submit({"wait dead", "count 1001 1009 50"});
    awaitRecords("starts");
    const QString folder = runFolder();
    killEngine();
    open("dead");
    await("the exit record", [&] { return QFile::exists(folder + "/exit"); });
    writeFile(folder + "/journal", must(readFile(folder + "/journal")).replace("1005", "9999"));

    EXPECT_THAT(endingsOf(awaitEnd(task)), ElementsAre(Ending::Completed));
    EXPECT_THAT(said(task), AllOf(Contains("1001"), Contains("1009"), Not(Contains("9999"))));
    EXPECT_THAT(ok({"task", "logs", task}), has("journal is damaged here"));
}

TEST_F(BadInput, ADamagedStoreIsNamedAndLeftAsItIs)
{
    const QByteArray garbage(8192, 'x');
    writeFile(profile().storeFile(), garbage);
    expectError({"run", "x"}, 1, {"hostler.db is damaged", "Move it away"});
    EXPECT_EQ(must(readFile(profile().storeFile())), garbage);
}

TEST_F(BadInput, WhileTheJournalCannotGrowTheToolWaitsAndNothingIsLost)
{
    const QString task = submit({"wait full", "count 1 30000", "mark printed"});
    const qint64 keeper = awaitRecords("starts")["keeper"].toInteger();
    limitFileSize(keeper, 1000);
    open("full");
    await("a full journal", [&] { return QFileInfo(runFolder() + "/journal").size() == 1000; });
    QThread::msleep(500);
    EXPECT_THAT(records("printed"), IsEmpty());
    limitFileSize(keeper, RLIM_INFINITY);
    EXPECT_EQ(awaitEnd(task).task.reason, Ending::Completed);
    EXPECT_EQ(said(task), numbers(1, 30000));
}

TEST_F(BadInput, WhileTheStoreCannotGrowTheEngineStaysUpAndNothingIsLost)
{
    const QString task = submit({"count 1 10", "mark ready", "wait full", "count 11 60"}, "claude");
    awaitRecords("ready");
    const qint64 engine = must(status().pid);
    limitFileSize(engine, 0);
    open("full");
    await("the hold", [&] { return !status().holds.empty(); });
    EXPECT_THAT(ok({"daemon", "status"}), has("the disk is full"));
    expectError({"run", "x"}, 1, {"Cannot write"});
    limitFileSize(engine, RLIM_INFINITY);

    EXPECT_THAT(endingsOf(awaitEnd(task)), ElementsAre(Ending::Completed));
    EXPECT_EQ(said(task), numbers(1, 60));
    EXPECT_EQ(complete({"say next"}).output, "next");
    EXPECT_EQ(status().pid, engine);
}

TEST_F(BadInput, HugeOutputIsKeptWithBoundedMemory)
{
    environment.set("ASAN_OPTIONS", environment.value("ASAN_OPTIONS") + ":quarantine_size_mb=1");
    complete({"flood 4"});
    const qint64 engine = must(status().pid);
    const qint64 peakBefore = processFigure(engine, "VmHWM");
    const TaskDetails ended = complete({"flood 100", "say end"});
    EXPECT_LT(processFigure(engine, "VmHWM") - peakBefore, 40 * 1024);
    EXPECT_TRUE(ended.output.endsWith(u"xend"));
    EXPECT_EQ(ok({"task", "logs", ended.task.id.text}).count(u'x'), 100 << 20);
}

TEST_F(BadInput, AnEndlessLineOfAJsonToolIsLeftOutAndTheRunGoesOn)
{
    const TaskDetails ended = complete({"flood 40", "hex 0a", "say done"}, "claude");
    EXPECT_EQ(ended.output, "done");
    EXPECT_THAT(ok({"task", "logs", ended.task.id.text}), has("over 32 MiB"));
}

TEST_F(BadInput, ControlCharactersAndBrokenUtf8NeverReachTheTerminal)
{
    const QByteArray hostile = "\x1b]52;c;clip\x07 \x1b[2J \xc2\x9b \xff\xfe \x1b[31mred\x1b[0m ok\n";
    const Output run =
        hostler({"run", "title \x1b[2J\n"
                            + script({"hex " + hostile.toHex(), "write \"a\x1b[2J.txt\" text", "commit \x1b[2J"})});
    const QString task = hostler({"task", "list", "--json"}).json()[0]["id"].toString();
    const QString shown = run.out + run.errors + ok({"task", "list"}) + ok({"task", "show", task})
                          + ok({"task", "logs", task}) + ok({"task", "logs", task, "--json"})
                          + ok({"task", "diff", task, "--stat"}) + ok({"daemon", "logs"});
    EXPECT_THAT(run.out, has("\uFFFD\uFFFD red ok"));
    EXPECT_THAT(shown, AllOf(Not(has("\x1b")), Not(has("\x07")), Not(has("\u009b"))));
}

} // namespace
} // namespace hostler::test
