#pragma once

#include "core/result.h"

#include <QStringList>

#include <filesystem>
#include <stop_token>

namespace hostler::cleanup {

inline constexpr std::array kCacheNames{"node_modules", ".next", ".turbo"};

/// A folder that a package manager or a build makes again.
struct Cache {
    QString path;
    QString repository; ///< The checkout that it lies in, if any.
};

/// What lies in a worksite, apart from Hostler's own files and the agent's temporary ones. No link is followed.
struct Contents {
    QStringList repositories; ///< Every checkout, also inside another or in an ignored folder.
    QStringList looseFiles;   ///< The first few that lie in none.
    std::vector<Cache> caches;
    qint64 fileCount = 0;
    std::filesystem::file_time_type newestFile = std::filesystem::file_time_type::min();

    /// `since`, or the last change to a file if that came later.
    QDateTime idleSince(const QDateTime &since) const;
    bool isSameAs(const Contents &other) const;

    /// Blocks. Fails if any part cannot be read.
    static Result<Contents> of(const QString &worksite, const std::stop_token &stop);
};

} // namespace hostler::cleanup
