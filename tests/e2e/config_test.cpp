#include "core/setting_table.h"
#include "tests/support/testing.h"

namespace hostler::test {
namespace {

using Config = EndToEnd;

TEST_F(Config, SetGetAndUnsetKeepTheRestOfTheFile)
{
    writeFile(profile().configFile(),
              "# Mine.\nidle_timeout = \"1h\" # Why.\n\n[tools.claude]\n# The model.\nmodel = \"opus\"\n");
    ok({"config", "set", "idle_timeout", "90 m"});
    ok({"config", "set", "tools.claude.effort", "high"});
    ok({"config", "unset", "tools.claude.model"});
    EXPECT_EQ(contentOf(profile().configFile()),
              "# Mine.\nidle_timeout = \"1h30m\" # Why.\n\n[tools.claude]\neffort = \"high\"\n# The model.\n");
    EXPECT_EQ(ok({"config", "get", "idle_timeout"}), "1h30m");
    EXPECT_EQ(hostler({"config", "get", "max_concurrent", "--json"}).json()["value"], 20);
}

TEST_F(Config, RefusesAWrongKeyOrValueAndChangesNothing)
{
    const QString before = contentOf(profile().configFile());
    expectError({"config", "set", "max_concurent", "3"}, 2, {"Did you mean max_concurrent?"});
    expectError({"config", "set", "max_concurrent", "0"}, 2, {"from 1 to 1000"});
    expectError({"config", "set", "run_timeout", "30"}, 2, {"with its unit"});
    expectError({"config", "set", "tools.mine.command", "agent {prompt}"}, 2, {"must be a list"});
    EXPECT_EQ(contentOf(profile().configFile()), before);
}

TEST_F(Config, NamesAnIgnoredKeyAndAVariableThatOverrides)
{
    writeFile(profile().configFile(), "[tools.claude]\nidle_timeout = \"1h\"\n");
    EXPECT_THAT(hostler({"config", "list"}).errors, AllOf(has("line 2 is ignored"), has("Did you mean idle_timeout?")));
    ok({"config", "unset", "tools.claude.idle_timeout"});
    EXPECT_THAT(hostler({"config", "list"}).errors, Not(has("ignored")));

    environment.set("HOSTLER_RUN_TIMEOUT", "5m");
    EXPECT_THAT(hostler({"config", "set", "run_timeout", "1h"}).errors, has("HOSTLER_RUN_TIMEOUT overrides"));
}

TEST_F(Config, ChangesMadeAtOnceAllStayAndALinkStaysALink)
{
    QFile::rename(profile().configFile(), path("dotfile.toml"));
    QFile::link(path("dotfile.toml"), profile().configFile());
    std::vector<std::unique_ptr<QProcess>> changes;
    for (const QString &number : numbers(1, 8))
        changes.push_back(start("hostler", {"config", "set", "tools.claude.env.V" + number, "set"}));
    for (const auto &change : changes)
        EXPECT_EQ(finish(*change).exitCode, 0);
    EXPECT_EQ(contentOf(path("dotfile.toml")).count("\"set\""), 8);
}

TEST(Manual, DescribesEverySetting)
{
    const QString manual = contentOf(sourcePath("docs/settings.md"));
    for (const auto &setting : generalSettings())
        EXPECT_THAT(manual, AllOf(has(fill("`%1`", setting.key)), has(fill("`HOSTLER_%1`", setting.variable))));
    for (const auto &setting : toolSettings())
        EXPECT_THAT(manual, has(fill("`%1`", setting.key)));
}

} // namespace
} // namespace hostler::test
