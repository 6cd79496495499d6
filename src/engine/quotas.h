#pragma once

#include "core/settings.h"
#include "engine/holds.h"

namespace hostler {

/// How much of its plan each tool last said that it has used, and the holds that keep a share for the user.
class Quotas : public QObject {
    Q_OBJECT

public:
    Quotas(Store &store, Holds &holds);

    /// Ignored unless it is newer than what is known.
    void report(const ToolKey &tool, const std::vector<Quota> &windows);
    /// The fullest window that has not been reset.
    std::optional<Quota> of(const ToolKey &tool) const;
    void keepReserves(const Settings &settings);

signals:
    void changed();

private:
    Store &m_store;
    Holds &m_holds;
    std::map<ToolKey, std::vector<Quota>> m_windows;
};

} // namespace hostler
