#include "cleanup/remote_tips.h"

#include "core/files.h"
#include "worksite/clones.h"

#include <QDir>

namespace hostler::cleanup {

RemoteTips::RemoteTips(Git git, QStringList clones)
    : m_git(std::move(git))
    , m_clones(std::move(clones))
{
}

Result<RemoteTips::Remote> RemoteTips::list(const QString &clone) const
{
    // What is fetched goes elsewhere, so the clone needs no lock and no checkout waits.
    const auto objects = std::make_shared<QTemporaryDir>(QDir::tempPath() + "/hostler-XXXXXX");
    if (!objects->isValid())
        return failure("Cannot create a folder in %1: %2.", QDir::tempPath(), objects->errorString());
    HOSTLER_TRY(makePrivateFolder(objects->filePath("info")));
    HOSTLER_TRY(replaceFile(objects->filePath("info/alternates"), clone.toUtf8() + "/objects\n"));
    HOSTLER_LET(url, urlOfClone(m_git, clone));
    Remote remote{.git = forRemotes(m_git.in(clone))
                             .withVariable("GIT_DIR", clone)
                             .withVariable("GIT_OBJECT_DIRECTORY", objects->path()),
                  .url = url,
                  .objects = objects};
    // All refs, because a pull request keeps its commits when its branch is deleted.
    HOSTLER_LET(listing, remote.git.run({"ls-remote", "--", url}));
    for (const QByteArray &line : listing.split('\n')) {
        if (!line.isEmpty())
            remote.excluded += '^' + line.left(line.indexOf('\t')) + '\n';
    }
    return remote;
}

Result<std::optional<qint64>> RemoteTips::countMissing(const Git &repository, const QStringList &tips,
                                                       const QString &url)
{
    const auto clone = std::ranges::find_if(
        m_clones, [name = cloneNameOf(url)](const QString &path) { return QFileInfo(path).fileName() == name; });
    if (clone == m_clones.end())
        return std::optional<qint64>();
    // Or the clone would go, and with it the means to check a folder that is kept.
    noteUseOfClone(*clone);
    if (!m_remotes.contains(*clone))
        m_remotes.emplace(*clone, list(*clone));
    Result<Remote> &remote = m_remotes.at(*clone);
    HOSTLER_TRY(remote);
    const auto count = [&]() -> Result<std::optional<qint64>> {
        HOSTLER_LET(number, repository.withVariable("GIT_ALTERNATE_OBJECT_DIRECTORIES", remote->objects->path())
                                .text(QStringList{"rev-list", "--count"} + tips
                                          + QStringList{"--ignore-missing", "--stdin", "--"},
                                      remote->excluded));
        return std::optional(number.toLongLong());
    };
    HOSTLER_LET(missing, count());
    if (missing == 0 || std::exchange(remote->isFetched, true))
        return missing;
    // They may have been merged into commits that have never been here. A dry run fetches, and moves no ref.
    HOSTLER_TRY(remote->git.run({"fetch", "--dry-run", "--progress", "--no-write-fetch-head", "--", remote->url,
                                 "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"}));
    return count();
}

} // namespace hostler::cleanup
