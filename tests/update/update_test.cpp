#include "tests/griglia/griglia.h"
#include "tests/interop/interop.h"
#include "tests/support/user_manager.h"
#include "tests/update/releases.h"

#include <csignal>

namespace hostler::test {
namespace {

class Updating : public EndToEnd {
protected:
    void awaitVersion(const QString &version) const
    {
        await(qPrintable("version " + version), [&] {
            const EngineStatus now = status();
            return now.pid && now.version == version;
        });
    }

    void expectRefused(const QString &words) const
    {
        const auto engine = status().pid;
        expectError({"update"}, 1, {words});
        EXPECT_EQ(std::tuple(status().pid, status().version), std::tuple(engine, "1.0.0"));
        EXPECT_THAT(releases.versions(), ElementsAre("1.0.0"));
        EXPECT_FALSE(QFile::exists(releases.folder() + "/staging"));
    }

    Releases releases{*this};
};

using UpdatingAService = WithUserManager<Updating>;

TEST_F(UpdatingAService, MovesToTheNewVersionWhileFiveRunsStream)
{
    ok({"daemon", "autostart", "enable"});
    EXPECT_THAT(contentOf(path("home/.config/systemd/user/hostler.service")), has("/current/bin/hostler"));
    releases.startRuns(5);
    releases.offer();
    EXPECT_THAT(ok({"update", "--check"}), AllOf(has("1.1.0 is available"), has("Horses are fed")));
    EXPECT_EQ(releases.current(), "1.0.0");

    EXPECT_THAT(ok({"update"}), has("Hostler is now version 1.1.0."));
    EXPECT_EQ(status().version, "1.1.0");
    EXPECT_EQ(status().pid, systemctl({"show", "--value", "--property=MainPID", "hostler"}).out.toLongLong());
    std::cout << "The engine was away for " << releases.msAway() << " ms.\n";
    EXPECT_THAT(ok({"update"}), has("1.1.0 is the latest version"));
    EXPECT_THAT(releases.versions(), ElementsAre("1.0.0", "1.1.0"));
    releases.expectRunsWhole();
    await("the old version to go", [&] {
        ok({"update"});
        return releases.versions() == QStringList("1.1.0");
    });
}

TEST_F(Updating, ABadOfferLeavesTheInstalledVersionAndItsRunsAtWork)
{
    releases.startRuns(2);
    expectRefused("Cannot download");

    releases.offer();
    const QByteArray whole = must(readFile(releases.archive("1.1.0")));
    writeFile(releases.archive("1.1.0"), whole.left(whole.size() / 2));
    expectRefused("is cut off");
    writeFile(releases.archive("1.1.0"), whole + "more");
    expectRefused("is larger than");
    writeFile(releases.archive("1.1.0"), QByteArray(whole.size(), 'x'));
    expectRefused("not the file that was signed");

    releases.offer();
    shell(*this, "sed -i s/Horses/Mules/ feed/manifest.json", path(""));
    expectRefused("not signed with a key that this build trusts");
    shell(*this, "minisign -G -W -p other.pub -s other.key", path(""));
    releases.sign(path("other.key"));
    expectRefused("not signed with a key that this build trusts");

    releases.offer("0.9.0");
    EXPECT_THAT(ok({"update"}), has("1.0.0 is the latest version"));
    releases.offer("1.2.0");
    expectRefused("It calls itself 1.1.0");
    releases.offer("1.1.0", Releases::withWrapper("exit 0"));
    expectRefused("1.1.0 does not work here");
    releases.offer();
    expectRefused("is not tried again");
    releases.expectRunsWhole();
}

TEST_F(Updating, AnArchiveWithALinkOrAPathOutOfItsFolderIsRefused)
{
    ok({"daemon", "start"});
    for (const auto &[change, options] :
         std::vector<std::pair<QString, QString>>{{"touch top/x", "-P --transform=s,top/x,top/../../../escaped,"},
                                                  {"touch top/x", "-P --transform=s,top/x," + path("escaped") + u','},
                                                  {"touch top/x", "--transform=s,top/x,other/x,"},
                                                  {"ln -s " + path("") + " top/out", ""},
                                                  {"touch top/x; ln top/x top/y", ""}}) {
        releases.offer("1.1.0", change, options);
        expectRefused("is a link, or lies outside its folder");
    }
    lend(*this, "find");
    EXPECT_EQ(shell(*this, "find . -name escaped", path("")), "");
}

class UpdatingToABadBuild : public Updating, public testing::WithParamInterface<const char *> {};
INSTANTIATE_TEST_SUITE_P(Update, UpdatingToABadBuild, testing::Values("exits", "hangs"), nameOfCase);

TEST_P(UpdatingToABadBuild, ThatPassesItsTrialGoesBack)
{
    releases.startRuns(2);
    const QString fault = GetParam() == std::string_view("exits")
                              ? QString("exit 1")
                              : fill(R"("$0.real" "$@"; kill -STOP $(cat '%1'))", profile().pidFile());
    releases.offer("1.1.0", Releases::withWrapper(R"([ $1 = --trial ] && exec "$0.real" "$@"; )" + fault));
    expectError({"update"}, 1, {"gone back to 1.0.0"});
    EXPECT_EQ(std::tuple(releases.current(), status().version, status().state),
              std::tuple("1.0.0", "1.0.0", EngineState::Running));
    expectError({"update"}, 1, {"is not tried again"});
    releases.expectRunsWhole();
}

TEST_F(Updating, WithNoEngineRunningABadBuildIsStillFoundOutEvenAfterAKilledUpdate)
{
    releases.offer("1.1.0", Releases::withWrapper(fill(R"([ $1 = task ] || exec "$0.real" "$@"
while [ ! -e '%1' ]; do sleep 0.01; done; exit 1)",
                                                       path("agent/go"))));
    const auto updater = start("hostler", {"update"});
    await("the switch", [&] { return releases.current() == u"1.1.0"; });
    sendSignal(updater->processId(), SIGKILL);
    finish(*updater);
    link("hostler.real", releases.folder() + "/current/bin/hostler.real");
    open("go");
    expectError({"update"}, 1, {"gone back to 1.0.0"});
    EXPECT_EQ(complete({"say done"}).task.state, TaskState::Succeeded);
}

TEST_F(Updating, ANewEngineStartsNoTaskUntilItHasProvedItself)
{
    ok({"daemon", "start"});
    releases.offer();
    const auto updater = start("hostler", {"update"});
    awaitVersion("1.1.0");
    sendSignal(updater->processId(), SIGSTOP);
    const QString task = submit({"say done"});
    EXPECT_EQ(show(task).task.state, TaskState::Queued);
    sendSignal(updater->processId(), SIGKILL);
    EXPECT_EQ(awaitEnd(task).task.state, TaskState::Succeeded);
}

TEST_F(Updating, ADrainingEngineMovesOnlyIfItsDrainIsTakenBack)
{
    releases.startRuns(1);
    ok({"daemon", "drain"});
    releases.offer();
    EXPECT_THAT(ok({"update"}), has("when it is free to restart"));
    EXPECT_EQ(status().version, "1.0.0");
    ok({"daemon", "resume"});
    awaitVersion("1.1.0");
    releases.expectRunsWhole();
}

class UpdatingUntilKilled : public Updating, public testing::WithParamInterface<const char *> {};

TEST_P(UpdatingUntilKilled, AtAnyStepLosesNothingAndTheNextTryFinishes)
{
    releases.startRuns(2);
    releases.offer();
    const QString step = GetParam();
    if (step == u"Downloading")
        writeFile(path("feed/stall"), {});
    const auto updater = start("hostler", {"update"});
    updater->setReadChannel(QProcess::StandardError);
    QByteArray said;
    const bool isAfterSwitch = step.startsWith(u"after");
    while (!said.contains(isAfterSwitch ? "Moving" : GetParam()) && updater->waitForReadyRead())
        said += updater->readAll();
    if (isAfterSwitch)
        await("the switch", [&] { return releases.current() == u"1.1.0"; });
    if (step != u"after engine")
        sendSignal(updater->processId(), SIGKILL);
    if (step == u"after engine" || step == u"after both")
        sendSignal(must(readFile(profile().pidFile())).toLongLong(), SIGKILL);
    EXPECT_EQ(finish(*updater).out.contains(u"now version 1.1.0"), step == u"after engine");
    QFile::remove(path("feed/stall"));

    ok({"task", "list"});
    ok({"update"});
    awaitVersion("1.1.0");
    EXPECT_FALSE(QFile::exists(releases.folder() + "/staging"));
    releases.expectRunsWhole();
}

INSTANTIATE_TEST_SUITE_P(Update, UpdatingUntilKilled,
                         testing::Values("Looking", "Downloading", "Unpacking", "Trying", "Moving", "after updater",
                                         "after engine", "after both"),
                         nameOfCase);

TEST_F(Updating, TheEngineOfAnotherProfileFollowsInTheSameProcess)
{
    const auto other = start("hostler", {"daemon", "start", "--foreground", "--profile=other", "--max-concurrent=3"});
    ok({"daemon", "start"});
    releases.offer();
    ok({"update"});
    environment.set("HOSTLER_PROFILE", "other");
    awaitVersion("1.1.0");
    EXPECT_EQ(std::tuple(status().pid, status().maxConcurrent), std::tuple(other->processId(), 3));
}

TEST_F(Updating, APackagesFilesAreNeverWrittenAndItsReplacedProgramIsFollowedIfItStarts)
{
    releases.copyVersion("1.0.0", path("usr"));
    link("hostler", path("usr/bin/hostler"));
    releases.startRuns(2);
    releases.offer();
    EXPECT_THAT(ok({"update"}), has("Install it as you did this one"));
    writeFile(path("feed/hostler_1.1.0_" + QSysInfo::buildCpuArchitecture() + ".deb"), "a package");
    releases.sign();
    link("dpkg-query", "/bin/true");
    EXPECT_THAT(ok({"update"}), has(fill("sudo apt install '%1/hostler.deb'", profile().folder())));
    EXPECT_EQ(contentOf(profile().folder() + "/hostler.deb"), "a package");
    EXPECT_EQ(ok({"--version"}), "hostler 1.0.0");

    shell(*this, "cd usr/bin; cp /bin/false new; mv new hostler", path(""));
    await("the warning", [&] { return contentOf(profile().logFile()).contains("has been replaced, and is ignored"); });
    EXPECT_EQ(must(ControlClient(profile()).call(api::Status())).version, "1.0.0");
    releases.copyVersion("1.1.0", path("next"));
    shell(*this, "mv next/bin/* usr/bin", path(""));
    awaitVersion("1.1.0");
    releases.expectRunsWhole();
}

TEST_F(Updating, ComesByItselfUnlessItIsOff)
{
    if (!kCanHurryTime)
        GTEST_SKIP() << "It needs libfaketime.";
    releases.offer();
    ok({"config", "set", "update.auto", "false"});
    const Environment usual = environment;
    hurryTime(*this, 1500);
    // Only the engine: the updater's own deadlines must keep their length.
    shell(*this, "cd '" + releases.folder() + R"(/current/bin'; mv hostler-update real-update
printf '#!/bin/sh\nunset LD_PRELOAD; exec "${0%%/*}/real-update" "$@"\n' > hostler-update; chmod +x hostler-update)");
    const auto engine = start("hostler", {"daemon", "start", "--foreground"});
    environment = usual;
    QThread::sleep(3);
    EXPECT_FALSE(QFile::exists(profile().updateFile()));
    ok({"config", "unset", "update.auto"});
    await("the update", [&] { return releases.current() == u"1.1.0"; });
}

using WithNoFeed = EndToEnd;

TEST_F(WithNoFeed, ABuildSaysSoAndNeverUpdates)
{
    expectError({"update"}, 1, {"no feed of releases"});
}

using GrigliaUpdate = Griglia;

TEST_F(GrigliaUpdate, AWorkerBecomesTheNewVersionAndItsSessionGoesOn)
{
    const Releases releases(*this);
    const int task = app.open("Long", {"wait go", "board --done={id} --comment=Fixed"});
    const auto worker = start("hostler", QStringList{"griglia", "worker", "--profile=shop"} + flags());
    awaitRecords("starts");
    releases.offer();
    ok({"update"});
    environment.set("HOSTLER_PROFILE", "shop");
    await("the new worker", [&] {
        const EngineStatus now = status();
        return now.pid == worker->processId() && now.version == u"1.1.0";
    });
    open("go");
    EXPECT_THAT(endingsOf(awaitSettled(task)), ElementsAre(Ending::Completed));
}

using InteropUpdate = Interop;

TEST_F(InteropUpdate, TheBoardsButtonUpdatesFromOurOwnFeedAndHearsHowItWent)
{
    const Releases releases(*this);
    setUpHostler();
    const auto press = [this] {
        const QString errands = fill("/api/runtimes/%1/update", owner.runtime("claude").value("id").toString());
        const QString errand = errands + u'/' + owner.make(errands, {{"target_version", "v9.9.9"}});
        await("the answer",
              [&] { return QStringList{"completed", "failed"}.contains(owner.get(errand)["status"].toString()); });
        return owner.get(errand);
    };
    EXPECT_THAT(press()["error"].toString(), has("could not update itself"));
    releases.offer();
    EXPECT_EQ(press()["output"], "Hostler is now version 1.1.0.");
    EXPECT_EQ(status().version, "1.1.0");
}

} // namespace
} // namespace hostler::test
