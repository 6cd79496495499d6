#pragma once

// What Hostler keeps on the disk, and why.

#include "core/phrase.h"
#include "core/task.h"

namespace hostler {

enum class FolderKind { Worksite, Orphan, Clone };

constexpr auto namesOf(FolderKind)
{
    using enum FolderKind;
    return std::to_array<Named<FolderKind>>({{Worksite, "worksite"}, {Orphan, "orphan"}, {Clone, "clone"}});
}

enum class KeptAs {
    Active,
    Recent,      ///< It has not been idle for long enough.
    UnsavedWork, ///< It holds work that exists nowhere else.
    Listed,      ///< A clone of a repository that a workspace still has.
    Unchecked,
    Stuck, ///< Part of it cannot be removed.
};

constexpr auto namesOf(KeptAs)
{
    using enum KeptAs;
    return std::to_array<Named<KeptAs>>({{Active, "active"},
                                         {Recent, "recent"},
                                         {UnsavedWork, "unsaved_work"},
                                         {Listed, "listed"},
                                         {Unchecked, "unchecked"},
                                         {Stuck, "stuck"}});
}

struct DiskItem {
    FolderKind kind = FolderKind::Worksite;
    QString path;
    BoardId board; ///< Empty for a clone.
    TaskId task;   ///< The last one that worked there.
    QString title;
    qint64 bytes = 0;
    qint64 freeable = 0; ///< After a clean-up, what it has freed.
    std::optional<KeptAs> keptAs;
    Phrase why;
    std::optional<QDateTime> until; ///< When it will have been idle for long enough.

    void keep(KeptAs as, const Phrase &reason)
    {
        keptAs = as;
        why = reason;
    }

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("path", self.path);
        field("board", self.board);
        field("task", self.task);
        field("title", self.title);
        field("bytes", self.bytes);
        field("freeable", self.freeable);
        field("kept_as", self.keptAs);
        field("why", self.why);
        field("until", self.until);
    }
};

struct DiskGroup {
    BoardId board; ///< Empty for the clones.
    qint64 bytes = 0;
    qint64 freeable = 0;
    std::vector<DiskItem> items; ///< Largest first.

    static void fields(auto &self, auto &&field)
    {
        field("board", self.board);
        field("bytes", self.bytes);
        field("freeable", self.freeable);
        field("items", self.items);
    }
};

struct DiskReport {
    QStringList roots;
    std::vector<DiskGroup> groups; ///< Largest first.
    qint64 bytes = 0;
    qint64 freeable = 0;
    qint64 recordBytes = 0; ///< The store, journals and logs.
    std::optional<qint64> freeSpace;

    static void fields(auto &self, auto &&field)
    {
        field("roots", self.roots);
        field("groups", self.groups);
        field("bytes", self.bytes);
        field("freeable", self.freeable);
        field("record_bytes", self.recordBytes);
        field("free_space", self.freeSpace);
    }
};

} // namespace hostler
