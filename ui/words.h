#pragma once

#include "core/result.h"
#include "core/views.h"

#include <QCoreApplication>

namespace hostler::ui {

/// What the engine's types are called in the user's language.
struct Words {
    static QString phrase(const Phrase &words);
    static QString error(const Error &error) { return phrase(error.words()); }

    static QString health(Health health);
    static QString visibility(Visibility visibility);
    /// Whether its first try is still under way.
    static bool isConnecting(const BoardStatus &board);
    static QString health(const BoardStatus &board);
    static QString trouble(const BoardStatus &board);
    /// Empty unless the board reports a usage limit.
    static QString limit(const BoardStatus &board);

    static QString state(const Task &task);
    /// Empty for an ending that needs no explanation.
    static QString ending(Ending ending);
    static QString hold(const Hold &hold, const EngineStatus &status);
    static QString request(const OwnerRequest &request);
    static QString quota(const Quota &quota);
    static QString usage(const Usage &usage);

    /// For a tool that the engine does not list, one that has its key as its name.
    static ToolStatus toolIn(const EngineStatus &status, const ToolKey &tool);
    /// "Ada" of "Ada <ada@example.com>"
    static QString shortName(const QString &person);

    /// "under a minute", "12 min", "1 h 5 min"
    static QString elapsed(const QDateTime &since);
    /// "just now", "12 min ago", and from an hour on the moment itself.
    static QString ago(const QDateTime &moment);
    /// With the date unless it is today.
    static QString moment(const QDateTime &moment);

    Q_DECLARE_TR_FUNCTIONS(Words)
};

} // namespace hostler::ui
