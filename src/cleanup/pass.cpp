#include "cleanup/pass.h"

#include "core/files.h"
#include "core/free_space.h"
#include "core/log.h"
#include "platform/folder_tree.h"
#include "worksite/clones.h"
#include "worksite/marker.h"

#include <QDir>
#include <QUuid>

namespace hostler::cleanup {
namespace {

/// Looking again may mean asking a remote.
constexpr qint64 kSecondsBetweenLooks = 6LL * 3600;

std::optional<QDateTime> dueAfter(const QDateTime &since, Timeout age)
{
    return age ? std::optional(since.addMSecs(age->count())) : std::nullopt;
}

bool hasPassed(const std::optional<QDateTime> &moment)
{
    return moment && *moment <= QDateTime::currentDateTimeUtc();
}

/// As `git worktree prune` does, unless a reply has made the worktree again.
Result<void> unregister(const Registration &registration)
{
    const RepositoryLock lock(registration.gitFolder);
    const QString dotGit = registration.worktree + "/.git";
    if (QFile::exists(dotGit) || pointerIn(registration.ownFolder + "/gitdir", {}) != dotGit
        || QFileInfo(registration.ownFolder).path() != registration.gitFolder + "/worktrees")
        return {};
    return removeAll(registration.ownFolder);
}

DiskReport reportOf(std::vector<DiskItem> items)
{
    std::ranges::sort(items, {}, [](const DiskItem &item) { return std::tuple(-item.bytes, item.path); });
    DiskReport report;
    for (DiskItem &item : items) {
        const auto found = std::ranges::find(report.groups, item.board, &DiskGroup::board);
        DiskGroup &group = found == report.groups.end() ? report.groups.emplace_back(DiskGroup{item.board}) : *found;
        group.bytes += item.bytes;
        group.freeable += item.freeable;
        report.bytes += item.bytes;
        report.freeable += item.freeable;
        group.items.push_back(std::move(item));
    }
    std::ranges::sort(report.groups, std::greater(), &DiskGroup::bytes);
    return report;
}

} // namespace

Pass::Pass(Plan plan, EngineCalls engine, Reminders reminders)
    : m_plan(std::move(plan))
    , m_engine(std::move(engine))
    , m_earlier(std::move(reminders))
{
}

Result<DiskReport> Pass::run()
{
    const Profile &profile = m_plan.profile;
    const QString root = m_plan.settings.workspacesFolder(m_plan.environment);
    const Timeout history = m_plan.settings.keepHistory;
    HOSTLER_LET(git, Git::find(m_plan.environment, m_plan.stop));
    HOSTLER_LET(survey,
                Survey::take(profile, root, dueAfter(QDateTime::currentDateTimeUtc(), history ? -*history : history),
                             m_plan.stop));
    m_survey = std::move(survey);
    std::vector<PastTask> idle;
    for (const Site &site : m_survey.sites) {
        if (site.last && !site.isActive)
            idle.push_back(*site.last);
    }
    m_review = m_engine.review(idle);
    if (m_plan.mode != Mode::Report)
        removeOldJournals();

    RemoteTips remotes(git.withSilenceLimit(m_plan.settings.fetchTimeout), m_survey.clones);
    std::vector<DiskItem> items;
    for (const QString &trash : std::as_const(m_survey.leftovers))
        items.push_back(examineLeftover(trash));
    for (const Site &site : m_survey.sites) {
        if (m_plan.stop.stop_requested())
            return failure("The clean-up was interrupted.");
        if (m_plan.mode != Mode::Routine || isWorthALook(site))
            remind(site, items.emplace_back(examine(site, git, remotes)));
        else if (auto earlier = m_earlier.extract(site.folder))
            m_reminders.insert(std::move(earlier));
    }
    for (const QString &clone : std::as_const(m_survey.clones)) {
        if (isFolderOf(profile, clone))
            items.push_back(examineClone(clone, git));
    }

    DiskReport report = reportOf(std::move(items));
    report.roots = m_survey.roots;
    report.freeSpace = freeSpaceAt(root);
    for (const QString &path : {profile.storeFile(), profile.storeFile() + "-wal", profile.runsFolder(),
                                profile.damagedFolder(), QFileInfo(profile.logFile()).path()})
        report.recordBytes += sizeOf(path);
    return report;
}

bool Pass::isFinished(const Site &site) const
{
    return site.last && m_review.finished.contains(site.last->task.id);
}

Timeout Pass::ageFor(const Site &site) const
{
    const Settings &settings = m_plan.settings;
    return !site.last ? settings.keepOrphans : isFinished(site) ? settings.keepFinished : settings.keepOpen;
}

bool Pass::isWorthALook(const Site &site) const
{
    const auto found = m_earlier.find(site.folder);
    if (found != m_earlier.end() && found->second.lastRun == site.lastRun
        && found->second.wasFinished == isFinished(site) && !hasPassed(found->second.nextLook))
        return false;
    return !site.isActive
           && (hasPassed(dueAfter(site.lastRun, ageFor(site)))
               || hasPassed(dueAfter(site.lastRun, m_plan.settings.keepCaches)));
}

void Pass::remind(const Site &site, const DiskItem &item)
{
    const QDateTime later = QDateTime::currentDateTimeUtc().addSecs(kSecondsBetweenLooks);
    if (item.keptAs && !site.isActive)
        m_reminders[site.folder] = {site.lastRun, isFinished(site), std::min(item.until.value_or(later), later)};
}

DiskItem Pass::examine(const Site &site, const Git &git, RemoteTips &remotes)
{
    const Task task = site.last.value_or(PastTask()).task;
    DiskItem item{.kind = site.last ? FolderKind::Worksite : FolderKind::Orphan,
                  .path = site.folder,
                  .board = {site.folder.section(u'/', -2, -2)},
                  .task = task.id,
                  .title = site.last ? task.title : QFileInfo(site.folder).fileName(),
                  .bytes = m_plan.mode == Mode::Routine ? 0 : sizeOf(site.folder)};
    if (site.isActive) {
        item.keep(KeptAs::Active, phrase("Its task is active."));
        return item;
    }
    Inspection inspection(git, remotes, site.folder, site.userGitFolders);
    const auto contents = Contents::of(site.folder, m_plan.stop);
    if (const auto judged = contents ? judge(site, *contents, inspection, item) : contents.error(); !judged)
        item.keep(KeptAs::Unchecked, phrase("It could not be checked. %1", judged.error()));
    if (item.keptAs && contents)
        removeCaches(site, *contents, inspection, item);
    if (const auto removed = item.keptAs ? Result<void>() : remove(site, *contents, inspection, item); !removed)
        item.keep(KeptAs::Unchecked, removed.error().words());
    return item;
}

Result<void> Pass::judge(const Site &site, const Contents &contents, Inspection &inspection, DiskItem &item)
{
    const QDateTime idleSince = contents.idleSince(site.lastRun);
    std::optional<QDateTime> due = dueAfter(idleSince, ageFor(site));
    Phrase why = whyRecent(site);
    // Whoever asks wants to know now that a finished task's folder will never go by itself.
    if (hasPassed(due) || (isFinished(site) && m_plan.mode != Mode::Routine)) {
        const Task task = site.last.value_or(PastTask()).task;
        HOSTLER_LET(unsaved, inspection.unsavedWork(contents));
        HOSTLER_LET(work, unsaved ? unsaved : inspection.strayWork(task.checkout));
        if (work) {
            item.keep(KeptAs::UnsavedWork, *work);
            return {};
        }
        // On a board someone has said that it is done. Here nobody may have looked yet.
        HOSTLER_LET(hasOutput, isFinished(site) && !task.delivery ? inspection.hasIgnoredOutput(contents) : false);
        if (const auto later = dueAfter(idleSince, m_plan.settings.keepOpen);
            hasOutput && due && (!later || later > due)) {
            due = later;
            why = phrase("It holds files that git ignores, which you may want.");
        }
    }
    if (!hasPassed(due)) {
        item.keep(KeptAs::Recent, why);
        item.until = due;
    }
    return {};
}

Phrase Pass::whyRecent(const Site &site) const
{
    if (!site.last)
        return phrase("Hostler has no record of it.");
    if (m_review.unasked.contains(site.last->task.board))
        return phrase("Its board could not be asked whether it is finished.");
    return isFinished(site) ? phrase("It was in use a short while ago.")
                            : phrase("Its task may still be taken up again.");
}

Result<void> Pass::remove(const Site &site, const Contents &contents, const Inspection &inspection, DiskItem &item)
{
    if (m_plan.mode == Mode::Report) {
        item.freeable = item.bytes;
        return {};
    }
    // Asking git and the remote takes time, in which the user may have come back.
    HOSTLER_LET(now, Contents::of(site.folder, m_plan.stop));
    if (!now.isSameAs(contents))
        return failure("It changed while it was being checked.");
    HOSTLER_TRY(inspection.bringBranchUpToDate(site.last.value_or(PastTask()).task.checkout));
    // First renamed, so that no run ever finds half a folder.
    const QString trash = trashBeside(site.folder);
    HOSTLER_TRY(m_engine.takeAway(site, m_survey.lastPosition, site.folder, trash));
    logInfo("cleanup", "removing %1", site.folder);
    for (const Registration &registration : inspection.registrations())
        std::ignore = m_engine.atOnce([registration] { return unregister(registration); }); // Git prunes it too.
    if (const auto emptied = empty(trash); !emptied)
        item.keep(KeptAs::Stuck, emptied.error().words());
    item.freeable = item.bytes - sizeOf(trash);
    return {};
}

void Pass::removeCaches(const Site &site, const Contents &contents, const Inspection &inspection, DiskItem &item)
{
    if (!hasPassed(dueAfter(contents.idleSince(site.lastRun), m_plan.settings.keepCaches)))
        return;
    for (const Cache &cache : contents.caches) {
        if (!inspection.isDisposable(cache))
            continue;
        const qint64 bytes = m_plan.mode == Mode::Routine ? 0 : sizeOf(cache.path);
        if (m_plan.mode != Mode::Report) {
            const QString trash = trashBeside(site.folder);
            if (!m_engine.takeAway(site, m_survey.lastPosition, cache.path, trash) || !empty(trash))
                continue;
            logInfo("cleanup", "removed %1", cache.path);
        }
        item.freeable += bytes;
    }
}

DiskItem Pass::examineClone(const QString &clone, const Git &git)
{
    DiskItem item{.kind = FolderKind::Clone,
                  .path = clone,
                  .title = QFileInfo(clone).fileName().section(u'-', 0, -2),
                  .bytes = m_plan.mode == Mode::Routine ? 0 : sizeOf(clone)};
    const QDateTime lastUse = lastUseOfClone(clone);
    const auto isThisOne = [&](const QString &url) { return cloneNameOf(url) == QFileInfo(clone).fileName(); };
    if (std::ranges::any_of(m_review.repositories, isThisOne)) {
        item.keep(KeptAs::Listed, phrase("A workspace has this repository."));
    } else if (!m_review.unasked.empty()) {
        item.keep(KeptAs::Unchecked, phrase("A workspace could not be asked for its repositories."));
    } else if (const auto due = dueAfter(lastUse, m_plan.settings.keepClones); !hasPassed(due)) {
        item.keep(KeptAs::Recent, phrase("It was in use a short while ago."));
        item.until = due;
    } else if (m_plan.mode != Mode::Report && !git.isStopped()) {
        const QString trash = trashBeside(clone);
        const auto taken = m_engine.atOnce([clone, lastUse, trash]() -> Result<void> {
            const RepositoryLock lock(clone);
            return lastUseOfClone(clone) == lastUse ? renameFolder(clone, trash)
                                                    : failure("It changed while it was being checked.");
        });
        if (const auto removed = taken ? empty(trash) : taken; !removed)
            item.keep(KeptAs::Unchecked, removed.error().words());
        else
            logInfo("cleanup", "removed %1", clone);
    }
    item.freeable = item.keptAs ? 0 : item.bytes;
    return item;
}

DiskItem Pass::examineLeftover(const QString &trash) const
{
    const QString group = trash.section(u'/', -2, -2);
    DiskItem item{.kind = FolderKind::Orphan,
                  .path = trash,
                  .board = {group.startsWith(u'.') ? QString() : group},
                  .title = QFileInfo(trash).fileName(),
                  .bytes = sizeOf(trash)};
    if (const auto removed = m_plan.mode == Mode::Report ? Result<void>() : empty(trash); !removed)
        item.keep(KeptAs::Stuck, removed.error().words());
    item.freeable = item.keptAs ? 0 : item.bytes;
    return item;
}

void Pass::removeOldJournals() const
{
    for (const QFileInfo &file : QDir(m_plan.profile.damagedFolder()).entryInfoList({"*.journal"}, QDir::Files)) {
        if (hasPassed(dueAfter(file.lastModified(), m_plan.settings.keepJournals)))
            QFile::remove(file.filePath());
    }
}

qint64 Pass::sizeOf(const QString &path) const
{
    return qint64(platform::sizeOfTree(path.toStdString(), m_plan.stop).value_or(0));
}

QString Pass::trashBeside(const QString &folder) const
{
    return QFileInfo(folder).path() + u'/' + trashPrefixOf(m_plan.profile) + QUuid::createUuid().toString(QUuid::Id128);
}

Result<void> Pass::empty(const QString &trash) const
{
    const std::error_code error = platform::removeTree(trash.toStdString(), m_plan.stop);
    if (!error)
        return {};
    const Error problem = failure("Cannot remove %1: %2.", trash, causeOf(error));
    if (!m_plan.stop.stop_requested())
        logWarning("cleanup", "%1", problem.message);
    return problem;
}

} // namespace hostler::cleanup
