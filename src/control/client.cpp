#include "control/client.h"

#include "control/engine_starter.h"
#include "core/line_splitter.h"
#include "platform/local_address.h"

#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QThread>

namespace hostler {
namespace {

using namespace std::chrono_literals;

constexpr auto kPatience = 30s;
constexpr int kTickMs = 1000;
constexpr qint64 kHelloId = -1;

Error notAnswering(const Profile &profile)
{
    return failure("The engine has not answered for %1 seconds. Its log may say why: %2", kPatience.count(),
                   profile.command("daemon logs"));
}

} // namespace

ControlClient::ControlClient(Profile profile)
    : m_profile(std::move(profile))
{
}

ControlClient::~ControlClient() = default;

bool ControlClient::isConnected() const
{
    return m_socket && m_socket->state() == QLocalSocket::ConnectedState;
}

bool ControlClient::connectIfRunning()
{
    const QDeadlineTimer deadline(kPatience);
    while (!isConnected()) {
        const platform::LocalAddress address(m_profile.socketFile().toStdString());
        m_socket = std::make_unique<QLocalSocket>();
        m_socket->connectToServer(QString::fromStdString(address.name()));
        if (m_socket->waitForConnected(kTickMs) && platform::isOwnConnection(m_socket->socketDescriptor()))
            break;
        m_socket->abort();
        // An engine that holds the lock is starting or leaving.
        if (!engineHoldsLock(m_profile) || deadline.hasExpired())
            return false;
        QThread::msleep(2);
    }
    return true;
}

// An engine that is leaving drops what it has not read. One that has answered stays for us.
bool ControlClient::connectToOneThatStays()
{
    while (connectIfRunning()) {
        m_socket->write(wire::request(kHelloId, api::Hello::kName, QJsonObject()));
        m_socket->waitForReadyRead(kTickMs);
        if (isConnected())
            return true;
    }
    return false;
}

Result<void> ControlClient::connect()
{
    if (isConnected())
        return {};
    Result<void> started;
    // More than once, because another program may be starting or stopping an engine too.
    for (int starts = 0; !connectToOneThatStays(); ++starts) {
        if (engineHoldsLock(m_profile) && starts > 0)
            return notAnswering(m_profile);
        if (starts == 3)
            return started ? notAnswering(m_profile) : started;
        started = startHeadlessEngine(m_profile);
    }
    return {};
}

Result<void> ControlClient::waitForEngineToLeave()
{
    const QDeadlineTimer deadline(kPatience);
    while (isConnected() && !deadline.hasExpired())
        m_socket->waitForDisconnected(kTickMs);
    return isConnected() ? notAnswering(m_profile) : Result<void>();
}

Result<QJsonValue> ControlClient::exchange(const char *method, const QJsonValue &params,
                                           const WhileWaiting &whileWaiting)
{
    HOSTLER_TRY(connect());
    m_socket->write(wire::request(++m_lastId, method, params));
    LineSplitter lines(wire::kLongestLine);
    std::optional<Result<QJsonValue>> result;
    const auto take = [&](const QByteArray &line) {
        if (const wire::Answer answer = wire::parseAnswer(line); answer.id != kHelloId)
            result = answer.result;
    };
    // Counted in ticks, so that a machine that slept does not blame the engine.
    for (auto waited = 0s; !result;) {
        const bool arrived = m_socket->waitForReadyRead(kTickMs);
        lines.feed(m_socket->readAll(), take, [&] { result = failure("The engine's answer is larger than 64 MiB."); });
        if (result || arrived)
            continue;
        if (!isConnected())
            return wire::disconnected();
        if (whileWaiting) {
            whileWaiting();
        } else if (++waited >= kPatience) {
            m_socket->abort();
            return notAnswering(m_profile);
        }
    }
    return *result;
}

} // namespace hostler
