#include "update/handover.h"

#include "control/async_client.h"
#include "control/engine_starter.h"
#include "core/files.h"
#include "core/process.h"
#include "core/updater.h"
#include "platform/install.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>

namespace hostler::update {
namespace {

using namespace std::chrono_literals;

constexpr auto kLongestAbsence = 10s;
constexpr auto kLongestStay = 15s;
/// A new engine counts as healthy once the same process has answered for this long.
constexpr auto kProbation = 2s;
/// Longer than a program takes to become its successor.
constexpr auto kTimeToArrive = 1500ms;

std::optional<EngineStatus> statusOf(const Profile &profile)
{
    QEventLoop loop;
    std::optional<EngineStatus> status;
    AsyncControlClient client(profile.socketFile(), nullptr);
    client.call(api::Status(), [&](const Result<EngineStatus> &answer) {
        status = answer ? std::optional(*answer) : std::nullopt;
        loop.quit();
    });
    QTimer::singleShot(1s, &loop, &QEventLoop::quit);
    loop.exec();
    return status;
}

/// It brings back an engine that is wanted, through its service if it has one. Otherwise one comes just to answer.
ProcessCall questionFor(const Profile &profile)
{
    Environment environment = Environment::current();
    environment.set("HOSTLER_HOME", profile.home());
    environment.set("HOSTLER_PROFILE", profile.name());
    return {.program = stableProgram("hostler"),
            .arguments = {"task", "list"},
            .environment = environment,
            .timeout = kLongestStay};
}

bool hasTray(const Profile &profile)
{
    return platform::FileLock::isHeld(profile.trayLockFile().toStdString());
}

} // namespace

Handover::Handover(Profile profile)
    : m_profile(std::move(profile))
    , m_hadEngine(engineHoldsLock(m_profile))
    , m_hadTray(hasTray(m_profile))
    , m_isSupervised(m_hadEngine && readFile(m_profile.pidFile()).valueOr({}).endsWith("foreground"))
{
}

Handover::Outcome Handover::awaitEngine(const QString &version) const
{
    const QDeadlineTimer stay(kLongestStay);
    QDeadlineTimer absence(kLongestAbsence);
    QDeadlineTimer revival(kTimeToArrive);
    QDeadlineTimer probation;
    std::optional<qint64> newcomer;
    for (; m_hadEngine && m_profile.isEngineWanted(); QThread::msleep(50)) {
        const auto status = m_hadTray && !hasTray(m_profile) ? std::nullopt : statusOf(m_profile);
        if (status && status->version == version) {
            if (std::exchange(newcomer, status->pid) != status->pid)
                probation.setRemainingTime(kProbation);
            if (probation.hasExpired())
                return Outcome::Arrived;
        } else if (status) {
            absence.setRemainingTime(kLongestAbsence);
            if (stay.hasExpired())
                return Outcome::NotYet;
        } else if (absence.hasExpired()) {
            return Outcome::Failed;
        } else if (revival.hasExpired()) {
            revive();
        }
        if (status || revival.hasExpired())
            revival.setRemainingTime(kTimeToArrive);
    }
    const auto answered = runProcess(questionFor(m_profile));
    return answered && answered->exitCode == 0 ? Outcome::Arrived : Outcome::Failed;
}

void Handover::revive() const
{
    const ProcessCall question = questionFor(m_profile);
    if (m_hadTray && !hasTray(m_profile))
        launchProcess({.program = stableProgram("hostler-tray"), .environment = question.environment});
    if (!m_isSupervised && !engineHoldsLock(m_profile))
        launchProcess(question);
}

void Handover::endEngineFrom(const QString &folder) const
{
    platform::killIfRunningFrom(readFile(m_profile.pidFile()).valueOr({}).split('\n').first().toLongLong(),
                                resolvedPath(folder).toStdString());
}

} // namespace hostler::update
