#pragma once

// What the user does to a workspace's runtimes, on any machine.

#include "boards/multica/workspace.h"

namespace hostler::multica {

void listRuntimes(Workspace &workspace, const Done<std::vector<RuntimeView>> &done);
void listGuests(Workspace &workspace, const QString &runtime, const Done<std::vector<GuestAgent>> &done);
void setVisibility(Workspace &workspace, const QString &runtime, Visibility visibility, const Done<QString> &done);
void renameRuntime(Workspace &workspace, const QString &runtime, const QString &name, const Done<QString> &done);
void deleteRuntime(Workspace &workspace, const QString &runtime, const Done<QString> &done);

void listProfiles(Workspace &workspace, const Done<std::vector<RuntimeProfile>> &done);
void createProfile(Workspace &workspace, const RuntimeProfile &profile, const Done<RuntimeProfile> &done);
void deleteProfile(Workspace &workspace, const QString &profile, const Done<QString> &done);

} // namespace hostler::multica
