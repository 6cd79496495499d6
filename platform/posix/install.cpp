#include "platform/install.h"

#include <filesystem>

namespace hostler::platform {

std::error_code pointLink(const std::string &link, const std::string &target)
{
    const std::string draft = link + ".new";
    std::error_code error;
    std::filesystem::remove(draft, error);
    std::filesystem::create_directory_symlink(target, draft, error);
    if (!error)
        std::filesystem::rename(draft, link, error);
    return error;
}

} // namespace hostler::platform
