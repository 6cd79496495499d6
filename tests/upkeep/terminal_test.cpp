// The commands that need a real terminal or a real shell.

#include "core/process.h"
#include "tests/support/upkeep.h"

namespace hostler::test {
namespace {

/// tmux is the terminal, on a socket in the sandbox.
class InTerminal : public EndToEnd {
protected:
    InTerminal()
    {
        lend(*this, "tmux");
        link("hostler", siblingProgram("hostler"));
    }

    QString tmux(const QStringList &words) const
    {
        return finish(*start("tmux", QStringList{"-u", "-f", "/dev/null", "-S", path("tmux.sock")} + words)).out;
    }
    void openTerminal(const QStringList &command) const
    {
        tmux(QStringList{"new-session", "-d", "-x", "100", "-y", "24"} + command);
    }
    QString screen() const { return tmux({"capture-pane", "-p"}); }
    void awaitScreen(const QString &text) const
    {
        await(qPrintable(text), [&] { return screen().contains(text); });
    }
    void TearDown() override
    {
        if (HasFailure())
            std::cerr << screen().toStdString();
        EndToEnd::TearDown();
    }
};

TEST_F(InTerminal, WatchShowsRunsEventsAndCallsThroughAResizeAndAnEngineRestart)
{
    openTerminal({"sh", "-c", "hostler daemon watch; echo left with $?; cat"});
    awaitScreen("The engine is not running");
    environment.set("FAKE_AGENT_SCRIPT", script({"say Olá, 世界 \x1b]0;title\x07 " + QString(150, u'x'),
                                                 "call make check", "wait go", "say Second", "wait end"}));
    const QString task = ok({"run", "--detach", "--tool=claude", "Mend the fence"});
    awaitScreen("Mend the fence");
    awaitScreen("make check");
    EXPECT_THAT(screen(), has("1 of 20 running"));
    tmux({"send-keys", "Tab"});
    awaitScreen("Olá, 世界");
    EXPECT_THAT(screen(), Not(has("make check")));
    EXPECT_THAT(tmux({"display-message", "-p", "#{pane_title}"}), Not(has("title")));

    tmux({"resize-window", "-x", "8", "-y", "2"});
    awaitScreen("Hostler");
    tmux({"resize-window", "-x", "220", "-y", "40"});
    awaitScreen(QString(150, u'x'));
    killEngine();
    awaitScreen("Waiting for the engine");
    open("go");
    ok({"daemon", "start"});
    awaitScreen("Second");
    open("end");
    awaitScreen(task + "  [succeeded]");
    EXPECT_EQ(screen().count("Olá"), 1);
    tmux({"send-keys", "Tab"});
    awaitScreen("make check");
    tmux({"send-keys", "q"});
    awaitScreen("left with 0");
    expectError({"daemon", "watch"}, 2, {"needs a terminal"});
}

class Completion : public InTerminal, public testing::WithParamInterface<const char *> {};

TEST_P(Completion, FinishesCommandsOptionsAndIds)
{
    const QString task = complete({"say done"}).task.id.text;
    const QString name = GetParam();
    lend(*this, GetParam());
    const QMap<QString, QStringList> commands{
        {"bash", {"bash", "--norc"}}, {"zsh", {"zsh", "-f"}}, {"fish", {"fish", "--no-config"}}};
    const QMap<QString, QString> loads{{"bash", "source <(hostler completion bash)"},
                                       {"zsh", "autoload compinit; compinit -u -D; source <(hostler completion zsh)"},
                                       {"fish", "set fish_complete_path; hostler completion fish | source"}};
    openTerminal(commands[name]);
    tmux({"send-keys", loads[name] + "; echo load''ed", "Enter"});
    awaitScreen("loaded");
    for (const auto &[typed, finished] :
         std::vector<std::pair<QString, QString>>{{"hostler daemon autostart en", "autostart enable"},
                                                  {"hostler daemon clean --dr", "clean --dry-run"},
                                                  {"hostler task show " + task.left(2), "show " + task},
                                                  {"hostler config set cleanup.orp", "set cleanup.orphans"},
                                                  {"hostler runtime visibility x pu", "x public"},
                                                  {"hostler run --repo ../proj", "../project/"}}) {
        tmux({"send-keys", "C-u", typed, "Tab"});
        awaitScreen(finished);
    }
}

INSTANTIATE_TEST_SUITE_P(Shells, Completion, testing::Values("bash", "zsh", "fish"), nameOfCase);

TEST_F(InTerminal, TheManPageHasEveryCommandAndFormatsWithNoWarning)
{
    const QByteArray page = ok({"help", "--man"}).toUtf8() + '\n';
    for (const char *program : {"groff", "troff", "grotty"})
        lend(*this, program);
    const Output formatted = finish(*start("groff", {"-man", "-Tascii", "-P-cbou", "-ww", "-rHY=0"}), page);
    EXPECT_EQ(formatted.errors, "");
    EXPECT_THAT(formatted.out, AllOf(has("hostler task reply ID TEXT"), has("hostler daemon autostart enable"),
                                     has("--repo DIR"), has("cleanup.open, HOSTLER_CLEANUP_OPEN")));
}

} // namespace
} // namespace hostler::test
