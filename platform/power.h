#pragma once

#include <QObject>
#include <QTimer>

#include <memory>

namespace hostler::platform {

/// While one exists the system does not go to sleep, though the screen may lock and go dark. It never blocks, ends with
/// the process, and does nothing where the system has no such service or refuses.
class StayAwake {
public:
    StayAwake();
    ~StayAwake();
    StayAwake(const StayAwake &) = delete;
    StayAwake &operator=(const StayAwake &) = delete;

private:
    struct Request;
    std::shared_ptr<Request> m_request;
};

/// Tells when connections are worth trying again. It does not poll.
class WakeWatch : public QObject {
    Q_OBJECT

public:
    explicit WakeWatch(QObject *parent = nullptr);
    ~WakeWatch() override;

signals:
    /// A second after the machine woke, or got an address or a default route. All in that second makes one signal.
    void woke();

private:
    struct Sources;
    /// Each system has its own. They call `notice` on this object's thread.
    std::shared_ptr<Sources> watchSystem();
    void notice();

    QTimer m_settling;
    std::shared_ptr<Sources> m_sources;
};

} // namespace hostler::platform
