#pragma once

#include "core/board_views.h"

#include <QIcon>

#include <functional>

class QPalette;

namespace hostler::ui {

/// A small sign for a state. Its shape carries the meaning, and its colour backs that up.
enum class Mark { Good, Bad, Attention, Lost, Running, Waiting, Paused, Stopped };

struct MarkOptions {
    int count = 0;          ///< Shown in place of the symbol.
    bool clearsRim = false; ///< Parts it from what lies below.
};

void paintMark(QPainter &painter, const QRectF &square, Mark mark, const MarkOptions &options = {});
QIcon markIcon(Mark mark);
Mark markOf(Health health);
Mark markOf(const Task &task);

/// Drawn anew at each size, so that it is sharp on every screen.
QIcon drawnIcon(const std::function<void(QPainter &, const QRectF &square)> &draw);

bool isDark(const QPalette &palette);
/// For text, readable on the palette's background.
QColor inkOf(Mark mark, const QPalette &palette);
QColor quietInk(const QPalette &palette);
/// A faint wash to lay over any background.
QColor tintOf(Mark mark);

} // namespace hostler::ui
