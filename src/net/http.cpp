#include "net/http.h"

#include "core/json.h"
#include "core/version.h"

#include <QEventLoop>
#include <QNetworkReply>
#include <QRandomGenerator>
#include <QTimer>

namespace hostler {
namespace {

using namespace std::chrono_literals;

constexpr qint64 kLargestAnswer = 256LL * 1024 * 1024;

/// When a connection closes with no answer, Qt sends the request again, a POST too. It cannot if the body cannot be
/// read twice, and the caller gets to find out whether the first one counted.
class OneWayBody final : public QIODevice {
public:
    explicit OneWayBody(QByteArray bytes)
        : m_bytes(std::move(bytes))
    {
        open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return m_bytes.size() - m_read; }
    bool reset() override { return m_read == 0; }

private:
    qint64 readData(char *data, qint64 room) override
    {
        const qint64 count = std::min(room, bytesAvailable());
        std::copy_n(m_bytes.constData() + m_read, count, data);
        m_read += count;
        return count > 0 ? count : -1;
    }
    qint64 writeData(const char *, qint64) override { return -1; }

    QByteArray m_bytes;
    qint64 m_read = 0;
};

/// Told that there is no proxy, Qt reads each byte of a plain HTTP header with a system call. Told to use the
/// application's, which is none either, it reads through a buffer.
class DirectAndBuffered final : public QNetworkProxyFactory {
public:
    DirectAndBuffered() { QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy); }

    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery &) override { return {QNetworkProxy::DefaultProxy}; }
};

HttpAnswer answerIn(QNetworkReply &reply)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const QNetworkReply::NetworkError error = reply.error();
    if (error != QNetworkReply::NoError && status < 400) {
        const QString server = reply.url().authority();
        if (error == QNetworkReply::OperationCanceledError)
            return {.problem = phrase("Cannot reach %1: it did not answer in time.", server)};
        if (error == QNetworkReply::SslHandshakeFailedError)
            return {.problem =
                        phrase("Cannot reach %1: %2. If its certificate is from a private authority, set ca_file.",
                               server, reply.errorString())};
        return {.problem = phrase("Cannot reach %1: %2.", server, reply.errorString())};
    }
    HttpAnswer answer{.status = status, .body = reply.readAll()};
    for (const auto &[name, value] : reply.rawHeaderPairs())
        answer.headers.insert(name.toLower(), value);
    return answer;
}

} // namespace

bool HttpAnswer::isRefusal() const
{
    return status >= 400 && status < 500 && status != 401 && status != 408 && status != 429
           && json()[u"error"].isString();
}

QJsonValue HttpAnswer::json() const
{
    const QJsonDocument document = QJsonDocument::fromJson(body);
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

Error HttpAnswer::error() const
{
    if (status == 0)
        return Error::of(Error::Kind::Failed, problem);
    const QString words = json()[u"error"].toString(QString::fromUtf8(headers.value("location", body.left(400))));
    return failure("The server answered %1: %2", status, headline(words, 400));
}

std::chrono::seconds HttpAnswer::retryAfter() const
{
    return std::chrono::seconds(std::clamp(headers.value("retry-after").toInt(), 0, 300));
}

QString encoded(const QString &part)
{
    // A part that is only dots would still move up the path.
    return part.count(u'.') == part.size() ? QString(part).replace(u'.', u'_')
                                           : QString::fromLatin1(QUrl::toPercentEncoding(part));
}

Http::Http(QUrl base, const Network &network)
    : m_base(std::move(base))
{
    m_manager.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    m_manager.setAutoDeleteReplies(true);
    setNetwork(network);
}

void Http::setNetwork(const Network &network)
{
    m_proxy = network.proxyFor(m_base);
    if (m_proxy.type() == QNetworkProxy::NoProxy)
        m_manager.setProxyFactory(new DirectAndBuffered);
    else
        m_manager.setProxy(m_proxy);
    const auto tls = network.tlsFor(m_base);
    m_tls = tls;
}

void Http::send(const HttpCall &call, QObject *context, std::function<void(const HttpAnswer &)> done)
{
    if (!m_tls)
        return QTimer::singleShot(0, context,
                                  [done, answer = HttpAnswer{.problem = m_tls.error().words()}] { done(answer); });
    QNetworkRequest request(QUrl::fromEncoded(m_base.toEncoded() + call.path.toUtf8()));
    if (const auto &configuration = *m_tls)
        request.setSslConfiguration(*configuration);
    request.setTransferTimeout(static_cast<int>(std::chrono::milliseconds(call.silenceLimit).count()));
    // One HTTP/2 connection that has gone dead would take every later request with it.
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    request.setHeader(QNetworkRequest::UserAgentHeader, fill("hostler/%1", version()));
    if (!m_token.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + m_token.toUtf8().simplified());
    const QByteArray bytes = call.body.isObject() ? jsonLine(call.body.toObject()) : call.rawBody;
    if (!bytes.isEmpty()) {
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        request.setHeader(QNetworkRequest::ContentLengthHeader, bytes.size());
    }
    for (const auto &[name, value] : call.headers.asKeyValueRange())
        request.setRawHeader(name, value.simplified());

    auto *body = bytes.isEmpty() ? nullptr : new OneWayBody(bytes);
    QNetworkReply *reply = m_manager.sendCustomRequest(request, call.method, body);
    if (body)
        body->setParent(reply);
    QObject::connect(reply, &QNetworkReply::downloadProgress, reply, [reply](qint64 received) {
        if (received > kLargestAnswer)
            reply->abort();
    });
    QObject::connect(reply, &QNetworkReply::finished, context,
                     [reply, deliver = std::move(done)] { deliver(answerIn(*reply)); });
}

HttpAnswer Http::wait(const HttpCall &call)
{
    QEventLoop loop;
    HttpAnswer result;
    send(call, &loop, [&](const HttpAnswer &answer) {
        result = answer;
        loop.quit();
    });
    loop.exec();
    return result;
}

std::chrono::milliseconds Backoff::next(std::chrono::seconds serverAsks)
{
    m_delay = std::clamp<std::chrono::milliseconds>(m_delay * 2, 500ms, 10s);
    const std::chrono::milliseconds jitter(QRandomGenerator::global()->bounded(static_cast<int>(m_delay.count() / 4)));
    return std::max<std::chrono::milliseconds>(m_delay, serverAsks) + jitter;
}

} // namespace hostler
