#pragma once

// The owner's choices about who may run here, and how.

#include "boards/multica/site.h"

namespace hostler::multica {

/// The person's own rule, else the workspace's, else the default. A standing answer to a request comes before all.
GuestPolicy policyFor(const Site &site, const QString &person, GuestScope scope);

/// The workspace's rule, then one for each other member.
Result<std::vector<GuestRule>> guestRules(const Site &site);
/// `typed` is a member's address or id, or empty for the workspace. Without a policy the rule is taken back.
Result<void> setGuestRule(Site &site, const QString &typed, GuestScope scope, std::optional<GuestPolicy> policy);

} // namespace hostler::multica
