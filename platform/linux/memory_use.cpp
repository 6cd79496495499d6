#include "platform/common/process_table.h"
#include "platform/files.h"
#include "platform/memory.h"

#include <unistd.h>

namespace hostler::platform {
namespace {

std::string contentOf(const std::string &path)
{
    std::error_code readsAsEmpty;
    return '\n' + readFile(path, readsAsEmpty);
}

/// Of lines such as "RssAnon:   12 kB".
std::int64_t sumOf(const std::string &text, std::initializer_list<std::string> names)
{
    std::int64_t bytes = 0;
    for (const std::string &name : names) {
        if (const std::size_t line = text.find('\n' + name + ':'); line != std::string::npos)
            bytes += 1024 * std::strtoll(text.c_str() + line + name.size() + 2, nullptr, 10);
    }
    return bytes;
}

} // namespace

std::optional<std::int64_t> totalMemory()
{
    return std::int64_t(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE);
}

std::optional<std::int64_t> memoryOfDescendants(std::int64_t mark)
{
    const std::string system = contentOf("/proc/meminfo");
    const std::int64_t ofAll = sumOf(system, {"AnonPages", "Shmem", "SwapTotal"}) - sumOf(system, {"SwapFree"});
    if (ofAll < mark)
        return ofAll;
    const std::vector<Process> tree =
        familiesOf(listProcesses(), [self = ::getpid()](const Process &process) { return process.parent == self; });
    const auto measure = [&](bool dividesShared) {
        std::int64_t bytes = 0;
        for (const Process &process : tree) {
            const std::string folder = "/proc/" + std::to_string(process.pid);
            const std::int64_t share =
                dividesShared ? sumOf(contentOf(folder + "/smaps_rollup"), {"Pss_Anon", "Pss_Shmem", "SwapPss"}) : 0;
            bytes += share > 0 ? share : sumOf(contentOf(folder + "/status"), {"RssAnon", "RssShmem", "VmSwap"});
        }
        return bytes;
    };
    // This counts the pages that forks share once for each.
    const std::int64_t rough = measure(false);
    return rough < mark ? rough : measure(true);
}

} // namespace hostler::platform
