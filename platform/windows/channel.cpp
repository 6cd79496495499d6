#include "platform/channel.h"

#include "platform/local_address.h"
#include "platform/windows/pipes.h"

#include <algorithm>
#include <vector>

namespace hostler::platform {
namespace {

constexpr DWORD kPipeSize = 64 * 1024;

/// One overlapped call at a time. Its event is set whenever none is under way.
class Transfer {
public:
    explicit Transfer(HANDLE pipe)
        : m_pipe(pipe)
    {
    }
    Transfer(const Transfer &) = delete;
    Transfer &operator=(const Transfer &) = delete;
    ~Transfer()
    {
        // The system writes to the record until the call has ended.
        if (m_isStarted) {
            ::CancelIoEx(m_pipe, &m_record);
            finish();
        }
    }

    Interest whenIdle() const { return {&m_idle}; }
    bool isStarted() const { return m_isStarted; }
    bool isUnderWay() const { return m_isStarted && !isSignalled(m_idle); }

    /// On false, GetLastError says why.
    template <typename Call>
    bool start(Call call)
    {
        m_record = {.hEvent = rawOf(m_idle)};
        m_isStarted = call(&m_record) || ::GetLastError() == ERROR_IO_PENDING;
        if (!m_isStarted) {
            const DWORD error = ::GetLastError();
            ::SetEvent(rawOf(m_idle));
            ::SetLastError(error);
        }
        return m_isStarted;
    }

    /// Waits for the call, and returns how many bytes it moved, or nothing if it failed.
    std::optional<std::size_t> finish()
    {
        DWORD count = 0;
        const bool succeeded =
            std::exchange(m_isStarted, false) && ::GetOverlappedResult(m_pipe, &m_record, &count, TRUE);
        return succeeded ? std::optional<std::size_t>(count) : std::nullopt;
    }

private:
    HANDLE m_pipe;
    Handle m_idle = makeEvent(true);
    OVERLAPPED m_record{};
    bool m_isStarted = false;
};

} // namespace

Handle makePipeInstance(const std::wstring &name, DWORD mode)
{
    return owning(::CreateNamedPipeW(name.c_str(), mode | FILE_FLAG_OVERLAPPED,
                                     PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, PIPE_UNLIMITED_INSTANCES, kPipeSize,
                                     kPipeSize, 0, forThisUserOnly()));
}

struct Channel::Transfers {
    explicit Transfers(HANDLE pipe)
        : arrival(pipe)
        , reading(pipe)
        , writing(pipe)
    {
    }

    std::string outgoing; ///< First, so that it outlives the write.
    Transfer arrival;     ///< A read of no bytes. The data stays in the pipe, so an empty pipe means that nothing came.
    Transfer reading;
    Transfer writing;
};

Channel::Channel(Handle handle)
    : m_handle(std::move(handle))
    , m_transfers(m_handle ? std::make_shared<Transfers>(rawOf(m_handle)) : nullptr)
{
}

std::string_view Channel::read(std::span<char> buffer)
{
    if (!isOpen())
        return {};
    HANDLE pipe = rawOf(m_handle);
    DWORD size = 0;
    if (!::PeekNamedPipe(pipe, nullptr, 0, nullptr, &size, nullptr)) {
        close();
        return {};
    }
    size = static_cast<DWORD>(std::min<std::size_t>(size, buffer.size()));
    std::size_t count = 0;
    if (size > 0) {
        m_transfers->reading.start(
            [&](OVERLAPPED *record) { return ::ReadFile(pipe, buffer.data(), size, nullptr, record); });
        count = m_transfers->reading.finish().value_or(0);
    }
    // If this fails its event stays set, and the next look finds out why.
    if (Transfer &arrival = m_transfers->arrival; !arrival.isUnderWay()) {
        arrival.finish();
        static char nothing = 0;
        arrival.start([&](OVERLAPPED *record) { return ::ReadFile(pipe, &nothing, 0, nullptr, record); });
    }
    return {buffer.data(), count};
}

std::optional<std::size_t> Channel::write(std::string_view bytes)
{
    if (!isOpen())
        return std::nullopt;
    Transfer &writing = m_transfers->writing;
    if (std::string &outgoing = m_transfers->outgoing; !writing.isStarted()) {
        outgoing = bytes.substr(0, kPipeSize);
        writing.start([&](OVERLAPPED *record) {
            return ::WriteFile(rawOf(m_handle), outgoing.data(), static_cast<DWORD>(outgoing.size()), nullptr, record);
        });
    }
    // Bytes count as taken only once they are in the pipe, or closing it would drop them.
    return writing.isUnderWay() ? 0 : writing.finish();
}

Interest Channel::whenReadable() const
{
    return isOpen() ? m_transfers->arrival.whenIdle() : Interest();
}

Interest Channel::whenWritable() const
{
    return isOpen() ? m_transfers->writing.whenIdle() : Interest();
}

/// The instance of the pipe that the next caller gets.
struct Listener::Waiting {
    Waiting(std::wstring pipeName, DWORD mode)
        : name(std::move(pipeName))
        , pipe(makePipeInstance(name, PIPE_ACCESS_DUPLEX | mode))
        , error(errorUnless(static_cast<bool>(pipe)))
    {
        // It does not start if a caller was quicker.
        if (pipe)
            call.start([this](OVERLAPPED *record) { return ::ConnectNamedPipe(rawOf(pipe), record); });
    }

    std::wstring name;
    Handle pipe;
    std::error_code error;
    Transfer call{rawOf(pipe)};
};

Listener Listener::open(const std::string &path, std::error_code &error)
{
    Listener listener;
    listener.m_waiting = std::make_shared<Waiting>(toWide(LocalAddress(path).name()), FILE_FLAG_FIRST_PIPE_INSTANCE);
    error = listener.m_waiting->error;
    return listener;
}

Channel Listener::accept()
{
    if (m_waiting->call.isUnderWay())
        return {};
    // The next one first, so that the name is never free for another user to take.
    auto next = std::make_shared<Waiting>(m_waiting->name, 0);
    if (next->error)
        return {};
    m_waiting->call.finish();
    return Channel(std::move(std::exchange(m_waiting, std::move(next))->pipe));
}

Interest Listener::whenCalled() const
{
    return m_waiting->call.whenIdle();
}

void waitForAny(std::span<const Interest> interests, std::optional<std::chrono::milliseconds> timeout)
{
    std::vector<HANDLE> events;
    for (const Interest &interest : interests) {
        if (interest.handle && *interest.handle)
            events.push_back(rawOf(*interest.handle));
    }
    const DWORD wait = timeout ? static_cast<DWORD>(timeout->count()) : INFINITE;
    if (events.empty())
        ::Sleep(wait);
    else
        ::WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE, wait);
}

} // namespace hostler::platform
