#include "platform/programs.h"

#include "platform/files.h"
#include "platform/windows/npm_shim.h"
#include "platform/windows/spawn.h"

#include <algorithm>
#include <cctype>

namespace hostler::platform {
namespace {

std::vector<std::string> itemsOf(std::string_view list)
{
    std::vector<std::string> items;
    for (std::size_t start = 0, end = 0; start < list.size(); start = end + 1) {
        end = std::min(list.find(';', start), list.size());
        items.emplace_back(list.substr(start, end - start));
        std::erase(items.back(), '"');
    }
    return items;
}

bool isBatchFile(const std::string &path)
{
    const std::string name = upperCase(path);
    return name.ends_with(".CMD") || name.ends_with(".BAT");
}

/// Of all that PATHEXT may name, the kinds that CreateProcess can start.
bool isProgramFile(const std::string &path)
{
    const std::string name = upperCase(path);
    return name.ends_with(".EXE") || name.ends_with(".COM") || isBatchFile(path);
}

std::string folderOf(const std::string &path)
{
    return path.substr(0, path.find_last_of("/\\"));
}

/// Beside the shim, or else on PATH. Never in the working folder, where a repository could supply it.
std::string findNode(const std::string &shimFolder, const std::vector<std::string> &environment)
{
    std::vector<std::string> folders = itemsOf(valueIn(environment, "PATH"));
    folders.insert(folders.begin(), shimFolder);
    for (const std::string &folder : folders) {
        const std::string plain = plainPath(toWide(folder));
        const bool isAbsolute = plain.starts_with("//") || plain.find(":/") == 1;
        if (std::string node = plain + "/node.exe"; isAbsolute && !finalPath(node).empty())
            return node;
    }
    return {};
}

bool hasOnlyLettersOr(std::string_view text, std::string_view others)
{
    return std::ranges::all_of(text, [others](char letter) {
        const auto byte = static_cast<unsigned char>(letter);
        return byte >= 0x80 || std::isalnum(byte) != 0 || others.find(letter) != std::string_view::npos;
    });
}

std::error_code runWithCmd(const std::string &batchFile, std::vector<std::string> &arguments)
{
    // A path with a space gets quotes, and only inside those are brackets harmless.
    const bool isPathPlain =
        hasOnlyLettersOr(batchFile, batchFile.find(' ') == std::string::npos ? R"(\:._-@~)" : R"(\:._-@~ ())");
    const auto isPlainWord = [](const std::string &word) { return hasOnlyLettersOr(word, R"(\/:._-@=+)"); };
    if (!isPathPlain || !std::all_of(arguments.begin() + 1, arguments.end(), isPlainWord))
        return errorOf(Refusal::UnsafeBatchFile);
    arguments.front() = batchFile;
    // With "call" first, cmd.exe leaves the quotes around the path alone.
    arguments.insert(arguments.begin(), {systemFile("cmd.exe"), "/d", "/c", "call"});
    return {};
}

std::error_code ensureContent(const std::string &path, const std::string &content)
{
    // Not always written, because a program that is running cannot be replaced.
    std::error_code missing;
    return readFile(path, missing) == content ? std::error_code() : replaceFile(path, content, Durability::Cached);
}

} // namespace

std::error_code makeDirect(Command &command)
{
    std::vector<std::string> &arguments = command.arguments;
    // In this form, since Windows would also run "tool.cmd. " as a batch file.
    const std::string program = toUtf8(fullPath(arguments.front()));
    if (!isBatchFile(program))
        return {};
    std::error_code error;
    const auto shim = readNpmShim(readFile(program, error));
    if (error)
        return error;
    if (!shim)
        return runWithCmd(program, arguments);
    arguments.front() = toUtf8(fullPath(folderOf(program) + '/' + shim->target));
    if (!shim->needsNode)
        return {};
    const std::string node = findNode(folderOf(program), command.environment);
    if (node.empty())
        return errorOf(Refusal::ShimWithoutNode);
    arguments.insert(arguments.begin(), shim->nodeOptions.begin(), shim->nodeOptions.end());
    arguments.insert(arguments.begin(), node);
    return {};
}

std::vector<std::string> programFileNames(const std::string &name, std::string_view extensions)
{
    if (isProgramFile(name))
        return {name};
    std::vector<std::string> names;
    for (std::string &extension : itemsOf(extensions.empty() ? ".exe;.com;.bat;.cmd" : extensions)) {
        std::ranges::transform(extension, extension.begin(), [](unsigned char letter) { return std::tolower(letter); });
        if (isProgramFile(extension))
            names.push_back(name + extension);
    }
    return names;
}

bool setsVariable(std::string_view entry, std::string_view name)
{
    const auto equals = entry.find('=', 1);
    return equals != std::string_view::npos && upperCase(entry.substr(0, equals)) == upperCase(name);
}

std::error_code linkProgram(const std::string &program, const std::string &link)
{
    // A symbolic link needs a privilege, and a copy would not find its libraries. See link_main.cpp.
    std::error_code error;
    const std::string forwarder = readFile(folderOf(program) + "/hostler-link.exe", error);
    if (!error)
        error = ensureContent(link + ".exe.target", program);
    return error ? error : ensureContent(link + ".exe", forwarder);
}

std::string programBehind(const std::string &path)
{
    std::error_code isNoLink;
    const std::string target = readFile(path + ".target", isNoLink);
    return finalPath(isNoLink ? path : target);
}

} // namespace hostler::platform
