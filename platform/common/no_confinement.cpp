#include "platform/confinement.h"
#include "platform/memory.h"

namespace hostler::platform {

bool hasConfinement()
{
    return false;
}

bool isSuperuser()
{
    return false;
}

std::error_code becomeConfined(const Command &)
{
    return std::make_error_code(std::errc::function_not_supported);
}

std::optional<std::string> readBeneath(const std::string &, const std::string &, std::size_t)
{
    return std::nullopt;
}

std::error_code writeBeneath(const std::string &, const std::string &, std::optional<std::string_view>)
{
    return std::make_error_code(std::errc::function_not_supported);
}

std::vector<std::string> libraryFolders()
{
    return {};
}

std::optional<std::int64_t> totalMemory()
{
    return std::nullopt;
}

std::optional<std::int64_t> memoryOfDescendants(std::int64_t)
{
    return std::nullopt;
}

} // namespace hostler::platform
