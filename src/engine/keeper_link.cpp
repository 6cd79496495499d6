#include "engine/keeper_link.h"

#include <QLocalSocket>

namespace hostler {

KeeperLink::KeeperLink(const RunFolder &folder)
    : m_runId(folder.id().text.toStdString())
    , m_address(folder.files().socket())
    , m_socket(new QLocalSocket(this))
{
    connect(m_socket, &QLocalSocket::readyRead, this, &KeeperLink::read);
    connect(m_socket, &QLocalSocket::disconnected, this, &KeeperLink::close, Qt::QueuedConnection);
    connect(m_socket, &QLocalSocket::errorOccurred, this, &KeeperLink::close, Qt::QueuedConnection);
    m_socket->connectToServer(QString::fromStdString(m_address.name()));
}

KeeperLink::~KeeperLink()
{
    m_socket->disconnect(this);
}

void KeeperLink::sendInput(const QByteArray &bytes)
{
    write(keeper::encode(keeper::Send{.offset = m_inputOffset, .bytes = {bytes.begin(), bytes.end()}}));
    m_inputOffset += bytes.size();
}

void KeeperLink::closeInput()
{
    write(keeper::encode(keeper::Tag::CloseInput));
}

void KeeperLink::setWaitsForOwner(bool waits)
{
    if (std::exchange(m_waitsForOwner, waits) != waits)
        write(keeper::encode(waits ? keeper::Tag::OwnerIsAsked : keeper::Tag::OwnerHasAnswered));
}

void KeeperLink::stop(keeper::Cause cause, std::chrono::milliseconds delay)
{
    write(keeper::encode(keeper::Stop{.cause = cause, .delay = delay}));
}

void KeeperLink::read()
{
    using keeper::Decoded;
    using keeper::Tag;
    if (!m_greeted && !platform::isOwnConnection(m_socket->socketDescriptor()))
        return m_socket->abort();
    m_received += m_socket->readAll().toStdString();
    std::string_view rest = m_received;
    std::optional<qint64> greeting;
    for (Decoded next = keeper::decodeFrame(rest); next.status != Decoded::Status::Incomplete;
         next = keeper::decodeFrame(rest)) {
        const keeper::Frame &frame = next.frame;
        if (next.status == Decoded::Status::Damaged || (frame.tag == Tag::Version && !keeper::isReadableVersion(frame))
            || (frame.tag == Tag::Hello && keeper::Hello::from(frame).runId != m_runId))
            return m_socket->abort();
        if (frame.tag == Tag::Hello)
            greeting = keeper::Hello::from(frame).inputReceived;
        rest.remove_prefix(frame.size());
    }
    m_received.erase(0, m_received.size() - rest.size());
    if (greeting) {
        m_greeted = true;
        m_inputOffset = *greeting;
        emit greeted(*greeting);
    }
    emit journalGrew();
}

void KeeperLink::write(const std::string &bytes)
{
    if (!m_greeted || bytes.empty() || m_socket->state() != QLocalSocket::ConnectedState)
        return;
    m_socket->write(bytes.data(), std::ssize(bytes));
    m_socket->flush();
}

void KeeperLink::close()
{
    if (!std::exchange(m_closed, true))
        emit closed();
}

} // namespace hostler
