#pragma once

#include "ui/engine_watch.h"

#include <QCoreApplication>

namespace hostler::ui {

/// The one place where a state becomes an icon and words, so that the icon, the menu and the window agree.
struct Glance {
    enum class Mood { Off, Idle, Working, NeedsYou, Paused, Lost, Disconnected };
    /// The one action that fits the state.
    enum class Switch { None, Start, Pause, Resume };
    enum class Remedy { None, Requests, Boards, Disk, SignInToBoard, Settings, CopyCommand, TryNow };

    struct Note {
        Mood mood = Mood::NeedsYou;
        QString text;
        Remedy remedy = Remedy::None;
        BoardId board;
        QString command;

        friend bool operator==(const Note &, const Note &) = default;
    };

    Mood mood = Mood::Off;
    QString headline;
    std::vector<Note> notes; ///< The gravest first.
    int running = 0;
    Switch action = Switch::None;

    static Glance of(const EngineView &view);
    QString actionText() const;
    void act(EngineWatch &engine) const;

    Q_DECLARE_TR_FUNCTIONS(Glance)
};

} // namespace hostler::ui
