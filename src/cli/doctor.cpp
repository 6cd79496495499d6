#include "cli/console.h"
#include "cli/machine_commands.h"
#include "control/autostart.h"
#include "control/board_api.h"
#include "core/free_space.h"
#include "core/process.h"
#include "core/setting_changes.h"
#include "core/version.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>
#include <QVersionNumber>

namespace hostler::cli {
namespace {

enum class Level { Ok, Note, Problem };

constexpr auto namesOf(Level)
{
    return std::to_array<Named<Level>>({{Level::Ok, "ok"}, {Level::Note, "note"}, {Level::Problem, "problem"}});
}

struct Finding {
    QString topic;
    Level level = Level::Ok;
    QString text;
    QString remedy;

    static void fields(auto &self, auto &&field)
    {
        field("topic", self.topic);
        field("level", self.level);
        field("text", self.text);
        field("remedy", self.remedy);
    }
};

class Doctor {
public:
    explicit Doctor(Context &context)
        : m_context(context)
    {
    }

    std::vector<Finding> examine()
    {
        const auto settings =
            Settings::load(m_context.profile, variablesInForce(m_context.profile, m_context.environment));
        checkSettings(settings);
        checkGit();
        if (const auto status = engineStatus(); status) {
            checkEngine(*status);
            if (settings)
                checkTools(*status);
            for (const BoardStatus &board : status->boards)
                checkBoard(board, status->state);
            checkKeychain(*status);
        } else {
            add("engine", Level::Problem, status.error().message, "See: " + command("daemon logs"));
        }
        checkAutostart();
        if (settings)
            checkDisk(*settings);
        return m_findings;
    }

private:
    QString command(const QString &words) const { return m_context.profile.command(words); }

    void add(const char *topic, Level level, const QString &text, const QString &remedy = {})
    {
        m_findings.push_back({topic, level, text, remedy});
    }

    void checkSettings(const Result<Settings> &settings)
    {
        const QString remedy = "Edit " + m_context.profile.configFile();
        if (!settings)
            return add("settings", Level::Problem, settings.error().message, remedy);
        for (const QString &warning : settings->warnings)
            add("settings", Level::Note, warning, remedy);
        if (settings->warnings.isEmpty())
            add("settings", Level::Ok, "They can be read.");
    }

    void checkGit()
    {
        const Environment &environment = m_context.environment;
        const char *install = "Install git 2.38 or later.";
        const auto program = environment.findProgram("git");
        if (!program)
            return add("git", Level::Problem, "It is not on PATH.", install);
        const auto git = [&](const QStringList &arguments) {
            const ProcessCall call{*program, arguments, environment.home(), environment};
            return QString::fromUtf8(runProcess(call).valueOr({}).output).trimmed();
        };
        const QString version = QRegularExpression(R"(\d+(\.\d+)+)").match(git({"--version"})).captured();
        if (QVersionNumber::fromString(version) < QVersionNumber(2, 38))
            return add("git", Level::Problem, fill("%1 is too old, or does not run. %2", *program, version), install);
        add("git", Level::Ok, fill("%1, at %2", version, *program));
        if (git({"-c", "user.useConfigOnly=true", "var", "GIT_AUTHOR_IDENT"}).isEmpty())
            add("git", Level::Note, "It has no name and address for commits, outside repositories that set their own.",
                "Run: git config --global user.name NAME, and the same for user.email");
    }

    /// Once each tool has said what it will, or has had its time.
    Result<EngineStatus> engineStatus()
    {
        std::ignore = m_context.engine.ask(api::CheckTools()); // It fails only for the settings.
        for (const QDeadlineTimer deadline(std::chrono::seconds(15));; QThread::msleep(20)) {
            HOSTLER_LET(status, m_context.engine.ask(api::Status()));
            if (deadline.hasExpired() || std::ranges::none_of(status.tools, &ToolStatus::isBeingAsked))
                return status;
        }
    }

    void checkEngine(const EngineStatus &status)
    {
        if (status.state == EngineState::Stopped)
            add("engine", Level::Note, "It is not running.", "Run: " + command("daemon start"));
        else if (status.version != version())
            add("engine", Level::Note, fill("It is version %1, and this program is %2.", status.version, version()),
                "Run: " + command("daemon restart"));
        else
            add("engine", Level::Ok, fill("%1 is %2.", status.version, nameOf(status.state)));
        for (const Hold &hold : status.holds) {
            if (hold.isLimit())
                add("engine", Level::Note, hold.describe(),
                    hold.kind == HoldKind::Reserve ? QString() : "To try sooner, run: " + command("daemon resume"));
            else if (hold.kind != HoldKind::LowDisk && hold.kind != HoldKind::BrokenSettings)
                add("engine", hold.isDeliberate() ? Level::Note : Level::Problem, hold.describe());
        }
    }

    void checkConfinement(const EngineStatus &status)
    {
        const auto board = std::ranges::find(status.boards, BoardKind::Multica, &BoardStatus::kind);
        if (board == status.boards.end() || board->health != Health::Connected)
            return;
        if (const auto rules = m_context.engine.ask(api::ListGuestRules{{board->id}});
            rules && rules->obstacle.text().isEmpty())
            add("guests", Level::Ok, "Their runs can be confined.");
        else if (rules)
            add("guests", Level::Note, "Their runs cannot be confined, so each waits for you.", rules->obstacle.text());
    }

    void checkTools(const EngineStatus &status)
    {
        for (const ToolStatus &tool : status.tools) {
            const QString setPath = command(fill("config set tools.%1.path PROGRAM", tool.key));
            const bool isBuiltIn = tool.isBuiltIn;
            const auto here = isBuiltIn ? m_context.environment.findProgram(tool.key.text) : std::nullopt;
            if (!tool.isInUse && !here)
                continue;
            if (!tool.path && here)
                add("tools", Level::Problem, fill("%1 is at %2, but the engine does not find it.", tool.name, *here),
                    "Run: " + QString(setPath).replace("PROGRAM", *here));
            else if (!tool.path)
                add("tools", isBuiltIn && status.hasTool() ? Level::Note : Level::Problem,
                    fill("%1 is not found.", tool.name), "Run: " + (tool.install.isEmpty() ? setPath : tool.install));
            else if (isBuiltIn && tool.version.isEmpty())
                add("tools", Level::Problem, fill("%1 does not tell its version.", *tool.path),
                    tool.install.isEmpty() ? QString("Install it again.") : "Install it again: " + tool.install);
            else if (tool.signedIn == false)
                add("tools", Level::Problem, fill("%1 %2 is not signed in.", tool.name, tool.version),
                    "Run: " + (tool.signIn.isEmpty() ? *tool.path : tool.signIn));
            else
                add("tools", Level::Ok,
                    fill("%1, at %2%3", fill("%1 %2", tool.name, tool.version).trimmed(), *tool.path,
                         tool.signedIn ? ", signed in" : ""));
        }
    }

    void checkBoard(const BoardStatus &board, EngineState state)
    {
        if (board.isLocal() || board.trouble == Trouble::KeychainLocked)
            return;
        if (state == EngineState::Stopped)
            return add("boards", Level::Note, fill("%1 is not served.", board.id), "Run: " + command("daemon start"));
        if (board.trouble.value_or(Trouble::Unreachable) != Trouble::Unreachable)
            return add("boards", Level::Problem, fill("%1: %2", board.id, board.problem));
        if (const auto answer = m_context.engine.ask(api::TestBoard{{board.id}}, kPatiently); !answer)
            return add("boards", Level::Problem, fill("%1: %2", board.id, answer.error().message),
                       board.kind == BoardKind::Griglia
                           ? "Start its container, or correct the board with: " + command("griglia add")
                           : fill("Check that %1 can be reached from here, and the settings proxy and ca_file.",
                                  board.server));
        board.paused ? add("boards", Level::Note, fill("%1 answers, but is paused.", board.id),
                           "Run: " + command("board resume " + board.id.text))
                     : add("boards", Level::Ok, fill("%1 answers.", board.id));
    }

    void checkKeychain(const EngineStatus &status)
    {
        const std::size_t before = m_findings.size();
        for (const BoardStatus &board : status.boards) {
            if (board.trouble == Trouble::KeychainLocked)
                add("keychain", Level::Problem, fill("%1: %2", board.id, board.problem),
                    "On a machine with no desktop, run: " + command("setup --no-keychain"));
            else if (board.tokenPlace)
                add("keychain", Level::Ok,
                    fill("The token of %1 is in %2.", board.id,
                         board.tokenPlace == TokenPlace::Keychain ? "the keychain" : "a file that only you can read"));
        }
        if (m_findings.size() == before)
            add("keychain", Level::Ok, "No board has a token to keep.");
    }

    void checkAutostart()
    {
        const AutostartStatus status = Autostart(m_context.profile, m_context.environment).status();
        const QString enable = "Run: " + command("daemon autostart enable");
        if (status.problems.empty())
            add("autostart", status.isEnabled ? Level::Ok : Level::Note, summaryOf(status),
                status.isEnabled ? QString() : enable);
        for (const Phrase &problem : status.problems)
            add("autostart", Level::Problem, problem.text(), enable);
        for (const Phrase &note : status.notes)
            add("autostart", Level::Note, note.text());
        if (const auto warning = keychainWarning(m_context, status))
            add("autostart", Level::Note, *warning);
    }

    void checkDisk(const Settings &settings)
    {
        const QString root = settings.workspacesFolder(m_context.environment);
        QFileInfo nearest(root);
        while (!nearest.exists() && !nearest.isRoot())
            nearest.setFile(nearest.path());
        const auto space = freeSpaceAt(root);
        if (!nearest.isDir() || !nearest.isWritable())
            add("disk", Level::Problem, fill("No folder can be made in %1.", nearest.filePath()),
                "Run: " + command("config set workspaces_root FOLDER"));
        else if (const auto folder = folderShortOfSpace(m_context.profile, settings))
            add("disk", Level::Problem,
                fill("The disk of %1 has less than %2 free, so no task starts.", *folder,
                     sizeText(settings.minFreeSpace.bytes)),
                "Free some space. See: " + command("daemon disk-usage"));
        else
            add("disk", Level::Ok, space ? fill("%1 free for %2", sizeText(*space), root) : root);
        if (!settings.cleansUp)
            add("disk", Level::Note, "Nothing is cleaned up by itself.",
                "Run: " + command("config unset cleanup.enabled"));
    }

    Context &m_context;
    std::vector<Finding> m_findings;
};

} // namespace

Outcome runDoctor(Context &context)
{
    const std::vector<Finding> findings = Doctor(context).examine();
    const auto problems = std::ranges::count(findings, Level::Problem, &Finding::level);
    if (context.json) {
        printJson(toJson(findings));
        return problems == 0 ? Exit::Success : Exit::Failure;
    }
    for (const Finding &finding : findings) {
        print(nameOf(finding.level).leftJustified(9), finding.level == Level::Ok     ? Style::Good
                                                      : finding.level == Level::Note ? Style::Warning
                                                                                     : Style::Bad);
        print(finding.topic.leftJustified(11) + finding.text + u'\n');
        if (!finding.remedy.isEmpty())
            print(QString(20, u' ') + finding.remedy + u'\n', Style::Bold);
    }
    print(problems == 0 ? QString("\nNo problem was found.\n") : fill("\n%1 to mend.\n", counted(problems, "problem")));
    return problems == 0 ? Exit::Success : Exit::Failure;
}

} // namespace hostler::cli
