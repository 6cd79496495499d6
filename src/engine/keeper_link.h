#pragma once

#include "engine/run_folder.h"
#include "keeper/messages.h"
#include "platform/local_address.h"

#include <QObject>

class QLocalSocket;

namespace hostler {

/// One connection to a run's keeper. A keeper is believed once it has named its run.
class KeeperLink : public QObject {
    Q_OBJECT

public:
    explicit KeeperLink(const RunFolder &folder);
    ~KeeperLink() override;

    bool isGreeted() const { return m_greeted; }

    /// Continues the tool's input where the keeper said that it stands.
    void sendInput(const QByteArray &bytes);
    void closeInput();
    /// Stops and starts the idle clock.
    void setWaitsForOwner(bool waits);
    void stop(keeper::Cause cause, std::chrono::milliseconds delay = {});

signals:
    void greeted(qint64 inputReceived);
    void journalGrew();
    /// Also when the keeper could not be reached.
    void closed();

private:
    void read();
    void write(const std::string &bytes);
    void close();

    std::string m_runId;
    platform::LocalAddress m_address;
    QLocalSocket *m_socket;
    std::string m_received;
    qint64 m_inputOffset = 0;
    bool m_greeted = false;
    bool m_closed = false;
    std::optional<bool> m_waitsForOwner;
};

} // namespace hostler
