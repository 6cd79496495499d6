#pragma once

#include "core/task.h"

#include <QStringList>

#include <set>

namespace hostler {

struct PastTask {
    Task task;
    QString submission; ///< What its board calls it.

    static void fields(auto &self, auto &&field)
    {
        Task::fields(self.task, field);
        field("submission", self.submission);
    }
};

/// What a board says of the folders that Hostler keeps for it.
struct BoardReview {
    std::set<TaskId> finished; ///< The tasks whose worksite it has no more use for.
    QStringList repositories;  ///< The URLs that its agents may check out.
    std::set<BoardId> unasked; ///< Those that did not answer, so that nothing is known of them.
};

} // namespace hostler
