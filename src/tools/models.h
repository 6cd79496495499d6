#pragma once

#include "tools/catalog.h"

#include <stop_token>

namespace hostler {

struct Model {
    QString id;
    QString label;
    bool isDefault = false;
    QStringList efforts;
    QString defaultEffort;
    QMap<QString, QString> serviceTiers; ///< Labels by id.
};

/// Asks the tool, which makes no call to a model for it. Blocks.
Result<std::vector<Model>> listModels(const InstalledTool &installed, const std::stop_token &stop);

} // namespace hostler
