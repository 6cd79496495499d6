#pragma once

// The server sends facts and no prompt. This turns them into what the agent reads, and the variables that it gets.

#include "boards/multica/claim.h"
#include "boards/multica/site.h"

namespace hostler::multica {

QString requestOf(const Claim &claim, Brand brand);
QString instructionsOf(const ClaimRecord &record, Brand brand);
/// The agent's own variables, without those that are the machine's or ours to set.
Environment customVariablesOf(const Claim &claim);
Order orderOf(const Site &site, const ClaimRecord &record, const Task &task);

/// The stock CLI, if it is installed.
std::optional<QString> findStockCli(const Profile &profile, Brand brand);

/// Writes the trailer that the checkouts' commit hook adds, or nothing if the workspace has turned that off.
Result<void> writeCoAuthor(const Site &site, const ClaimRecord &record);

} // namespace hostler::multica
