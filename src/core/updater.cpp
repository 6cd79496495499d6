#include "core/updater.h"

#include "core/files.h"
#include "core/json.h"
#include "core/process.h"
#include "core/version.h"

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
    if (UpdateStatus::of(profile).isAtWork())
        return {};
    HOSTLER_LET(started, runProcess({.program = stableProgram("hostler-update"),
                                     .arguments = updaterArguments(profile, depth) << "detached",
                                     .environment = Environment::current()}));
    return started.exitCode == 0 ? Result<void>() : failure("%1", started.errors);
}

std::optional<QString> perUserInstall()
{
    static const QRegularExpression layout(R"(\A(.+)/versions/[^/]+/bin/[^/]+\z)");
    const QString folder = layout.match(siblingProgram("hostler")).captured(1);
    return !folder.isEmpty() && QFile::exists(folder + "/current/bin") ? std::optional(folder) : std::nullopt;
}

QString stableProgram(const QString &name)
{
    const QString program = siblingProgram(name);
    const auto install = perUserInstall();
    return install ? *install + "/current/bin/" + program.section(u'/', -1) : program;
}

} // namespace hostler
