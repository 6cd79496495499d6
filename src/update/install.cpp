#include "update/install.h"

#include "core/updater.h"
#include "platform/install.h"

#include <QDir>
#include <QVersionNumber>

namespace hostler::update {
namespace {

bool isInUse(const QString &folder)
{
    return !platform::processesRunningFrom(resolvedPath(folder).toStdString()).empty();
}

} // namespace

Install::Install(QString folder, platform::FileLock lock)
    : m_folder(std::move(folder))
    , m_lock(std::move(lock))
{
}

Result<Install> Install::lock(const QString &folder)
{
    std::error_code error;
    auto lock = platform::FileLock::acquire(installLockIn(folder).toStdString(), std::chrono::minutes(1), error);
    if (error == std::errc::device_or_resource_busy)
        return failure("Another profile is updating Hostler. This one follows by itself.");
    if (error)
        return failure("Cannot lock %1: %2.", folder, causeOf(error));
    return Install(folder, std::move(lock));
}

QString Install::currentVersion() const
{
    return QFileInfo(resolvedPath(m_folder + "/current")).fileName();
}

QString Install::folderOf(const QString &version) const
{
    return m_folder + "/versions/" + version;
}

bool Install::hasFailed(const QString &version) const
{
    return QFile::exists(m_folder + "/failed-" + version);
}

void Install::noteFailure(const QString &version) const
{
    std::ignore = replaceFile(m_folder + "/failed-" + version, {}, Durability::OnDisk); // Or it fails once more.
}

Result<void> Install::add(const QString &unpacked, const QString &version) const
{
    // One that is in use has been current before, and so is whole.
    if (!isInUse(folderOf(version))) {
        HOSTLER_TRY(removeAll(folderOf(version)));
        if (!QDir().rename(unpacked, folderOf(version)))
            return failure("Cannot rename %1 to %2.", unpacked, folderOf(version));
    }
    HOSTLER_TRY(replaceFile(wayBackIn(m_folder), currentVersion().toUtf8(), Durability::OnDisk));
    return switchTo(version);
}

std::optional<QString> Install::wayBack() const
{
    const QString version = QString::fromUtf8(readFile(wayBackIn(m_folder)).valueOr({}));
    const bool isThere = !version.isEmpty() && version != currentVersion() && QFile::exists(folderOf(version));
    return isThere ? std::optional(version) : std::nullopt;
}

void Install::settle() const
{
    QFile::remove(wayBackIn(m_folder));
}

Result<void> Install::switchTo(const QString &version) const
{
    const QString link = m_folder + "/current";
    const std::error_code error = platform::pointLink(link.toStdString(), "versions/" + version.toStdString());
    return error ? failure("Cannot write %1: %2.", link, causeOf(error)) : Result<void>();
}

void Install::prune() const
{
    std::ignore = removeAll(stagingFolder());
    const QString current = currentVersion();
    for (const QString &version : QDir(m_folder + "/versions").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const bool isOurs = QVersionNumber::fromString(version).toString() == version;
        if (isOurs && !current.isEmpty() && version != current && version != wayBack() && !isInUse(folderOf(version)))
            std::ignore = removeAll(folderOf(version));
    }
}

} // namespace hostler::update
