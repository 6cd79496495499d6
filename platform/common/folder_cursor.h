#pragma once

#include "platform/handle.h"

#include <filesystem>
#include <optional>
#include <system_error>
#include <vector>

namespace hostler::platform {

/// Stands in one open folder, and reaches only that folder's own entries. No path is looked up twice, so nothing that
/// is renamed or swapped for a link meanwhile can lead it elsewhere. Each system has its own code for it.
class FolderCursor {
public:
    enum class Purpose {
        Read,
        Remove, ///< Folders are made writable on the way in.
    };
    enum class Mounts { Refuse, Enter };

    struct Entry {
        bool isFolder = false; ///< False for a link or junction to one.
        std::uint64_t bytes = 0;
        std::optional<std::uint64_t> sharedId; ///< The same for all names of a file that has several.
    };
    using Name = std::filesystem::path;

    static FolderCursor open(const std::filesystem::path &folder, Purpose purpose, std::error_code &error);

    std::vector<Name> names(std::error_code &error) const;
    Entry describe(const Name &name, std::error_code &error) const;
    /// Removes a file, a link or an empty folder.
    std::error_code remove(const Name &name) const;

    /// Fails for a link, and with `cross_device_link` for a mount that is refused.
    std::error_code enter(const Name &name, Mounts mounts);
    /// Goes back to where the last `enter` began. After a failure the cursor is of no more use.
    std::error_code leave();

private:
    /// A folder on the way here. A system keeps it open, or keeps what tells it from any other.
    struct Ancestor {
        Handle handle;
        std::uint64_t device = 0;
        std::uint64_t id = 0;
    };

    Purpose m_purpose = Purpose::Read;
    Handle m_folder;
    std::vector<Ancestor> m_ancestors;
};

} // namespace hostler::platform
