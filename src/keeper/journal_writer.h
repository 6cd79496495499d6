#pragma once

#include "keeper/frame.h"
#include "platform/files.h"

#include <span>
#include <string>

namespace hostler::keeper {

/// Appends frames to the journal. What a full disk does not take is kept until it does.
class JournalWriter {
public:
    explicit JournalWriter(platform::AppendFile file);

    /// Returns where the payload lies in the file.
    std::int64_t append(Tag tag, std::string_view payload);
    void flush();

    bool isBacklogged() const { return !m_backlog.empty(); }
    std::int64_t written() const { return m_written; }
    std::string_view readAt(std::int64_t offset, std::span<char> buffer) const;

private:
    platform::AppendFile m_file;
    std::string m_backlog;
    std::int64_t m_written = 0;
};

} // namespace hostler::keeper
