// What a user of a Griglia board feels, under Hostler and under the stock worker. Both have their defaults, a copy of
// the same application, and the same scripted agent as their custom driver.

#include "control/client.h"
#include "core/griglia_config.h"
#include "tests/bench/measure.h"
#include "tests/support/griglia_app.h"

#include <QThread>

#include <random>

namespace hostler::test {
namespace {

constexpr int kSamples = 12;
constexpr int kTasks = 10;

struct Peers {
    GrigliaApp::Source source;
    QString stockWorker;
};

/// One of the two workers, with its applications.
class Site : public Sandbox {
public:
    Site(const Peers &peers, bool isStock)
        : Sandbox("/var/tmp")
        , m_peers(peers)
        , m_isStock(isStock)
    {
        environment.set("GRIGLIA_WORKER_TRANSPORT", "local");
        environment.set("GRIGLIA_WORKER_PHP", peers.source.php);
        environment.set("GRIGLIA_WORKER_DRIVER", "custom");
        environment.set("GRIGLIA_WORKER_COMMAND_JSON", R"(["fake-agent","{prompt}"])");
        environment.set("FAKE_AGENT_CHECK", peers.source.php + " artisan griglia:check --agent=codex");
    }

    ~Site() override
    {
        for (const auto &worker : m_workers) {
            worker->kill();
            worker->waitForFinished();
        }
        for (const QString &lock : std::as_const(m_locks))
            QFile::remove(lock);
    }

    const GrigliaApp &addApplication()
    {
        return *m_apps.emplace_back(std::make_unique<GrigliaApp>(*this, fill("app%1", m_apps.size()), m_peers.source));
    }

    void serve(const GrigliaApp &app, const QString &agent = "codex")
    {
        const QStringList flags{"--repo", app.folder(), "--agent", agent};
        m_locks << GrigliaConfig{.repository = app.folder(), .agent = agent}.lockFile();
        if (m_isStock)
            m_workers.emplace_back(start("python3", QStringList(m_peers.stockWorker) + flags))->closeWriteChannel();
        else
            ok(QStringList{"griglia", "add"} + flags);
    }

    double residentMib() const
    {
        qint64 kilobytes = m_isStock ? 0 : processFigure(must(status().pid), "VmRSS");
        for (const auto &worker : m_workers)
            kilobytes += processFigure(worker->processId(), "VmRSS");
        return double(kilobytes) / 1024;
    }

private:
    const Peers &m_peers;
    bool m_isStock;
    std::vector<std::unique_ptr<GrigliaApp>> m_apps;
    std::vector<std::unique_ptr<QProcess>> m_workers;
    QStringList m_locks;
};

bool report(const QString &what, const Compared<> &figure, double factor, const char *unit)
{
    return printComparison(what, figure, unit, figure.stock.value / factor);
}

/// From the worker's start to the last close.
Figure secondsToDrain(const Peers &peers, bool isStock, bool isMultitasking)
{
    Site site(peers, isStock);
    const GrigliaApp &app = site.addApplication();
    if (isMultitasking)
        app.multitask();
    for (int task = 0; task < kTasks; ++task)
        app.open("Empty");
    const double taken = timed([&] {
        site.serve(app);
        await(
            "the ten tasks", [&] { return app.sql("SELECT sum(completed) FROM todos") == kTasks; },
            std::chrono::minutes(3));
    });
    return {taken / 1000};
}

/// The three calls that each task needs, with nothing between them.
Figure secondsOfBareCalls(const Peers &peers)
{
    Site site(peers, true);
    const GrigliaApp &app = site.addApplication();
    QStringList calls;
    for (int count = 0; count < kTasks; ++count) {
        const int task = app.open("Empty");
        calls << "--worker-json" << fill("--take=%1", task) << fill("--done=%1", task);
    }
    const double taken = timed([&] {
        for (const QString &call : std::as_const(calls))
            Sandbox::finish(*site.start(app.php(), {"artisan", "griglia:check", "--agent=codex", call}, app.folder()));
    });
    if (app.sql("SELECT sum(completed) FROM todos") != kTasks)
        must(failure("The board did not close the tasks."));
    return {taken / 1000};
}

struct Delays {
    Figure start;
    Figure stop;
};

/// Means in milliseconds. Each open and each stop falls at a random point of the stock worker's poll.
Delays delays(const Peers &peers, bool isStock)
{
    Site site(peers, isStock);
    const GrigliaApp &app = site.addApplication();
    site.serve(app);
    app.awaitState(app.open("Other work"), "completed");
    // Evenly over the ten seconds, in a random order, so that a dozen samples give the true mean.
    std::vector<int> pauses;
    pauses.reserve(kSamples);
    for (int sample = 0; sample < kSamples; ++sample)
        pauses.push_back((10'000 * ((2 * sample) + 1)) / (2 * kSamples));
    std::ranges::shuffle(pauses, std::mt19937(1));
    Samples starts;
    Samples stops;
    for (const int pause : pauses) {
        QThread::msleep(pause);
        const std::size_t before = site.records("starts").size();
        const double opened = nowMs();
        const int task = app.open("Long", {"wait never"});
        const QJsonObject started = site.awaitRecords("starts", before + 1);
        starts.values.push_back(started["time"].toDouble() - opened);
        QThread::msleep(pause);
        stops.values.push_back(timed([&] {
            app.stop(task);
            await("the agent's end", [&] { return !isAlive(started["pid"].toInteger()); });
        }));
    }
    return {.start = {starts.mean(), starts.at(0.95)}, .stop = {stops.mean(), stops.at(0.95)}};
}

bool idleMemory(const Peers &peers)
{
    Site stock(peers, true);
    Site ours(peers, false);
    for (Site *site : {&stock, &ours}) {
        for (int count = 0; count < 3; ++count) {
            const GrigliaApp &app = site->addApplication();
            site->serve(app, "codex");
            site->serve(app, "claude");
        }
    }
    QThread::sleep(60);
    return report("Three applications with two agents each, idle: resident memory",
                  {{stock.residentMib()}, {ours.residentMib()}}, 3, "MiB");
}

/// The slowest answer to a client that keeps asking shows the longest time for which the event loop did not run.
bool largeBoard(const Peers &peers)
{
    Site site(peers, false);
    const GrigliaApp &app = site.addApplication();
    app.addCompleted(10'000);
    const int task = app.open("Long", {"wait never"});
    site.serve(app);
    site.awaitRecords("starts");
    ControlClient client(site.profile());
    Samples answers;
    for (const QDeadlineTimer end(std::chrono::seconds(40)); !end.hasExpired(); QThread::msleep(2))
        answers.values.push_back(timed([&] { must(client.call(api::List{.limit = 1})); }));
    const double stop = timed([&] {
        app.stop(task);
        await("the agent's end", [&] { return site.status().runs.empty(); });
    });
    printRow({"10,000 completed tasks: one stop", "", ms(stop), "", "", ""});
    return printResult({"The same: the engine's longest stall in 40 s", "", ms(answers.at(1)), "", "50 ms"},
                       answers.at(1) <= 50);
}

} // namespace

bool measureGriglia(const QString &application, const QString &php, const QString &stockWorker)
{
    const Peers peers{.source = {.folder = application, .php = php}, .stockWorker = stockWorker};
    printComparisonHeader();
    std::vector<bool> results;
    if (isWanted("ordered"))
        results.push_back(report(fill("Ten empty tasks, ordered (floor %1)", secondsOfBareCalls(peers).text("s")),
                                 {secondsToDrain(peers, true, false), secondsToDrain(peers, false, false)}, 15, "s"));
    if (isWanted("multitasking"))
        results.push_back(report("Ten empty tasks, multitasking",
                                 {secondsToDrain(peers, true, true), secondsToDrain(peers, false, true)}, 10, "s"));
    if (isWanted("delays")) {
        const Delays stock = delays(peers, true);
        const Delays ours = delays(peers, false);
        results.push_back(report("Stop to agent ended (mean)", {stock.stop, ours.stop}, 3, "ms"));
        results.push_back(
            report("Task opened to agent started, soon after other work (mean)", {stock.start, ours.start}, 3, "ms"));
    }
    if (isWanted("idle"))
        results.push_back(idleMemory(peers));
    if (isWanted("large"))
        results.push_back(largeBoard(peers));
    return std::ranges::all_of(results, std::identity());
}

} // namespace hostler::test
