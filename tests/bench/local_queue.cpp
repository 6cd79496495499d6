// What a user of the local queue feels.

#include "control/client.h"
#include "core/files.h"
#include "tests/bench/measure.h"
#include "tests/support/history.h"

#include <QStandardPaths>
#include <QThread>

namespace hostler::test {
namespace {

bool report(const QString &what, const QString &measured, const QString &target, bool isMet)
{
    return printResult({what, measured, target}, isMet);
}

/// Of the tool `clock`, which prints the time.
double startDelay(const Sandbox &box, const QStringList &options = {})
{
    const double start = nowMs();
    const QString task = box.ok(QStringList{"run", "--detach", "--tool", "clock", "Print the time."} + options);
    ControlClient client(box.profile());
    for (api::Progress wait{.task = {task}, .afterEvent = 1000};;) {
        const TaskProgress progress = must(client.call(wait));
        if (isFinal(progress.state))
            break;
        wait.seenRevision = progress.revision;
    }
    const double started = box.show(task).output.toDouble() / 1e6;
    return must(started > 0 ? Result<double>(started - start) : failure("The clock did not run."));
}

void startWithClock(const Sandbox &box)
{
    box.ok({"config", "set", "tools.clock.command", R"(["date", "+%s%N"])"});
    box.ok({"daemon", "start"});
}

bool startLatency(int files)
{
    const Sandbox box;
    fillRepository(box, files);
    startWithClock(box);

    Samples floor;
    Samples ours;
    for (int round = 0; round < kRounds; ++round) {
        const auto measureFloor = [&] {
            floor.values.push_back(timed([&] {
                box.ok({"--version"});
                box.git(
                    {"worktree", "add", "--quiet", "-b", fill("floor%1", round), box.path(fill("floor/%1", round))});
            }));
        };
        // In turns, because the second checkout of a pair also pays for writing out the first.
        if (round % 2 == 0)
            measureFloor();
        ours.values.push_back(startDelay(box));
        if (round % 2 != 0)
            measureFloor();
    }
    return report(fill("`run --detach` to tool started, %1", counted(files, "file")), ours.text(),
                  fill("%1: `--version` and `git worktree add` take %2", ms(floor.median() + 25), ms(floor.median())),
                  ours.median() <= floor.median() + 25);
}

bool confinementCost()
{
    const Sandbox box;
    box.link("bwrap", QStandardPaths::findExecutable("bwrap"));
    fillRepository(box, 100);
    startWithClock(box);
    Samples plain;
    Samples confined;
    for (int round = 0; round < kRounds; ++round) {
        plain.values.push_back(startDelay(box));
        confined.values.push_back(startDelay(box, {"--confine"}));
    }
    return report("The same with `--confine`, 100 files", confined.text(),
                  fill("%1: without it, it takes %2", ms(plain.median() + 20), ms(plain.median())),
                  confined.median() < plain.median() + 20);
}

bool outputLatency()
{
    const Sandbox box;
    const QString task = box.submit({"wait go", "clock 200 10"});
    const auto follower = box.start("hostler", {"task", "logs", task, "--follow"});
    follower->waitForReadyRead();
    box.open("go");
    Samples delay;
    while (follower->waitForReadyRead()) {
        const double arrived = nowMs();
        while (follower->canReadLine()) {
            if (const double printed = follower->readLine().toDouble(); printed > 0)
                delay.values.push_back(arrived - (printed / 1e6));
        }
    }
    return report("Tool output to a following client", delay.text(), "10 ms",
                  delay.values.size() == 200 && delay.median() <= 10);
}

bool cancelLatency()
{
    const Sandbox box;
    Samples delay;
    for (int round = 1; round <= kRounds; ++round) {
        const QString task = box.submit({"run sh -c \"echo $$ >> $FAKE_AGENT_DIR/children; exec sleep 300\""});
        box.awaitRecords("children", round);
        const qint64 agent = box.records("starts").back()["pid"].toInteger();
        const qint64 child = contentOf(box.path("agent/children")).trimmed().section(u'\n', -1).toLongLong();
        std::unique_ptr<QProcess> cancel;
        delay.values.push_back(timed([&] {
            cancel = box.start("hostler", {"task", "cancel", task});
            while (isAlive(agent) || isAlive(child))
                QThread::usleep(200);
        }));
        Sandbox::finish(*cancel);
    }
    return report("`task cancel` typed to tree gone", delay.text(), "50 ms", delay.median() <= 50);
}

bool listTime()
{
    const Sandbox few;
    const Sandbox many;
    fillHistory(few, 10);
    fillHistory(many, 10'000);
    Samples overFew;
    Samples overMany;
    for (int round = 0; round < kRounds; ++round) {
        overFew.values.push_back(timed([&] { few.ok({"task", "list"}); }));
        overMany.values.push_back(timed([&] { many.ok({"task", "list"}); }));
    }
    return report("`task list` over 10,000 finished tasks", overMany.text(),
                  fill("%1: over ten it takes %2", ms(2 * overFew.median()), ms(overFew.median())),
                  overMany.median() <= 2 * overFew.median());
}

bool keeperMemory()
{
    const Sandbox box;
    box.ok({"config", "set", "tools.piped.command", R"(["fake-agent"])"});
    const QByteArray prompt =
        Sandbox::script({"flood 500", "mark printed", "wait never"}).toUtf8() + '\n' + QByteArray(4 << 20, 'x');
    box.hostler({"run", "--detach", "--tool", "piped", "-"}, prompt);
    const qint64 keeper = box.awaitRecords("starts")["keeper"].toInteger();
    qint64 peak = 0;
    await("the output", [&] {
        peak = std::max(peak, processFigure(keeper, "RssAnon"));
        return !box.records("printed").empty();
    });
    return report("A keeper's anonymous memory, with 4 MB in and 500 MB out", fill("%1 kB at most", peak), "500 kB",
                  peak < 500);
}

bool idleWakeUps()
{
    const Sandbox box;
    box.complete({"say done"});
    const qint64 engine = must(box.status().pid);
    box.hostler({"doctor"}); // The tools are asked once.
    QThread::sleep(40);      // Its threads retire, and would take their counts along.
    const qint64 before = wakeUpsOf(engine);
    QThread::sleep(60);
    const qint64 wakeUps = wakeUpsOf(engine) - before;
    return report("An idle engine's wake-ups in a minute",
                  fill("%1, with %2 kB of anonymous memory", wakeUps, processFigure(engine, "RssAnon")),
                  "2, its own looks for tools", wakeUps >= 0 && wakeUps <= 2);
}

} // namespace

bool measureLocalQueue()
{
    printRow({"What a user feels", "Measured", "Target", ""});
    printRow({"---", "---", "---", "---"});
    const std::array results{startLatency(1), startLatency(2000), confinementCost(), outputLatency(),
                             cancelLatency(), listTime(),         keeperMemory(),    idleWakeUps()};
    return std::ranges::all_of(results, std::identity());
}

} // namespace hostler::test
