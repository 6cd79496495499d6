#include "worksite/stand_in_repository.h"

#include "core/files.h"
#include "platform/confinement.h"
#include "worksite/disarm.h"

#include <QDir>

#include <filesystem>

namespace hostler {
namespace {

constexpr const char *kRefFormat = "--format=%(objectname) %(refname)";

/// Beside the stand-in, where the run cannot change it. It exists while the stand-in is in use.
QString givenRefsFile(const Room &room)
{
    return room.folder + "/git-refs";
}

Result<void> writeOwnFiles(const Worksite &worksite, const QString &folder)
{
    const QString root = QFileInfo(folder).path();
    const QByteArray objects = worksite.checkout().gitFolder.toUtf8() + "/objects\n";
    const auto error = platform::writeBeneath(root.toStdString(),
                                              QFileInfo(folder).fileName().toStdString() + "/objects/info/alternates",
                                              objects.toStdString());
    return error ? failure("Cannot write in %1: %2.", folder, causeOf(error)) : Result<void>();
}

/// Git would follow these to the user's other files.
Result<void> removeWaysOut(const QString &folder)
{
    namespace fs = std::filesystem;
    std::error_code error;
    std::vector ways{fs::path(folder.toStdString()) / "commondir"};
    for (fs::recursive_directory_iterator entry(folder.toStdString(), error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        if (std::error_code isGone; entry->is_symlink(isGone))
            ways.push_back(entry->path());
    }
    for (auto way = ways.begin(); !error && way != ways.end(); ++way)
        fs::remove(*way, error);
    return error ? failure("Cannot look through %1: %2.", folder, causeOf(error)) : Result<void>();
}

/// The repositories of the submodules that a run added stay.
Result<void> emptyStandIn(const Room &room)
{
    const QDir folder(room.repository());
    for (const QString &name :
         folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System)) {
        if (name != u"modules")
            HOSTLER_TRY(removeAll(folder.filePath(name)));
    }
    QDir().rmdir(folder.path());
    return {};
}

/// Each line is a commit and a name below refs/.
Result<QStringList> refsOfRun(const Git &standIn, const Room &room)
{
    HOSTLER_LET(listed, standIn.text({"for-each-ref", kRefFormat}));
    QStringList refs = listed.split(u'\n', Qt::SkipEmptyParts);
    if (const auto head = standIn.resolve("HEAD").valueOr({}); head && !listed.contains(*head))
        refs << *head + " refs/detached";
    const QStringList stashes =
        standIn.text({"rev-list", "--walk-reflogs", "refs/stash"}).valueOr({}).split(u'\n', Qt::SkipEmptyParts);
    for (qsizetype index = 1; index < stashes.size(); ++index)
        refs << fill("%1 refs/stash-%2", stashes[index], index);
    HOSTLER_LET(givenBytes, readFile(givenRefsFile(room)));
    const QStringList given = QString::fromUtf8(givenBytes).split(u'\n');
    refs.removeIf([unchanged = QSet<QString>(given.begin(), given.end())](const QString &ref) {
        return unchanged.contains(ref) || ref.section(u' ', 1).startsWith(u"refs/remotes/");
    });
    return refs;
}

} // namespace

Result<void> makeStandInRepository(const Worksite &worksite, const Room &room)
{
    if (QFile::exists(givenRefsFile(room)))
        return {};
    const Checkout &checkout = worksite.checkout();
    HOSTLER_LET(own, worksite.ownGitFolder());
    HOSTLER_LET(refs,
                worksite.inRepository().run({"for-each-ref", kRefFormat, "refs/heads", "refs/remotes", "refs/tags"}));
    constexpr qsizetype sha1Length = 40;
    const bool isSha256 = checkout.baseCommit.size() > sha1Length;
    const QString folder = room.repository();
    HOSTLER_TRY(emptyStandIn(room));
    HOSTLER_TRY(makePrivateFolder(folder + "/refs"));
    HOSTLER_TRY(writeOwnFiles(worksite, folder));
    HOSTLER_TRY(replaceFile(folder + "/config", isSha256 ? "[core]\nrepositoryformatversion = 1\nbare = false\n"
                                                           "[extensions]\nobjectformat = sha256\n"
                                                         : "[core]\nbare = false\n"));
    HOSTLER_TRY(replaceFile(folder + "/HEAD", "ref: refs/heads/" + checkout.branch.toUtf8() + '\n'));
    HOSTLER_TRY(replaceFile(folder + "/packed-refs", refs));
    HOSTLER_TRY(replaceFile(room.pointerToRepository(), "gitdir: " + room.repository().toUtf8() + '\n'));
    HOSTLER_TRY(copyIndex(own + "/index", folder + "/index"));
    for (const QFileInfo &shared : QDir(own).entryInfoList({"sharedindex.*"}))
        QFile::copy(shared.filePath(), folder + u'/' + shared.fileName());
    QFile::copy(checkout.gitFolder + "/shallow", folder + "/shallow");
    return replaceFile(givenRefsFile(room), refs);
}

Result<QStringList> takeInStandInRepository(const Worksite &worksite, const Room &room, const RunId &run)
{
    const QString folder = room.repository();
    if (!QFile::exists(givenRefsFile(room)))
        return QStringList();
    const Git user = worksite.inRepository();
    HOSTLER_TRY(disarmRepositories(user, folder, {worksite.checkout().directory}));
    HOSTLER_TRY(removeWaysOut(folder));
    HOSTLER_TRY(writeOwnFiles(worksite, folder));
    const Git standIn = user.in(folder).withVariable("GIT_DIR", folder);
    HOSTLER_LET(refs, refsOfRun(standIn, room));

    const QString branch = "refs/heads/" + worksite.checkout().branch;
    HOSTLER_LET(given, readFile(givenRefsFile(room)));
    const RepositoryLock lock(worksite.checkout().gitFolder);
    HOSTLER_LET(tip, user.resolve(branch));
    // The user may have committed to the branch meanwhile.
    const bool isAsGiven = !tip || given.contains(fill("%1 %2\n", *tip, branch).toUtf8());
    QByteArray wanted;
    QByteArray updates;
    QStringList keptAside;
    for (const QString &ref : std::as_const(refs)) {
        const QString name = ref.section(u' ', 1);
        const QString target = name == branch && (isAsGiven || tip == ref.section(u' ', 0, 0))
                                   ? branch
                                   : fill("refs/hostler/%1/%2", run, name.section(u'/', 1));
        wanted += ref.section(u' ', 0, 0).toUtf8() + '\n';
        updates += fill("update %1 %2\n", target, ref.section(u' ', 0, 0)).toUtf8();
        if (target != branch)
            keptAside << target;
    }
    if (!refs.isEmpty()) {
        // Only new objects, and git names each anew by its content.
        for (const QByteArray &line : given.split('\n'))
            wanted += line.isEmpty() ? line : '^' + line.left(line.indexOf(' ')) + '\n';
        HOSTLER_LET(pack, standIn.run({"pack-objects", "--quiet", "--revs", "--stdout"}, wanted));
        HOSTLER_TRY(user.run({"index-pack", "--stdin", "--strict"}, pack));
        HOSTLER_TRY(user.run({"update-ref", "--stdin"}, updates));
    }
    // The index follows the branch. The files stay, so what the branch lacks shows as not committed.
    HOSTLER_LET(inWorktree, worksite.inWorktree());
    HOSTLER_TRY(inWorktree.run({"reset", "--quiet", "--no-recurse-submodules"}));
    if (isInMerge(folder)) {
        // The next run goes on with it.
        HOSTLER_TRY(replaceFile(givenRefsFile(room), given + refs.join(u'\n').toUtf8() + '\n'));
    } else {
        HOSTLER_TRY(removeAll(givenRefsFile(room)));
        HOSTLER_TRY(emptyStandIn(room));
    }
    return keptAside.isEmpty() ? QStringList()
                               : QStringList("The agent's other refs are kept as " + someOf(keptAside) + u'.');
}

} // namespace hostler
