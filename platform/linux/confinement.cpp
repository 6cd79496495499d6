#include "platform/confinement.h"

#include "platform/posix/descriptors.h"

#include <array>
#include <csignal>
#include <cstddef>
#include <filesystem>
#include <set>

#include <fcntl.h>
#include <link.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/keyctl.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace hostler::platform {
namespace {

#if defined(__x86_64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#else
constexpr std::uint32_t kArchitecture = 0;
#endif

/// Landlock's scopes, from Linux 6.12 on. With no rule about files, a tool's own sandbox can still mount.
bool keepToOwnAbstractSockets()
{
    constexpr std::uint64_t abstractSockets = 1;
    const std::array<std::uint64_t, 3> filesNetworkAndScopes{0, 0, abstractSockets};
    const Handle rules(static_cast<int>(
        ::syscall(SYS_landlock_create_ruleset, filesNetworkAndScopes.data(), sizeof(filesNetworkAndScopes), 0)));
    return rules && ::syscall(SYS_landlock_restrict_self, fdOf(rules), 0) == 0;
}

enum class Missing { Fail, Make };

Handle openParent(const std::string &root, const std::filesystem::path &path, Missing missing)
{
    constexpr int flags = O_PATH | O_DIRECTORY | O_CLOEXEC;
    Handle folder(::open(root.c_str(), flags));
    for (const std::filesystem::path &name : path.parent_path()) {
        const int parent = fdOf(folder);
        if (parent < 0 || name == ".." || name.is_absolute())
            return {};
        if (missing == Missing::Make)
            ::mkdirat(parent, name.c_str(), S_IRWXU);
        folder = Handle(::openat(parent, name.c_str(), flags | O_NOFOLLOW));
    }
    return folder;
}

/// The sandbox ends with its first process. That of bubblewrap would not be bound by our restrictions.
[[noreturn]] void actAsFirstProcess(pid_t tool)
{
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        ::close(stream);
    int status = 0;
    while (::wait(&status) != tool) {
    }
    ::kill(-1, SIGTERM);
    constexpr int graceNaps = 500;
    for (int naps = 0; naps < graceNaps;) {
        const pid_t ended = ::waitpid(-1, nullptr, WNOHANG);
        if (ended < 0)
            break;
        if (ended == 0) {
            ::usleep(10'000);
            ++naps;
        }
    }
    ::_exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

} // namespace

bool hasConfinement()
{
    return kArchitecture != 0;
}

bool isSuperuser()
{
    return ::geteuid() == 0;
}

std::error_code giveUpUnixSockets()
{
    constexpr std::uint32_t otherAbi = 0x40000000;
    constexpr std::uint32_t socketType = 0xf;
    const auto load = [](std::size_t offset) {
        return sock_filter{BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)};
    };
    const auto jumpIf = [](std::uint32_t value, std::uint8_t equal, std::uint8_t other) {
        return sock_filter{BPF_JMP | BPF_JEQ | BPF_K, equal, other, value};
    };
    // The jumps count the lines that they skip, down to the last two.
    std::array program{
        load(offsetof(seccomp_data, arch)),
        jumpIf(kArchitecture, 0, 12),
        load(offsetof(seccomp_data, nr)),
        sock_filter{BPF_JMP | BPF_JGE | BPF_K, 10, 0, otherAbi},
        jumpIf(SYS_io_uring_setup, 9, 0), // It makes sockets too.
        jumpIf(SYS_socket, 0, 2),
        load(offsetof(seccomp_data, args)),
        jumpIf(AF_UNIX, 6, 5),
        jumpIf(SYS_socketpair, 0, 4), // One of a pair for datagrams could still send anywhere.
        load(offsetof(seccomp_data, args) + sizeof(std::uint64_t)),
        sock_filter{BPF_ALU | BPF_AND | BPF_K, 0, 0, socketType},
        jumpIf(SOCK_STREAM, 1, 0),
        jumpIf(SOCK_SEQPACKET, 0, 1),
        sock_filter{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW},
        sock_filter{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EPERM},
    };
    const sock_fprog filter{.len = program.size(), .filter = program.data()};
    if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) != 0)
        return lastError();
    return {};
}

std::error_code becomeConfined(const Command &command)
{
    if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0)
        return lastError();
    if (const auto error = keepToOwnAbstractSockets() ? std::error_code() : giveUpUnixSockets())
        return error;
    // Where keys are switched off or forbidden, there are none to read either.
    if (::syscall(SYS_keyctl, KEYCTL_JOIN_SESSION_KEYRING, nullptr) < 0 && errno != ENOSYS && errno != EPERM)
        return lastError();
    // Anywhere else, its last signal would reach every process of the user.
    if (::getpid() != 1)
        return std::make_error_code(std::errc::operation_not_permitted);
    const pid_t tool = ::fork();
    if (tool > 0)
        actAsFirstProcess(tool);
    if (tool == 0 && ::chdir(command.folder.c_str()) == 0)
        ::execve(command.arguments.front().c_str(), pointersTo(command.arguments).data(),
                 pointersTo(command.environment).data());
    return lastError();
}

std::optional<std::string> readBeneath(const std::string &root, const std::string &path, std::size_t largest)
{
    const Handle folder = openParent(root, path, Missing::Fail);
    const int parent = fdOf(folder);
    const std::filesystem::path name = std::filesystem::path(path).filename();
    const Handle file(parent < 0 ? -1 : ::openat(parent, name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    const int descriptor = fdOf(file);
    struct stat facts = {};
    if (descriptor < 0 || ::fstat(descriptor, &facts) != 0 || !S_ISREG(facts.st_mode)
        || static_cast<std::size_t>(facts.st_size) > largest)
        return std::nullopt;
    std::string content(static_cast<std::size_t>(facts.st_size), '\0');
    return ::read(descriptor, content.data(), content.size()) == facts.st_size ? std::optional(content) : std::nullopt;
}

std::error_code writeBeneath(const std::string &root, const std::string &path, std::optional<std::string_view> content)
{
    const Handle folder = openParent(root, path, content ? Missing::Make : Missing::Fail);
    const int parent = fdOf(folder);
    if (parent < 0)
        return std::make_error_code(std::errc::not_a_directory);
    const std::string name = std::filesystem::path(path).filename();
    if (!content)
        return ::unlinkat(parent, name.c_str(), 0) == 0 ? std::error_code() : lastError();
    const std::string draft = name + ".draft";
    ::unlinkat(parent, draft.c_str(), 0);
    const Handle file(::openat(parent, draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
    const int descriptor = fdOf(file);
    if (descriptor < 0 || ::write(descriptor, content->data(), content->size()) != std::ssize(*content)
        || ::renameat(parent, draft.c_str(), parent, name.c_str()) != 0)
        return lastError();
    return {};
}

std::vector<std::string> libraryFolders()
{
    std::set<std::string> folders;
    const auto collect = [](dl_phdr_info *library, std::size_t, void *found) {
        if (const std::filesystem::path path(library->dlpi_name); path.is_absolute())
            static_cast<std::set<std::string> *>(found)->insert(path.parent_path());
        return 0;
    };
    ::dl_iterate_phdr(collect, &folders);
    return {folders.begin(), folders.end()};
}

} // namespace hostler::platform
