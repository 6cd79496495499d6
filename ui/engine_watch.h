#pragma once

#include "control/async_client.h"
#include "core/path_watch.h"
#include "core/profile.h"
#include "ui/glance.h"

#include <QThread>

namespace hostler::ui {

/// Keeps the tray in touch with the profile's engine. It attaches to one that runs, and otherwise hosts one on a
/// thread. An engine that died is brought back; one that was stopped stays stopped. Nothing here waits.
class EngineWatch : public QObject {
    Q_OBJECT

public:
    /// Runs an engine on the calling thread until it ends. Only `main` can build one.
    using Host = std::function<Result<void>()>;

    EngineWatch(Profile profile, Host host);
    /// Ends the hosted engine, which leaves its runs going.
    ~EngineWatch() override;

    const EngineView &view() const { return m_view; }
    bool hostsEngine() const { return m_thread != nullptr; }

    void startEngine();

    template <typename Method>
    void send(const Method &request)
    {
        if (!m_client)
            return;
        m_client->call(request, [this](const auto &reply) {
            if (!reply)
                emit commandFailed(reply.error().message);
        });
    }

signals:
    void changed();
    void commandFailed(const QString &message);

private:
    void connectToEngine();
    void askForStatus(std::optional<qint64> seenRevision);
    void onDisconnected(const Error &error);
    void hostOnThread();
    void show(EngineView view);

    Profile m_profile;
    Host m_host;
    EngineView m_view;
    AsyncControlClient *m_client = nullptr;
    std::unique_ptr<QThread> m_thread;
    PathWatch m_wanted;
    QTimer m_retry;
    std::chrono::milliseconds m_retryDelay{};
};

} // namespace hostler::ui
