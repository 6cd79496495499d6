#pragma once

#include "cleanup/survey.h"
#include "cleanup/unsaved_work.h"
#include "core/disk_views.h"
#include "core/settings.h"

namespace hostler::cleanup {

enum class Mode {
    Report,
    Clean,
    Routine, ///< Cleans, measures nothing that stays, and passes over what it has looked at lately.
};

/// When a worksite that was kept is worth another look, unless its facts change.
struct Reminder {
    QDateTime lastRun;
    bool wasFinished = false;
    QDateTime nextLook;
};

using Reminders = std::map<QString, Reminder>;

/// What a pass needs of the engine. Each call comes from the pass's thread, and waits.
struct EngineCalls {
    std::function<BoardReview(const std::vector<PastTask> &)> review;
    /// Renames `path`, in the site, to `trash`, unless a task has wanted the site since `position` in the queue.
    std::function<Result<void>(const Site &, qint64 position, const QString &path, const QString &trash)> takeAway;
    /// Runs a job that takes a lock which a starting task may wait for, at the usual priority.
    std::function<Result<void>(std::function<Result<void>()>)> atOnce;
};

/// One look at all the folders of a profile. It blocks.
class Pass {
public:
    struct Plan {
        Profile profile;
        Settings settings;
        Environment environment; ///< For git.
        Mode mode = Mode::Report;
        std::stop_token stop;
    };

    Pass(Plan plan, EngineCalls engine, Reminders reminders);

    Result<DiskReport> run();

    const Survey &survey() const { return m_survey; }
    const Reminders &reminders() const { return m_reminders; }

private:
    bool isFinished(const Site &site) const;
    Timeout ageFor(const Site &site) const;
    bool isWorthALook(const Site &site) const;
    DiskItem examine(const Site &site, const Git &git, RemoteTips &remotes);
    Result<void> judge(const Site &site, const Contents &contents, Inspection &inspection, DiskItem &item);
    Result<void> remove(const Site &site, const Contents &contents, const Inspection &inspection, DiskItem &item);
    void removeCaches(const Site &site, const Contents &contents, const Inspection &inspection, DiskItem &item);
    DiskItem examineClone(const QString &clone, const Git &git);
    DiskItem examineLeftover(const QString &trash) const;
    Phrase whyRecent(const Site &site) const;
    void remind(const Site &site, const DiskItem &item);
    void removeOldJournals() const;

    qint64 sizeOf(const QString &path) const;
    QString trashBeside(const QString &folder) const;
    Result<void> empty(const QString &trash) const;

    Plan m_plan;
    EngineCalls m_engine;
    Reminders m_earlier;
    Reminders m_reminders;
    Survey m_survey;
    BoardReview m_review;
};

} // namespace hostler::cleanup
