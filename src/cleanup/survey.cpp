#include "cleanup/survey.h"

#include "core/files.h"
#include "core/json.h"
#include "platform/folder_tree.h"
#include "store/store.h"
#include "worksite/clones.h"
#include "worksite/marker.h"

#include <QDir>

namespace hostler::cleanup {
namespace {

struct Roots {
    QStringList paths;

    static void fields(auto &self, auto &&field) { field("roots", self.paths); }
};

/// Two levels above a worksite.
QString rootOf(const QString &folder)
{
    return folder.section(u'/', 0, -3);
}

QStringList plainFoldersIn(const QString &folder)
{
    QStringList paths;
    for (const QString &name : QDir(folder).entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot, QDir::NoSort)) {
        if (const QString path = folder + u'/' + name; platform::isPlainFolder(path.toStdString()))
            paths << path;
    }
    return paths;
}

/// In a file, because the folders of a store that was lost must still be found.
QStringList rememberRoots(const Profile &profile, const QStringList &used)
{
    const QStringList known = decodeRecord<Roots>(readFile(profile.rootsFile()).valueOr({})).valueOr({}).paths;
    QStringList all = known + used;
    all.removeDuplicates();
    if (all != known)
        std::ignore = replaceFile(profile.rootsFile(), encodeRecord(Roots{all})); // On a full disk, next time.
    std::ranges::transform(all, all.begin(), resolvedPath);
    all.removeDuplicates();
    all.removeIf([](const QString &root) { return !QFileInfo(root).isDir(); });
    return all;
}

void addTask(Site &site, const PastTask &past)
{
    const Task &task = past.task;
    site.last = past;
    site.isActive |= !task.isFinished() || task.delivery == Delivery::Pending;
    site.lastRun = std::max(site.lastRun, task.endedAt.value_or(task.createdAt));
    if (const QString folder = resolvedPath(task.checkout.gitFolder); !site.userGitFolders.contains(folder))
        site.userGitFolders << folder;
}

void findFolders(const Profile &profile, const QString &root, std::map<QString, Site> &recorded, Survey &survey)
{
    const QString trash = trashPrefixOf(profile);
    for (const QString &group : plainFoldersIn(root)) {
        for (const QString &folder : plainFoldersIn(group)) {
            if (QFileInfo(folder).fileName().startsWith(trash)) {
                survey.leftovers << folder;
            } else if (group == clonesFolderIn(root)) {
                survey.clones << folder;
            } else if (isFolderOf(profile, folder)) {
                Site &site = survey.sites.emplace_back(std::move(recorded[folder]));
                site.folder = folder;
                if (!site.last)
                    site.lastRun = QFileInfo(folder + u'/' + kMarkerName).lastModified().toUTC();
            }
        }
    }
}

} // namespace

QString worksiteFolderOf(const Task &task)
{
    const QString folder = !task.worksite.isEmpty()             ? task.worksite
                           : task.checkout.repository.isEmpty() ? QString()
                                                                : QFileInfo(task.checkout.directory).path();
    const QString root = resolvedPath(rootOf(folder));
    return root.isEmpty() ? folder : root + u'/' + folder.section(u'/', -2);
}

QString trashPrefixOf(const Profile &profile)
{
    return fill(".hostler-trash-%1-", digestOf(profile.folder(), 12));
}

Result<Survey> Survey::take(const Profile &profile, const QString &root, const std::optional<QDateTime> &oldHistory,
                            const std::stop_token &stop)
{
    Survey survey;
    std::map<QString, Site> recorded;
    QStringList roots(root);
    HOSTLER_LET(store, Store::open(profile.storeFile()));
    HOSTLER_TRY(store.forEachTaskAfter(0, [&](const PastTask &past) {
        const Task &task = past.task;
        const QString folder = worksiteFolderOf(task);
        survey.lastPosition = task.queuePosition;
        if (!folder.isEmpty() && !roots.contains(rootOf(folder)))
            roots << rootOf(folder);
        // A root that is missing may be on a disk that is unplugged.
        const bool isThere = !folder.isEmpty() && (QFile::exists(folder) || !QFile::exists(rootOf(folder)));
        if (isThere)
            addTask(recorded[folder], past);
        else if (task.isFinished() && task.delivery != Delivery::Pending && oldHistory
                 && task.endedAt.value_or(task.createdAt) < *oldHistory)
            survey.tasksWithoutFolder.push_back(task.id);
    }));
    survey.roots = rememberRoots(profile, roots);
    for (const QString &each : std::as_const(survey.roots)) {
        if (stop.stop_requested())
            return failure("The clean-up was interrupted.");
        findFolders(profile, each, recorded, survey);
    }
    return survey;
}

} // namespace hostler::cleanup
