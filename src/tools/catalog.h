#pragma once

#include "core/views.h"
#include "tools/brief.h"

namespace hostler {

struct SignInMethod {
    QString command;            ///< What the user types.
    QStringList checkArguments; ///< With these the tool exits 0 if it has a credential. Else its dialect tells.
    QString folderVariable;
    QString folder;
    QStringList files; ///< In the folder.
    QStringList variables;

    static void fields(auto &self, auto &&field)
    {
        field("command", self.command);
        field("check_arguments", self.checkArguments);
        field("folder_variable", self.folderVariable);
        field("folder", self.folder);
        field("files", self.files);
        field("variables", self.variables);
    }
};

/// What a confined run gets of the user's own set-up of a tool. The files are in the folder of its sign-in.
struct ConfinedNeeds {
    QStringList variables; ///< A name may end in *.
    QString login;
    QStringList loginKeys; ///< Empty for all.
    /// It gets the refresh token too, which stays valid when it is used.
    bool renewsInside = false;
    QStringList settings;
    QStringList settingKeys;

    static void fields(auto &self, auto &&field)
    {
        field("variables", self.variables);
        field("login", self.login);
        field("login_keys", self.loginKeys);
        field("renews_inside", self.renewsInside);
        field("settings", self.settings);
        field("setting_keys", self.settingKeys);
    }
};

/// A folder of programs that confined runs may read.
struct Toolchain {
    QString folder;
    QString variable; ///< Names the folder to a program that would look for it in the private home.

    static void fields(auto &self, auto &&field)
    {
        field("folder", self.folder);
        field("variable", self.variable);
    }
};

/// One row of resources/tools.json, or one made from config.toml.
struct Tool {
    ToolKey key;
    QString name;
    QString program;
    QStringList firstArguments; ///< The rest of a user's `command`.
    QString install;
    bool isBuiltIn = true;
    bool isSuggested = false;
    DialectKind dialect = DialectKind::Plain;
    QStringList arguments;
    QStringList projectArguments;
    QStringList unrestrictedArguments;
    QStringList modelArguments;
    QStringList effortArguments;
    QStringList resumeArguments;
    QStringList folderArguments;
    QStringList skillsArguments;
    QStringList hiddenSkillArguments;
    QStringList mcpArguments;
    QStringList mcpServerArguments;
    QStringList reservedSwitches; ///< These two would break the protocol or the mode, so a board may not pass them.
    QStringList reservedOptions;
    QStringList modelListArguments;
    QStringList skillFolders;
    QStringList setVariables;
    QStringList unsetVariables;
    QStringList runVariables;     ///< For a run only, and only those that are not set.
    QStringList inquiryVariables; ///< For the questions about its version, sign-in and models.
    QStringList files;            ///< Of resources/tools, put into {files}.
    bool sandboxed = false;
    SignInMethod signIn;
    AcpTraits acp;
    ConfinedNeeds confined;

    bool isTemplate() const { return !isBuiltIn && dialect == DialectKind::Plain; }

    static void fields(auto &self, auto &&field)
    {
        field("key", self.key);
        field("name", self.name);
        field("program", self.program);
        field("install", self.install);
        field("suggested", self.isSuggested);
        field("dialect", self.dialect);
        field("arguments", self.arguments);
        field("project_arguments", self.projectArguments);
        field("unrestricted_arguments", self.unrestrictedArguments);
        field("model_arguments", self.modelArguments);
        field("effort_arguments", self.effortArguments);
        field("resume_arguments", self.resumeArguments);
        field("folder_arguments", self.folderArguments);
        field("skills_arguments", self.skillsArguments);
        field("hidden_skill_arguments", self.hiddenSkillArguments);
        field("mcp_arguments", self.mcpArguments);
        field("mcp_server_arguments", self.mcpServerArguments);
        field("reserved_switches", self.reservedSwitches);
        field("reserved_options", self.reservedOptions);
        field("model_list_arguments", self.modelListArguments);
        field("skill_folders", self.skillFolders);
        field("set_variables", self.setVariables);
        field("unset_variables", self.unsetVariables);
        field("run_variables", self.runVariables);
        field("inquiry_variables", self.inquiryVariables);
        field("files", self.files);
        field("acp", self.acp);
        field("confined", self.confined);
        field("sandboxed", self.sandboxed);
        field("sign_in", self.signIn);
    }
};

/// A tool as this user has it.
struct InstalledTool {
    Tool tool;
    ToolSettings settings;
    QString program;         ///< The absolute path.
    Environment environment; ///< The caller's, then the row's, then the user's `env`.

    QStringList command() const { return QStringList(program) + tool.firstArguments; }
};

/// The built-in tools, then the user's.
std::vector<Tool> knownTools(const Settings &settings);
/// For a key that is no longer known, a row with only that as its name.
Tool toolNamed(const Settings &settings, const ToolKey &key);

/// Looks the tool up now, on the PATH of `environment` and then on that of the user's shell.
Result<InstalledTool> locate(const Tool &tool, const Settings &settings, Environment environment);
std::vector<InstalledTool> installedTools(const Settings &settings, const Environment &environment);
/// An empty key picks the default tool.
Result<InstalledTool> findTool(const Settings &settings, const ToolKey &key, const Environment &environment);
/// A known tool, started by another command with fixed first arguments.
Result<InstalledTool> findToolAs(Settings settings, const ToolKey &key, const QStringList &command,
                                 const Environment &environment);
Result<InstalledTool> findToolFor(Settings settings, const ToolKey &key, const Order &order,
                                  const Environment &environment);

const std::vector<Toolchain> &toolchains();

/// The download caches of the package managers on PATH, created if missing: a sandbox opens only what exists.
QStringList prepareCacheFolders(const Environment &environment);

} // namespace hostler
