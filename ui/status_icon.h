#pragma once

#include "ui/glance.h"

#include <QIcon>

namespace hostler::ui {

/// The horseshoe, with a corner badge whose shape tells the mood apart without its colour.
QIcon statusIcon(Glance::Mood mood);

} // namespace hostler::ui
