#include "tests/desktop/desktop.h"
#include "tests/griglia/griglia.h"

namespace hostler::test {
namespace {

using GrigliaTray = OnDesktop<Griglia>;

TEST_F(GrigliaTray, AddsEditsPausesAndRemovesAnApplication)
{
    launch();
    click("Connect a board");
    click("A Griglia application instead…");
    typeInto("Application", repo());
    typeInto("Agent", "codex");
    click("Connect");
    awaitText("cannot be read. artisan exited");
    named("Save anyway");
    typeInto("Application", app.folder());
    typeInto("Poll every", "2");
    click("Connect");
    awaitText("shop (codex) — Connected");
    awaitMenu("shop (codex) — Connected");
    click("Test the connection");
    awaitText("The board answered in");

    click("Edit…");
    named("Save");
    choose("Tool", "Claude Code");
    choose("Model", "large");
    click("Save");
    awaitText("The Griglia application in");
    app.awaitState(app.open("From the board"), "completed");
    EXPECT_THAT(records("starts").at(0)["arguments"].toVariant().toStringList(), Contains("--model=large"));
    click("Runs");
    awaitText("#1 From the board, Finished");
    EXPECT_THAT(textInView(), Not(has("Open on the board")));

    click("Boards");
    clickInCard("Pause");
    awaitText("Connected, paused");
    click("Remove…");
    click("Remove");
    awaitText("No board is connected");
    EXPECT_THAT(status().boards, SizeIs(1));
}

TEST_F(GrigliaTray, ALongIntervalStaysConnectedAndFailingPollsGoLostThenDisconnected)
{
    if (!kCanHurryTime)
        GTEST_SKIP();
    const Environment unhurried = environment;
    hurryTime(*this, 20);
    ok({"daemon", "start"});
    environment = unhurried;
    // So that PHP keeps the real time.
    environment.set("GRIGLIA_WORKER_PHP", path("bin/calm-php"));
    writeFile(path("bin/calm-php"), "#!/bin/sh\nunset LD_PRELOAD\nexec php \"$@\"\n");
    QFile::setPermissions(path("bin/calm-php"), QFile::ReadOwner | QFile::ExeOwner);
    add({"--interval=120"});
    launch();
    click("Runtimes");
    const qsizetype polls = calls().size();
    await("the next poll", [&] {
        EXPECT_THAT(menuText(), Not(has("— Lost")));
        return calls().size() > polls;
    });
    open("fail");
    awaitText("shop (codex) | Lost");
    awaitText("artisan exited with 1: The database is gone.");
    awaitMenu("shop (codex) — Disconnected");
    QFile::remove(path("agent/fail"));
    awaitText("shop (codex) | Connected");
}

} // namespace
} // namespace hostler::test
