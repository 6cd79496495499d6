#include "net/network.h"

#include "core/files.h"

#include <QHostAddress>
#include <QSslCertificate>

namespace hostler {
namespace {

bool isListed(const QString &host, const QString &noProxy)
{
    return std::ranges::any_of(noProxy.split(u',', Qt::SkipEmptyParts), [&](const QString &item) {
        QString entry = item.trimmed().toLower();
        if (entry.contains(u'/'))
            return QHostAddress(host).isInSubnet(QHostAddress::parseSubnet(entry));
        while (entry.startsWith(u'*') || entry.startsWith(u'.'))
            entry.remove(0, 1);
        return item.trimmed() == u"*" || host == entry || host.endsWith(u'.' + entry);
    });
}

} // namespace

Network::Network(const Settings &settings, const Environment &environment)
    : m_proxy(settings.proxy.text)
    , m_caFile(environment.expandHome(settings.caFile.text))
    , m_environment(environment)
{
}

QString Network::variable(const char *name) const
{
    const QString lower = m_environment.value(name);
    return lower.isEmpty() ? m_environment.value(QString(name).toUpper()) : lower;
}

QNetworkProxy Network::proxyFor(const QUrl &url) const
{
    const bool isLoopback = url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
    QString address = m_proxy;
    if (address.isEmpty() && !isLoopback)
        address = variable(url.scheme() == u"https" ? "https_proxy" : "http_proxy");
    if (address.isEmpty() && !isLoopback)
        address = variable("all_proxy");
    if (address.isEmpty() || isListed(url.host(), variable("no_proxy")))
        return QNetworkProxy::NoProxy;
    const QUrl proxy(address.contains(u"://") ? address : "http://" + address);
    const bool isSocks = proxy.scheme().startsWith(u"socks");
    return {isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, proxy.host(),
            static_cast<quint16>(proxy.port(isSocks ? 1080 : 80)), proxy.userName(), proxy.password()};
}

Result<std::optional<QSslConfiguration>> Network::tlsFor(const QUrl &url) const
{
    const QString file = m_caFile.isEmpty() ? m_environment.value("SSL_CERT_FILE") : m_caFile;
    if (url.scheme() != u"https" || file.isEmpty())
        return std::optional<QSslConfiguration>();
    HOSTLER_LET(pem, readFile(file));
    const QList<QSslCertificate> authorities = QSslCertificate::fromData(pem);
    if (authorities.isEmpty())
        return failure("%1 holds no certificate in PEM form. Correct ca_file or SSL_CERT_FILE.", file);
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setCaCertificates(QSslConfiguration::systemCaCertificates() + authorities);
    return std::optional(configuration);
}

Environment Network::variablesForAgents() const
{
    Environment variables;
    if (!m_proxy.isEmpty()) {
        for (const char *name : {"HOSTLER_PROXY", "HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"})
            variables.set(name, m_proxy);
    }
    // Not SSL_CERT_FILE, which for most programs would replace the system's authorities.
    if (!m_caFile.isEmpty()) {
        for (const char *name : {"HOSTLER_CA_FILE", "NODE_EXTRA_CA_CERTS"})
            variables.set(name, m_caFile);
    }
    return variables;
}

} // namespace hostler
