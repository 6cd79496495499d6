#include "ui/engine_watch.h"

#include "control/engine_starter.h"

#include <QScopeGuard>

namespace hostler::ui {
namespace {

using namespace std::chrono_literals;
using Link = EngineView::Link;

constexpr std::chrono::milliseconds kFirstRetry = 20ms;
constexpr std::chrono::milliseconds kLongestRetry = 10s;
/// `daemon restart` starts the next engine itself, and should win.
constexpr std::chrono::milliseconds kTimeForRestart = 500ms;
/// Between two looks at the status, so that a busy engine does not keep the tray busy too.
constexpr std::chrono::milliseconds kBreath = 50ms;

} // namespace

EngineWatch::EngineWatch(Profile profile, Environment variables, Host host)
    : m_profile(std::move(profile))
    , m_variables(std::move(variables))
    , m_host(std::move(host))
    , m_wanted([this] {
        if (m_view.link == Link::Stopped && m_profile.isEngineWanted())
            connectToEngine();
    })
{
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &EngineWatch::connectToEngine);
}

EngineWatch::~EngineWatch()
{
    // Again and again, because a thread that has no event loop yet does not hear it.
    while (m_thread && !m_thread->wait(10))
        m_thread->quit();
}

void EngineWatch::startEngine()
{
    const auto wanted = m_profile.isEngineWanted() ? Result<void>() : m_profile.wantEngine(m_variables);
    if (!wanted)
        return show({.link = Link::Lost, .problem = wanted.error()});
    awaitEngine();
}

void EngineWatch::awaitEngine()
{
    m_wanted.watch({m_profile.wantedFile()});
    m_retryDelay = {};
    show({.link = Link::Connecting});
    connectToEngine();
}

void EngineWatch::connectToEngine()
{
    if (m_client)
        return;
    m_client = new AsyncControlClient(m_profile.socketFile(), this);
    askForStatus(std::nullopt);
}

void EngineWatch::askForStatus(std::optional<qint64> seenRevision)
{
    m_client->call(api::Status{seenRevision}, [this, seenRevision](const Result<EngineStatus> &status) {
        if (!status || status->state == EngineState::Stopped)
            return onDisconnected(status ? wire::disconnected() : status.error());
        m_retryDelay = {};
        show({.link = Link::Connected, .status = *status});
        QTimer::singleShot(kBreath, m_client, [this, revision = status->revision] { askForStatus(revision); });
        if (seenRevision)
            return;
        // What ended before the tray started is old news. What a later engine finds on recovery is not.
        askForEndings(std::exchange(m_hasSeenAnEngine, true) ? std::optional<qint64>(0) : std::nullopt);
        emit connected();
    });
}

void EngineWatch::askForEndings(std::optional<qint64> seenCount)
{
    m_client->call(api::Finished{seenCount}, [this](const Result<FinishedTasks> &finished) {
        if (!finished)
            return;
        askForEndings(finished->count);
        emit tasksFinished(finished->tasks);
    });
}

Error EngineWatch::notRunning()
{
    return Error::of(Error::Kind::Disconnected, phrase("Hostler is not running. Start it, and try again."));
}

void EngineWatch::onDisconnected(const Error &error)
{
    AsyncControlClient *gone = std::exchange(m_client, nullptr);
    gone->deleteLater();
    const auto failWaitingCalls = qScopeGuard([gone] { gone->abandon(); });
    if (!m_profile.isEngineWanted())
        return show({.link = Link::Stopped});
    if (m_view.link == Link::Connected || m_view.link == Link::Stopped) {
        show({.link = m_view.link == Link::Connected ? Link::Lost : Link::Connecting});
        return m_retry.start(kTimeForRestart);
    }
    if (error.kind != Error::Kind::Disconnected)
        show({.link = Link::Lost, .problem = error});
    else if (!m_thread && !engineHoldsLock(m_profile))
        hostOnThread();
    m_retryDelay = std::clamp(m_retryDelay * 2, kFirstRetry, kLongestRetry);
    m_retry.start(m_retryDelay);
}

void EngineWatch::hostOnThread()
{
    auto result = std::make_shared<Result<void>>();
    m_thread.reset(QThread::create([host = m_host, result] { *result = host(); }));
    connect(m_thread.get(), &QThread::finished, this, [this, result] {
        m_thread->wait();
        m_thread.reset();
        // Losing the lock to another engine is no trouble: the next try attaches to that one.
        if (!*result && m_view.link != Link::Connected && !engineHoldsLock(m_profile))
            show({.link = Link::Lost, .problem = result->error()});
    });
    m_thread->start();
}

void EngineWatch::show(EngineView view)
{
    m_view = std::move(view);
    if (m_view.link == Link::Connected || m_view.link == Link::Stopped)
        m_lastStatus = m_view.status;
    emit changed();
}

} // namespace hostler::ui
