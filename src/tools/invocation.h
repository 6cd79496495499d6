#pragma once

#include "tools/catalog.h"

namespace hostler {

/// What one run asks of its tool.
struct Assignment {
    Task task;
    Order order;
    QString filesFolder;         ///< Where `Invocation::files` will lie.
    QStringList writableFolders; ///< What a sandbox must open besides the order's folders.
};

struct Invocation {
    QStringList arguments; ///< The first is the program.
    Environment environment;
    QMap<QString, QByteArray> files;
    Brief brief;
};

Invocation invocationOf(const InstalledTool &installed, const Assignment &assignment);

/// Refuses a prompt that could never reach the tool.
Result<void> checkPromptFits(const Tool &tool, const QString &prompt);

Secrets secretsOf(const InstalledTool &installed, const Order &order = {});

} // namespace hostler
