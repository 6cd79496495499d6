#pragma once

#include "core/result.h"

#include <QHash>

namespace hostler::griglia {

/// A task as the board shows it.
struct Item {
    qint64 id = 0;
    QString key; ///< Unlike the id, it is not used again after the board's database is reset.
    QString title;
    QString notes;
    QString model;
    QString effort;
    bool isOpen = false;
    bool isWorking = false;
    bool isPaused = false;
    bool hasQuestion = false;
    bool isCompleted = false;
    bool isStopped = false;
    bool isReview = false;

    bool wantsWork() const { return isInLightSnapshot() || (isPaused && !isCompleted && !hasQuestion); }
    bool isInLightSnapshot() const { return (isOpen || isWorking) && !isCompleted && !hasQuestion; }
};

enum class Depth {
    Light, ///< Only the tasks that are open or working.
    Full,
};

struct Snapshot {
    Depth depth = Depth::Full;
    bool isMultitasking = false;
    std::optional<QDateTime> limitedUntil;
    std::vector<Item> items; ///< In the board's order.
    QHash<QString, std::size_t> indexByKey;
    qsizetype bytes = 0;

    const Item *find(const QString &key) const;

    /// Fails unless the output holds a whole document: part of one would look like tasks that have gone.
    static Result<Snapshot> parse(const QByteArray &output, const QString &agent, Depth depth);
};

} // namespace hostler::griglia
