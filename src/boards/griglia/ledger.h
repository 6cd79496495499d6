#pragma once

#include "boards/griglia/snapshot.h"
#include "core/griglia_config.h"
#include "store/store.h"

namespace hostler::griglia {

/// What the store holds of one board. Each of the board's tasks is one task here, queued again for every session, and
/// is pending until a snapshot has shown what became of it.
class Ledger {
public:
    /// How often in a row a session has left a task open.
    struct Misses {
        QString key;
        int count = 0;
        QDateTime retryAt;

        static void fields(auto &self, auto &&field)
        {
            field("item", self.key);
            field("count", self.count);
            field("retry_at", self.retryAt);
        }
    };

    Ledger(Store &store, BoardId board);

    /// By their items' keys.
    std::map<QString, Task> pendingTasks() const;
    Result<Task> queue(const GrigliaConfig &config, const Item &item);
    /// `task` has its final state. With no `misses`, the count starts again.
    Result<void> settle(const Task &task, const QString &key, const QString &notice,
                        const std::optional<Misses> &misses);

    const std::map<QString, Misses> &misses() const { return m_misses; }
    Result<void> forgive(const QString &key);

private:
    Store &m_store;
    BoardId m_board;
    std::map<QString, Misses> m_misses;
};

} // namespace hostler::griglia
