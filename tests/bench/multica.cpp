// What a user of a Multica board feels, under Hostler and under the stock daemon.

#include "tests/bench/measure.h"
#include "tests/bench/multica_worker.h"

#include <QEventLoop>
#include <QThread>
#include <QTimer>

namespace hostler::test {
namespace {

using namespace std::chrono_literals;

struct Workers {
    QString server;
    MulticaWorker stock;
    MulticaWorker ours;

    template <typename Measure>
    auto compare(Measure measure)
    {
        return Compared<std::invoke_result_t<Measure, MulticaWorker &>>{measure(stock), measure(ours)};
    }

    /// The bare loop is made anew each time, because it sends no heartbeat.
    template <typename Measure>
    auto floor(Measure measure) const
    {
        MulticaWorker bare(MulticaWorker::Kind::Floor, server, {});
        return measure(bare);
    }
};

double lastStartOf(const MulticaWorker &worker)
{
    return worker.records("starts").back()["time"].toDouble();
}

/// The server drops a board's socket that does not answer its pings meanwhile.
void letPass(std::chrono::seconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

bool idle(Workers &workers)
{
    letPass(10s);
    const auto wakeUps = [](MulticaWorker &worker) { return static_cast<double>(wakeUpsOf(worker.pid)); };
    const auto before = workers.compare(wakeUps);
    letPass(60s);
    const auto after = workers.compare(wakeUps);
    const Compared<> woken{{after.stock - before.stock}, {after.ours - before.ours}};
    const auto memory = workers.compare(
        [](MulticaWorker &worker) { return Figure{static_cast<double>(processFigure(worker.pid, "RssAnon")) / 1024}; });
    const bool isQuiet = printComparison("Idle and connected: wake-ups a minute", woken, "", woken.stock.value / 4);
    return printComparison("Idle and connected: anonymous memory", memory, "MB", memory.stock.value) && isQuiet;
}

bool start(Workers &workers)
{
    const auto measure = [](MulticaWorker &worker) {
        const QString agent = worker.makeAgent({"say Done."});
        Samples delay;
        for (int round = 0; round < kRounds; ++round) {
            QThread::msleep(100);
            const double assigned = nowMs();
            worker.runIssue(agent);
            delay.values.push_back(lastStartOf(worker) - assigned);
        }
        return Figure::medianOf(delay);
    };
    const double floor = workers.floor(measure).value;
    const auto delay = workers.compare(measure);
    return printComparison(fill("Issue assigned to tool started (floor %1)", ms(floor)), delay, "ms",
                           (floor + delay.stock.value) / 2);
}

bool output(Workers &workers)
{
    const auto delay = workers.compare([](MulticaWorker &worker) {
        worker.runIssue(worker.makeAgent({"clock-calls 100 137"}));
        return Figure::medianOf({std::exchange(worker.callDelays, {})});
    });
    return printComparison("Tool call printed to shown on the board", delay, "ms", delay.stock.value / 25);
}

bool cancel(Workers &workers)
{
    const auto delay = workers.compare([](MulticaWorker &worker) {
        constexpr int kCancels = 9;
        const QString agent = worker.makeAgent({"mark cancellable", "wait never"});
        Samples samples;
        for (int round = 0; round < kCancels; ++round) {
            const QString task = worker.owner.awaitTask(worker.owner.assign(agent, "Work"), "running")["id"].toString();
            worker.awaitRecords("cancellable", round + 1);
            const qint64 tool = worker.records("starts").back()["pid"].toInteger();
            QThread::msleep(5000 * ((2 * round) + 1) / (2 * kCancels)); // Spread evenly over the stock daemon's poll.
            samples.values.push_back(timed([&] {
                worker.owner.post(fill("/api/tasks/%1/cancel", task));
                while (isAlive(tool))
                    QThread::usleep(200);
            }));
        }
        return Figure::medianOf(samples);
    });
    return printComparison("Cancel to tool gone", delay, "ms", delay.stock.value / 100);
}

bool sixTasks(Workers &workers)
{
    const auto delay = workers.compare([](MulticaWorker &worker) {
        const QString agent = worker.makeAgent({"mark six", "wait end-six"});
        const int before = worker.completed;
        const double woke = worker.whileAsleep([&] {
            for (int task = 0; task < 6; ++task)
                worker.owner.assign(agent, "Work");
        });
        await("six starts", [&] { return worker.records("six").size() == 6; }, 5min);
        const double taken = lastStartOf(worker) - woke;
        worker.open("end-six");
        worker.awaitCompleted(before + 6);
        return Figure{taken};
    });
    return printComparison("Six long tasks queued on one agent while the worker slept, all started", delay, "ms", 250);
}

bool manyTasks(Workers &workers)
{
    const auto measure = [](MulticaWorker &worker) {
        QStringList agents;
        while (agents.size() < 10)
            agents << worker.makeAgent({"say Done."});
        const int before = worker.completed;
        const double woke = worker.whileAsleep([&] {
            for (int task = 0; task < 200; ++task)
                worker.owner.assign(agents[task % 10], "Work");
        });
        worker.awaitCompleted(before + 200);
        return Figure{nowMs() - woke};
    };
    const double floor = workers.floor(measure).value;
    const auto taken = workers.compare(measure);
    return printComparison(fill("200 empty tasks queued on ten agents, all completed (floor %1)", ms(floor)), taken,
                           "ms", taken.stock.value / 2);
}

bool checkout(Workers &workers)
{
    const auto taken = workers.compare([](MulticaWorker &worker) {
        fillRepository(worker, 5134);
        worker.git({"clone", "--quiet", "--bare", worker.repo(), worker.path("api.git")});
        std::unique_ptr<QProcess> server;
        const QString url = serveRepositories(worker, server) + "api.git";
        worker.owner.send("PATCH", "/api/workspaces/" + worker.owner.workspace,
                          {{"repos", QJsonArray{QJsonObject{{"url", url}}}}});
        const QString times = worker.path("agent/times");
        writeFile(worker.path("agent/checkout.sh"),
                  fill("set -e\nsleep 1\ndate +%s%N > %1\nmultica repo checkout %2 >&2\ndate +%s%N >> %1\n", times, url)
                      .toUtf8());
        const QString agent = worker.makeAgent({"run sh " + worker.path("agent/checkout.sh")});
        worker.runIssue(agent); // It clones.
        Samples samples;
        for (int round = 0; round < 9; ++round) {
            worker.runIssue(agent);
            const QStringList stamps = contentOf(times).split(u'\n');
            samples.values.push_back((stamps.at(1).toDouble() - stamps.at(0).toDouble()) / 1e6);
        }
        server->terminate();
        Sandbox::finish(*server);
        return Figure::medianOf(samples);
    });
    return printComparison("`repo checkout` of 5,134 files, asked 1 s into the run", taken, "ms",
                           taken.stock.value / 4);
}

struct Load {
    Figure megabytes;
    Figure cpuPercent;
    Figure eventDelay;
};

Load loadOf(MulticaWorker &worker)
{
    constexpr int kRuns = 20;
    const int before = worker.completed;
    for (int run = 0; run < kRuns; ++run)
        worker.owner.assign(worker.makeAgent({"mark loaded", "wait load", "clock-calls 200 100", "wait unload"}),
                            "Work");
    await("twenty runs", [&] { return worker.records("loaded").size() == kRuns; }, 5min);
    const QSet<qint64> processes = worker.processes(kRuns);
    const auto sum = [&](const auto &figure) {
        return std::transform_reduce(processes.begin(), processes.end(), 0.0, std::plus(), figure);
    };

    Load load;
    const double cpuBefore = sum(cpuMsOf);
    const double taken = timed([&] {
        worker.open("load");
        await("the events", [&] { return std::cmp_greater_equal(worker.callDelays.size(), kRuns * 190); });
    });
    load.cpuPercent.value = 100 * (sum(cpuMsOf) - cpuBefore) / taken;
    load.megabytes.value = sum([](qint64 pid) { return static_cast<double>(processFigure(pid, "RssAnon")) / 1024; });
    load.eventDelay = Figure::medianOf({worker.callDelays});
    worker.open("unload");
    worker.awaitCompleted(before + kRuns);
    return load;
}

bool twentyRuns(Workers &workers)
{
    const Load floor = workers.floor(loadOf);
    const auto [stock, ours] = workers.compare(loadOf);
    const std::array results{printComparison("20 runs at 20 events a second each: anonymous memory",
                                             {stock.megabytes, ours.megabytes}, "MB", stock.megabytes.value / 2),
                             printComparison(fill("The same: CPU (floor %1)", floor.cpuPercent.text("%")),
                                             {stock.cpuPercent, ours.cpuPercent}, "%", stock.cpuPercent.value),
                             printComparison(fill("The same: an event's delay (floor %1)", ms(floor.eventDelay.value)),
                                             {stock.eventDelay, ours.eventDelay}, "ms", stock.eventDelay.value / 2)};
    return std::ranges::all_of(results, std::identity());
}

} // namespace

bool measureMultica(const QString &server, const QString &stockDaemon)
{
    using Kind = MulticaWorker::Kind;
    Workers workers{.server = server, .stock{Kind::Stock, server, stockDaemon}, .ours{Kind::Hostler, server, {}}};
    printComparisonHeader();
    bool allMet = true;
    for (const auto &[name, measure] : {std::pair("idle", &idle),
                                        {"start", start},
                                        {"output", output},
                                        {"cancel", cancel},
                                        {"six", sixTasks},
                                        {"many", manyTasks},
                                        {"checkout", checkout},
                                        {"load", twentyRuns}}) {
        if (isWanted(name))
            allMet = measure(workers) && allMet;
    }
    return allMet;
}

} // namespace hostler::test
