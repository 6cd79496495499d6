#include "platform/process_tree.h"

#include "platform/common/file_calls.h"
#include "platform/windows/console_events.h"
#include "platform/windows/pipes.h"
#include "platform/windows/spawn.h"

#include <atomic>
#include <thread>

namespace hostler::platform {
namespace {

/// As a shell reports a process that was killed.
constexpr UINT kKilledExitCode = 137;

/// A named pipe, because an anonymous one cannot be overlapped. The child's end blocks, as programs expect.
struct Stream {
    enum class Direction { ToChild, FromChild };

    Stream(Direction direction, std::error_code &error)
    {
        const bool toChild = direction == Direction::ToChild;
        const std::wstring name = toWide(kPipePrefix + randomName());
        ours = makePipeInstance(name,
                                (toChild ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) | FILE_FLAG_FIRST_PIPE_INSTANCE);
        // Node.js asks for the pipe's mode, and sets it.
        const DWORD access = (toChild ? GENERIC_READ : GENERIC_WRITE) | FILE_READ_ATTRIBUTES | FILE_WRITE_ATTRIBUTES;
        if (ours)
            theirs = owning(::CreateFileW(name.c_str(), access, 0, nullptr, OPEN_EXISTING, 0, nullptr));
        if (!theirs)
            error = lastError();
    }

    Handle ours;
    Handle theirs;
};

} // namespace

/// The job allows no process to break away, and ends them all if its owner dies.
struct ProcessTree::Watch {
    Watch() = default;
    Watch(const Watch &) = delete;
    Watch &operator=(const Watch &) = delete;
    ~Watch()
    {
        if (rootWait)
            ::UnregisterWaitEx(rootWait, INVALID_HANDLE_VALUE);
        ::PostQueuedCompletionStatus(rawOf(port), 0, 0, nullptr);
    }

    /// A port cannot be waited for together with events, so a thread turns its messages into one.
    bool listenToJob()
    {
        JOBOBJECT_ASSOCIATE_COMPLETION_PORT link{.CompletionKey = this, .CompletionPort = rawOf(port)};
        if (!job || !port || !changed
            || !::SetInformationJobObject(rawOf(job), JobObjectAssociateCompletionPortInformation, &link, sizeof link))
            return false;
        listener = std::jthread([this] {
            DWORD message = 0;
            ULONG_PTR key = 0;
            OVERLAPPED *process = nullptr;
            while (::GetQueuedCompletionStatus(rawOf(port), &message, &key, &process, INFINITE) && key != 0) {
                if (message == JOB_OBJECT_MSG_ACTIVE_PROCESS_ZERO)
                    ::SetEvent(rawOf(changed));
            }
        });
        return true;
    }

    void listenToRoot()
    {
        const auto setEvent = [](void *event, BOOLEAN) { ::SetEvent(event); };
        ::RegisterWaitForSingleObject(&rootWait, rawOf(root), setEvent, rawOf(changed), INFINITE, WT_EXECUTEONLYONCE);
    }

    bool isEmpty() const
    {
        JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
        return ::QueryInformationJobObject(rawOf(job), JobObjectBasicAccountingInformation, &counts, sizeof counts,
                                           nullptr)
               && counts.ActiveProcesses == 0;
    }

    Handle job = makeJob();
    Handle port = owning(::CreateIoCompletionPort(INVALID_HANDLE_VALUE, nullptr, 0, 1));
    Handle changed = makeEvent();
    Handle root;
    HANDLE rootWait = nullptr;
    std::atomic<bool> isClosing = false;
    // The tree shares our console, so an interrupt is meant for its processes.
    ConsoleEvents console{[this](ConsoleEvent event) {
        if (event == ConsoleEvent::Closing)
            isClosing = true;
        ::SetEvent(rawOf(changed));
    }};
    std::jthread listener;
};

std::error_code ProcessTree::start(const Command &command, const std::string &)
{
    // At shutdown we must hear first, or the end of the tool would look like its failure.
    constexpr DWORD firstToShutDown = 0x3FF;
    ::SetProcessShutdownParameters(firstToShutDown, SHUTDOWN_NORETRY);
    m_watch = std::make_shared<Watch>();
    // A starter that ignores Ctrl-C passes that on, and the tool must hear ours.
    ::SetConsoleCtrlHandler(nullptr, FALSE);
    if (!m_watch->listenToJob())
        return lastError();
    Command direct = command;
    std::error_code error = makeDirect(direct);
    Stream in(Stream::Direction::ToChild, error);
    Stream out(Stream::Direction::FromChild, error);
    Stream err(Stream::Direction::FromChild, error);
    if (error)
        return error;
    // It inherits the console without a window that Detachment gave us, and so does all that it starts.
    m_watch->root = spawn({.program = direct.arguments.front(),
                           .commandLine = commandLineOf(direct.arguments),
                           .environment = direct.environment,
                           .folder = direct.folder,
                           .handles = {rawOf(in.theirs), rawOf(out.theirs), rawOf(err.theirs)},
                           .job = rawOf(m_watch->job)},
                          error);
    if (error)
        return error;
    m_watch->listenToRoot();
    m_input = Channel(std::move(in.ours));
    m_output = Channel(std::move(out.ours));
    m_errors = Channel(std::move(err.ours));
    return {};
}

Interest ProcessTree::whenChanged() const
{
    return {&m_watch->changed};
}

void ProcessTree::refresh()
{
    ::ResetEvent(rawOf(m_watch->changed));
    m_ownerMustEnd = m_watch->isClosing;
    if (DWORD code = 0; !m_status && isSignalled(m_watch->root) && ::GetExitCodeProcess(rawOf(m_watch->root), &code))
        m_status = ExitStatus{.code = static_cast<int>(code)};
    m_gone = m_status && m_watch->isEmpty();
}

void ProcessTree::askToEnd()
{
    // To all on our console. Tools clean up on Ctrl-C, and few do on Ctrl-Break.
    if (!m_gone)
        ::GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
}

void ProcessTree::kill()
{
    ::TerminateJobObject(rawOf(m_watch->job), kKilledExitCode);
    refresh();
}

} // namespace hostler::platform
