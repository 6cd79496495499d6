#pragma once

#include "control/async_client.h"
#include "core/path_watch.h"
#include "core/profile.h"

#include <QPointer>
#include <QThread>

namespace hostler::ui {

/// What the tray knows of the engine.
struct EngineView {
    enum class Link { Connecting, Connected, Stopped, Lost };

    Link link = Link::Connecting;
    EngineStatus status;          ///< While connected.
    std::optional<Error> problem; ///< Why a lost engine does not come back.
};

/// Keeps the tray in touch with the profile's engine. It attaches to one that runs, and otherwise hosts one on a
/// thread. An engine that died is brought back; one that was stopped stays stopped. Nothing here waits.
class EngineWatch : public QObject {
    Q_OBJECT

public:
    /// Runs an engine on the calling thread until it ends, or has the service manager start one. Only `main` can build
    /// one.
    using Host = std::function<Result<void>()>;

    /// An engine that it starts gets the setting `variables`.
    EngineWatch(Profile profile, Environment variables, Host host);
    /// Ends the hosted engine, which leaves its runs going.
    ~EngineWatch() override;

    const EngineView &view() const { return m_view; }
    /// While the engine is lost, what it last said.
    const EngineStatus &lastStatus() const { return m_lastStatus; }
    bool isConnected() const { return m_view.link == EngineView::Link::Connected; }
    bool hostsEngine() const { return m_thread != nullptr; }

    void startEngine();
    /// Attaches to one, if or once it is wanted.
    void awaitEngine();

    /// `done` is called later, and not at all if `context` has gone.
    template <typename Method>
    void call(const Method &request, QObject *context, const Done<typename Method::Reply> &done)
    {
        if (!m_client || !isConnected())
            return QTimer::singleShot(0, context, [done] { done(notRunning()); });
        m_client->call(request, [alive = QPointer(context), done](Result<typename Method::Reply> reply) {
            if (alive)
                done(std::move(reply));
        });
    }

    /// For a command whose effect shows in the status.
    template <typename Method>
    void send(const Method &request)
    {
        call(request, this, [this](const auto &reply) {
            if (!reply)
                emit commandFailed(reply.error());
        });
    }

signals:
    void changed();
    /// To another engine than before, just after `changed`.
    void connected();
    void tasksFinished(const std::vector<hostler::Task> &tasks);
    void commandFailed(const hostler::Error &error);

private:
    static Error notRunning();
    void connectToEngine();
    void askForStatus(std::optional<qint64> seenRevision);
    void askForEndings(std::optional<qint64> seenCount);
    void onDisconnected(const Error &error);
    void hostOnThread();
    void show(EngineView view);

    Profile m_profile;
    Environment m_variables;
    Host m_host;
    EngineView m_view;
    EngineStatus m_lastStatus;
    AsyncControlClient *m_client = nullptr;
    std::unique_ptr<QThread> m_thread;
    PathWatch m_wanted;
    QTimer m_retry;
    std::chrono::milliseconds m_retryDelay{};
    bool m_hasSeenAnEngine = false;
};

} // namespace hostler::ui
