// Whether a task starts any later while the clean-up removes 2,000 worktrees.

#include "control/client.h"
#include "core/files.h"
#include "tests/bench/measure.h"

#include <QDir>
#include <QThread>

namespace hostler::test {
namespace {

constexpr int kFolders = 2000;

class Site : public Sandbox {
public:
    Site()
        : Sandbox("/var/tmp")
    {
        ok({"config", "set", "tools.clock.command", R"(["date", "+%s%N"])"});
        ok({"config", "set", "cleanup.enabled", "false"});
        ok({"config", "set", "cleanup.finished", "1s"});
        ok({"daemon", "start"});
        fillRepository(*this, 20);
        makeRepository(path("probe"));
        environment.set("HOSTLER_WORKSPACES_ROOT", path("old"));
        for (int count = 0; count < kFolders; ++count)
            submit(repo());
        await("the runs", [this] { return status().runs.empty() && status().queued() == 0; }, std::chrono::minutes(10));
        environment.remove("HOSTLER_WORKSPACES_ROOT");
    }

    /// From the request to the tool's first instruction, again and again.
    Samples dispatchWhile(const std::function<bool()> &condition)
    {
        Samples delays;
        for (; condition(); QThread::msleep(100)) {
            const double start = nowMs();
            const TaskId task = submit(path("probe"));
            for (api::Progress wait{.task = task, .afterEvent = 1000};;) {
                const TaskProgress progress = must(m_client.call(wait));
                if (isFinal(progress.state))
                    break;
                wait.seenRevision = progress.revision;
            }
            delays.values.push_back((must(m_client.call(api::Show{{task}})).output.toDouble() / 1e6) - start);
            must(m_client.call(api::Discard{{task, environment}, true}));
        }
        return delays;
    }

    bool hasOldFolders() const { return !isEmptyFolder(path("old/local")); }

private:
    TaskId submit(const QString &repository)
    {
        const NewTask task{.prompt = "Now", .repository = repository, .tool = {"clock"}, .environment = environment};
        return must(m_client.ask(api::Submit{task})).id;
    }

    ControlClient m_client{profile()};
};

QStringList cellsOf(const QString &when, const Samples &delays)
{
    return {when, asText(delays.values.size()), ms(delays.median()), ms(delays.at(0.99)), ms(delays.at(1))};
}

} // namespace

bool measureCleanUp()
{
    Site site;
    site.ok({"config", "unset", "cleanup.enabled"});
    site.ok({"daemon", "restart"});
    // The engine's first pass comes by itself, three minutes after its start.
    const QDeadlineTimer pass(std::chrono::minutes(3));
    QThread::sleep(90);
    const Samples before = site.dispatchWhile([&] { return pass.remainingTime() > 2000; });
    Samples during;
    const double took = timed([&] { during = site.dispatchWhile([&] { return site.hasOldFolders(); }); });
    printRow({"Request to tool started", "Tasks", "Median", "p99", "Slowest", ""});
    printRow({"---", "---", "---", "---", "---", "---"});
    printRow(cellsOf("With no clean-up", before) << "");
    return printResult(
        cellsOf(fill("During a pass that removes 2,000 worktrees, in %1 s", qRound(took / 1000)), during),
        std::ranges::all_of(std::array{0.5, 0.99, 1.0},
                            [&](double share) { return during.at(share) <= before.at(share) + 10; }));
}

} // namespace hostler::test
