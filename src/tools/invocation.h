#pragma once

#include "tools/catalog.h"

namespace hostler {

/// What one run asks of its tool.
struct Assignment {
    QString prompt;
    QString instructions;
    QString model; ///< Empty leaves it to the tool's setting, then to the tool.
    QString effort;
    QString session;
    QString directory;
    QStringList writableFolders;
};

struct Invocation {
    QStringList arguments; ///< The first is the program.
    Brief brief;
};

Invocation invocationOf(const InstalledTool &installed, const Assignment &assignment);

/// Refuses a prompt that could never reach the tool.
Result<void> checkPromptFits(const Tool &tool, const QString &prompt);

Secrets secretsOf(const InstalledTool &installed);

} // namespace hostler
