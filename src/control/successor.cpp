#include "control/successor.h"

#include "core/files.h"
#include "core/log.h"
#include "core/process.h"
#include "core/updater.h"
#include "platform/this_process.h"

#include <QRegularExpression>

namespace hostler {
namespace {

using namespace std::chrono_literals;

constexpr auto kPatience = 10s;
constexpr int kMostTries = 4;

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
    for (const auto &[name, word] : {std::pair("hostler-tray", kTrialArgument), {"hostler-update", "--version"}}) {
        if (const auto started = ask(folder, name, {word}); !started && ask(ours, name, {word}))
            return started;
    }
    return version;
}

SuccessorWatch::SuccessorWatch(QString name, Profile profile, std::function<bool()> onSuccessor)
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
    const QString identity = identityOf(stableProgram(m_name));
    if (std::exchange(m_seen, identity) != identity && QFile::exists(stableProgram(m_name)))
        attempt(identity, 1);
}

void SuccessorWatch::attempt(const QString &identity, int tries)
{
    if (identity != m_seen)
        return;
    if (isOnProbationElsewhere(m_profile))
        return QTimer::singleShot(1s, this, [=, this] { attempt(identity, tries); });
    const QString program = stableProgram(m_name);
    const auto trial = [folder = QFileInfo(program).path(), profile = m_profile, stop = m_stop.get_token()] {
        return tryPrograms(folder, profile, stop);
    };
    m_worker.run(this, trial, [=, this](const Result<QString> &version) {
        if (version)
            return offer(identity);
        logWarning("update", "%1 has been replaced, and is ignored. %2", program, version.error().message);
        // The programs beside it may not have been ready, or the machine too busy.
        if (tries < kMostTries)
            QTimer::singleShot(2s * (1 << (2 * tries)), this, [=, this] { attempt(identity, tries + 1); });
    });
}

void SuccessorWatch::offer(const QString &identity)
{
    if (identity == identityOf(stableProgram(m_name)) && !m_onSuccessor())
        QTimer::singleShot(1s, this, [this, identity] { offer(identity); });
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
