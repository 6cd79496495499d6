#include "worksite/stand_in_repository.h"

#include "core/files.h"
#include "platform/confinement.h"
#include "worksite/disarm.h"

#include <QDir>

namespace hostler {
namespace {

constexpr const char *kRefFormat = "--format=%(objectname) %(refname)";

/// Beside the stand-in, where the run cannot change it.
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
    const Checkout &checkout = worksite.checkout();
    HOSTLER_LET(own, worksite.ownGitFolder());
    HOSTLER_LET(refs,
                worksite.inRepository().run({"for-each-ref", kRefFormat, "refs/heads", "refs/remotes", "refs/tags"}));
    constexpr qsizetype sha1Length = 40;
    const bool isSha256 = checkout.baseCommit.size() > sha1Length;
    const QString draft = room.repository() + ".draft";
    HOSTLER_TRY(removeAll(draft));
    HOSTLER_TRY(makePrivateFolder(draft + "/refs"));
    HOSTLER_TRY(writeOwnFiles(worksite, draft));
    HOSTLER_TRY(replaceFile(draft + "/config", isSha256 ? "[core]\nrepositoryformatversion = 1\nbare = false\n"
                                                          "[extensions]\nobjectformat = sha256\n"
                                                        : "[core]\nbare = false\n"));
    HOSTLER_TRY(replaceFile(draft + "/HEAD", "ref: refs/heads/" + checkout.branch.toUtf8() + '\n'));
    HOSTLER_TRY(replaceFile(draft + "/packed-refs", refs));
    HOSTLER_TRY(replaceFile(givenRefsFile(room), refs));
    HOSTLER_TRY(replaceFile(room.pointerToRepository(), "gitdir: " + room.repository().toUtf8() + '\n'));
    HOSTLER_TRY(copyIndex(own + "/index", draft + "/index"));
    for (const QFileInfo &shared : QDir(own).entryInfoList({"sharedindex.*"}))
        QFile::copy(shared.filePath(), draft + u'/' + shared.fileName());
    QFile::copy(checkout.gitFolder + "/shallow", draft + "/shallow");
    return renameFolder(draft, room.repository());
}

Result<QStringList> takeInStandInRepository(const Worksite &worksite, const Room &room, const RunId &run)
{
    const QString folder = room.repository();
    if (!QFile::exists(folder))
        return QStringList();
    const Git user = worksite.inRepository();
    HOSTLER_TRY(disarmRepositories(user, folder));
    HOSTLER_TRY(writeOwnFiles(worksite, folder));
    // A run can leave a pipe where git expects a file.
    const Git standIn = user.in(folder).withVariable("GIT_DIR", folder).withSilenceLimit(std::chrono::minutes(1));
    HOSTLER_LET(refs, refsOfRun(standIn, room));

    const QString branch = "refs/heads/" + worksite.checkout().branch;
    QByteArray wanted;
    QByteArray updates;
    QStringList keptAside;
    for (const QString &ref : std::as_const(refs)) {
        const QString name = ref.section(u' ', 1);
        const QString target = name == branch ? branch : fill("refs/hostler/%1/%2", run, name.section(u'/', 1));
        wanted += ref.section(u' ', 0, 0).toUtf8() + '\n';
        updates += fill("update %1 %2\n", target, ref.section(u' ', 0, 0)).toUtf8();
        if (target != branch)
            keptAside << target;
    }
    if (!refs.isEmpty()) {
        // Only new objects, and git names each anew by its content.
        HOSTLER_LET(given, readFile(givenRefsFile(room)));
        for (const QByteArray &line : given.split('\n'))
            wanted += line.isEmpty() ? line : '^' + line.left(line.indexOf(' ')) + '\n';
        HOSTLER_LET(pack, standIn.run({"pack-objects", "--quiet", "--revs", "--stdout"}, wanted));
        HOSTLER_TRY(user.run({"index-pack", "--stdin", "--strict"}, pack));
        const auto lock = lockRepository(worksite.checkout().gitFolder);
        HOSTLER_TRY(user.run({"update-ref", "--stdin"}, updates));
    }
    // The index follows the branch. The files stay, so what the branch lacks shows as not committed.
    HOSTLER_LET(inWorktree, worksite.inWorktree());
    HOSTLER_TRY(inWorktree.run({"reset", "--quiet", "--no-recurse-submodules"}));
    HOSTLER_TRY(removeAll(folder));
    return keptAside.isEmpty() ? QStringList()
                               : QStringList("The agent's other refs are kept as " + someOf(keptAside) + u'.');
}

} // namespace hostler
