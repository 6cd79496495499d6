#include "tests/desktop/desktop.h"

#include <csignal>

namespace hostler::test {
namespace {

using namespace std::chrono_literals;

int countOnScreen()
{
    return runTool("dunstctl", {"count", "displayed"}).toInt();
}

/// Every notification so far, oldest first, as "title: body".
QStringList notifications()
{
    runTool("dunstctl", {"close-all"});
    QStringList all;
    for (const QJsonArray history =
             QJsonDocument::fromJson(runTool("dunstctl", {"history"}).toUtf8())[u"data"][0].toArray();
         const QJsonValue entry : history)
        all.prepend(entry[u"summary"][u"data"].toString() + ": " + entry[u"body"][u"data"].toString());
    return all;
}

/// With a notifier of its own, which is quick, and whose notices it keeps.
class Notices : public OnDesktop<EndToEnd> {
protected:
    void listen()
    {
        ok({"daemon", "start"});
        m_look.apply({});
        m_session.emplace(profile(), environment, [] { return Result<void>(failure("This test hosts no engine.")); });
        m_notifier.emplace(*m_session, ui::Notifier::Pace{.gathering = 50ms, .pause = 1500ms});
        QObject::connect(&*m_notifier, &ui::Notifier::noticed,
                         [this](const ui::Notice &notice) { seen << notice.title + ": " + notice.body; });
        m_session->engine.startEngine();
        await("the engine", [this] { return m_session->engine.isConnected(); });
    }

    void awaitNotice(const QString &text)
    {
        await(qPrintable(text), [&] { return !seen.filter(text).isEmpty(); });
    }

    QStringList seen;

private:
    ui::Look m_look;
    std::optional<ui::Session> m_session;
    std::optional<ui::Notifier> m_notifier;
};

TEST_F(Notices, AClickOnTheDesktopsNotificationOpensThatRun)
{
    desktop.startNotifications();
    const QString first = submitAs("First <b>&", {"wait go", "say the first answer"});
    submitAs("Second", {"wait never"});
    launch();
    awaitText("Request\nSecond");
    press("ctrl+w");
    open("go");
    await("the notification", [] { return countOnScreen() == 1; });
    // The middle button is dunst's "do the default action".
    runTool("xdotool", {"search", "--onlyvisible", "--class", "dunst", "windowraise", "mousemove", "--window", "%1",
                        "20", "20", "click", "2"});
    awaitText("the first answer");
    EXPECT_THAT(notifications(), ElementsAre("Finished: First ‹b›＆"));
}

TEST_F(Notices, MarkChangesAndMergeABurst)
{
    awaitEnd(submitAs("Before the tray", {"say done"}));
    listen();
    ok({"task", "cancel", submitAs("Cancelled by hand", {"wait never"})});
    QStringList tasks{submitAs("Broken", {"wait go", "exit 3"}, "plain")};
    for (int number = 0; number < 8; ++number)
        tasks << submitAs(fill("Number %1", number), {"wait go"}, "plain");
    open("go");
    for (const QString &task : tasks)
        await("the end", [&] { return show(task).task.isFinished(); });
    submit({"limit 3600"}, "claude");
    awaitNotice("Claude Code has reached its usage limit");
    EXPECT_LT(seen.size(), 6);
    EXPECT_THAT(seen, AllOf(Contains(has("tasks finished")), Contains(has("Broken")), Not(Contains(has("Before"))),
                            Not(Contains(has("Cancelled")))));

    // The next engine finds a run that has ended, and the same limit.
    seen.clear();
    const QString unseen = submitAs("Unseen", {"wait later"}, "plain");
    awaitRecords("starts", 11);
    killEngine();
    open("later");
    ok({"daemon", "start"});
    awaitNotice("Unseen");
    EXPECT_THAT(seen, ElementsAre("Finished: Unseen"));
}

TEST_F(Notices, FollowTheSetting)
{
    ok({"config", "set", "notifications", "problems"});
    listen();
    awaitEnd(submitAs("Fine", {"say done"}));
    submit({"need-sign-in"}, "claude");
    awaitNotice("signed out");
    EXPECT_THAT(seen, ElementsAre("Needs you: Claude Code is signed out. Sign in with: claude auth login"));
}

using InteropNotices = OnDesktop<Serving>;

TEST_F(InteropNotices, AWakeFromSleepIsSilentAndALastingLossIsToldOnce)
{
    if (!kCanHurryTime)
        GTEST_SKIP();
    desktop.startNotifications();
    ok({"daemon", "stop"});
    const Environment unhurried = environment;
    shareDesktop(*this);
    hurryTime(*this, 20);
    const auto program = start("hostler-tray", {});
    environment = unhurried;
    const auto awaitHealth = [this](Health health) {
        await("the board's health", [&] { return status().boards.size() > 1 && board().health == health; });
    };
    awaitHealth(Health::Connected);

    // The network goes first and comes back last, and the sleep outlasts the time that makes a loss a lasting one.
    fault("down");
    awaitHealth(Health::Lost);
    runTool("sleep", {"0.5"});
    sendSignal(program->processId(), SIGSTOP);
    runTool("sleep", {"8"});
    sendSignal(program->processId(), SIGCONT);
    runTool("sleep", {"0.5"});
    mend();
    awaitHealth(Health::Connected);
    EXPECT_THAT(notifications(), IsEmpty());

    fault("down");
    awaitHealth(Health::Disconnected);
    EXPECT_THAT(notifications(), ElementsAre(has("No connection to Acme")));
}

} // namespace
} // namespace hostler::test
