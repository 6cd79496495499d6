#include "platform/this_process.h"

#include <link.h>
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

namespace hostler::platform {

void shedUnusedMemory()
{
    ::malloc_trim(0);
    // Code and constants are never written, so what is needed again comes back from the system's file cache.
    const auto unmapConstantPages = [](dl_phdr_info *library, std::size_t, void *) {
        const auto page = static_cast<std::uintptr_t>(::sysconf(_SC_PAGESIZE));
        for (int index = 0; index < library->dlpi_phnum; ++index) {
            const auto &segment = library->dlpi_phdr[index];
            const std::uintptr_t start = (library->dlpi_addr + segment.p_vaddr + page - 1) / page * page;
            const std::uintptr_t end = (library->dlpi_addr + segment.p_vaddr + segment.p_filesz) / page * page;
            void *address = reinterpret_cast<void *>(start); // NOLINT(performance-no-int-to-ptr)
            if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) == 0 && start < end)
                ::madvise(address, end - start, MADV_DONTNEED);
        }
        return 0;
    };
    ::dl_iterate_phdr(unmapConstantPages, nullptr);
}

} // namespace hostler::platform
