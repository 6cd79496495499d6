#pragma once

// How each system starts a user's programs by itself. These only describe: the caller writes and runs.

#include <QStringList>

#include <optional>
#include <system_error>

namespace hostler::platform {

struct AutostartSubject {
    QString name;       ///< Letters, digits, dots, hyphens and underscores. It starts with "hostler".
    QString home;       ///< The user's.
    QString configHome; ///< XDG_CONFIG_HOME, or its default.
    QStringList engine; ///< The command of an engine that stays in the foreground.
    QStringList tray;
};

struct AutostartEntry {
    QString place; ///< A file, or a value of the registry.
    QByteArray content;
};

struct AutostartScheme {
    using Command = QStringList;

    std::optional<AutostartEntry> service; ///< Without one, the tray hosts the engine.
    AutostartEntry tray;
    QList<Command> enable;  ///< After the service's entry is written. None starts it.
    QList<Command> disable; ///< Before it is removed. None stops it.
    QList<Command> reload;  ///< After it is removed.
    QList<Command> start;   ///< Any but the last may fail.
    QList<Command> restart; ///< The same, with the entry as it is now.
    Command lastResult;     ///< Prints "success" unless the service is failing.
    Command isEnabled;      ///< Exits with 0 if it is.
    Command startAtBoot;    ///< Makes the user's services start without a login.
    Command startsAtBoot;   ///< Prints "yes" if they do.
};

AutostartScheme systemdScheme(const AutostartSubject &subject, qint64 user);
AutostartScheme launchdScheme(const AutostartSubject &subject, qint64 user);
AutostartScheme runKeyScheme(const AutostartSubject &subject);

/// The one of those that this system has.
AutostartScheme autostartScheme(const AutostartSubject &subject);

std::optional<QByteArray> readAutostartEntry(const QString &place);
std::error_code writeAutostartEntry(const AutostartEntry &entry);
/// One that is not there is no error.
std::error_code removeAutostartEntry(const QString &place);

} // namespace hostler::platform
