#include "boards/griglia/poller.h"

#include "core/files.h"
#include "core/log.h"

namespace hostler::griglia {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

constexpr milliseconds kQuickInterval = 1200ms;
constexpr milliseconds kQuickAfterRun = 3min;
/// Quick polls take no more than this share of the time, however slow the board is.
constexpr int kQuickShare = 5;
constexpr milliseconds kRetryAtLatest = 10s;
constexpr qsizetype kLargeBytes = 512LL * 1024;

milliseconds elapsed(const QElapsedTimer &timer)
{
    return timer.isValid() ? milliseconds(timer.elapsed()) : milliseconds(24h * 365);
}

} // namespace

Poller::Poller(Workers &workers, const GrigliaConfig &config)
    : m_workers(workers)
    , m_artisan(config, m_stop.get_token())
{
    m_next.setSingleShot(true);
    m_next.setTimerType(Qt::PreciseTimer);
    m_next.callOnTimeout(this, [this] {
        const bool isExtraDue = m_extraPollAt && *m_extraPollAt <= QDateTime::currentDateTimeUtc();
        if (isExtraDue)
            m_extraPollAt.reset();
        const bool isFullDue = isExtraDue || elapsed(m_sinceFull) >= interval();
        m_due = std::max(m_due.value_or(Depth::Light), isFullDue ? Depth::Full : Depth::Light);
        advance();
    });
}

Poller::~Poller()
{
    m_stop.request_stop();
}

void Poller::reconfigure(const GrigliaConfig &config)
{
    m_artisan = Artisan(config, m_stop.get_token());
    m_configuredAfter = m_pollsBegun;
    pollNow(Depth::Full);
}

void Poller::start()
{
    if (!std::exchange(m_isStarted, true))
        pollNow(Depth::Full);
}

void Poller::setPace(Pace pace)
{
    const Pace before = std::exchange(m_pace, pace);
    if (before == Pace::Quick)
        m_sinceQuick.start();
    if (before != pace && !m_isCalling)
        planNextPoll();
}

void Poller::pollNow(Depth depth)
{
    m_due = std::max(m_due.value_or(depth), depth);
    if (m_isStarted && !m_isCalling)
        m_next.start(0);
}

void Poller::pollAt(const QDateTime &moment)
{
    m_extraPollAt = std::min(moment, m_extraPollAt.value_or(moment));
}

void Poller::act(const Action &action, const Done<void> &done)
{
    m_actions.emplace_back(action, done);
    advance();
}

void Poller::advance()
{
    if (m_isCalling)
        return;
    if (!m_actions.empty()) {
        const auto [action, done] = m_actions.front();
        m_actions.pop_front();
        m_isCalling = true;
        m_workers.run(
            this, [call = action, artisan = m_artisan] { return call(artisan); },
            [this, deliver = done](const Result<void> &result) {
                deliver(result);
                m_isCalling = false;
                advance();
            });
        return;
    }
    if (const auto depth = std::exchange(m_due, std::nullopt); depth && holdLock())
        return poll(*depth);
    planNextPoll();
    emit idle();
}

bool Poller::holdLock()
{
    if (m_lock)
        return true;
    const QString path = m_artisan.config().lockFile();
    std::error_code error;
    // One that only looks whether it is held takes it for an instant.
    auto lock = platform::FileLock::acquire(path.toStdString(), 4ms, error);
    if (!error)
        m_lock = std::move(lock);
    else if (error == std::errc::device_or_resource_busy)
        setTrouble(Trouble::OtherWorker, failure("Another worker serves this application and agent. Hostler takes over "
                                                 "once that one has stopped."));
    else
        setTrouble(Trouble::Unreachable, failure("Cannot lock %1: %2.", path, causeOf(error)));
    m_sincePoll.start();
    return !error;
}

void Poller::poll(Depth depth)
{
    m_isCalling = true;
    m_next.stop();
    m_sincePoll.start();
    const auto read = [undecided = m_artisan, depth]() -> Reading {
        Artisan artisan = undecided.resolved();
        auto snapshot = artisan.snapshot(depth);
        if (!snapshot)
            return {artisan, snapshot.error()};
        return {artisan, std::make_shared<const Snapshot>(std::move(*snapshot))};
    };
    m_workers.run(this, read, [this, depth, number = ++m_pollsBegun](const Reading &reading) {
        if (number > m_configuredAfter)
            onRead(reading, depth, number);
        m_isCalling = false;
        advance();
    });
}

void Poller::onRead(const Reading &reading, Depth depth, qint64 number)
{
    if (depth == Depth::Light)
        m_lightCost = elapsed(m_sincePoll);
    else
        m_sinceFull.start();
    m_sincePoll.start();
    if (!reading.snapshot) {
        m_failingSince = m_failingSince.value_or(QDateTime::currentDateTimeUtc());
        // The text of one finished task can break the full snapshot, and work can still go on with the light one.
        if (depth == Depth::Full)
            m_due = m_due.value_or(Depth::Light);
        if (depth == Depth::Full || !m_trouble)
            setTrouble(Trouble::Unreachable, reading.snapshot.error());
        return;
    }
    // The choice stands from here on: another transport may reach another database, where every task is missing.
    const Transport chosen = reading.artisan.config().transport;
    if (std::exchange(m_artisan, reading.artisan).config().transport != chosen)
        logInfo("board", "%1: the transport is %2", m_artisan.config().repository, nameOf(chosen));
    const Snapshot &snapshot = **reading.snapshot;
    m_lastHeard = QDateTime::currentDateTimeUtc();
    m_failingSince.reset();
    if (depth == Depth::Full)
        m_isLarge = snapshot.bytes > kLargeBytes;
    depth == Depth::Full ? setTrouble({}) : setTrouble(m_trouble, m_problem);
    emit read(snapshot, number);
}

void Poller::setTrouble(std::optional<Trouble> trouble, const Error &problem)
{
    const bool isNews = m_trouble != trouble || m_problem.message != problem.message;
    if (isNews && trouble)
        logWarning("board", "%1: %2", m_artisan.config().repository, problem.message);
    m_trouble = trouble;
    m_problem = problem;
    if (std::exchange(m_shownHealth, health()) != health() || isNews)
        emit statusChanged();
}

/// Only failures count, so a long interval alone never makes it Lost.
Health Poller::health() const
{
    if (!m_lastHeard)
        return Health::Disconnected;
    return m_failingSince ? healthSince(m_failingSince, QDateTime::currentDateTimeUtc()) : Health::Connected;
}

milliseconds Poller::interval() const
{
    const milliseconds usual =
        std::chrono::seconds(m_artisan.config().interval.value_or(GrigliaConfig::kUsualInterval));
    return m_trouble ? std::min(usual, kRetryAtLatest) : usual;
}

void Poller::planNextPoll()
{
    if (!m_isStarted || (m_pace == Pace::Off && !m_due))
        return m_next.stop();
    milliseconds wait = interval() - elapsed(m_lock ? m_sinceFull : m_sincePoll);
    const bool isQuick = m_pace == Pace::Quick || elapsed(m_sinceQuick) < kQuickAfterRun;
    if (isQuick && !m_artisan.config().interval && !m_failingSince && m_lock)
        wait = std::min(wait, std::max(kQuickInterval, m_lightCost * kQuickShare) - elapsed(m_sincePoll));
    if (m_extraPollAt)
        wait = std::min(wait, milliseconds(QDateTime::currentDateTimeUtc().msecsTo(*m_extraPollAt)));
    m_next.start(m_due ? 0ms : std::max(wait + 1ms, 0ms));
}

} // namespace hostler::griglia
