#include "core/free_space.h"

#include <filesystem>

namespace hostler {

std::optional<qint64> freeSpaceAt(const QString &path)
{
    // Not QStorageInfo, which reads the whole table of mounts each time.
    for (std::filesystem::path folder(path.toStdU16String());; folder = folder.parent_path()) {
        std::error_code error;
        const std::filesystem::space_info space = std::filesystem::space(folder, error);
        // Some network and user-space file systems report no size at all.
        if (!error)
            return space.capacity == 0 ? std::nullopt : std::optional(qint64(space.available));
        if (!folder.has_relative_path())
            return std::nullopt;
    }
}

std::optional<QString> folderShortOfSpace(const Profile &profile, const Settings &settings)
{
    for (const QString &folder : {settings.workspacesFolder(Environment::current()), profile.folder()}) {
        if (const auto space = freeSpaceAt(folder); space && *space < settings.minFreeSpace.bytes)
            return folder;
    }
    return std::nullopt;
}

} // namespace hostler
