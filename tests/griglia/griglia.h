#pragma once

// The Griglia suite runs against a copy of the application at HOSTLER_GRIGLIA_APP, or else against the stand-in.

#include "core/files.h"
#include "core/griglia_config.h"
#include "tests/support/griglia_app.h"
#include "tests/support/testing.h"

namespace hostler::test {

class Griglia : public EndToEnd {
protected:
    Griglia()
        : EndToEnd("/var/tmp")
    {
        link("php", sourcePath("tests/griglia/php.sh"));
        environment.set("TEST_PHP", app.php());
    }

    void TearDown() override
    {
        EndToEnd::TearDown();
        for (const QString &folder : QDir(path("")).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const char *agent : {"codex", "claude"})
                QFile::remove(GrigliaConfig{.repository = path(folder), .agent = agent}.lockFile());
        }
    }

    QStringList flags(const QStringList &more = {}) const
    {
        return QStringList{"--repo", app.folder(), "--agent=codex", "--retry-delay=2"} + more;
    }
    void add(const QStringList &more = {}) const { ok(QStringList{"griglia", "add"} + flags(more)); }

    /// Returns the folder of the application on the host, where `artisan` does not work.
    QString startContainer(const QString &name)
    {
        link("docker", sourcePath("tests/griglia/docker-standin.py"));
        environment.set("DOCKER_HOST", "unix://" + path("docker.sock"));
        m_docker = start("docker", {"serve", name, app.folder()});
        m_docker->waitForReadyRead();
        makeRepository(path("mounted"));
        return path("mounted");
    }

    BoardStatus board() const { return status().boards.at(1); }
    QStringList calls() const { return contentOf(path("agent/calls")).split(u'\n', Qt::SkipEmptyParts); }
    void awaitPolls(qsizetype count) const
    {
        const qsizetype before = calls().filter("--worker-json").size();
        await("more polls", [&] { return calls().filter("--worker-json").size() >= before + count; });
    }

    /// Once Hostler has seen what became of it.
    TaskDetails awaitSettled(int item) const
    {
        Task found;
        await("the task to be settled", [&] {
            for (const Task &task :
                 must(fromJson<std::vector<Task>>(hostler({"task", "list", "--json"}).json().array()))) {
                if (task.title.startsWith(fill("#%1 ", item)))
                    found = task;
            }
            return found.delivery == Delivery::Delivered;
        });
        return show(found.id.text);
    }

    qint64 pidOfStart(std::size_t number) const
    {
        awaitRecords("starts", number);
        return records("starts").at(number - 1)["pid"].toInteger();
    }

    static void awaitGone(qint64 pid)
    {
        await("the process to end", [pid] { return !isAlive(pid); });
    }

    GrigliaApp app{*this, "shop", {}};

private:
    std::unique_ptr<QProcess> m_docker;
};

} // namespace hostler::test
