#include "keeper/journal_writer.h"

namespace hostler::keeper {

JournalWriter::JournalWriter(platform::AppendFile file)
    : m_file(std::move(file))
    , m_backlog(versionFrame())
{
    flush();
}

std::int64_t JournalWriter::append(Tag tag, std::string_view payload)
{
    const std::int64_t offset = m_written + static_cast<std::int64_t>(m_backlog.size() + kHeaderSize);
    appendFrame(m_backlog, tag, {}, payload);
    flush();
    return offset;
}

void JournalWriter::flush()
{
    std::error_code retriedLater;
    const std::size_t count = m_file.append(m_backlog, retriedLater);
    m_backlog.erase(0, count);
    m_written += static_cast<std::int64_t>(count);
}

std::string_view JournalWriter::readAt(std::int64_t offset, std::span<char> buffer) const
{
    return {buffer.data(), m_file.readAt(offset, buffer)};
}

} // namespace hostler::keeper
