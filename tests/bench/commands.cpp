// Every command that needs no board, on a small and on a large profile.

#include "tests/bench/measure.h"
#include "tests/support/history.h"

namespace hostler::test {
namespace {

constexpr int kTries = 5;
/// Past this, a user's train of thought is broken.
constexpr double kLongestMs = 1000;

struct Size {
    int files;
    int pastTasks;
    int changedFiles;
    int events;
};

class Site : public Sandbox {
public:
    explicit Site(const Size &size)
        : m_changedFiles(size.changedFiles)
    {
        link("seq", "/usr/bin/seq");
        fillHistory(*this, size.pastTasks);
        fillRepository(*this, size.files);
        m_longTask = makeChange();
        fillTranscript(*this, {m_longTask}, size.events);
    }

    /// ID stands for the task with the long transcript, and NEW for one that is made for each try.
    Samples time(const QString &command)
    {
        Samples samples;
        for (int round = 0; round < kTries; ++round) {
            const QString task = command.contains(u"NEW") ? makeChange() : m_longTask;
            const QStringList words = QString(command).replace("NEW", "ID").replace("ID", task).split(u' ');
            // It fails for the tools that are not signed in.
            samples.values.push_back(timed([&] { command == u"doctor" ? void(hostler(words)) : void(ok(words)); }));
        }
        return samples;
    }

private:
    QString makeChange()
    {
        writeFile(path("agent/edit.sh"),
                  fill("for n in $(seq %1); do seq 100 > change%2-$n.txt; done", m_changedFiles, ++m_changes).toUtf8());
        return complete({"run sh " + path("agent/edit.sh"), "commit Files"}, "claude").task.id.text;
    }

    int m_changedFiles;
    int m_changes = 0;
    QString m_longTask;
};

} // namespace

bool measureCommands()
{
    Site small({.files = 10, .pastTasks = 10, .changedFiles = 1, .events = 30});
    Site large({.files = 20'000, .pastTasks = 30'000, .changedFiles = 1000, .events = 50'000});
    printRow({"Command", "Small", "Large", ""});
    printRow({"---", "---", "---", "---"});
    bool allMet = true;
    for (const char *command : {"--help",
                                "completion bash",
                                "config list",
                                "config set max_concurrent 8",
                                "daemon status",
                                "daemon logs",
                                "daemon restart",
                                "daemon disk-usage",
                                "daemon clean --dry-run",
                                "doctor",
                                "board list",

                                "request list",
                                "task list",
                                "task list --all",
                                "task show ID",
                                "task logs ID",
                                "task logs ID --json",
                                "task diff ID --stat",
                                "task diff ID",
                                "task reply ID Again.",
                                "task apply NEW",
                                "task discard NEW --force"}) {
        const Samples onLarge = large.time(command);
        allMet &= printResult({fill("`%1`", command), small.time(command).text(), onLarge.text()},
                              onLarge.median() <= kLongestMs);
    }
    return allMet;
}

} // namespace hostler::test
