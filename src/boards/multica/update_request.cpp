#include "boards/multica/update_request.h"

#include "core/files.h"
#include "core/updater.h"

#include <QFile>
#include <QTimer>

namespace hostler::multica {
namespace {

QString errandFile(const Site &site)
{
    return site.services.profile.updateFile() + u'.' + digestOf(site.board.id.text, 12);
}

/// Paths and addresses of this machine are not for the board.
QJsonObject resultOf(const UpdateStatus &status)
{
    using enum UpdateStage;
    if (status.stage == Installed || status.stage == Current)
        return {{"status", "completed"}, {"output", status.words.text()}};
    return {{"status", "failed"},
            {"error", status.stage == NoFeed ? status.words.text()
                      : status.stage == NeedsCommand
                          ? fill("Hostler %1 is out, and the machine's owner has to install it.", status.version)
                          : QString("Hostler could not update itself, and goes on as it was. Its owner can see why "
                                    "with: hostler update")}};
}

} // namespace

void updateForBoard(const Site &site, const QString &resultPath, QObject *context)
{
    const auto ignore = [](const HttpAnswer &) {};
    if (const UpdateStatus status = UpdateStatus::of(site.services.profile); status.stage == UpdateStage::NoFeed)
        return site.post(resultPath, resultOf(status), context, ignore);
    site.post(resultPath, {{"status", "running"}}, context, ignore);
    const auto start = [profile = site.services.profile, file = errandFile(site), resultPath]() -> Result<void> {
        HOSTLER_TRY(startUpdater(profile, UpdateDepth::Install));
        return replaceFile(file, resultPath.toUtf8());
    };
    site.services.workers.run(context, start, [&site, resultPath, context, ignore](const Result<void> &started) {
        started ? QTimer::singleShot(500, context, [&site, context] { reportUpdate(site, context); })
                : site.post(resultPath, resultOf({.stage = UpdateStage::Failed}), context, ignore);
    });
}

void reportUpdate(const Site &site, QObject *context)
{
    const auto path = readFile(errandFile(site));
    if (!path)
        return;
    const UpdateStatus status = UpdateStatus::of(site.services.profile);
    if (status.isAtWork())
        return QTimer::singleShot(500, context, [&site, context] { reportUpdate(site, context); });
    QFile::remove(errandFile(site));
    site.post(QString::fromUtf8(*path), resultOf(status), context, [](const HttpAnswer &) {});
}

} // namespace hostler::multica
