#pragma once

#include "worksite/libgit2.h"
#include "worksite/work.h"

#include <stop_token>

namespace hostler {

git_diff_options diffOptions();

/// Adds the files of `diff` to `changes`, with `folder` before each path.
Result<void> addFilesOf(git_diff *diff, const QString &folder, Detail detail, Changes &changes,
                        const std::stop_token &stop = {});

} // namespace hostler
