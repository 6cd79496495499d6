// The words and options of the command line, each bound to its function in commands.h.

#include "cli/command_line.h"

#include "cli/board_commands.h"
#include "cli/console.h"
#include "cli/griglia_commands.h"
#include "cli/machine_commands.h"
#include "cli/self_description.h"
#include "core/setting_table.h"
#include "core/version.h"
#include "platform/this_process.h"
#include "setup/griglia_options.h"

#include <CLI/CLI.hpp>

namespace hostler::cli {
namespace {

constexpr int kWrongUsage = 2;

class CommandLine {
public:
    explicit CommandLine(const Hosts &hosts)
    {
        m_app.set_version_flag("--version", std::string("hostler ") + version());
        addCommonOptions(m_app);
        addRun();
        addTask(*group("task", "Look at, continue, apply or discard tasks"));
        addDaemon(*group("daemon", "Control the engine that runs the tasks"), hosts.serve);
        addSetup();
        addGrigliaCommands(*group("griglia", "Serve the agents of Griglia applications"), hosts);
        addBoard(*group("board", "List, pause or remove the sources of tasks"));
        addRequest(*group("request", "Allow or deny what waits for you"));
        addGuest(*group("guest", "Choose how the runs of other members are treated"));
        addRuntime(*group("runtime", "Look at and change a workspace's runtimes"));
        addConfig(*group("config", "Read and change settings"));
        command(m_app, "doctor", "Check the tools, git, boards, keychain, autostart and disk", runDoctor);
        command(m_app, "update", "Move to the latest release, with no run interrupted", [this](Context &context) {
            return update(context, m_dryRun);
        }).add_flag("--check", m_dryRun, "Only say whether there is one");
        addHelp();
        m_app.footer("Start with: hostler run \"fix the flaky test\" --repo .");
    }

    int run(int argc, char **argv)
    {
        if (argc > 2 && std::string_view(argv[1]) == kCompleteArgument) {
            const QStringList words = completionsOf(m_app, QStringList(argv + 2, argv + argc), Environment::current());
            print(words.isEmpty() ? QString() : words.join(u'\n') + u'\n');
            return static_cast<int>(words.isEmpty() ? Exit::Failure : Exit::Success);
        }
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::Success &request) {
            return m_app.exit(request);
        } catch (const CLI::ParseError &error) {
            if (dynamic_cast<const CLI::ExtrasError *>(&error) && !(m_run.prompt + m_text).isEmpty())
                return report(misuse("%1\nText of several words goes in quotes.", QString::fromUtf8(error.what())));
            return report(misuse("%1\nSee: %2 --help", QString::fromUtf8(error.what()), wordsSoFar()));
        }
        if (!m_action) {
            printErrors(QString::fromStdString(m_app.help()));
            return kWrongUsage;
        }
        Environment environment = Environment::current();
        environment.fileMask = platform::currentFileMask();
        const auto profile = Profile::named(m_profile.value_or(environment.value("HOSTLER_PROFILE")), environment);
        if (!profile)
            return report(profile.error());
        Context context{.profile = *profile, .environment = environment, .json = m_json};
        const Outcome outcome = m_action(context);
        return outcome ? static_cast<int>(*outcome) : report(outcome.error());
    }

private:
    using Action = std::function<Outcome(Context &)>;

    static int report(const Error &error)
    {
        printErrors("hostler: " + error.message + u'\n');
        return error.kind == Error::Kind::Usage ? kWrongUsage : static_cast<int>(Exit::Failure);
    }

    QString wordsSoFar() const
    {
        QString words = "hostler";
        for (const CLI::App *app = &m_app; !app->get_subcommands().empty();) {
            app = app->get_subcommands().front();
            words += u' ' + QString::fromStdString(app->get_name());
        }
        return words;
    }

    template <typename Target>
    static CLI::Option *text(CLI::App &app, const std::string &name, Target &target, const std::string &help,
                             const char *type = "")
    {
        const auto store = [&target](const std::string &value) { target = {QString::fromStdString(value)}; };
        return app.add_option_function<std::string>(name, store, help)->type_name(type);
    }

    void addCommonOptions(CLI::App &app)
    {
        text(app, "--profile", m_profile, "Use a separate set of settings and tasks", "NAME");
        app.add_flag_callback("--json", [this] { m_json = true; }, "Print JSON");
    }

    CLI::App *group(const char *name, const char *help)
    {
        CLI::App *app = m_app.add_subcommand(name, help)->require_subcommand(0, 1);
        addCommonOptions(*app);
        return app;
    }

    CLI::App &command(CLI::App &parent, const char *name, const char *help, Action action)
    {
        CLI::App &app = *parent.require_subcommand(0, 1)->add_subcommand(name, help);
        addCommonOptions(app);
        app.callback([this, chosen = std::move(action)] { m_action = chosen; });
        return app;
    }

    CLI::App &onTask(CLI::App &parent, const char *name, const char *help, Action action)
    {
        CLI::App &app = command(parent, name, help, std::move(action));
        text(app, "ID", m_task, "The task's id, or the start of it")->required();
        return app;
    }

    void addDetach(CLI::App &app) { app.add_flag("-d,--detach", m_detach, "Print the task's id and return at once"); }

    void addHelp()
    {
        CLI::App &completion = command(m_app, "completion", "Print a shell's completion script", [this](Context &) {
            print(completionScript(m_text));
            return Exit::Success;
        });
        text(completion, "SHELL", m_text, "The shell")->required()->check(CLI::IsMember({"bash", "zsh", "fish"}));
        CLI::App *help = m_app.add_subcommand("help", "Print this help");
        help->add_flag("--man", m_all, "Print the man page instead");
        help->callback([this] {
            if (!m_all) {
                m_app.clear();
                throw CLI::CallForHelp();
            }
            m_action = [this](Context &) {
                print(manualOf(m_app));
                return Exit::Success;
            };
        });
    }

    void addRun()
    {
        CLI::App &run = command(m_app, "run", "Do a task in a worktree of its own, and follow it",
                                [this](Context &context) { return runTask(context, m_run, m_detach); });
        text(run, "PROMPT", m_run.prompt, "What to do, in quotes; - reads it from standard input")->required();
        text(run, "--repo", m_run.repository, "The git repository (default: the current folder)", "DIR");
        text(run, "--base", m_run.base, "The branch, tag or commit to start from (default: HEAD)", "REF");
        text(run, "--tool", m_run.tool, "claude, codex, or one from config.toml", "TOOL");
        text(run, "--model", m_run.model, "The model, as the tool names it", "MODEL");
        text(run, "--effort", m_run.effort, "The reasoning effort, as the tool names it", "EFFORT");
        run.add_flag("--confine", m_run.confine, "Keep the task from your other files and credentials");
        addDetach(run);
    }

    void addTask(CLI::App &task)
    {
        CLI::App &list =
            command(task, "list", "List the latest tasks, and all that are unfinished", [this](Context &context) {
                return listTasks(context, m_all ? std::nullopt : std::optional(m_count));
            });
        list.add_option("-n,--limit", m_count, "How many (default: 50)")->check(CLI::Range(1, 1000));
        list.add_flag("-a,--all", m_all, "List every task");
        onTask(task, "show", "Show a task's state and answer",
               [this](Context &context) { return showTask(context, m_task); });
        CLI::App &logs = onTask(task, "logs", "Print what the agent said and did",
                                [this](Context &context) { return showTaskLogs(context, m_task, m_follow, m_all); });
        logs.add_flag("-f,--follow", m_follow, "Go on until the task ends, and exit by its ending");
        logs.add_flag("--full", m_all, "With the agent's thinking, and whole tool calls and results");
        onTask(task, "diff", "Show a task's commits and uncommitted work", [this](Context &context) {
            return diffTask(context, m_task, m_stat);
        }).add_flag("--stat", m_stat, "List the files without their changes");
        CLI::App &reply = onTask(task, "reply", "Continue a task's session in the same folder",
                                 [this](Context &context) { return replyToTask(context, m_task, m_text, m_detach); });
        text(reply, "TEXT", m_text, "What to do next, in quotes; - reads it from standard input")->required();
        addDetach(reply);
        onTask(task, "apply", "Bring a task's work onto your current branch",
               [this](Context &context) { return applyTask(context, m_task); });
        onTask(task, "cancel", "End a task, and keep its work",
               [this](Context &context) { return cancelTask(context, m_task); });
        addDetach(onTask(task, "retry", "Run a task again, on top of its work so far",
                         [this](Context &context) { return retryTask(context, m_task, m_detach); }));
        onTask(task, "discard", "Remove a task's folder and branch", [this](Context &context) {
            return discardTask(context, m_task, m_force);
        }).add_flag("-f,--force", m_force, "Even if that loses work");
    }

    void addSettingFlags(CLI::App &app)
    {
        for (const auto &setting : generalSettings()) {
            const auto store = [this, &setting](const std::string &value) {
                m_settingFlags.set(fill("HOSTLER_%1", setting.variable), QString::fromStdString(value));
            };
            const QString flag = fill("--%1", setting.key).replace(u'_', u'-').replace(u'.', u'-');
            app.add_option_function<std::string>(flag.toStdString(), store, setting.help)->type_name("VALUE");
        }
    }

    void addDaemon(CLI::App &daemon, const ServeInForeground &serve)
    {
        CLI::App &start = command(daemon, "start", "Start the engine", [this, serve](Context &context) {
            return startDaemon(context, m_settingFlags, m_foreground ? serve : ServeInForeground());
        });
        start.add_flag("--foreground", m_foreground, "Stay in this process, and log to standard error too");
        addSettingFlags(start);
        command(daemon, "stop", "Stop the engine; its runs resume at the next start", [this](Context &context) {
            return stopDaemon(context, m_keepRuns);
        }).add_flag("--keep-runs", m_keepRuns, "Leave the live runs going");
        addSettingFlags(command(daemon, "restart", "Restart the engine; its runs go on",
                                [this](Context &context) { return restartDaemon(context, m_settingFlags); }));
        command(daemon, "drain", "Let the live runs finish, then stop", drainDaemon);
        command(daemon, "pause", "Start no new task", pauseDaemon);
        command(daemon, "resume", "Lift a pause or a drain; with neither, the holds on tools", resumeDaemon);
        command(daemon, "status", "Show the engine, its tools, runs and holds", showDaemonStatus);
        CLI::App &logs = command(daemon, "logs", "Print the engine's log",
                                 [this](Context &context) { return showDaemonLogs(context, m_count, m_follow); });
        logs.add_option("-n,--lines", m_count, "How many of the last lines (default: 50)")
            ->check(CLI::Range(0, 1'000'000));
        logs.add_flag("-f,--follow", m_follow, "Go on printing new lines");
        addUpkeep(daemon);
    }

    void addUpkeep(CLI::App &daemon)
    {
        command(daemon, "watch", "Show the runs, their events and their tool calls, live", watchDaemon);
        command(daemon, "disk-usage", "Show what each folder takes, and why it is kept", [this](Context &context) {
            return showDiskUsage(context, m_all);
        }).add_flag("-a,--all", m_all, "List every folder");
        command(daemon, "clean", "Remove now what the clean-up would remove", [this](Context &context) {
            return cleanUp(context, m_dryRun);
        }).add_flag("--dry-run", m_dryRun, "Only show what that is");
        CLI::App &autostart = *daemon.add_subcommand("autostart", "Have the system start Hostler");
        addCommonOptions(autostart);
        command(autostart, "enable", "Start at login, or on a server at boot, with your present PATH", enableAutostart);
        command(autostart, "disable", "Remove the entries, and leave the engine running", disableAutostart);
        command(autostart, "status", "Show whether it is on, and what is wrong with it", showAutostart);
    }

    void addSetup()
    {
        CLI::App &setup = command(m_app, "setup", "Sign in to a Multica or Jiraya server, and serve a workspace",
                                  [this](Context &context) { return setUp(context, m_setup); });
        text(setup, "--workspace", m_setup.workspace, "The workspace's slug (default: your only one)", "SLUG");
        text(setup, "--server", m_setup.server, "The address of the server's API", "URL");
        text(setup, "--brand", m_setup.brand, "Names the agents' command and variables")
            ->check(CLI::IsMember({"multica", "jiraya"}));
        setup.add_flag("--token-stdin", m_setup.tokenFromInput, "Read a personal access token from standard input");
        setup.add_flag("--no-keychain", m_setup.avoidsKeychain, "Keep the token in a file, to serve before a login");
        setup.add_flag_callback(
            "--adopt", [this] { m_setup.adopt = true; }, "Take over the stock daemon's id, login and settings");
        setup.add_flag_callback("--no-adopt", [this] { m_setup.adopt = false; }, "Register as a new machine");
        CLI::App &logout = command(m_app, "logout", "Leave the workspaces, and forget the token",
                                   [this](Context &context) { return logOut(context, m_setup.server); });
        text(logout, "--server", m_setup.server, "Only this one", "URL");
    }

    void addGrigliaCommands(CLI::App &griglia, const Hosts &hosts)
    {
        const auto withStockFlags = [&](const char *name, const char *help, Action action) -> CLI::App & {
            CLI::App &app = command(griglia, name, help, std::move(action));
            for (const setup::GrigliaOption &option : setup::grigliaOptions()) {
                if (option.flag)
                    text(app, std::string("--") + option.flag, m_griglia.flags[option.flag], option.help, "VALUE")
                        ->take_last();
            }
            app.footer("The stock worker's GRIGLIA_* variables work too.");
            return app;
        };
        withStockFlags("add", "Serve one agent of an application, or change how",
                       [this](Context &context) { return addGriglia(context, m_griglia); });
        command(griglia, "import", "Add the boards of the stock worker's systemd units", [this](Context &context) {
            return importGriglia(context, m_griglia.dryRun);
        }).add_flag("--dry-run", m_griglia.dryRun, "Only show what was found");
        CLI::App &worker =
            withStockFlags("worker", "Stand in for the stock worker, in its own unit", [this, hosts](Context &context) {
                m_griglia.hasOwnProfile = m_profile.has_value();
                return runGrigliaWorker(context, m_griglia, hosts);
            });
        worker.add_flag("--once", m_griglia.once, "Start at most one session, and return");
        worker.add_flag("--dry-run", m_griglia.dryRun, "Print what would be started, and take nothing");
    }

    void addBoard(CLI::App &board)
    {
        const auto onBoard = [&](const char *name, const char *help, Action action) {
            text(command(board, name, help, std::move(action)), "ID", m_item.board, "The board's id")->required();
        };
        command(board, "list", "List the boards and this machine's runtimes", listBoards);
        onBoard("pause", "Take no new task from a board",
                [this](Context &context) { return setBoardPaused(context, m_item.board, true); });
        onBoard("resume", "Take its tasks again",
                [this](Context &context) { return setBoardPaused(context, m_item.board, false); });
        onBoard("remove", "Stop serving a board",
                [this](Context &context) { return removeBoard(context, m_item.board); });
    }

    void addGuest(CLI::App &guest)
    {
        CLI::App &list = command(guest, "list", "List the rule of the workspace, and of each member",
                                 [this](Context &context) { return listGuestRules(context, m_item.board); });
        CLI::App &set = command(guest, "set", "Change a rule", [this](Context &context) {
            const GuestScope scope = m_all ? GuestScope::MyAgents : GuestScope::TheirAgents;
            return setGuestRule(context, {{m_item.board}, m_item.id, scope, fromName<GuestPolicy>(m_key)});
        });
        text(set, "POLICY", m_key, "What happens to such a run; default takes the rule back")
            ->required()
            ->check(CLI::IsMember({"confine", "ask", "trust", "refuse", "default"}));
        text(set, "--person", m_item.id, "Only for this member", "ADDRESS");
        set.add_flag("--my-agents", m_all, "For the runs that they ask of your own agents");
        for (CLI::App *app : {&list, &set})
            text(*app, "--board", m_item.board, "The workspace, if there are several", "ID");
    }

    void addRequest(CLI::App &request)
    {
        const auto answering = [&](const char *name, const char *help, std::optional<Answer> answer) {
            CLI::App &app = command(request, name, help, [this, answer](Context &context) {
                return answerRequest(context, {{m_key}, answer, m_all});
            });
            text(app, "ID", m_key, "The request's id, or the start of it")->required();
            if (answer)
                app.add_flag("--always", m_all, "For this person, command or folder from now on");
        };
        command(request, "list", "List what waits, and the answers that stand", listRequests);
        answering("allow", "Let it run", Answer::Allowed);
        answering("deny", "Refuse it, and tell the board", Answer::Denied);
        answering("forget", "Take back an answer given with --always", std::nullopt);
    }

    void addRuntime(CLI::App &runtime)
    {
        const auto inWorkspace = [&](CLI::App &parent, const char *name, const char *help,
                                     Action action) -> CLI::App & {
            CLI::App &app = command(parent, name, help, std::move(action));
            text(app, "--board", m_item.board, "The workspace, if you serve several", "ID");
            return app;
        };
        const auto onItem = [&](CLI::App &parent, const char *name, const char *help, Action action) -> CLI::App & {
            CLI::App &app = inWorkspace(parent, name, help, std::move(action));
            text(app, "ID", m_item.id, "Its id or name")->required();
            return app;
        };
        inWorkspace(runtime, "list", "List the runtimes of all machines",
                    [this](Context &context) { return listRuntimes(context, m_item.board); });
        CLI::App &visibility =
            onItem(runtime, "visibility", "Choose who may bind agents to a runtime", [this](Context &context) {
                return setRuntimeVisibility(context, m_item,
                                            fromName<Visibility>(m_text).value_or(Visibility::Private));
            });
        text(visibility, "VISIBILITY", m_text, "")->required()->check(CLI::IsMember({"private", "public"}));
        CLI::App &rename = onItem(runtime, "rename", "Rename a runtime",
                                  [this](Context &context) { return renameRuntime(context, m_item, m_text); });
        text(rename, "NAME", m_text, "The new name")->required();
        onItem(runtime, "delete", "Delete a runtime",
               [this](Context &context) { return deleteRuntime(context, m_item); });

        CLI::App &profile =
            *runtime.add_subcommand("profile", "Custom runtimes: a known tool's protocol, spoken by another command");
        inWorkspace(profile, "list", "List them",
                    [this](Context &context) { return listProfiles(context, m_item.board); });
        onItem(profile, "delete", "Delete one", [this](Context &context) { return deleteProfile(context, m_item); });
        CLI::App &create = inWorkspace(profile, "create", "Add one", [this](Context &context) {
            return createProfile(context, m_item.board, m_custom);
        });
        text(create, "--name,--display-name", m_custom.name, "Its name on the board", "NAME")->required();
        text(create, "--tool,--protocol-family", m_custom.family, "claude or codex", "TOOL")->required();
        text(create, "--command,--command-name", m_custom.command, "The program, as it is on PATH", "PROGRAM")
            ->required();
        create.add_option("--arg", "A fixed first argument, written --arg=VALUE; it may be repeated")
            ->take_all()
            ->each([this](const std::string &value) { m_custom.arguments << QString::fromStdString(value); });
    }

    void addConfig(CLI::App &config)
    {
        const auto onKey = [&](const char *name, const char *help, Action action) -> CLI::App & {
            CLI::App &app = command(config, name, help, std::move(action));
            text(app, "KEY", m_key, "Such as max_concurrent or tools.claude.model")->required();
            return app;
        };
        command(config, "list", "List the settings, and where each value comes from", listSettings);
        onKey("get", "Print one setting", [this](Context &context) { return getSetting(context, m_key); });
        CLI::App &set = onKey("set", "Change one setting in config.toml",
                              [this](Context &context) { return setSetting(context, m_key, m_text); });
        text(set, "VALUE", m_text, R"(A list is written ["one", "two"])")->required();
        onKey("unset", "Return one setting to its default",
              [this](Context &context) { return setSetting(context, m_key, std::nullopt); });
    }

    CLI::App m_app{"Hostler runs AI coding agents on your tasks, each in its own git worktree, and loses nothing.",
                   "hostler"};
    Action m_action;
    std::optional<QString> m_profile;
    RunOptions m_run;
    SetupOptions m_setup;
    GrigliaOptions m_griglia;
    api::OnBoardItem m_item;
    RuntimeProfile m_custom;
    TaskId m_task;
    QString m_key;
    QString m_text;
    Environment m_settingFlags;
    int m_count = 50;
    bool m_json = false;
    bool m_detach = false;
    bool m_follow = false;
    bool m_all = false;
    bool m_stat = false;
    bool m_force = false;
    bool m_dryRun = false;
    bool m_foreground = false;
    bool m_keepRuns = false;
};

} // namespace

int runCommandLine(int argc, char **argv, const Hosts &hosts)
{
    return CommandLine(hosts).run(argc, argv);
}

} // namespace hostler::cli
