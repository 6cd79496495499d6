#pragma once

#include "core/files.h"

namespace hostler::update {

/// A per-user install: `versions/<version>/`, and the link `current`. It is locked for as long as this lives.
/// Whenever its owner dies, `current` leads to a whole version.
class Install {
public:
    static Result<Install> lock(const QString &folder);

    QString currentVersion() const;
    QString folderOf(const QString &version) const;
    /// Empty at first, and on the same disk as the versions.
    QString stagingFolder() const { return m_folder + "/staging"; }

    bool hasFailed(const QString &version) const;
    void noteFailure(const QString &version) const;

    /// Moves `unpacked` beside the others, and makes it the current one.
    Result<void> add(const QString &unpacked, const QString &version) const;
    /// The version before the current one, until `settle` says that there is no going back.
    std::optional<QString> wayBack() const;
    void settle() const;
    Result<void> switchTo(const QString &version) const;
    /// Removes what an earlier update left, and each version that is not needed and that no process runs.
    void prune() const;

private:
    Install(QString folder, platform::FileLock lock);

    QString m_folder;
    platform::FileLock m_lock;
};

} // namespace hostler::update
