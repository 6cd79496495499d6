#pragma once

#include "core/live_settings.h"
#include "core/workers.h"

#include <QTimer>

#include <stop_token>

namespace hostler {

/// Gives the settings the PATH of the user's shell, and no other of its variables. The last answer serves until the
/// shell has given a new one.
class ShellPath : public QObject {
    Q_OBJECT

public:
    ShellPath(const Profile &profile, LiveSettings &settings, Workers &workers);
    ~ShellPath() override;

    /// Asks the shell, the first time and after one of its files has changed.
    void refresh();
    bool isAwaited() const { return m_patience.isActive(); }

signals:
    /// The shell has answered, or has had its time.
    void settled();

private:
    enum class Mode { Interactive, LoginOnly };

    void ask(Mode mode);
    void adopt(const QStringList &folders);
    void settle();

    QString m_file;
    LiveSettings &m_settings;
    Workers &m_workers;
    QString m_shell;
    QStringList m_folders;
    std::optional<QString> m_fingerprint;
    QTimer m_slowShell;
    QTimer m_patience;
    std::stop_source m_stop;
};

} // namespace hostler
