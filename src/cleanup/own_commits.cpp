#include "cleanup/own_commits.h"

#include "core/files.h"
#include "worksite/submodules.h"

#include <QDir>
#include <QSet>
#include <QUrl>

namespace hostler::cleanup {
namespace {

QStringList ownRefs()
{
    return {"--exclude=refs/remotes/*", "--exclude=refs/prefetch/*", fill("--exclude=%1", kSubmoduleBaseRef), "--all"};
}

bool outlives(const QString &url, const QString &worksite)
{
    const QString path = url.startsWith(u"file:") ? QUrl(url).toLocalFile() : url;
    if (QDir::isAbsolutePath(path))
        return QFile::exists(path) && !isInside(path, worksite);
    // Git takes it for an address only if a colon comes before any slash.
    return path.section(u'/', 0, 0).contains(u':');
}

} // namespace

OwnCommits::OwnCommits(Git git)
    : m_git(std::move(git))
{
}

Result<OwnCommits> OwnCommits::of(const Git &git, const QString &gitFolder, const QString &worksite)
{
    OwnCommits own(git);
    HOSTLER_LET(remotes, git.attempt({"config", "--null", "--get-regexp", R"(^remote\..*\.(push)?url$)"}));
    for (const QString &entry : asPaths(remotes.output.split('\0'))) {
        if (!entry.isEmpty() && !outlives(entry.section(u'\n', 1), worksite))
            own.m_unsafeRemotes << fill("--exclude=%1/*", entry.section(u'\n', 0, 0).section(u'.', 1, -2));
    }
    own.m_fetched << kSubmoduleBaseRef;
    // A shallow clone of a tag has no remote branch. The commits at which it is cut off came from elsewhere.
    for (const QByteArray &id : readFile(gitFolder + "/shallow").valueOr({}).split('\n').mid(0, 100)) {
        if (!id.isEmpty() && QByteArray::fromHex(id).toHex() == id)
            own.m_fetched << QString::fromLatin1(id);
    }
    own.m_hasReflog = QFileInfo(gitFolder + "/logs/HEAD").size() > 0;
    return own;
}

Result<QByteArrayList> OwnCommits::unpushedAmong(const QStringList &tips) const
{
    HOSTLER_LET(ids, m_git.run(QStringList("rev-list") + tips + QStringList{"--ignore-missing", "--not"} + m_fetched
                               + m_unsafeRemotes + QStringList{"--remotes", "--"}));
    return ids.isEmpty() ? QByteArrayList() : ids.trimmed().split('\n');
}

Result<qint64> OwnCommits::countUnpushed() const
{
    HOSTLER_LET(all, unpushedAmong(ownRefs()));
    if (all.isEmpty() || !m_hasReflog)
        return all.size();
    // A remote may have tags that none of its branches reaches. One that was made here has been through the reflog.
    HOSTLER_LET(madeHere, unpushedAmong(QStringList{"--reflog", "--exclude=refs/tags/*"} + ownRefs()));
    return QSet(all.begin(), all.end()).intersect({madeHere.begin(), madeHere.end()}).size();
}

QStringList OwnCommits::beyondOtherRemotes() const
{
    return ownRefs() + QStringList{"--not", "--exclude=origin/*"} + m_unsafeRemotes + QStringList{"--remotes", "--not"};
}

} // namespace hostler::cleanup
