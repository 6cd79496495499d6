#include "engine/quotas.h"

#include "tools/catalog.h"

namespace hostler {

Quotas::Quotas(Store &store, Holds &holds)
    : m_store(store)
    , m_holds(holds)
    , m_windows(store.quotas().valueOr({}))
{
}

void Quotas::report(const ToolKey &tool, const std::vector<Quota> &windows)
{
    if (windows.empty())
        return;
    std::vector<Quota> &known = m_windows[tool];
    if (!known.empty() && known.front().seenAt >= windows.front().seenAt)
        return;
    const auto figures = [](const Quota &quota) { return std::pair(quota.usedPercent, quota.resetsAt); };
    if (std::ranges::equal(std::exchange(known, windows), windows, {}, figures, figures))
        return;
    std::ignore = m_store.saveQuotas(tool, windows); // The tool's next run reports them again.
    emit changed();
}

std::optional<Quota> Quotas::of(const ToolKey &tool) const
{
    const auto found = m_windows.find(tool);
    std::optional<Quota> fullest;
    for (const Quota &window : found == m_windows.end() ? std::vector<Quota>() : found->second) {
        if (window.resetsAt > QDateTime::currentDateTimeUtc()
            && (!fullest || window.usedPercent > fullest->usedPercent))
            fullest = window;
    }
    return fullest;
}

void Quotas::keepReserves(const Settings &settings)
{
    for (const auto &[tool, windows] : m_windows) {
        const int reserve = settings.tool(tool).reserve.percent;
        std::optional<QDateTime> until;
        for (const Quota &window : windows) {
            if (reserve > 0 && window.usedPercent >= 100 - reserve && window.resetsAt > QDateTime::currentDateTimeUtc())
                until = std::max(until, std::optional(window.resetsAt));
        }
        // Placing it again would only ever make it longer.
        for (const Hold &hold : m_holds.covering(tool)) {
            if (hold.kind == HoldKind::Reserve && hold.until != until)
                m_holds.lift(HoldKind::Reserve, tool);
        }
        if (!until)
            continue;
        const QString message = fill("%1 has used its quota down to the %2% that tools.%3.reserve keeps for you.",
                                     toolNamed(settings, tool).name, reserve, tool);
        std::ignore =
            m_holds.place({.hold = {.kind = HoldKind::Reserve, .tool = tool, .message = message, .until = until}});
    }
}

} // namespace hostler
