#pragma once

#include "ui/glance.h"
#include "ui/widgets/marks.h"

#include <QIcon>

namespace hostler::ui {

Mark markOf(Glance::Mood mood);

/// The horseshoe, with a corner badge whose shape tells the mood apart without its colour.
QIcon statusIcon(Glance::Mood mood, int running = 0);

} // namespace hostler::ui
