#include "engine/fallback.h"

#include "tools/catalog.h"

namespace hostler {
namespace {

constexpr qint64 kEventsRecalled = 200;
constexpr qsizetype kLongestRecap = 24LL * 1024;

QString recapLineOf(const Event &event)
{
    switch (event.kind) {
    case EventKind::Text:
    case EventKind::Output: return "It said: " + abridged(event.text, 2000);
    case EventKind::ToolCall: return fill("It called %1: %2", event.name, abridged(event.text, 500));
    case EventKind::ToolResult: return event.text.isEmpty() ? QString() : "The result: " + abridged(event.text, 500);
    case EventKind::ToolError: return "That failed: " + abridged(event.text, 500);
    case EventKind::Request:
    case EventKind::Diagnostics:
    case EventKind::Thinking:
    case EventKind::Notice: return {};
    }
    Q_UNREACHABLE();
}

Result<QString> recapOf(Store &store, const Task &task)
{
    HOSTLER_LET(page, store.eventsBefore(task.id, std::numeric_limits<qint64>::max(), kEventsRecalled));
    QString recap;
    for (auto event = page.events.rbegin();
         event != page.events.rend() && event->number > task.earlierEvents && recap.size() < kLongestRecap; ++event) {
        if (const QString line = recapLineOf(*event); !line.isEmpty())
            recap.prepend("> " + line.trimmed().replace(u'\n', "\n> ") + u'\n');
    }
    return withoutFileMentions(recap.trimmed());
}

} // namespace

void addFallbacks(Capacity &capacity, const Settings &settings)
{
    const Capacity direct = capacity;
    for (const Hold &limit : direct.holds) {
        const auto isOtherTrouble = [&](const Hold &hold) { return hold.tool == limit.tool && !hold.isLimit(); };
        if (!limit.isLimit() || std::ranges::any_of(direct.holds, isOtherTrouble))
            continue;
        for (const QString &name : settings.tool(limit.tool).fallback) {
            const ToolKey other{name.toLower()};
            if (std::ranges::count(direct.holds, other, &Hold::tool) > 0 || name.isEmpty()
                || !findTool(settings, other, Environment::current()))
                continue;
            // One that is only busy is worth waiting for.
            std::erase(capacity.holds, limit);
            if (direct.has(other)) {
                capacity.fallbacks[limit.tool] = other;
                std::erase(capacity.unavailableTools, limit.tool);
                break;
            }
        }
    }
}

std::optional<QString> chooseTool(Task &task, const Capacity &capacity, const Settings &settings)
{
    const ToolKey own = task.ownTool();
    const auto fallback = capacity.fallbacks.find(own);
    const ToolKey next = fallback == capacity.fallbacks.end() ? own : fallback->second;
    // The tool that has begun the request knows most about it.
    const bool canGoOn = task.requestSent && !task.session.isEmpty() && capacity.hasItself(task.tool);
    if (next == task.tool || canGoOn)
        return std::nullopt;
    const ToolKey before = std::exchange(task.tool, next);
    task.standsInFor = next == own ? ToolKey() : own;
    task.handedFrom = task.requestSent ? before : ToolKey();
    const bool didNothing = task.session.isEmpty() || task.reason == Ending::SignedOut;
    if (before == own)
        task.ownSession = task.session;
    else if (!didNothing)
        task.ownSession.clear();
    task.session = next == own ? std::exchange(task.ownSession, {}) : QString();
    const QString ownName = toolNamed(settings, own).name;
    return next == own ? fill("%1 is back, and takes over.", ownName)
                       : fill("%1 has run out, so %2 takes over.", ownName, toolNamed(settings, next).name);
}

Result<void> adaptToHandover(Store &store, Task &task, Order &order)
{
    if (!task.standsInFor.text.isEmpty()) {
        task.model.clear();
        task.effort.clear();
        order.arguments.clear();
        order.serviceTier.clear();
    }
    if (task.handedFrom.text.isEmpty() || !task.session.isEmpty())
        return {};
    HOSTLER_LET(recap, recapOf(store, task));
    if (!recap.isEmpty())
        order.prompt =
            promptFrom("handover", {{"tool", task.handedFrom.text}, {"recap", recap}, {"request", order.prompt}});
    return {};
}

} // namespace hostler
