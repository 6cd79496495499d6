#pragma once

#include "boards/board.h"
#include "keeper/records.h"
#include "tools/catalog.h"
#include "worksite/git.h"

#include <stop_token>

namespace hostler {

/// From the polite request to the kill.
inline constexpr std::chrono::seconds kGraceTime{5};

struct RunPlan {
    Task task;
    Order order;
    Settings settings;
    Environment environment;
};

/// A run on disk, and the keeper and processes behind it. The launch record is written last, and the keeper makes the
/// journal first, so the files that exist tell how far a dead engine had got.
class RunFolder {
public:
    RunFolder(Profile profile, RunId id);

    const RunId &id() const { return m_id; }
    const keeper::RunFiles &files() const { return m_files; }

    /// Makes the worksite, then the records that a keeper starts from. Returns what the user should be told. Blocks.
    Result<QStringList> prepare(const RunPlan &plan, const std::stop_token &stop) const;

    /// Whether the tool has yet to be started, by this engine or by one that died.
    bool awaitsKeeper() const;
    /// Safe if another keeper is starting at the same time. Blocks.
    Result<void> startKeeper(std::optional<int> fileMask) const;
    bool keeperIsAlive() const;

    bool hasJournal() const;
    bool hasExitRecord() const;
    std::optional<keeper::ExitRecord> readExitRecord() const;
    std::optional<keeper::Limits> readLimits() const;
    std::optional<Brief> readBrief() const;

    /// Ends whatever still carries the run's id, the keeper too. Blocks until nothing does, or until `stop`.
    bool endLeftovers(const std::stop_token &stop) const;
    /// Gives the journal a second name that outlasts the folder, and returns it.
    std::optional<QString> keepJournalAside() const;
    void remove() const;

private:
    Result<QStringList> prepareDirectory(const RunPlan &plan, const std::stop_token &stop) const;
    /// What a tool's own sandbox must open for a commit.
    Result<QStringList> foldersForCommits(const RunPlan &plan, const std::stop_token &stop) const;
    Result<Git> gitFor(const RunPlan &plan, const std::stop_token &stop) const;
    QString path() const { return QString::fromStdString(m_files.folder); }
    QString briefFile() const { return path() + "/brief"; }

    Profile m_profile;
    RunId m_id;
    keeper::RunFiles m_files;
};

} // namespace hostler
