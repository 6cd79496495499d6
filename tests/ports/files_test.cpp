#include "platform/files.h"
#include "tests/ports/support.h"

#include "platform/awake_clock.h"

#include <array>
#include <thread>

namespace hostler::test {
namespace {

using namespace platform;
using namespace std::chrono_literals;
using Files = InScratchFolder;

TEST_F(Files, ArePrivateAndReplacedWhole)
{
    put(path("a/b/file"), "old");
    EXPECT_EQ(replaceFile(path("a/b/file"), "new\r\n\x1a", Durability::OnDisk), kFine);
    EXPECT_EQ(contentAt(path("a/b/file")), "new\r\n\x1a");
    EXPECT_TRUE(flushToDisk(path("a/b/file")));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(nativePath(path("a/b"))), {}), 1);
    for (const char *name : {"a", "a/b", "a/b/file"})
        EXPECT_TRUE(isPrivate(path(name))) << name;
    EXPECT_EQ(replaceFile(path("missing/file"), "", Durability::Cached), std::errc::no_such_file_or_directory);
}

TEST_F(Files, GrowAtTheirEndWhateverWasReadLast)
{
    std::error_code error;
    AppendFile file = AppendFile::create(path("journal"), error);
    file.append("one two", error);
    std::array<char, 3> word{};
    EXPECT_EQ(file.readAt(0, word), 3U);
    file.append(" three", error);
    EXPECT_EQ(contentAt(path("journal")), "one two three");
    EXPECT_EQ(file.readAt(100, word), 0U);
    AppendFile::create(path("journal"), error);
    EXPECT_EQ(error, std::errc::file_exists);
}

TEST_F(Files, ALockHasOneHolderAndHidesNoContent)
{
    put(path("lock"), "content");
    EXPECT_FALSE(FileLock::isHeld(path("lock")));
    std::error_code error;
    std::optional lock = FileLock::acquire(path("lock"), 0ms, error);
    ASSERT_EQ(error, kFine);
    EXPECT_TRUE(FileLock::isHeld(path("lock")));
    EXPECT_EQ(contentAt(path("lock")), "content");
    FileLock::acquire(path("lock"), 10ms, error);
    EXPECT_EQ(error, std::errc::device_or_resource_busy);
    lock.reset();
    EXPECT_FALSE(FileLock::isHeld(path("lock")));
}

TEST_F(Files, HaveOneFinalPath)
{
    put(path("a/file"), "x");
    EXPECT_EQ(finalPath(path("a/../a/./file")), path("a/file"));
    EXPECT_EQ(finalPath(path("missing")), "");
    EXPECT_NE(finalPath(sharedLockFolder()), "");
    EXPECT_NE(makePrivateFolder(pathOfNoFolder() + "/hooks"), kFine);
}

TEST_F(Files, ALinkedProgramSeesTheNameOfItsLink)
{
    ASSERT_EQ(linkProgram(built("hostler-keeper"), path("multica")), kFine);
    ASSERT_EQ(linkProgram(built("stand-in-tool"), path("multica")), kFine);
    const std::string link = path(programFileNames("multica").front());
    EXPECT_EQ(programBehind(link), built("stand-in-tool"));
    EXPECT_EQ(runToEnd({{link, "name", path("name")}}), 5);
    EXPECT_EQ(nativePath(contentAt(path("name"))).stem(), "multica");
}

TEST(TimeAwake, PassesAsOtherTimeDoes)
{
    const auto outer = std::chrono::steady_clock::now();
    const auto start = AwakeClock::now();
    std::this_thread::sleep_for(200ms);
    const auto passed = AwakeClock::now() - start;
    EXPECT_GT(passed, 150ms);
    EXPECT_LT(passed, std::chrono::steady_clock::now() - outer + 50ms);
}

} // namespace
} // namespace hostler::test
