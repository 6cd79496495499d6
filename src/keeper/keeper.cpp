#include "keeper/keeper.h"

#include <algorithm>

namespace hostler::keeper {

using namespace std::chrono_literals;

Keeper::Keeper(const LaunchRecord &launch, JournalWriter journal, platform::Listener listener)
    : m_runId(launch.runId)
    , m_limits(launch.limits)
    , m_journal(std::move(journal))
    , m_listener(std::move(listener))
    , m_deadlines(launch.limits, Clock::now())
    , m_memory(launch.limits.memoryBytes)
{
}

ExitRecord Keeper::run(platform::Command command)
{
    if (const auto error = m_tree.start(std::exchange(command, {}), std::string(kRunIdVariable) + '=' + m_runId))
        return {.cause = Cause::NeverStarted, .startError = error};
    for (;;) {
        m_deadlines.advance(Clock::now());
        m_tree.refresh();
        // Asked before the pipes are read, so that finding them empty proves that nothing more will come.
        const bool wasGone = m_tree.isGone();
        m_journal.flush();
        serveEngine();
        feedTool();
        const bool printed = journalOutput();
        tellEngine();
        enforce();
        if (printed)
            continue;
        if (!m_cause || !m_tree.isGone() || m_journal.isBacklogged())
            wait();
        else if (wasGone)
            return {.cause = *m_cause, .status = m_tree.status().value_or(platform::ExitStatus())};
    }
}

void Keeper::wait()
{
    std::optional<std::chrono::milliseconds> timeout = m_deadlines.nextLook();
    const auto wakeAt = [&, now = Clock::now()](Clock::time_point time) {
        const auto left = std::max(std::chrono::ceil<std::chrono::milliseconds>(time - now), 10ms);
        timeout = std::min(left, timeout.value_or(left));
    };
    if (m_cause && !m_tree.isGone())
        wakeAt(m_killAt);
    else if (!m_cause && m_plannedStop)
        wakeAt(m_plannedStop->at);
    if (!m_cause && m_giveUpOnEngineAt)
        wakeAt(*m_giveUpOnEngineAt);
    if (const auto &look = m_memory.nextLook())
        wakeAt(*look);
    const bool flowing = !m_journal.isBacklogged();
    if (!flowing)
        wakeAt(Clock::now() + 250ms);

    using platform::Interest;
    const std::array interests{
        m_tree.whenChanged(),
        m_listener.whenCalled(),
        m_engine.whenReadable(),
        m_toEngine.empty() ? Interest() : m_engine.whenWritable(),
        flowing ? m_tree.output().whenReadable() : Interest(),
        flowing ? m_tree.errors().whenReadable() : Interest(),
        flowing && !m_input.empty() ? m_tree.input().whenWritable() : Interest(),
    };
    platform::waitForAny(interests, timeout);
}

void Keeper::serveEngine()
{
    if (platform::Channel newer = m_listener.accept(); newer.isOpen()) {
        m_engine = std::move(newer);
        m_fromEngine.clear();
        m_toEngine = encode(Hello{.runId = m_runId, .inputReceived = m_inputReceived});
    }
    m_fromEngine += m_engine.read(m_buffer);
    for (;;) {
        const auto [status, message] = decodeFrame(m_fromEngine);
        if (status == Decoded::Status::Damaged)
            m_engine.close();
        if (status != Decoded::Status::Whole)
            return;
        obey(message);
        m_fromEngine.erase(0, message.size());
    }
}

void Keeper::obey(const Frame &message)
{
    if (message.tag == Tag::Send) {
        takeInput(Send::from(message));
    } else if (message.tag == Tag::CloseInput) {
        m_inputComplete = true;
    } else if (message.tag == Tag::Stop) {
        plan(Stop::from(message));
    } else if (message.tag == Tag::OwnerIsAsked || message.tag == Tag::OwnerHasAnswered) {
        m_waitsForOwner = message.tag == Tag::OwnerIsAsked;
    }
}

void Keeper::plan(const Stop &request)
{
    const auto at = Clock::now() + request.delay;
    if (!m_plannedStop || at < m_plannedStop->at)
        m_plannedStop = {.cause = request.cause, .at = at};
}

void Keeper::takeInput(const Send &send)
{
    const std::int64_t known = m_inputReceived - send.offset;
    if (known < 0 || known >= std::ssize(send.bytes))
        return;
    const std::string_view fresh = send.bytes.substr(known);
    m_input.push_back({.journalOffset = m_journal.append(Tag::Input, fresh), .size = fresh.size()});
    m_inputReceived += std::ssize(fresh);
    m_deadlines.noteActivity();
}

void Keeper::feedTool()
{
    while (!m_input.empty() && !m_journal.isBacklogged()) {
        PendingInput &next = m_input.front();
        const auto room = std::span(m_buffer).first(std::min(next.size, m_buffer.size()));
        const std::string_view bytes = m_journal.readAt(next.journalOffset, room);
        const auto taken = bytes.empty() ? std::nullopt : m_tree.input().write(bytes);
        if (!taken) {
            m_input.clear();
            m_tree.input().close();
            return;
        }
        if (*taken == 0)
            return;
        next.journalOffset += static_cast<std::int64_t>(*taken);
        next.size -= *taken;
        if (next.size == 0)
            m_input.pop_front();
    }
    if (m_input.empty() && m_inputComplete)
        m_tree.input().close();
}

bool Keeper::journalOutput()
{
    bool printed = false;
    for (const auto &[tag, pipe] : {std::pair(Tag::Output, &m_tree.output()), {Tag::Errors, &m_tree.errors()}}) {
        if (m_journal.isBacklogged())
            break;
        if (const std::string_view bytes = pipe->read(m_buffer); !bytes.empty()) {
            m_journal.append(tag, bytes);
            printed = true;
        }
    }
    // A tool that waits for our disk, or for a person, is not idle.
    if (printed || m_journal.isBacklogged() || m_waitsForOwner)
        m_deadlines.noteActivity();
    return printed;
}

void Keeper::tellEngine()
{
    do {
        // One note covers any amount of growth, so a slow engine never holds up the tool.
        if (m_toEngine.empty() && std::exchange(m_announced, m_journal.written()) != m_journal.written())
            m_toEngine = encode(Tag::Grew);
        if (!m_toEngine.empty())
            m_toEngine.erase(0, m_engine.write(m_toEngine).value_or(m_toEngine.size()));
    } while (m_toEngine.empty() && m_announced != m_journal.written());
}

void Keeper::enforce()
{
    if (m_limits.journalBytes > 0 && m_journal.written() > m_limits.journalBytes) {
        stop(Cause::TooMuchOutput);
        // Or a tool that ignores the request would fill the disk during its grace time.
        m_tree.output().close();
        m_tree.errors().close();
    }
    if (m_memory.isExceeded()) {
        stop(Cause::OutOfMemory);
        m_killAt = Clock::now();
    }
    if (m_tree.ownerMustEnd())
        stop(Cause::KeeperEnded);
    // At shutdown the system may end the tool just before it asks us to end, and that is no failure of the tool.
    if (const auto &status = m_tree.status())
        plan({.cause = Cause::Exited, .delay = status->code == 0 ? 0ms : 200ms});
    else if (const auto cause = m_deadlines.expired())
        stop(*cause);
    const auto now = Clock::now();
    if (m_engine.isOpen() || m_limits.withoutEngine.count() == 0)
        m_giveUpOnEngineAt.reset();
    else if (!m_giveUpOnEngineAt)
        m_giveUpOnEngineAt = now + m_limits.withoutEngine;
    else if (now >= *m_giveUpOnEngineAt)
        stop(Cause::Interrupted);
    if (m_plannedStop && now >= m_plannedStop->at)
        stop(m_plannedStop->cause);
    if (m_cause && now >= m_killAt)
        m_tree.kill();
}

void Keeper::stop(Cause cause)
{
    if (m_cause)
        return;
    m_cause = cause;
    m_killAt = Clock::now() + m_limits.grace;
    if (cause != Cause::Exited) {
        // The mark parts what the tool said by itself from what it says because it is being ended.
        journalOutput();
        journalOutput();
        m_journal.append(Tag::Stopping, {});
    }
    m_tree.askToEnd();
}

} // namespace hostler::keeper
