#pragma once

#include "core/process.h"

namespace hostler {

/// Removes the variables that would point git at another repository than the one it is run in.
Environment withoutRepositoryVariables(Environment environment);

/// The user's own git in one folder, with hooks and prompts off. Every call blocks, so the engine makes it on a worker.
class Git {
public:
    static Result<Git> find(const Environment &environment, const std::stop_token &stop = {});

    Git in(const QString &folder) const;
    Git withVariable(const QString &name, const QString &value) const;
    /// For calls that report their progress.
    Git withSilenceLimit(std::optional<std::chrono::milliseconds> limit) const;
    /// For a call that must go on to its end if this process dies.
    Git outlivingUs(const QString &errorsFile) const;
    Git withConfig(const QString &key, const QString &value) const;

    bool isStopped() const { return m_call.stop.stop_requested(); }

    /// An exit code other than 0 is not an error here.
    Result<ProcessOutput> attempt(const QStringList &arguments, const QByteArray &input = {}) const;
    Result<QByteArray> run(const QStringList &arguments, const QByteArray &input = {}) const;
    /// The output without its last newline.
    Result<QString> text(const QStringList &arguments, const QByteArray &input = {}) const;
    /// The items of NUL-separated output.
    Result<QByteArrayList> items(const QStringList &arguments) const;
    /// For commands that answer yes with 0 and no with 1.
    Result<bool> holds(const QStringList &arguments) const;
    Result<bool> isAncestor(const QString &older, const QString &newer) const;
    /// Empty when the revision does not exist.
    Result<std::optional<QString>> resolve(const QString &revision) const;

private:
    Error failureOf(const QStringList &arguments, const ProcessOutput &output) const;

    ProcessCall m_call;
};

/// Git's list of worktrees and branches is not safe against two changes at once. Hold one around each.
class RepositoryLock {
public:
    [[nodiscard]] explicit RepositoryLock(const QString &gitFolder);
    RepositoryLock(const RepositoryLock &) = delete;
    RepositoryLock &operator=(const RepositoryLock &) = delete;
    ~RepositoryLock();

private:
    QString m_folder;
};

/// Fails if `to` exists.
Result<void> renameFolder(const QString &from, const QString &to);

Result<void> copyIndex(const QString &from, const QString &to);

/// As lines of a configuration file.
QByteArray gitSetting(const QString &key, const QString &value);

/// The path that one of git's pointer files holds, with links resolved.
QString pointerIn(const QString &path, const QByteArray &prefix);

/// "a.txt, b.txt and 3 more"
QString someOf(const QStringList &paths);
QStringList asPaths(const QByteArrayList &items);

/// Or in a rebase.
bool isInMerge(const QString &gitFolder);

} // namespace hostler
