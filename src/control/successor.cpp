#include "control/successor.h"

#include "core/files.h"
#include "core/log.h"
#include "core/process.h"
#include "core/updater.h"
#include "platform/this_process.h"

#include <QRegularExpression>

namespace hostler {
namespace {

constexpr std::chrono::seconds kPatience(10);

QString identityOf(const QString &program)
{
    const QFileInfo file(resolvedPath(program));
    return fill("%1 %2 %3", file.filePath(), file.size(), file.metadataChangeTime().toMSecsSinceEpoch());
}

} // namespace

Result<QString> tryPrograms(const QString &folder, const Profile &profile, const std::stop_token &stop)
{
    const auto ask = [&](const QString &where, const char *name, const QStringList &arguments) -> Result<QString> {
        static const QRegularExpression answer(R"(\Ahostler\S* (\d\S*)\s*\z)");
        HOSTLER_LET(ended, runProcess({.program = where + u'/' + QFileInfo(siblingProgram(name)).fileName(),
                                       .arguments = arguments,
                                       .environment = Environment::current(),
                                       .timeout = kPatience,
                                       .largestOutput = 1 << 20,
                                       .stop = stop}));
        const QString version = answer.match(QString::fromUtf8(ended.output)).captured(1);
        if (ended.exitCode != 0 || version.isEmpty())
            return failure("%1 exited with %2, and no sign of health. %3", name, ended.exitCode,
                           headline(ended.errors, 300));
        return version;
    };
    HOSTLER_LET(version, ask(folder, "hostler", QStringList(kTrialArgument) + updaterArguments(profile, {}).first(2)));
    HOSTLER_TRY(ask(folder, "hostler-keeper", {"--version"}));
    // A server may lack a desktop's libraries, and a build may lack the updater.
    const QString ours = QFileInfo(siblingProgram("hostler")).path();
    for (const char *name : {"hostler-tray", "hostler-update"}) {
        if (const auto started = ask(folder, name, {"--version"}); !started && ask(ours, name, {"--version"}))
            return started;
    }
    return version;
}

SuccessorWatch::SuccessorWatch(QString name, Profile profile, std::function<void()> onSuccessor)
    : m_name(std::move(name))
    , m_profile(std::move(profile))
    , m_onSuccessor(std::move(onSuccessor))
    , m_seen(identityOf(siblingProgram(m_name)))
    , m_watch([this] { look(); })
{
    QStringList paths(stableProgram(m_name));
    if (const auto install = perUserInstall())
        paths << *install + "/current";
    m_watch.watch(paths);
    look();
}

SuccessorWatch::~SuccessorWatch()
{
    m_stop.request_stop();
}

void SuccessorWatch::look()
{
    const QString program = stableProgram(m_name);
    const QString identity = identityOf(program);
    if (std::exchange(m_seen, identity) == identity || !QFile::exists(program))
        return;
    const auto trial = [folder = QFileInfo(program).path(), profile = m_profile, stop = m_stop.get_token()] {
        return tryPrograms(folder, profile, stop);
    };
    m_worker.run(this, trial, [this, program, identity](const Result<QString> &version) {
        if (identity != identityOf(program))
            return;
        if (!version)
            return logWarning("update", "%1 has been replaced, and is ignored. %2", program, version.error().message);
        logInfo("update", "%1 is now version %2", program, *version);
        m_onSuccessor();
    });
}

Error SuccessorWatch::become(const QString &name, const QStringList &arguments)
{
    const QString program = stableProgram(name);
    std::vector<std::string> command{program.toStdString()};
    for (const QString &word : arguments)
        command.push_back(word.toStdString());
    return failure("Cannot start %1: %2.", program, causeOf(platform::becomeProgram(command)));
}

} // namespace hostler
