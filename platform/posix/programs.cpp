#include "platform/programs.h"

#include "platform/files.h"

#include <filesystem>

namespace hostler::platform {

std::error_code makeDirect(Command &)
{
    return {};
}

std::vector<std::string> programFileNames(const std::string &name, std::string_view)
{
    return {name};
}

bool setsVariable(std::string_view entry, std::string_view name)
{
    return entry.starts_with(name) && entry.substr(name.size()).starts_with('=');
}

std::error_code linkProgram(const std::string &program, const std::string &link)
{
    std::error_code error;
    if (std::filesystem::read_symlink(link, error) == program)
        return {};
    std::filesystem::remove(link, error);
    std::filesystem::create_symlink(program, link, error);
    return error;
}

std::string programBehind(const std::string &path)
{
    return finalPath(path);
}

} // namespace hostler::platform
