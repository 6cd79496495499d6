#pragma once

#include "core/task.h"

namespace hostler {

enum class HoldKind { UsageLimit, Reserve, SignedOut, Paused, Draining, BrokenSettings, StoreFailing, LowDisk };

constexpr auto namesOf(HoldKind)
{
    using enum HoldKind;
    return std::to_array<Named<HoldKind>>({
        {UsageLimit, "usage_limit"},
        {Reserve, "reserve"},
        {SignedOut, "signed_out"},
        {Paused, "paused"},
        {Draining, "draining"},
        {BrokenSettings, "broken_settings"},
        {StoreFailing, "store_failing"},
        {LowDisk, "low_disk"},
    });
}

/// A reason why a tool, or the whole machine, takes no new task.
struct Hold {
    HoldKind kind = HoldKind::Paused;
    ToolKey tool; ///< Empty for the whole machine.
    QString message;
    std::optional<QDateTime> until;

    bool covers(const ToolKey &key) const { return tool.text.isEmpty() || tool == key; }
    /// Whether the user chose it, as against something having gone wrong.
    bool isDeliberate() const { return kind == HoldKind::Paused || kind == HoldKind::Draining; }
    bool isLimit() const { return kind == HoldKind::UsageLimit || kind == HoldKind::Reserve; }
    /// The message, with the end time in the reader's own time zone.
    QString describe() const;

    friend bool operator==(const Hold &, const Hold &) = default;

    static void fields(auto &self, auto &&field)
    {
        field("kind", self.kind);
        field("tool", self.tool);
        field("message", self.message);
        field("until", self.until);
    }
};

} // namespace hostler
