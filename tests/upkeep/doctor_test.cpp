#include "tests/support/upkeep.h"

namespace hostler::test {
namespace {

using Doctor = EndToEnd;

TEST_F(Doctor, FindsNothingWrongWithAHealthyMachineAndLeavesItsEngineStopped)
{
    writeFile(path("home/.claude/.credentials.json"), "{}");
    const QString report = ok({"doctor"});
    for (const char *line : {"ok       tools      Claude Code 2.1.358", "ok       git", "ok       keychain",
                             "note     autostart  Autostart is off", "ok       disk", "No problem was found."})
        EXPECT_THAT(report, has(line));
    EXPECT_FALSE(profile().isEngineWanted());
}

TEST_F(Doctor, GivesEachProblemItsRemedy)
{
    QFile::remove(path("bin/codex"));
    ok({"daemon", "start"});
    QDir().mkpath(path("later"));
    QFile::link(path("bin/fake-agent"), path("later/codex"));
    writeFile(path("later/git"), "#!/bin/sh\necho git version 2.20.1\n");
    QFile::setPermissions(path("later/git"), QFile::ReadOwner | QFile::ExeOwner);
    environment.set("PATH", path("later") + u':' + path("bin"));
    ok({"config", "set", "min_free_space", "999999GB"});

    const Output output = hostler({"doctor", "--json"});
    EXPECT_EQ(output.exitCode, 1);
    QStringList problems;
    for (const QJsonArray findings = output.json().array(); const QJsonValue finding : findings) {
        if (finding[u"level"] == "problem")
            problems << finding[u"text"].toString() + u' ' + finding[u"remedy"].toString();
    }
    EXPECT_THAT(problems, ElementsAre(AllOf(has("2.20.1"), has("Install git 2.38")),
                                      AllOf(has("not signed in"), has("claude auth login")),
                                      has("config set tools.codex.path " + path("later/codex")),
                                      AllOf(has("no task starts"), has("daemon disk-usage"))));

    writeFile(profile().configFile(), "max_concurrent = [");
    EXPECT_THAT(hostler({"doctor"}).out, AllOf(has("problem  settings"), has("config.toml, line 1")));
}

} // namespace
} // namespace hostler::test
