#include "engine/holds.h"

#include "core/log.h"

namespace hostler {
namespace {

/// Timers stand still while the machine sleeps, so a long wait is made in steps.
constexpr qint64 kLongestWaitMs = 60'000;

bool outlastsEngine(HoldKind kind)
{
    switch (kind) {
    case HoldKind::UsageLimit:
    case HoldKind::SignedOut:
    case HoldKind::Paused: return true;
    case HoldKind::Reserve:
    case HoldKind::Draining:
    case HoldKind::BrokenSettings:
    case HoldKind::LowDisk:
    case HoldKind::StoreFailing: return false;
    }
    Q_UNREACHABLE();
}

} // namespace

Holds::Holds(Store &store, std::vector<StoredHold> stored)
    : m_store(store)
    , m_holds(std::move(stored))
{
    m_expiry.setSingleShot(true);
    m_expiry.setTimerType(Qt::PreciseTimer);
    connect(&m_expiry, &QTimer::timeout, this, &Holds::liftExpired);
    liftExpired();
}

std::vector<Hold> Holds::all() const
{
    std::vector<Hold> holds;
    std::ranges::transform(m_holds, std::back_inserter(holds), &StoredHold::hold);
    return holds;
}

std::vector<Hold> Holds::covering(const ToolKey &tool) const
{
    std::vector<Hold> holds = all();
    std::erase_if(holds, [&](const Hold &hold) { return !hold.covers(tool); });
    return holds;
}

Result<void> Holds::place(StoredHold fresh)
{
    const auto existing = std::ranges::find_if(m_holds, [&](const StoredHold &entry) {
        return entry.hold.kind == fresh.hold.kind && entry.hold.tool == fresh.hold.tool;
    });
    if (existing == m_holds.end()) {
        writeLog(fresh.hold.isDeliberate() ? LogLevel::Info : LogLevel::Warning, "hold", fresh.hold.describe());
        m_holds.push_back(fresh);
    } else {
        fresh.hold.until = std::max(fresh.hold.until, existing->hold.until);
        if (existing->hold == fresh.hold && !outlastsEngine(fresh.hold.kind))
            return {};
        *existing = fresh;
    }
    auto saved = outlastsEngine(fresh.hold.kind) ? m_store.saveHold(fresh) : Result<void>();
    m_expiry.start(0);
    emit changed();
    return saved;
}

void Holds::lift(HoldKind kind, const std::optional<ToolKey> &tool)
{
    liftIf([&](const Hold &hold) { return hold.kind == kind && hold.tool == tool.value_or(hold.tool); });
}

void Holds::liftIf(const std::function<bool(const Hold &)> &condition)
{
    const auto lifted = std::erase_if(m_holds, [&](const StoredHold &entry) {
        if (!condition(entry.hold))
            return false;
        logInfo("hold", "lifted: %1 %2", nameOf(entry.hold.kind), entry.hold.tool);
        // If the row stays, the next engine lifts it for the same reason.
        if (outlastsEngine(entry.hold.kind))
            std::ignore = m_store.removeHold(entry.hold);
        return true;
    });
    if (lifted > 0)
        emit changed();
}

void Holds::liftExpired()
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    std::optional<qint64> wait;
    for (const StoredHold &entry : m_holds) {
        if (entry.hold.until && *entry.hold.until > now)
            wait = std::min(now.msecsTo(*entry.hold.until), wait.value_or(kLongestWaitMs));
    }
    if (wait)
        m_expiry.start(static_cast<int>(*wait));
    liftIf([&](const Hold &hold) { return hold.until && *hold.until <= now; });
}

} // namespace hostler
