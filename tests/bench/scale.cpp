// Whether memory, descriptors and time keep in step with the work. Each row measures a small case and a large one.

#include "core/files.h"
#include "platform/files.h"
#include "tests/bench/measure.h"
#include "tests/bench/multica_worker.h"

#include <QDirIterator>
#include <QThread>

namespace hostler::test {
namespace {

using namespace std::chrono_literals;

struct Cost {
    double seconds = 0;
    double megabytes = 0;
    qsizetype descriptors = 0;

    void lookAt(qint64 engine)
    {
        megabytes = std::max(megabytes, static_cast<double>(processFigure(engine, "RssAnon")) / 1024);
        descriptors = std::max(
            descriptors,
            QDir(fill("/proc/%1/fd", engine)).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot).size());
    }

    QString text() const
    {
        return QString::asprintf("%.1f s, %.1f MB, %d descriptors", seconds, megabytes, int(descriptors));
    }
};

/// `work` is how many times more the large case does, and `live` how many times more it has going at once.
bool report(const QString &what, const Cost &small, const Cost &large, double work, double live)
{
    constexpr double slack = 1.5;
    return printResult({what, small.text(), large.text()},
                       large.seconds <= slack * work * small.seconds
                           && large.megabytes <= slack * live * small.megabytes
                           && double(large.descriptors) <= slack * live * double(small.descriptors));
}

qint64 bytesIn(const QString &folder)
{
    qint64 bytes = 0;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
        bytes += files.nextFileInfo().size();
    return bytes;
}

Cost runsAtOnce(int runs)
{
    const Sandbox box("/var/tmp");
    box.ok({"daemon", "start", "--max-concurrent", QString::number(runs)});
    const qint64 engine = must(box.status().pid);
    Cost cost;
    QStringList tasks;
    std::error_code error;
    auto gate = std::optional(platform::FileLock::acquire(box.path("gate").toStdString(), {}, error));
    const double start = nowMs();
    while (tasks.size() < runs)
        tasks << box.submit({fill("run /usr/bin/flock --shared %1 /bin/true", box.path("gate")), "burst 50"}, "claude");
    box.awaitRecords("starts", runs);
    cost.lookAt(engine);
    gate.reset();
    await("the runs", [&] { return cost.lookAt(engine), isEmptyFolder(box.profile().runsFolder()); });
    cost.seconds = (nowMs() - start) / 1000;
    for (const QString &task : std::as_const(tasks)) {
        if (box.said(task).size() != 50)
            must(failure("Task %1 lacks events.", task));
    }
    return cost;
}

bool manyRuns(const QString &)
{
    return report("20 and 200 runs at once", runsAtOnce(20), runsAtOnce(200), 10, 10);
}

Cost transcriptOf(int megabytes)
{
    const Sandbox box("/var/tmp");
    const double start = nowMs();
    const QString task = box.submit({fill("flood %1", megabytes)});
    const qint64 engine = must(box.status().pid);
    Cost cost;
    box.awaitRecords("starts");
    await("the run", [&] { return cost.lookAt(engine), isEmptyFolder(box.profile().runsFolder()); }, 10min);
    const auto reader = box.start("hostler", {"task", "logs", task});
    qint64 bytes = 0;
    for (int reads = 0; reader->waitForReadyRead(); ++reads) {
        bytes += reader->readAllStandardOutput().size();
        if (reads % 200 == 0)
            cost.lookAt(engine);
    }
    cost.seconds = (nowMs() - start) / 1000;
    if (bytes < qint64(megabytes) << 20)
        must(failure("Only %1 bytes were read back.", bytes));
    return cost;
}

bool longTranscript(const QString &)
{
    return report("A transcript of 100 MB and of 1 GB, written and read back", transcriptOf(100), transcriptOf(1000),
                  10, 1);
}

bool tasksInARow(const QString &server)
{
    constexpr int kBatch = 1000;
    MulticaWorker worker(MulticaWorker::Kind::Hostler, server, {});
    QStringList agents;
    while (agents.size() < 10)
        agents << worker.makeAgent({"say Done."});
    std::vector<Cost> batches(10);
    for (Cost &cost : batches) {
        const int before = worker.completed;
        const double cpu = cpuMsOf(worker.pid);
        for (int task = 0; task < kBatch; ++task)
            worker.owner.assign(agents[task % 10], "Work");
        worker.awaitCompleted(before + kBatch);
        cost.seconds = (cpuMsOf(worker.pid) - cpu) / 1000;
        QThread::sleep(3); // Its worker threads retire.
        cost.lookAt(worker.pid);
    }
    const QString what =
        fill("The first and the tenth 1,000 tasks in a row: the engine's CPU time. Its files then take %1 MB",
             bytesIn(worker.profile().folder()) >> 20);
    return report(what, batches.front(), batches.back(), 1, 1);
}

/// Returns an agent on its runtime.
QString serveWorkspace(const Sandbox &box, const Person &owner, const QString &server, const QString &slug)
{
    box.hostler({"setup", "--workspace", slug, "--server", server, "--token-stdin"}, owner.token.toUtf8());
    const std::vector<BoardStatus> boards = box.status().boards;
    const auto board = std::ranges::find(boards, owner.workspace, &BoardStatus::workspace);
    const QString runtime = boards.at(board - boards.begin()).runtimes.at(0).id;
    return owner.make("/api/agents",
                      {{"name", "Builder " + runtime},
                       {"runtime_id", runtime},
                       {"custom_env", QJsonObject{{"FAKE_AGENT_SCRIPT", Sandbox::script({"count 1 5"})}}}});
}

Cost workspaces(const QString &server, int count)
{
    const Sandbox box("/var/tmp");
    Person owner(server, "owner");
    std::map<QString, QString> agents;
    while (std::ssize(agents) < count) {
        const QString slug = owner.makeWorkspace();
        const QString agent = serveWorkspace(box, owner, server, slug);
        agents[owner.workspace] = agent;
    }
    const double start = nowMs();
    box.ok({"daemon", "restart"});
    for (const auto &[workspace, agent] : agents) {
        owner.workspace = workspace;
        owner.awaitTask(owner.assign(agent, "Work"), "completed");
    }
    Cost cost{.seconds = (nowMs() - start) / 1000};
    cost.lookAt(must(box.status().pid));
    return cost;
}

bool manyWorkspaces(const QString &server)
{
    return report("5 and 50 workspaces: a restart, and a task in each", workspaces(server, 5), workspaces(server, 50),
                  10, 10);
}

bool threeWorkers(const QString &server)
{
    constexpr int kTasks = 1000;
    Person owner(server, "owner");
    const QString slug = owner.makeWorkspace();
    const std::array<Sandbox, 3> boxes;
    QStringList agents;
    for (const Sandbox &box : boxes)
        agents << serveWorkspace(box, owner, server, slug);
    QStringList issues;
    const double start = nowMs();
    while (issues.size() < kTasks) {
        issues << owner.assign(agents[issues.size() % 3], "Work");
        if (issues.size() == kTasks / 3)
            boxes[0].killEngine();
        if (issues.size() == 2 * kTasks / 3)
            boxes[0].ok({"daemon", "start"});
    }
    int whole = 0;
    for (const QString &issue : std::as_const(issues)) {
        const QString task = owner.awaitTask(issue, "completed")["id"].toString();
        whole += owner.get(fill("/api/tasks/%1/messages", task)).toArray().size() == 5 ? 1 : 0;
    }
    std::size_t starts = 0;
    for (const Sandbox &box : boxes)
        starts += box.records("starts").size();
    return printResult(
        {"Three Hostlers share 1,000 tasks, and one is killed for a third of them", "",
         fill("%1 s, %2 starts, %3 whole transcripts", qRound((nowMs() - start) / 1000), qint64(starts), whole)},
        starts == kTasks && whole == kTasks);
}

} // namespace

bool measureScale(const QString &server)
{
    printRow({"Case", "Small", "Large", ""});
    printRow({"---", "---", "---", "---"});
    bool allMet = true;
    for (const auto &[name, measure] : {std::pair("runs", &manyRuns),
                                        {"transcript", longTranscript},
                                        {"row", tasksInARow},
                                        {"workspaces", manyWorkspaces},
                                        {"three", threeWorkers}}) {
        if (isWanted(name))
            allMet = measure(server) && allMet;
    }
    return allMet;
}

} // namespace hostler::test
