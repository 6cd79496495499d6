#pragma once

#include "store/store.h"

#include <QTimer>

namespace hostler {

/// The reasons not to start tasks. Those that a new engine could not see for itself are kept in the store.
class Holds : public QObject {
    Q_OBJECT

public:
    Holds(Store &store, std::vector<StoredHold> stored);

    const std::vector<StoredHold> &entries() const { return m_holds; }
    std::vector<Hold> all() const;
    std::vector<Hold> covering(const ToolKey &tool) const;

    /// Replaces the hold of the same kind on the same tool. It is in force even if it cannot be stored.
    Result<void> place(StoredHold fresh);
    /// Without a tool, lifts all holds of that kind.
    void lift(HoldKind kind, const std::optional<ToolKey> &tool = {});

signals:
    void changed();

private:
    void liftIf(const std::function<bool(const Hold &)> &condition);
    void liftExpired();

    Store &m_store;
    std::vector<StoredHold> m_holds;
    QTimer m_expiry;
};

} // namespace hostler
