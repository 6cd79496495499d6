// Tasks on all three boards, while things go wrong at random. HOSTLER_CHAOS_TASKS sets how many, and
// HOSTLER_TEST_SEED picks the tasks and the faults. The timing is the machine's, so a seed does not replay exactly.

#include "core/griglia_config.h"
#include "tests/chaos/faults.h"
#include "tests/interop/interop.h"
#include "tests/support/griglia_app.h"
#include "tests/update/releases.h"

namespace hostler::test {
namespace {

using namespace std::chrono_literals;

constexpr int kCount = 20;

class Chaos : public Interop {
protected:
    void SetUp() override
    {
        link("php", sourcePath("tests/griglia/php.sh"));
        environment.set("TEST_PHP", app.php());
        ok({"config", "set", "min_free_space", "1MB"});
        expire(*this, {"finished", "caches", "open", "orphans"});
        releases.offer();
        setUpHostler();
        ok({"griglia", "add", "--repo", app.folder(), "--agent=codex", "--retry-delay=1"});
        const QString url = shareRepository();
        for (const char *work : {"edit", "commit", "push"})
            m_agents << makeAgent(steps(workStep(work, url)));
    }

    void TearDown() override
    {
        faults.mendAll();
        Interop::TearDown();
        QFile::remove(GrigliaConfig{.repository = app.folder(), .agent = "codex"}.lockFile());
    }

    static QString workStep(const QString &kind, const QString &url = {})
    {
        return fill("run sh \"%1\" %2 %3", sourcePath("tests/chaos/work.sh"), kind, url);
    }

    static QStringList steps(const QString &work)
    {
        return {"claim", fill("count 1 %1 20", kCount / 2), work, fill("count %1 %2 5", (kCount / 2) + 1, kCount)};
    }

    void submitOne()
    {
        const auto choice = m_random() % 20;
        if (choice < 9) {
            issues << owner.assign(m_agents[qsizetype(choice % 3)], "Work");
        } else if (choice < 11) {
            const QString close = R"(until eval "$FAKE_AGENT_CHECK --done=$FAKE_AGENT_TASK" >&2; do sleep 0.1; done)";
            items << app.open("Work", steps("mark worked") << shellStep(close));
        } else {
            QStringList local = steps(workStep(choice % 2 == 0 ? "edit" : "commit"));
            if (choice == 11)
                local.insert(1, "grandchild");
            commands.push_back(start("hostler", {"run", "--detach", script(local)}));
        }
    }

    std::vector<Task> allTasks() const
    {
        return must(fromJson<std::vector<Task>>(hostler({"task", "list", "--all", "--json"}).json().array()));
    }

    QJsonArray tasksOn(const QString &issue) const
    {
        return owner.get(fill("/api/issues/%1/task-runs", issue)).toArray();
    }

    void awaitQuiet() const
    {
        static const QStringList ended{"completed", "failed", "cancelled"};
        for (const QString &issue : issues)
            await("an issue's end", [&] { return ended.contains(tasksOn(issue).at(0)[u"status"].toString()); }, 10min);
        for (const int item : items)
            await("a Griglia task's end", [&] { return app.stateOf(item) == u"completed"; }, 10min);
        const auto isSettled = [](const Task &task) { return task.isFinished() && task.delivery != Delivery::Pending; };
        await("every task's end", [&] { return std::ranges::all_of(allTasks(), isSettled); }, 10min);
    }

    /// Every run but the last was cut short by a fault. Each counted from 1, and one that completed counted to the end.
    void checkRuns(const Task &task)
    {
        SCOPED_TRACE(fill("task %1 of %2: %3", task.id, task.board, task.detail).toStdString());
        std::vector<Ending> endings = endingsOf(show(task.id.text));
        ++reasons[nameOf(must(task.reason))];
        // A Griglia task may be closed on its board by a run whose keeper is killed before it has read the rest.
        const bool isOfGriglia = task.board.text.contains(u".codex");
        const bool mayEndEarly = isOfGriglia && !endings.empty() && endings.back() == Ending::KeeperLost;
        if (!endings.empty() && !mayEndEarly)
            endings.pop_back();
        EXPECT_THAT(endings, testing::Each(testing::AnyOf(Ending::KeeperLost, Ending::Interrupted, Ending::DiskFull)));
        QStringList counted = said(task.id.text);
        if (task.state == TaskState::Succeeded && task.reason == Ending::Completed && !mayEndEarly) {
            ASSERT_EQ(counted.mid(counted.size() - kCount), numbers(1, kCount));
            counted.resize(counted.size() - kCount);
        }
        EXPECT_LE(counted.count(u"1"), std::ssize(endings) + (task.state == TaskState::Succeeded ? 0 : 1));
        for (qsizetype index = 0; index < counted.size(); ++index)
            EXPECT_THAT(counted[index].toInt(), testing::AnyOf(1, counted.value(index - 1).toInt() + 1));
        EXPECT_TRUE(task.state == TaskState::Succeeded || isOfGriglia);
    }

    /// One task on the server completed, and shows what the store has.
    void checkIssue(const QString &issue, const std::vector<Task> &tasks) const
    {
        SCOPED_TRACE("issue " + issue.toStdString());
        QStringList shown;
        QStringList stored;
        int completed = 0;
        for (const QJsonArray onServer = tasksOn(issue); const QJsonValue task : onServer) {
            completed += task[u"status"] == "completed" ? 1 : 0;
            shown += textsOf(task.toObject()).filter(QRegularExpression(R"(\A\d+\z)"));
            EXPECT_TRUE(task[u"status"] == "completed" || task[u"failure_reason"] == "runtime_recovery")
                << task[u"error"].toString().toStdString();
        }
        for (const Task &task : tasks) {
            if (task.page.endsWith(issue))
                stored += said(task.id.text);
        }
        // The server retries only once a claim that no engine lived to store.
        EXPECT_EQ(completed, stored.isEmpty() ? 0 : 1);
        EXPECT_EQ(shown, stored);
    }

    void checkWork() const
    {
        const QString elsewhere = git({"rev-list", "--all"}) + git({"rev-list", "--all"}, path("api.git"));
        const QStringList made = contentOf(path("agent/work")).split(u'\n', Qt::SkipEmptyParts);
        EXPECT_GT(made.size(), issues.size() / 2);
        for (const QString &line : made) {
            const QString what = line.section(u' ', 1, 1);
            const QString checkout = line.section(u' ', 2);
            const bool exists =
                line.startsWith(u"file")
                    ? QFile::exists(what)
                    : elsewhere.contains(what)
                          || (QFile::exists(checkout) && git({"rev-list", "--all"}, checkout).contains(what));
            EXPECT_TRUE(exists) << line.toStdString();
        }
    }

    const int seed = qEnvironmentVariableIntValue("HOSTLER_TEST_SEED");
    const int wanted = std::max(qEnvironmentVariableIntValue("HOSTLER_CHAOS_TASKS"), 50);
    SmallDisk disk{path("home")};
    Releases releases{*this};
    GrigliaApp app{*this, "shop", {}};
    // A server hands out a claim whose answer was lost only after 90 s, which is too long for the short run.
    Faults faults{{.box = *this,
                   .disk = disk,
                   .artisan = app.folder() + "/artisan",
                   .calls = {"/start", "/complete", wanted > 100 ? "/claim" : "/usage"}},
                  unsigned(seed)};
    QStringList issues;
    QList<int> items;
    std::vector<std::unique_ptr<QProcess>> commands;
    std::map<QString, int> reasons;

private:
    std::mt19937 m_random{unsigned(seed)};
    QStringList m_agents;
};

TEST_F(Chaos, EachTaskEndsOnceAndNothingIsLost)
{
    QStringList accepted;
    const auto collect = [&](const std::unique_ptr<QProcess> &command) {
        if (command->state() == QProcess::NotRunning && command->exitCode() == 0)
            accepted << QString::fromUtf8(command->readAllStandardOutput()).trimmed();
        return command->state() == QProcess::NotRunning;
    };
    for (int task = 0; task < wanted; ++task) {
        submitOne();
        await("the time for the next task", [&, next = QDeadlineTimer(150ms)] {
            faults.advance();
            std::erase_if(commands, collect);
            return next.hasExpired();
        });
        if (task == wanted / 2) {
            faults.mendAll();
            EXPECT_THAT(ok({"update"}), has("now version 1.1.0"));
        }
    }
    faults.mendAll();
    await("the commands", [&] { return std::erase_if(commands, collect), commands.empty(); });
    ok({"task", "list"});
    awaitQuiet();

    const std::vector<Task> tasks = allTasks();
    for (const QString &id : std::as_const(accepted))
        EXPECT_EQ(std::ranges::count(tasks, TaskId{id}, &Task::id), 1) << id.toStdString();
    for (const Task &task : tasks)
        checkRuns(task);
    for (const QString &issue : std::as_const(issues)) {
        checkIssue(issue, tasks);
        owner.send("PUT", "/api/issues/" + issue, {{"status", "done"}});
    }
    EXPECT_THAT(records("overlaps"), IsEmpty());
    await("the runs' folders to go", [&] { return isEmptyFolder(profile().runsFolder()); });
    for (const BoxProcess &process : processesOf(*this)) {
        EXPECT_THAT(process.role, Not(testing::AnyOf(BoxProcess::Role::Keeper, BoxProcess::Role::OfRun)))
            << process.command.toStdString();
    }
    ok({"daemon", "clean"});
    checkWork();
    const auto removed =
        std::ranges::count_if(tasks, [](const Task &task) { return !QFile::exists(task.checkout.directory); });
    EXPECT_GT(removed, 0);
    std::cout << fill("Seed %1: %2 tasks, of which %3 folders were cleaned up. %4.\n", seed, std::ssize(tasks), removed,
                      faults.summary())
                     .toStdString()
              << testing::PrintToString(reasons) << '\n';
}

class FullDisk : public Interop {
protected:
    SmallDisk disk{path("home")};
};

TEST_F(FullDisk, AResultThatTheServerTookMeanwhileIsMarkedDeliveredOnceThereIsRoom)
{
    if (!disk.exists())
        GTEST_SKIP() << "Only root can make a small disk.";
    ok({"config", "set", "min_free_space", "1MB"});
    setUpHostler();
    const QString issue = owner.assign(makeAgent({"wait go", "say Done."}), "Work");
    owner.awaitTask(issue, "running");
    fault("down");
    open("go");
    await("its end", [&] { return lastTask().isFinished() && isEmptyFolder(profile().runsFolder()); });
    disk.fill();
    mend();
    owner.awaitTask(issue, "completed");
    finish(*start("sleep", {"0.5"}));
    EXPECT_EQ(lastTask().delivery, Delivery::Pending);
    disk.makeRoom();
    await("the delivery", [&] { return lastTask().delivery == Delivery::Delivered; });
}

} // namespace
} // namespace hostler::test
