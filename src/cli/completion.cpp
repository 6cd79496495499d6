#include "cli/self_description.h"
#include "core/files.h"
#include "core/setting_table.h"

#include <CLI/App.hpp>
#include <CLI/Formatter.hpp>
#include <QDir>
#include <QRegularExpression>

namespace hostler::cli {
namespace {

/// Where the words before the last have led.
struct Position {
    const CLI::App *app = nullptr;
    QString group;                       ///< The first command word.
    const CLI::Option *option = nullptr; ///< The one that the last word is a value of.
    QString profile;
};

Position positionAfter(const CLI::App &root, const QStringList &words)
{
    Position at{.app = &root};
    std::size_t values = 0;
    for (const QString &word : words) {
        const auto commands =
            at.app->get_subcommands([&](const CLI::App *each) { return each->get_name() == word.toStdString(); });
        if (const CLI::Option *option = std::exchange(at.option, nullptr)) {
            at.profile = option->check_lname("profile") ? word : at.profile;
        } else if (word.startsWith(u'-')) {
            const CLI::Option *named = at.app->get_option_no_throw(word.toStdString());
            at.option = named && named->get_items_expected_max() > 0 ? named : nullptr;
        } else if (!commands.empty()) {
            at.app = commands.front();
            at.group = at.group.isEmpty() ? word : at.group;
        } else {
            ++values;
        }
    }
    const auto positionals = at.app->get_options([](const CLI::Option *each) { return each->get_positional(); });
    if (!at.option && values < positionals.size())
        at.option = positionals[values];
    return at;
}

QStringList settingKeys(const Settings &settings)
{
    QStringList keys;
    for (const auto &setting : generalSettings())
        keys << setting.key;
    for (const auto &[key, source] : settings.sources)
        keys << key;
    return keys;
}

QStringList namesFromEngine(const Position &at, const Profile &profile)
{
    ControlClient engine(profile);
    if (!engine.connectIfRunning())
        return {};
    QStringList names;
    const bool isId = at.option->check_name("ID");
    if (isId && at.group == u"task") {
        for (const Task &task : engine.call(api::List()).valueOr({}).tasks)
            names << task.id.text;
        return names;
    }
    const EngineStatus status = engine.call(api::Status()).valueOr({});
    for (const BoardStatus &board : status.boards) {
        if (!board.isLocal() && (at.option->check_lname("board") || (isId && at.group == u"board")))
            names << board.id.text;
    }
    for (const OwnerRequest &request : isId &&at.group == u"request" ? status.requests : std::vector<OwnerRequest>())
        names << request.id.text;
    for (const ToolStatus &tool : status.toolsInUse()) {
        if (at.option->check_lname("tool"))
            names << tool.key.text;
        for (const auto &setting : at.option->check_name("KEY") ? toolSettings() : toolSettings().first(0))
            names << fill("tools.%1.%2", tool.key, setting.key);
    }
    return names;
}

QStringList valuesAt(const Position &at, const Environment &environment)
{
    // The library describes a closed set as {one,two}.
    const QString type = QString::fromStdString(at.option->get_type_name());
    if (const auto match = QRegularExpression(R"(\{(.+)\})").match(type); match.hasMatch())
        return match.captured(1).split(u',');
    const auto profile =
        Profile::named(at.profile.isEmpty() ? environment.value("HOSTLER_PROFILE") : at.profile, environment);
    if (!profile)
        return {};
    if (at.option->check_lname("profile"))
        return QDir(profile->home() + "/profiles").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    return namesFromEngine(at, *profile)
           + (at.option->check_name("KEY") ? settingKeys(Settings::load(*profile, {}).valueOr({})) : QStringList());
}

} // namespace

QString completionScript(const QString &shell)
{
    return QString::fromUtf8(readResource(":/completion/hostler." + shell));
}

QStringList completionsOf(const CLI::App &root, const QStringList &words, const Environment &environment)
{
    const QString typed = words.value(words.size() - 1);
    const Position at = positionAfter(root, words.mid(0, words.size() - 1));
    QStringList names;
    if (typed.startsWith(u'-')) {
        for (const CLI::Option *option : at.app->get_options()) {
            for (const std::string &name : option->get_lnames())
                names << "--" + QString::fromStdString(name);
        }
    } else if (at.option) {
        names = valuesAt(at, environment);
    } else {
        for (const CLI::App *command : at.app->get_subcommands({}))
            names << QString::fromStdString(command->get_name());
    }
    // Bash puts a word on the command line as it is, and a board's id comes from a server.
    static const QRegularExpression plain(R"(\A[\w.-]+\z)");
    names.removeIf([&](const QString &name) { return !name.startsWith(typed) || !plain.match(name).hasMatch(); });
    names.removeDuplicates();
    return names;
}

} // namespace hostler::cli
