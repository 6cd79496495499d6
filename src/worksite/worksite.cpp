#include "worksite/worksite.h"

#include "core/files.h"
#include "platform/folder_tree.h"
#include "worksite/marker.h"
#include "worksite/room.h"
#include "worksite/submodules.h"

#include <QDir>
#include <QUrl>

namespace hostler {

Worksite::Worksite(Profile profile, const Task &task, Git git)
    : m_checkout(task.checkout)
    , m_profile(std::move(profile))
    , m_git(std::move(git))
{
}

QString Worksite::folder() const
{
    return QFileInfo(m_checkout.directory).path();
}

QString Worksite::markerFile() const
{
    return folder() + u'/' + kMarkerName;
}

QString Worksite::unfinishedFile() const
{
    return folder() + u'/' + kUnfinishedName;
}

bool Worksite::isReady() const
{
    return !isEmptyFolder(m_checkout.directory) && !QFile::exists(unfinishedFile());
}

Result<QStringList> Worksite::prepare(UserEdits edits) const
{
    if (isReady()) {
        if (QFileInfo(m_checkout.directory + "/.git").isFile())
            HOSTLER_TRY(ownGitFolder());
        return QStringList();
    }
    HOSTLER_TRY(claimFolder(m_profile, folder()));
    // No agent starts while this file exists, so what is found beside it is only ever half a checkout.
    if (QFile::exists(unfinishedFile()))
        HOSTLER_TRY(removeAll(m_checkout.directory));
    HOSTLER_TRY(replaceFile(unfinishedFile(), {}));
    HOSTLER_TRY(addWorktree());
    // Apart from the step above, so that checkouts of one repository run side by side.
    HOSTLER_TRY(m_git.in(m_checkout.directory).run({"reset", "--hard", "--quiet", "--no-recurse-submodules"}));
    if (edits == UserEdits::Included
        && m_git.in(m_checkout.directory).text({"rev-parse", "HEAD"}).valueOr({}) == m_checkout.baseCommit) {
        // Tracked files only: an untracked one may be a secret, and the agent would commit it with the rest.
        HOSTLER_LET(patch, inRepository().run(
                               {"diff-index", "--patch", "--binary", "--ignore-submodules", m_checkout.baseCommit}));
        HOSTLER_TRY(m_git.in(m_checkout.directory).run({"apply", "--allow-empty", "--whitespace=nowarn"}, patch));
    }
    HOSTLER_LET(notices, checkOutSubmodules(m_git, m_checkout.directory, m_checkout.repository));
    HOSTLER_TRY(removeAll(unfinishedFile()));
    return notices;
}

Result<void> Worksite::addWorktree() const
{
    const RepositoryLock lock(m_checkout.gitFolder);
    const Git git = inRepository();
    const QStringList add{"worktree", "add", "--quiet", "--no-checkout"};
    const QStringList onNewBranch =
        add + QStringList{"-b", m_checkout.branch, m_checkout.directory, m_checkout.baseCommit};
    if (git.run(onNewBranch))
        return {};
    // The branch is there from an earlier run. If git still knows the deleted folder, that record may hold work.
    if (const auto own = registeredGitFolder();
        own && git.withVariable("GIT_DIR", *own).resolve("HEAD^{commit}").valueOr({})) {
        HOSTLER_TRY(removeAll(*own + "/index.lock"));
        HOSTLER_TRY(makePrivateFolder(m_checkout.directory));
        return replaceFile(m_checkout.directory + "/.git", "gitdir: " + own->toUtf8() + '\n');
    }
    unregisterWorktree();
    HOSTLER_LET(tip, git.resolve("refs/heads/" + m_checkout.branch));
    HOSTLER_TRY(git.run(tip ? add + QStringList{m_checkout.directory, m_checkout.branch} : onNewBranch));
    return {};
}

void Worksite::unregisterWorktree() const
{
    // Not `worktree prune`, which would also drop the user's own worktrees on a disk that is unplugged.
    if (QDir().rmdir(m_checkout.directory) || !QFile::exists(m_checkout.directory))
        std::ignore = inRepository().attempt({"worktree", "remove", "--force", "--force", m_checkout.directory});
}

bool Worksite::isWorktreeOfATask(const QString &directory)
{
    return hasMarker(QFileInfo(directory).path());
}

Git Worksite::inRepository() const
{
    // The task may have started in a linked worktree that the user has removed since.
    const bool isGone = !QFile::exists(m_checkout.repository) && QFile::exists(m_checkout.gitFolder);
    return m_git.in(isGone ? m_checkout.gitFolder : m_checkout.repository);
}

std::optional<QString> Worksite::registeredGitFolder() const
{
    const QString dotGit = resolvedPath(m_checkout.directory + "/.git");
    for (const QFileInfo &entry :
         QDir(m_checkout.gitFolder + "/worktrees").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (pointerIn(entry.filePath() + "/gitdir", {}) == dotGit)
            return entry.filePath();
    }
    return std::nullopt;
}

Result<void> Worksite::remove() const
{
    if (QFile::exists(m_checkout.directory)
        && (!platform::isPlainFolder(folder().toStdString()) || !QFile::exists(markerFile())))
        return failure("%1 does not carry Hostler's marker, so it is left alone. Remove it yourself.", folder());
    HOSTLER_TRY(removeAll(m_checkout.directory));
    {
        const RepositoryLock lock(m_checkout.gitFolder);
        unregisterWorktree();
    }
    HOSTLER_TRY(removeAll(unfinishedFile()));
    if (const Room room = Room::in(folder()); !QFile::exists(room.repository()))
        HOSTLER_TRY(removeAll(room.folder));
    HOSTLER_TRY(removeAll(markerFile()));
    QDir().rmdir(folder()); // It stays if anything else was put there.
    return {};
}

Result<QString> Worksite::ownGitFolder() const
{
    const QString dotGit = m_checkout.directory + "/.git";
    const QString own = pointerIn(dotGit, "gitdir: ");
    if (own.isEmpty() || QFileInfo(own).path() != resolvedPath(m_checkout.gitFolder + "/worktrees")
        || pointerIn(own + "/gitdir", {}) != resolvedPath(dotGit))
        return failure(
            "%1 is no longer a worktree of %2. Its files are untouched. If the repository was moved, move it back.",
            m_checkout.directory, m_checkout.repository);
    return own;
}

Result<Git> Worksite::inWorktree() const
{
    HOSTLER_LET(own, ownGitFolder());
    if (const QString config = own + "/config.worktree"; QFile::exists(config)) {
        HOSTLER_LET(namesPrograms, inRepository().holds({"config", "--file", config, "--get-regexp",
                                                         "^(filter|include|includeif|lfs|remote|gpg|extensions)\\."}));
        if (namesPrograms)
            return failure("%1 could make git run a program, and the agent can write it. Check it, and remove it.",
                           config);
    }
    return m_git.in(m_checkout.directory)
        .withVariable("GIT_DIR", own)
        .withVariable("GIT_COMMON_DIR", m_checkout.gitFolder)
        .withVariable("GIT_WORK_TREE", m_checkout.directory);
}

Result<QStringList> Worksite::foldersForCommits() const
{
    HOSTLER_LET(own, ownGitFolder());
    QStringList repositories{m_checkout.gitFolder};
    // A remote that is a folder is written by the pushing process itself.
    HOSTLER_LET(remotes, inRepository().attempt({"config", "--null", "--get-regexp", "^remote\\..*\\.(push)?url$"}));
    for (const QString &entry : asPaths(remotes.output.split('\0'))) {
        const QString url = entry.section(u'\n', 1);
        const QString path =
            url.startsWith(u"file:") ? QUrl(url).toLocalFile() : QDir(m_checkout.repository).absoluteFilePath(url);
        repositories << path << path + "/.git";
    }
    QStringList folders{own};
    for (const QString &repository : std::as_const(repositories)) {
        if (!QFile::exists(repository + "/HEAD") || !QFile::exists(repository + "/objects"))
            continue;
        for (const char *part : {"/objects", "/refs", "/logs", "/reftable", "/lfs", "/rr-cache"}) {
            if (QFile::exists(repository + part))
                folders << resolvedPath(repository + part);
        }
    }
    folders.removeDuplicates();
    return folders;
}

} // namespace hostler
