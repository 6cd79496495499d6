#include "tests/desktop/desktop.h"

#include <QRadioButton>
#include <QTreeWidget>
#include <QUrlQuery>
#include <QUuid>

namespace hostler::test {
namespace {

using Boards = OnDesktop<Interop>;
using BoardsOnEachHost = OnEachHost<Serving>;

void registerOtherMachine(const Person &person)
{
    const QJsonObject runtime{{"name", "Their Codex"}, {"type", "codex"}, {"version", "1.2.3"}, {"status", "online"}};
    person.post("/api/daemon/register", {{"workspace_id", person.workspace},
                                         {"daemon_id", QUuid::createUuid().toString(QUuid::WithoutBraces)},
                                         {"device_name", "their-machine"},
                                         {"runtimes", QJsonArray{runtime}}});
}

QTreeWidgetItem *rowOf(const QString &name)
{
    return named<QTreeWidget>("Runtimes")->findItems(name, Qt::MatchContains | Qt::MatchRecursive).value(0);
}

using InteropGuestsDialog = OnDesktop<Serving>;

TEST_F(InteropGuestsDialog, SetsTheRuleOfOneMember)
{
    const QString address = join("member").get("/api/me")["email"].toString();
    launch();
    click("Boards");
    click("Guests…");
    awaitText("This machine cannot confine a run");
    named("Member")->setFocus();
    press("Down");
    await("the member's rule", [] { return named("Their agents")->property("currentText") == "As everyone: Confine"; });
    choose("Their agents", "Refuse");
    await("the rule", [&] { return ok({"guest", "list"}).section(address, 1).contains("refuse"); });
}

TEST_P(BoardsOnEachHost, TheVisibilityToggleReachesTheServerAndARequestIsAllowed)
{
    launch(GetParam());
    menu("Acme: Claude Code — Connected");
    clickRow("Runtimes", "Claude Code");
    click("Public");
    awaitText("can read and change your files and credentials");
    EXPECT_EQ(owner.runtime("claude").value("visibility"), "private");
    click("Make it public");
    awaitText("Any member of the workspace can create agents on it.");
    EXPECT_EQ(owner.runtime("claude").value("visibility"), "public");

    const Person guest = join("member");
    const QString issue = guest.assign(makeAgent({"say done"}, {}, &guest), "A guest's task");
    awaitMenu("Needs you");
    menu("The agent “Builder 1” of member-");
    awaitText(guest.email + "> asked: A guest's task");
    EXPECT_THAT(records("starts"), IsEmpty());
    click("Always allow");
    guest.awaitTask(issue, "completed");
    awaitText("Always allowed on Acme: the agents of member-");
    click("Forget");
    click("See the runs");
    awaitText("Asked by member-");

    click("Runtimes");
    click("Private");
    awaitText("still get tasks:\n  • Builder 1, of member-");
    click("Make it private");
    awaitText("Only you can create agents on it.");
    EXPECT_EQ(owner.runtime("claude").value("visibility"), "private");
}

TEST_P(BoardsOnEachHost, ARuntimeGoesLostDisconnectedAndBackWhileAnotherMachinesStaysConnected)
{
    if (!kCanHurryTime)
        GTEST_SKIP();
    registerOtherMachine(join("member"));
    ok({"daemon", "stop"});
    const Environment unhurried = environment;
    hurryTime(*this, 20);
    ok({"daemon", "start"});
    environment = unhurried;
    launch(GetParam());
    menu("Acme: Claude Code — Connected");
    clickRow("Runtimes", "Their Codex");
    awaitText("Only its owner, member-");
    EXPECT_FALSE(named<QTreeWidget>("Runtimes")->window()->findChild<QRadioButton *>()->isEnabled());

    const QTreeWidgetItem *theirs = rowOf("Their Codex");
    QSet<QString> theirLooks;
    const auto awaitState = [&](const QString &state, const QString &headline) {
        await(qPrintable(state), [&] {
            const QTreeWidgetItem *now = rowOf("Their Codex");
            theirLooks << (now == theirs && now->isSelected() ? now->text(1) + u' ' + now->text(2) : "replaced");
            return rowOf("Claude Code")->text(1) == state;
        });
        EXPECT_THAT(menuText(), AllOf(has("Acme: Claude Code — " + state), has("Hostler — " + headline)));
    };
    fault("down");
    awaitState("Lost", "Connection lost");
    awaitState("Disconnected", "Disconnected");
    mend();
    awaitState("Connected", "Idle");
    await("the server's list", [] { return !textInView().contains("as last heard of"); });
    awaitState("Connected", "Idle");
    EXPECT_THAT(theirLooks, ElementsAre("Connected just now"));
}

INSTANTIATE_TEST_SUITE_P(Interop, BoardsOnEachHost, kBothHosts, testing::PrintToStringParamName());

TEST_F(Boards, AreAddedWithTheBrowserTestedPausedAndRemoved)
{
    environment.set("MULTICA_APP_URL", "http://app.invalid");
    launch();
    click("Connect a board");
    typeInto("Server", relayUrl);
    click("Sign in");
    awaitText("Hostler waits for it.");
    ASSERT_THAT(opener.opened, ElementsAre(has("http://app.invalid/login?")));
    const QUrlQuery login{QUrl(opener.opened.first())};
    Http(QUrl(login.queryItemValue("cli_callback", QUrl::FullyDecoded).replace("localhost", "127.0.0.1")), Network())
        .wait({.path = fill("?state=%1&token=%2", login.queryItemValue("cli_state"), owner.browserToken)});
    click("Connect");
    awaitText("Acme — Connected");
    owner.runtime("claude");

    click("Test the connection");
    awaitText("and the sign-in works.");
    fault("down");
    click("Test the connection");
    awaitText("Cannot reach 127.0.0.1");
    mend();
    click("Test the connection");
    awaitText("and the sign-in works.");

    clickInCard("Pause");
    awaitText("Acme — Connected, paused");
    EXPECT_TRUE(board().paused);
    click("Remove…");
    click("Remove");
    awaitText("No board is connected");
    await("the token to be revoked", [&] { return owner.get("/api/tokens").toArray().size() == 1; });
}

TEST_F(Boards, TheStockDaemonIsTakenOverAndABadTokenIsNamed)
{
    const QString id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    writeFile(path("home/.multica/daemon.id"), id.toUtf8());
    writeFile(path("home/.multica/config.json"),
              jsonLine({{"server_url", relayUrl}, {"token", owner.token}, {"runtime_name", "Old Faithful"}}));
    launch();
    click("Connect a board");
    typeInto("Token", "mul_wrong");
    click("Sign in");
    awaitText("The server does not take this token.");
    typeInto("Token", "");
    click("Sign in");
    click("Connect");
    awaitText("Acme — Connected");
    EXPECT_EQ(owner.runtime("claude").value("daemon_id"), id);
    EXPECT_THAT(owner.runtime("claude").value("name").toString(), has("Old Faithful"));
    EXPECT_THAT(opener.opened, IsEmpty());
}

TEST_F(Boards, ACustomRuntimeIsAddedAndAHoldShowsWhenItEnds)
{
    link("my-claude", siblingProgram("fake-agent"));
    setUpHostler();
    launch();
    click("Runtimes");
    click("Add a custom runtime…");
    typeInto("Name", "Wrapped");
    typeInto("Command", "my-claude");
    typeInto("Fixed arguments", "--team\ntwo words");
    click("Add");
    awaitText("Wrapped (test-machine) | Connected | just now | 2.1.358 | This one | You | Private");
    EXPECT_THAT(ok({"runtime", "profile", "list", "--json"}), has("\"two words\""));
    submit({"limit 3600"}, "claude");
    awaitText("Claude Code (test-machine) | Connected, held until");
}

TEST_F(Boards, ABoardsRunShowsItsCheckoutsChangesAndOpensOnTheBoard)
{
    environment.set("MULTICA_APP_URL", "http://app.invalid/");
    setUpHostler();
    const QString work =
        shellStep(fill("cd $(multica repo checkout %1)\necho a > done.txt; git add -A; git commit -qm Done\n"
                       "echo changed > README",
                       shareRepository()));
    const QString issue = owner.assign(makeAgent({work, "say done"}), "On the board");
    owner.awaitTask(issue, "completed");
    launch();
    click("Changes");
    awaitText("api/README | not committed | +1 | −3\napi/done.txt |  | +1");
    awaitText("2 files · +2 −3 · 1 commit");
    click("Open on the board");
    await("the browser", [&] { return !opener.opened.isEmpty(); });
    EXPECT_THAT(opener.opened, ElementsAre(fill("http://app.invalid/%1/issues/%2", slug, issue)));
}

} // namespace
} // namespace hostler::test
