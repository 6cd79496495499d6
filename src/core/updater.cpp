#include "core/updater.h"

#include "core/apart.h"
#include "core/files.h"
#include "core/json.h"
#include "core/process.h"
#include "core/version.h"

#include <QFile>
#include <QRegularExpression>
#include <QVersionNumber>

namespace hostler {

UpdateStatus UpdateStatus::of(const Profile &profile)
{
    using enum UpdateStage;
    if (*updateFeed() == '\0' || *updateKeys() == '\0')
        return {.stage = NoFeed, .words = phrase("This build has no feed of releases, so it never updates itself.")};
    UpdateStatus status = decodeRecord<UpdateStatus>(readFile(profile.updateFile()).valueOr({})).valueOr({});
    if (status.isAtWork() && !platform::FileLock::isHeld(profile.updateLockFile().toStdString())) {
        // It may have ended just now.
        status = decodeRecord<UpdateStatus>(readFile(profile.updateFile()).valueOr({})).valueOr({});
        if (status.isAtWork()) {
            status.stage = Failed;
            status.words = phrase("The update was interrupted. Try it again.");
        }
    }
    const bool isOvertaken =
        !status.version.isEmpty()
        && QVersionNumber::fromString(status.version) <= QVersionNumber::fromString(hostler::version());
    if (status.words.pattern.isEmpty() || (isOvertaken && !status.isAtWork() && status.stage != Installed))
        return {.words = phrase("This is Hostler %1.", hostler::version()),
                .checkedAt = status.checkedAt,
                .changedAt = status.changedAt};
    return status;
}

QStringList updaterArguments(const Profile &profile, UpdateDepth depth)
{
    return {profile.home(), profile.name().isEmpty() ? QString("default") : profile.name(),
            depth == UpdateDepth::Check ? "check" : "install"};
}

Result<void> startUpdater(const Profile &profile, UpdateDepth depth)
{
    const UpdateStatus before = UpdateStatus::of(profile);
    if (before.isAtWork())
        return {};
    const QStringList command = QStringList(stableProgram("hostler-update")) + updaterArguments(profile, depth)
                                << "detached";
    // It has to outlive an engine that fails, to go back.
    std::ignore =
        startApart(command, fill("hostler-update-%1", QDateTime::currentMSecsSinceEpoch()), Environment::current());
    if (const QDateTime changed = UpdateStatus::of(profile).changedAt; changed.isValid() && changed != before.changedAt)
        return {};
    HOSTLER_LET(started, runProcess({.program = command.first(),
                                     .arguments = command.sliced(1),
                                     .environment = Environment::current()}));
    return started.exitCode == 0 ? Result<void>() : failure("%1", started.errors);
}

std::optional<QString> perUserInstall()
{
    static const QRegularExpression layout(R"(\A(.+)/versions/[^/]+/bin/[^/]+\z)");
    const QString folder = layout.match(siblingProgram("hostler")).captured(1);
    return !folder.isEmpty() && QFile::exists(folder + "/current/bin") ? std::optional(folder) : std::nullopt;
}

QString installLockIn(const QString &install)
{
    return install + "/update.lock";
}

QString wayBackIn(const QString &install)
{
    return install + "/way-back";
}

bool isOnProbationElsewhere(const Profile &profile)
{
    const auto install = perUserInstall();
    return install && QFile::exists(wayBackIn(*install))
           && platform::FileLock::isHeld(installLockIn(*install).toStdString())
           && !UpdateStatus::of(profile).isAtWork();
}

QString stableProgram(const QString &name)
{
    const QString program = siblingProgram(name);
    const auto install = perUserInstall();
    return install ? *install + "/current/bin/" + program.section(u'/', -1) : program;
}

} // namespace hostler
