#include "setup/griglia_units.h"

#include "core/files.h"
#include "setup/griglia_options.h"
#include "setup/systemd_files.h"

#include <QDir>
#include <QRegularExpression>

namespace hostler::setup {
namespace {

constexpr const char *kWorkerName = "griglia-agent-worker";

class UnitReader {
public:
    UnitReader(const Environment &user, QString folder, QString name)
        : m_user(user)
        , m_folder(std::move(folder))
        , m_name(std::move(name))
    {
    }

    /// An instance's own file, or else its template.
    QString mainFile() const
    {
        const QString own = m_folder + u'/' + m_name;
        return QFileInfo(own).isFile() ? own : m_folder + u'/' + templateName();
    }

    bool startsWorker() const
    {
        return std::ranges::any_of(files(),
                                   [](const QString &file) { return readFile(file).valueOr({}).contains(kWorkerName); })
               || m_name.startsWith(kWorkerName);
    }

    GrigliaUnit read()
    {
        Result<GrigliaConfig> config = readConfig();
        return {.name = m_name, .files = m_environmentFiles, .config = std::move(config)};
    }

private:
    QString templateName() const { return m_name.section(u'@', 0, 0) + "@.service"; }

    /// The main file, then the drop-ins by name. One of the instance hides the template's of the same name.
    QStringList files() const
    {
        QMap<QString, QString> dropIns;
        for (const QString &unit : {templateName(), m_name}) {
            for (const QFileInfo &file : QDir(fill("%1/%2.d", m_folder, unit)).entryInfoList({"*.conf"}, QDir::Files))
                dropIns[file.fileName()] = file.filePath();
        }
        return QStringList(mainFile()) + dropIns.values();
    }

    Result<QString> expanded(const QString &text, const QString &origin) const
    {
        static const QRegularExpression specifier("%(.)");
        const QString stem = m_name.chopped(qsizetype(std::strlen(".service")));
        const QMap<QString, QString> values{{"%", "%"},
                                            {"h", m_user.home()},
                                            {"u", m_user.value("USER")},
                                            {"t", m_user.value("XDG_RUNTIME_DIR")},
                                            {"E", QDir::cleanPath(m_folder + "/../..")},
                                            {"n", m_name},
                                            {"N", stem},
                                            {"p", stem.section(u'@', 0, 0)},
                                            {"i", stem.section(u'@', 1)},
                                            {"I", stem.section(u'@', 1).replace(u'-', u'/')}};
        for (const QRegularExpressionMatch &match : specifier.globalMatch(text)) {
            if (!values.contains(match.captured(1)))
                return failure("%1 has %2, which Hostler cannot fill in. Write its value there.", origin,
                               match.captured());
        }
        return replaceEach(text, specifier, [&](const auto &match) { return values[match.captured(1)]; });
    }

    Result<QStringList> expandedWords(const Assignment &line) const
    {
        HOSTLER_LET(words, wordsOf(line));
        for (QString &word : words) {
            HOSTLER_LET(whole, expanded(word, line.origin));
            word = whole;
        }
        return words;
    }

    void set(const Assignment &variable)
    {
        m_start.environment.set(variable.name, variable.value);
        m_start.origins[variable.name] = variable.origin;
    }

    Result<void> readVariables(const std::vector<Assignment> &direct, const std::vector<Assignment> &fileLines)
    {
        for (const Assignment &line : direct) {
            HOSTLER_LET(words, expandedWords(line));
            for (const QString &word : std::as_const(words)) {
                if (!word.contains(u'='))
                    return failure("%1 has a word that is not NAME=value. Put a value with spaces in quotes.",
                                   line.origin);
                set({.name = word.section(u'=', 0, 0), .value = word.section(u'=', 1), .origin = line.origin});
            }
        }
        // Whatever the order of the lines, the files win.
        for (const Assignment &line : fileLines) {
            const bool isOptional = line.value.startsWith(u'-');
            HOSTLER_LET(pattern, expanded(line.value.sliced(isOptional ? 1 : 0), line.origin));
            const QFileInfo place(pattern);
            const QFileInfoList found = place.dir().entryInfoList(
                {place.fileName()}, QDir::Files | QDir::Hidden | QDir::CaseSensitive, QDir::Name);
            if (found.isEmpty() && !isOptional)
                return failure("%1 names %2, which does not exist.", line.origin, pattern);
            for (const QFileInfo &file : found) {
                m_environmentFiles << file.filePath();
                HOSTLER_LET(variables, readEnvironmentFile(file.filePath()));
                std::ranges::for_each(variables, std::bind_front(&UnitReader::set, this));
            }
        }
        return {};
    }

    Result<void> readFlags(const Assignment &command)
    {
        static const QRegularExpression variable(R"(\$\$|\$\{(\w+)\})");
        HOSTLER_LET(raw, expandedWords(command));
        QStringList words;
        for (const QString &word : std::as_const(raw)) {
            if (word.startsWith(u'$') && !word.startsWith(u"${") && !word.startsWith(u"$$"))
                words += m_start.environment.value(word.sliced(1)).simplified().split(u' ', Qt::SkipEmptyParts);
            else
                words << replaceEach(word, variable, [this](const auto &match) {
                    return match.hasCaptured(1) ? m_start.environment.value(match.captured(1)) : QString("$");
                });
        }
        // The script may follow an interpreter.
        const auto script = std::ranges::find_if(
            words, [](const QString &word) { return QFileInfo(word).fileName().startsWith(kWorkerName); });
        if (script == words.end())
            return failure("%1 does not start the stock worker directly. Add this board with: hostler griglia add",
                           command.origin);
        for (auto word = script + 1; word != words.end(); ++word) {
            const QString flag = word->section(u'=', 0, 0);
            if (std::ranges::none_of(grigliaOptions(), [&](const GrigliaOption &option) {
                    return option.flag && flag == fill("--%1", option.flag);
                }))
                return failure("%1 has the argument \"%2\", which is no setting of a board.", command.origin, *word);
            const bool hasValue = word->contains(u'=') || word + 1 == words.end();
            m_start.flags[flag.sliced(2)] = hasValue ? word->section(u'=', 1) : *++word;
        }
        return {};
    }

    Result<GrigliaConfig> readConfig()
    {
        std::map<QString, std::vector<Assignment>> lines;
        for (const QString &file : files()) {
            HOSTLER_LET(section, readServiceSection(file));
            for (const Assignment &line : section)
                line.value.isEmpty() ? lines[line.name].clear() : lines[line.name].push_back(line);
        }
        if (lines["ExecStart"].empty())
            return failure("%1 has no ExecStart.", mainFile());
        HOSTLER_TRY(readVariables(lines["Environment"], lines["EnvironmentFile"]));
        HOSTLER_TRY(readFlags(lines["ExecStart"].back()));
        m_start.folder = m_user.home();
        for (const Assignment &line : lines["WorkingDirectory"]) {
            HOSTLER_LET(folder, expanded(line.value.sliced(line.value.startsWith(u'-') ? 1 : 0), line.origin));
            m_start.folder = m_user.expandHome(folder);
        }
        HOSTLER_LET(config, configOf(m_start));
        config.variables = m_start.environment;
        return config;
    }

    const Environment &m_user;
    QString m_folder;
    QString m_name;
    WorkerStart m_start;
    QStringList m_environmentFiles;
};

} // namespace

GrigliaUnits findGrigliaUnits(const Environment &environment)
{
    const QString config = environment.value("XDG_CONFIG_HOME");
    GrigliaUnits units{.folder = (config.isEmpty() ? environment.home() + "/.config" : config) + "/systemd/user"};
    const QDir folder(units.folder);
    QStringList enabled;
    for (const QFileInfo &wants : folder.entryInfoList({"*.wants", "*.requires"}, QDir::Dirs))
        enabled += QDir(wants.filePath()).entryList({"*.service"}, QDir::Files | QDir::System);
    enabled.sort();
    enabled.removeDuplicates();

    QStringList used;
    for (const QString &name : std::as_const(enabled)) {
        if (UnitReader unit(environment, units.folder, name); unit.startsWorker()) {
            used << QFileInfo(unit.mainFile()).fileName();
            units.enabled.push_back(unit.read());
        }
    }
    for (const QString &name : folder.entryList({"*.service"}, QDir::Files, QDir::Name)) {
        if (!used.contains(name) && UnitReader(environment, units.folder, name).startsWorker())
            units.others << name;
    }
    return units;
}

} // namespace hostler::setup
