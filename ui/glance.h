#pragma once

#include "core/views.h"

#include <QCoreApplication>

namespace hostler::ui {

/// What the tray knows of the engine.
struct EngineView {
    enum class Link { Connecting, Connected, Stopped, Lost };

    Link link = Link::Connecting;
    EngineStatus status; ///< While connected.
    QString problem;     ///< Why a lost engine does not come back.
};

/// The one place where a state becomes an icon and words, so that the icon, the tooltip and the menu agree.
struct Glance {
    enum class Mood { Off, Idle, Working, Paused, Trouble };

    Mood mood = Mood::Off;
    QString headline;
    QStringList details;

    static Glance of(const EngineView &view);

    Q_DECLARE_TR_FUNCTIONS(Glance)
};

} // namespace hostler::ui
