#pragma once

#include "boards/griglia/artisan.h"
#include "core/order.h"
#include "tools/catalog.h"

namespace hostler::griglia {

/// The tool that would run the board's tasks.
Result<InstalledTool> toolOf(const Artisan &artisan, const Settings &settings);

/// Gives the task its tool, model and folder for a run on this item.
void assign(Task &task, const GrigliaConfig &config, const Item &item);

Order orderOf(const Artisan &artisan, const Item &item, const Task &task);

} // namespace hostler::griglia
