#pragma once

#include <QStringList>

#include <vector>

namespace hostler {

struct FileChange {
    QString path;
    qint64 added = 0;
    qint64 removed = 0;
    bool binary = false;
    qint64 patchBytes = 0; ///< Its part of the patch, which has the files in the same order.

    static void fields(auto &self, auto &&field)
    {
        field("path", self.path);
        field("added", self.added);
        field("removed", self.removed);
        field("binary", self.binary);
        field("patch_bytes", self.patchBytes);
    }
};

struct CommitSummary {
    QString id;
    QString subject;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("subject", self.subject);
    }
};

/// What a task did since its base, committed or not.
struct Changes {
    std::vector<CommitSummary> commits; ///< Oldest first.
    QStringList uncommitted;
    QStringList nestedWork; ///< Submodules and repositories inside the worktree with work that no diff shows.
    QString warning;
    std::vector<FileChange> files;
    QByteArray patch;
    bool patchIsCut = false;

    static void fields(auto &self, auto &&field)
    {
        field("commits", self.commits);
        field("uncommitted", self.uncommitted);
        field("nested_work", self.nestedWork);
        field("warning", self.warning);
        field("files", self.files);
        field("patch", self.patch);
        field("patch_is_cut", self.patchIsCut);
    }
};

/// What exists only in a task's folder and branch.
struct Losses {
    qint64 commits = 0;
    QStringList uncommitted;
    QStringList nestedWork;

    bool isEmpty() const { return commits == 0 && uncommitted.isEmpty() && nestedWork.isEmpty(); }
    friend bool operator==(const Losses &, const Losses &) = default;

    static void fields(auto &self, auto &&field)
    {
        field("commits", self.commits);
        field("uncommitted", self.uncommitted);
        field("nested_work", self.nestedWork);
    }
};

} // namespace hostler
