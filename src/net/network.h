#pragma once

#include "core/settings.h"

#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QUrl>

namespace hostler {

/// The way to a server: through which proxy, trusting which authorities. HTTP and WebSockets take the same.
class Network {
public:
    Network() = default;
    /// The settings win over the usual variables.
    Network(const Settings &settings, const Environment &environment);

    QNetworkProxy proxyFor(const QUrl &url) const;
    /// Empty where the system's own will do, which spares loading them.
    Result<std::optional<QSslConfiguration>> tlsFor(const QUrl &url) const;
    /// What passes the settings on to an agent.
    Environment variablesForAgents() const;

private:
    QString variable(const char *name) const;

    QString m_proxy;
    QString m_caFile;
    Environment m_environment;
};

} // namespace hostler
