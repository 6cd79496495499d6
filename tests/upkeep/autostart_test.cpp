#include "core/process.h"
#include "platform/autostart.h"
#include "tests/support/upkeep.h"
#include "tests/support/user_manager.h"

#include <csignal>

namespace hostler::test {
namespace {

class AutostartService : public WithUserManager<EndToEnd> {
protected:
    AutostartService()
    {
        // The real one would change this machine's own user.
        writeFile(path("bin/loginctl"), "#!/bin/sh\ncd $FAKE_AGENT_DIR\n"
                                        "case $* in *enable-linger*) test -e may-linger && touch lingers;;\n"
                                        "*) test -e lingers && echo yes || echo no;; esac\n");
        QFile::setPermissions(path("bin/loginctl"), QFile::ReadOwner | QFile::ExeOwner);
    }

    Output autostart(const char *verb) const { return hostler({"daemon", "autostart", verb}); }
    qint64 servicePid(const QString &unit = "hostler") const
    {
        return systemctl({"show", "--value", "--property=MainPID", unit}).out.toLongLong();
    }
    void awaitService(qint64 earlier = 0) const
    {
        await("the service's engine", [&] {
            const auto pid = status().pid;
            return pid && pid != earlier && pid == servicePid();
        });
    }
    /// Returns the path of its `hostler`.
    QString install(const QString &folder) const
    {
        QDir().mkpath(path(folder));
        for (const char *program : {"hostler", "hostler-keeper", "hostler-tray"})
            QFile::copy(siblingProgram(program), path(folder + u'/' + program));
        return path(folder + "/hostler");
    }
};

TEST_F(AutostartService, ARunGoesThroughARestartAndAKillOfTheServiceWithNoGap)
{
    EXPECT_EQ(autostart("status").exitCode, 1);
    EXPECT_THAT(autostart("enable").out, AllOf(has("starts at login"), has("sudo loginctl enable-linger")));
    const QString task =
        submit({"count 1 100 5", "wait restarted", "count 101 200 5", "wait killed", "count 201 300 0"}, "claude");
    awaitService();
    EXPECT_THAT(contentOf(fill("/proc/%1/cgroup", awaitRecords("starts")["pid"].toInteger())), has("/hostler-run-"));

    qint64 before = servicePid();
    EXPECT_EQ(systemctl({"restart", "hostler"}).exitCode, 0);
    open("restarted");
    awaitService(before);
    before = servicePid();
    sendSignal(before, SIGKILL);
    open("killed");
    await("the manager to bring it back", [&] { return servicePid() != 0 && servicePid() != before; });
    awaitService(before);
    EXPECT_THAT(endingsOf(awaitEnd(task)), ElementsAre(Ending::Completed));
    EXPECT_EQ(said(task), numbers(1, 300));
    EXPECT_THAT(records("starts"), SizeIs(1));
}

TEST_F(AutostartService, TakesOverARunningEngineAndObeysTheDaemonCommands)
{
    ok({"daemon", "start", "--max-concurrent", "3"});
    const QString task = submit({"wait go", "say done"}, "claude");
    awaitRecords("starts");
    open("may-linger");
    EXPECT_THAT(autostart("enable").out, has("starts at boot"));
    awaitService();
    EXPECT_EQ(status().maxConcurrent, 3);
    ok({"daemon", "restart"});
    awaitService();
    open("go");
    EXPECT_THAT(endingsOf(awaitEnd(task)), ElementsAre(Ending::Completed));

    ok({"daemon", "stop"});
    await("the service to end", [&] { return systemctl({"is-active", "hostler"}).out.trimmed() == u"inactive"; });
    ok({"daemon", "start"});
    awaitService();
    const qint64 engine = servicePid();
    EXPECT_EQ(autostart("disable").exitCode, 0);
    EXPECT_EQ(status().pid, engine);
    EXPECT_TRUE(isEmptyFolder(path("home/.config/systemd/user/default.target.wants")));
    EXPECT_THAT(autostart("status").out, has("Autostart is off"));
}

TEST_F(AutostartService, RecordsThePathAndNothingElseForEachProfile)
{
    environment.set("HOSTLER_PROFILE", "work");
    environment.set("HOSTLER_HOME", path("other home"));
    environment.set("HOSTLER_MAX_CONCURRENT", "2");
    environment.set("SOME_TOKEN", "a-secret");
    QFile::rename(path("bin/codex"), path("bin/fake-codex"));
    QDir().mkpath(path("tools"));
    QFile::link(siblingProgram("fake-agent"), path("tools/codex"));
    environment.set("PATH", path("bin") + u':' + path("tools"));
    EXPECT_THAT(autostart("enable").errors, has("not HOSTLER_MAX_CONCURRENT"));
    EXPECT_THAT(shell(*this, "grep -rl a-secret home 'other home' || true", path("")), "");

    const QString unit = QDir(path("home/.config/systemd/user")).entryList({"hostler-work-*.service"}).value(0);
    EXPECT_EQ(systemctl({"start", unit}).exitCode, 0);
    await("the engine", [&] { return hostler({"daemon", "status", "--profile=work"}).exitCode == 0; });
    const QJsonDocument report = hostler({"daemon", "status", "--json"}).json();
    EXPECT_EQ(std::tuple(report["pid"].toInteger(), report["max_concurrent"]), std::tuple(servicePid(unit), 20));
    EXPECT_THAT(ok({"daemon", "status"}), has(path("tools/codex")));
}

TEST_F(AutostartService, AMovedProgramAndABrokenEntryAreNamedAndEnableRepairsThem)
{
    EXPECT_EQ(finish(*start(install("first"), {"daemon", "autostart", "enable"})).exitCode, 0);
    EXPECT_EQ(systemctl({"start", "hostler"}).exitCode, 0);
    awaitService();
    QDir().rename(path("first"), path("a new 100% $place"));
    const auto moved = [this](const QStringList &words) {
        return finish(*start(path("a new 100% $place/hostler"), QStringList("daemon") + words));
    };
    const Output broken = moved({"autostart", "status"});
    EXPECT_EQ(broken.exitCode, 1);
    EXPECT_THAT(broken.out, AllOf(has("moved from " + path("first/hostler")), has("autostart enable")));
    const qint64 before = servicePid();
    EXPECT_EQ(moved({"autostart", "enable"}).exitCode, 0);
    awaitService(before);
    EXPECT_EQ(complete({"say done"}).task.state, TaskState::Succeeded);

    systemctl({"disable", "hostler"});
    EXPECT_THAT(moved({"autostart", "status"}).out, has("The service is not enabled"));
    writeFile(path("home/.config/systemd/user/hostler.service"), "[Service]\n");
    EXPECT_THAT(moved({"autostart", "status"}).out, has("hostler.service has been changed"));
    EXPECT_EQ(moved({"autostart", "enable"}).exitCode, 0);
}

TEST_F(AutostartService, OnADesktopTheTrayStartsAtLoginAndLeavesTheEngineToTheService)
{
    environment.set("DISPLAY", ":nowhere");
    open("may-linger");
    EXPECT_THAT(finish(*start(install("odd $place"), {"daemon", "autostart", "enable"})).out,
                has("the engine starts at login, and the tray at login"));
    lend(*this, "desktop-file-validate");
    lend(*this, "gio");
    const QString entry = path("home/.config/autostart/hostler.desktop");
    EXPECT_EQ(shell(*this, "desktop-file-validate " + entry), "");
    const auto launcher = start("gio", {"launch", entry});
    awaitService();
    EXPECT_TRUE(platform::FileLock::isHeld(profile().trayLockFile().toStdString()));
}

using AutostartEntries = EndToEnd;

TEST_F(AutostartEntries, WithNoServiceManagerADesktopGetsTheTrayAndAServerAClearError)
{
    expectError({"daemon", "autostart", "enable"}, 1, {"systemctl is not on PATH", "hostler daemon start"});
    EXPECT_TRUE(isEmptyFolder(path("home/.config/systemd/user")));
    environment.set("DISPLAY", ":nowhere");
    EXPECT_THAT(ok({"daemon", "autostart", "enable"}), has("the tray starts at login, and runs the engine"));
    ok({"daemon", "autostart", "disable"});
    EXPECT_TRUE(isEmptyFolder(path("home/.config/autostart")));
}

const platform::AutostartSubject kOdd{.name = "hostler-work",
                                      .home = "/Users/zoë",
                                      .engine = {"/Apps/R&D <1>/hostler", "--autostart", "/Users/zoë/.hostler", "work"},
                                      .tray = {"C:/My Apps/hostler-tray.exe", "--autostart", "C:/Users/zoë", "work"}};

TEST_F(AutostartEntries, TheLaunchAgentsAreReadByARealPlistParser)
{
    const platform::AutostartScheme scheme = platform::launchdScheme(kOdd, 501);
    const auto parsed = [this](const platform::AutostartEntry &entry) {
        const char *program = "import json, plistlib, sys; print(json.dumps(plistlib.loads(sys.stdin.buffer.read())))";
        return finish(*start("python3", {"-c", program}), entry.content).json().object();
    };
    const platform::AutostartEntry service = must(scheme.service);
    EXPECT_EQ(service.place, "/Users/zoë/Library/LaunchAgents/local.hostler-work.engine.plist");
    EXPECT_EQ(parsed(service), (QJsonObject{{"Label", "local.hostler-work.engine"},
                                            {"ProgramArguments", QJsonArray::fromStringList(kOdd.engine)},
                                            {"RunAtLoad", true},
                                            {"AbandonProcessGroup", true},
                                            {"ProcessType", "Interactive"},
                                            {"KeepAlive", QJsonObject{{"SuccessfulExit", false}}}}));
    EXPECT_EQ(parsed(scheme.tray).value("ProgramArguments"), QJsonArray::fromStringList(kOdd.tray));
    EXPECT_FALSE(parsed(scheme.tray).contains(u"KeepAlive"));
}

TEST_F(AutostartEntries, TheRunKeyStartsTheTray)
{
    EXPECT_EQ(QString::fromUtf8(platform::runKeyScheme(kOdd).tray.content),
              R"("C:\My Apps\hostler-tray.exe" "--autostart" "C:/Users/zoë" "work")");
}

} // namespace
} // namespace hostler::test
