#pragma once

#include "core/order.h"
#include "core/secrets.h"
#include "core/settings.h"
#include "tools/acp_traits.h"

#include <QJsonObject>

namespace hostler {

enum class DialectKind { Plain, ClaudeStreamJson, CodexAppServer, Acp, PiJson };

constexpr auto namesOf(DialectKind)
{
    using enum DialectKind;
    return std::to_array<Named<DialectKind>>({{Plain, "plain"},
                                              {ClaudeStreamJson, "claude-stream-json"},
                                              {CodexAppServer, "codex-app-server"},
                                              {Acp, "acp"},
                                              {PiJson, "pi-json"}});
}

/// All that a dialect needs to know about its run. It is kept in the run's folder, so that another engine can replay
/// the journal to the same state.
struct Brief {
    static constexpr int kFormat = 1;

    int format = kFormat;
    DialectKind dialect = DialectKind::Plain;
    QString prompt; ///< Empty when the tool got it as an argument.
    QString instructions;
    QString model;
    QString effort;
    QString session; ///< The one to resume.
    QString directory;
    QStringList otherFolders; ///< Where the agent may also edit.
    QString skillsFolder;
    QJsonObject mcpServers;
    QString serviceTier;
    Permissions permissions = Permissions::Project;
    QStringList writableFolders; ///< What a sandbox must open besides the directory.
    QString timeZone;            ///< The tool's TZ.
    std::optional<int> fileMask;
    Secrets secrets;
    QString credentials; ///< The digest of those that the tool started with.
    bool hasOwnCredential = false;
    AcpTraits acp;

    static void fields(auto &self, auto &&field)
    {
        field("format", self.format);
        field("dialect", self.dialect);
        field("prompt", self.prompt);
        field("instructions", self.instructions);
        field("model", self.model);
        field("effort", self.effort);
        field("session", self.session);
        field("directory", self.directory);
        field("other_folders", self.otherFolders);
        field("skills_folder", self.skillsFolder);
        field("mcp_servers", self.mcpServers);
        field("service_tier", self.serviceTier);
        field("has_own_credential", self.hasOwnCredential);
        field("permissions", self.permissions);
        field("writable_folders", self.writableFolders);
        field("time_zone", self.timeZone);
        field("file_mask", self.fileMask);
        field("secrets", self.secrets);
        field("credentials", self.credentials);
        field("acp", self.acp);
    }
};

} // namespace hostler
