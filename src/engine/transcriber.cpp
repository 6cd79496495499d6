#include "engine/transcriber.h"

#include "core/files.h"

#include <QTimeZone>

namespace hostler {
namespace {

constexpr qint64 kSliceSize = 128LL * 1024;

MayEdit filesOfProject(const Brief &brief)
{
    return [folders = QStringList(brief.directory) + brief.otherFolders](const QString &path) {
        return std::ranges::any_of(folders, [&](const QString &folder) {
            // Whoever writes into a .git can make git run a program outside any sandbox.
            return isInside(path, folder)
                   && !resolvedPath(path)
                           .sliced(resolvedPath(folder).size())
                           .split(u'/')
                           .contains(u".git", Qt::CaseInsensitive);
        });
    };
}

} // namespace

Transcriber::Transcriber(Store &store, RunRecord run, const QString &journalPath, const Brief &brief)
    : m_store(store)
    , m_run(std::move(run))
    , m_journal(journalPath)
    , m_dialect(Dialect::create(brief, filesOfProject(brief)))
{
}

Result<Transcriber::Step> Transcriber::step()
{
    if (!m_storedOffset) {
        HOSTLER_LET(stored, m_store.journalOffset(m_run.id));
        m_storedOffset = stored;
    }
    const auto hasUnstored = [this] { return !m_unstored.events.empty() || !m_unstored.input.isEmpty(); };
    const bool isRetry = hasUnstored();
    if (!isRetry)
        readSlice(*m_storedOffset);
    if (hasUnstored()) {
        HOSTLER_TRY(m_store.transaction([this]() -> Result<void> {
            HOSTLER_TRY(m_store.addEvents(m_run.task, m_unstored.events));
            if (!m_unstored.input.isEmpty())
                HOSTLER_TRY(m_store.addInput(m_run.id, m_unstored.input));
            return m_store.saveJournalOffset(m_run.id, m_offset);
        }));
    }
    const Dialect::Yield stored = std::exchange(m_unstored, {});
    return Step{.hasEvents = !stored.events.empty(), .input = stored.input, .isCaughtUp = m_caughtUp && !isRetry};
}

void Transcriber::readSlice(qint64 storedOffset)
{
    using Status = keeper::Decoded::Status;
    const bool isOpen = m_journal.isOpen() || m_journal.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    const QByteArray fresh = isOpen ? m_journal.read(kSliceSize) : QByteArray();
    m_caughtUp = fresh.size() < kSliceSize;
    m_buffer += fresh;

    std::string_view rest(m_buffer.cbegin(), m_buffer.cend());
    while (!rest.empty()) {
        const auto [status, frame] = keeper::decodeFrame(rest);
        if (status == Status::Incomplete && !(m_complete && m_caughtUp))
            break;
        // Past damage, the checksum finds the next whole frame.
        const std::size_t size = status == Status::Whole ? frame.size() : 1;
        rest.remove_prefix(size);
        m_offset += static_cast<qint64>(size);
        if (status != Status::Whole) {
            ++m_skipped;
            continue;
        }
        Dialect::Yield yield = interpret(frame);
        if (m_offset > storedOffset) {
            std::ranges::move(yield.events, std::back_inserter(m_unstored.events));
            m_unstored.input += yield.input;
        }
    }
    m_buffer = m_buffer.last(std::ssize(rest));
}

Dialect::Yield Transcriber::interpret(const keeper::Frame &frame)
{
    using namespace std::chrono;
    const auto sinceEpoch = duration_cast<milliseconds>(frame.time.time_since_epoch());
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(sinceEpoch.count(), QTimeZone::utc());
    const QByteArrayView bytes(frame.payload);
    if (!std::exchange(m_begun, true))
        m_dialect->begin(time);
    if (frame.tag == keeper::Tag::Output)
        m_dialect->feedOutput(bytes, time);
    else if (frame.tag == keeper::Tag::Errors)
        m_dialect->feedErrors(bytes);
    else if (frame.tag == keeper::Tag::Input)
        m_dialect->feedInput(bytes, time);
    else if (frame.tag == keeper::Tag::Stopping)
        m_dialect->noteStopping();

    Dialect::Yield yield = m_dialect->take();
    if (const qint64 skipped = std::exchange(m_skipped, 0)) {
        m_sawDamage = true;
        const QString notice = fill("The run's journal is damaged here: %1 cannot be read.", counted(skipped, "byte"));
        yield.events.insert(yield.events.begin(), {.kind = EventKind::Notice, .text = notice, .time = time});
    }
    return yield;
}

std::vector<Event> Transcriber::finish()
{
    m_dialect->end();
    return m_dialect->take().events;
}

} // namespace hostler
