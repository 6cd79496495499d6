#pragma once

#include "net/loopback_server.h"

#include <QObject>

namespace hostler::setup {

/// A sign-in to a server's web app, which sends a token back to a loopback port of ours.
class BrowserLogin : public QObject {
public:
    /// `onToken` is called on this thread.
    static Result<std::unique_ptr<BrowserLogin>> begin(const QString &webApp,
                                                       const std::function<void(const QString &)> &onToken);

    /// Where the browser has to go.
    const QString &address() const { return m_address; }
    int port() const { return m_callback->port(); }

private:
    QString m_address;
    std::unique_ptr<LoopbackServer> m_callback;
};

} // namespace hostler::setup
