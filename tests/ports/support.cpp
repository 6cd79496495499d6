#include "tests/ports/support.h"

#include "platform/files.h"
#include "platform/folder_tree.h"

#include <random>
#include <thread>

namespace hostler::test {

using namespace std::chrono_literals;

std::filesystem::path nativePath(const std::string &path)
{
    return std::filesystem::path(std::u8string(path.begin(), path.end())).make_preferred();
}

std::string textOf(const std::filesystem::path &path)
{
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

void put(const std::string &path, std::string_view content)
{
    ASSERT_EQ(platform::makePrivateFolder(path.substr(0, path.rfind('/'))), std::error_code());
    ASSERT_EQ(platform::replaceFile(path, content, platform::Durability::Cached), std::error_code());
}

std::string contentAt(const std::string &path)
{
    std::error_code readsAsEmpty;
    return platform::readFile(path, readsAsEmpty);
}

bool isPresent(const std::string &path)
{
    std::error_code error;
    platform::readFile(path, error);
    return error != std::errc::no_such_file_or_directory;
}

bool eventually(const std::function<bool()> &condition)
{
    const auto deadline = std::chrono::steady_clock::now() + 20s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        std::this_thread::sleep_for(5ms);
    }
    return true;
}

std::string built(const std::string &name)
{
    const std::string self = platform::finalPath(testing::internal::GetArgvs().front());
    return self.substr(0, self.rfind('/') + 1) + platform::programFileNames(name).front();
}

InScratchFolder::InScratchFolder()
    : m_root(platform::finalPath(textOf(std::filesystem::temp_directory_path())) + "/hostler é界 "
             + std::to_string(std::random_device()()))
{
    EXPECT_EQ(platform::makePrivateFolder(m_root), std::error_code());
}

InScratchFolder::~InScratchFolder()
{
    // A process that is just ending may still have a file open, which on Windows keeps it.
    EXPECT_TRUE(eventually([&] { return !platform::removeTree(m_root, {}); }));
}

} // namespace hostler::test
