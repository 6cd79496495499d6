#pragma once

#include "core/environment.h"

#include <QJsonObject>

#include <chrono>

namespace hostler {

/// Where the skills lie inside `Order::skillsFolder`, each as NAME/SKILL.md.
inline constexpr const char *kSkillsInFolder = "/.claude/skills";

/// Whether a new worktree starts with the edits that the user has not committed.
enum class UserEdits { LeftOut, Included };

/// What a board wants of a task's next run.
struct Order {
    QString prompt;
    QString instructions;
    /// Whether a tool that takes no instructions must get them with the prompt.
    bool needsInstructions = false;

    QString worksite;         ///< A folder of Hostler's for a task that runs elsewhere or has no worktree.
    QStringList otherFolders; ///< Made if missing. The agent may edit there too.
    UserEdits userEdits = UserEdits::LeftOut;

    QStringList command;         ///< In place of the tool's program, with its fixed first arguments.
    bool isWholeCommand = false; ///< It is no known tool: `command` runs as it is, and its output is plain text.
    QStringList arguments;
    Environment variables; ///< They win over the tool's own.
    QString firstOnPath;
    QStringList readablePaths; ///< What a confined run needs besides its folders.
    QString skillsFolder;
    QStringList hiddenSkills;
    QJsonObject mcpServers; ///< By name: {command, args, env} or {url, headers}.
    QString serviceTier;
    std::chrono::milliseconds limitWithoutEngine{}; ///< Then the run is interrupted. Zero means no limit.
};

} // namespace hostler
