#pragma once

// Shell completion and the man page, both made from the command line's own definition.

#include "cli/commands.h"

namespace CLI { // NOLINT(readability-identifier-naming): the library's.
class App;
}

namespace hostler::cli {

/// The first argument with which a completion script asks. The words typed so far follow, the last one unfinished.
inline constexpr const char *kCompleteArgument = "--complete";

/// For "bash", "zsh" or "fish".
QString completionScript(const QString &shell);
/// What the last word could become. Empty where a file's name is the best guess. It starts no engine.
QStringList completionsOf(const CLI::App &root, const QStringList &words, const Environment &environment);

QString manualOf(const CLI::App &root);

} // namespace hostler::cli
