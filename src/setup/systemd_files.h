#pragma once

// Reads unit and environment files by systemd's rules. Where systemd would pass over a line, this names it.

#include "core/result.h"

#include <QStringList>

namespace hostler::setup {

struct Assignment {
    QString name;
    QString value;
    QString origin; ///< "FILE, line N"
};

Result<std::vector<Assignment>> readEnvironmentFile(const QString &path);

/// Those of its [Service] section, in order.
Result<std::vector<Assignment>> readServiceSection(const QString &path);

/// Splits a unit's value at spaces, but not inside quotes, and undoes its escapes.
Result<QStringList> wordsOf(const Assignment &line);

} // namespace hostler::setup
