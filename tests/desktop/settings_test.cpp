#include "tests/desktop/desktop.h"

#include <QComboBox>
#include <QSpinBox>

namespace hostler::test {
namespace {

using SettingsWindow = OnDesktop<EndToEnd>;
using SettingsOnEachHost = OnEachHost<EndToEnd>;

TEST_P(SettingsOnEachHost, AChangeReachesTheNextRunsArguments)
{
    writeFile(profile().configFile(), "# Mine.\n" + contentOf(profile().configFile()).toUtf8());
    launch(GetParam());
    const auto engine = status().pid;
    menu("Settings…");
    click("Tools");
    named("Tool")->setFocus();
    press("Tab");
    await("the next field", [] { return named("Model")->hasFocus(); });
    choose("Model", "large");
    choose("Effort", "high");
    await("the file", [&] { return contentOf(profile().configFile()).contains("high"); });
    complete({"say one"}, "claude");
    const auto arguments = [this] { return records("starts").back()["arguments"].toVariant().toStringList(); };
    EXPECT_THAT(arguments(), AllOf(Contains("--model=large"), Contains("--effort=high")));

    typeInto("Model", "not-listed");
    choose("Effort", "The tool's own");
    click("Close");
    await("the file", [&] { return !contentOf(profile().configFile()).contains("high"); });
    complete({"say two"}, "claude");
    EXPECT_THAT(arguments(), AllOf(Contains("--model=not-listed"), Not(Contains(has("--effort")))));
    EXPECT_EQ(status().pid, engine);
    EXPECT_THAT(contentOf(profile().configFile()), has("# Mine.\n"));
}

TEST_F(SettingsWindow, AQuotaIsShownAndAShareOfItKeptWhileAFallbackWorks)
{
    launch();
    complete({"quota 85"}, "claude");
    awaitMenu("Claude Code — 85% of its quota used");
    click("Settings…");
    click("Tools");
    awaitText("85% of its quota used");
    choose("Keep for me", "20%");
    awaitMenu("is kept for you");
    const QString task = submit({"say done"}, "claude");
    EXPECT_EQ(show(task).task.state, TaskState::Queued);
    choose("Fallback", "Codex");
    EXPECT_EQ(awaitEnd(task).task.tool.text, "codex");
}

INSTANTIATE_TEST_SUITE_P(Desktop, SettingsOnEachHost, kBothHosts, testing::PrintToStringParamName());

TEST_F(SettingsWindow, ShowsAVariableABadValueAndAChangeFromOutside)
{
    environment.set("JIRAYA_AGENT_TIMEOUT", "45m");
    launch();
    click("Settings…");
    awaitText("Set by the variable JIRAYA_AGENT_TIMEOUT");
    const QString before = contentOf(profile().configFile());
    typeInto("Longest silence", "soon");
    click("Close");
    awaitText("The value must be a time with its unit");
    EXPECT_EQ(contentOf(profile().configFile()), before);
    choose("Longest silence", "No limit");
    await("the file", [&] { return ok({"config", "get", "idle_timeout"}) == "none"; });

    ok({"config", "set", "max_concurrent", "7"});
    await("the new value", [] { return named<QSpinBox>("Runs at once")->value() == 7; });
    writeFile(profile().configFile(), "max_concurrent = [");
    awaitText("config.toml, line 1");
    awaitText("The settings cannot be read, so no task starts.");
}

TEST_F(SettingsWindow, TheLanguageChangesAtOnce)
{
    submitAs("One", {"wait never"});
    submitAs("Two", {"wait never"});
    launch();
    clickRow("Runs", "One");
    click("Settings…");
    click("Desktop");
    choose("Language", "Português (Brasil)");
    awaitMenu("Trabalhando: 2 em andamento");
    awaitText("Cancelar a execução");
    awaitText("Pedido\nOne");
    choose("Idioma", "Italiano");
    awaitMenu("Al lavoro: 2 in corso");
}

} // namespace
} // namespace hostler::test
