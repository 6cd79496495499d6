#include "platform/folder_tree.h"
#include "tests/ports/support.h"

#include "platform/common/folder_cursor.h"
#include "platform/posix/descriptors.h"

#include <thread>

#include <fcntl.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace hostler::test {
namespace {

using namespace platform;
using LinuxFolders = InScratchFolder;

TEST_F(LinuxFolders, ATreeDeeperThanAnyPathIsRemoved)
{
    constexpr int depth = 6000;
    put(path("tree/file"), "x");
    Handle folder(::open(path("tree").c_str(), O_RDONLY | O_CLOEXEC));
    for (int level = 0; level < depth; ++level) {
        const int parent = fdOf(folder);
        if (parent < 0 || ::mkdirat(parent, "d", S_IRWXU) != 0)
            FAIL() << "Level " << level;
        folder = Handle(::openat(parent, "d", O_RDONLY | O_CLOEXEC));
    }
    folder.close();
    EXPECT_TRUE(sizeOfTree(path("tree"), {}));
    EXPECT_EQ(removeTree(path("tree"), {}), kFine);
    EXPECT_FALSE(isPresent(path("tree")));
}

TEST_F(LinuxFolders, AFolderThatIsMovedMeanwhileLeadsNowhereElse)
{
    put(path("tree/inner/file"), "x");
    put(path("outside/precious"), "x");
    std::error_code error;
    FolderCursor cursor = FolderCursor::open(path("tree"), FolderCursor::Purpose::Remove, error);
    ASSERT_EQ(cursor.enter("inner", FolderCursor::Mounts::Refuse), kFine);
    std::filesystem::rename(path("tree/inner"), path("outside/inner"));
    EXPECT_EQ(cursor.leave(), std::errc::device_or_resource_busy);
}

TEST_F(LinuxFolders, ClosedFoldersHaveNoSizeButAreRemoved)
{
    constexpr uid_t nobody = 65534;
    const bool isRoot = ::geteuid() == 0;
    ASSERT_TRUE(!isRoot || ::chown(path("").c_str(), nobody, nobody) == 0);
    std::jthread([&] {
        // Permissions do not bind root. Unlike the library's call, the system's changes only this thread.
        ASSERT_TRUE(!isRoot || ::syscall(SYS_setuid, nobody) == 0);
        put(path("tree/closed/read-only/file"), "x");
        ASSERT_TRUE(makeReadOnly(path("tree/closed/read-only")));
        ::chmod(path("tree/closed").c_str(), 0);
        EXPECT_EQ(sizeOfTree(path("tree"), {}), std::nullopt);
        EXPECT_EQ(removeTree(path("tree"), {}), kFine);
    }).join();
    EXPECT_FALSE(isPresent(path("tree")));
}

TEST_F(LinuxFolders, ABindMountIsLeftAlone)
{
    constexpr std::size_t size = 1024UL * 1024;
    put(path("outside/precious"), std::string(size, 'x'));
    put(path("tree/mount/hidden"), "x");
    put(path("tree/file"), "x");
    std::jthread([&] {
        if (::unshare(CLONE_NEWNS) != 0 || ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0)
            GTEST_SKIP() << "This user may not make a mount namespace.";
        ASSERT_EQ(::mount(path("outside").c_str(), path("tree/mount").c_str(), nullptr, MS_BIND, nullptr), 0);
        EXPECT_LT(sizeOfTree(path("tree"), {}).value_or(size), size);
        EXPECT_GE(sizeOfTree(path("tree/mount"), {}).value_or(0), size);
        EXPECT_EQ(removeTree(path("tree"), {}), std::errc::cross_device_link);
        EXPECT_EQ(removeTree(path("tree/mount"), {}), std::errc::cross_device_link);
        EXPECT_FALSE(isPresent(path("tree/file")));
    }).join();
    EXPECT_TRUE(isPresent(path("outside/precious")));
}

TEST(LinuxThreads, BackgroundPriorityIsInheritedAndLeavesOtherThreads)
{
    const int policy = ::sched_getscheduler(0);
    std::jthread([] {
        makeThisThreadBackground();
        std::jthread([] {
            EXPECT_EQ(::sched_getscheduler(0), SCHED_IDLE);
            EXPECT_EQ(::getpriority(PRIO_PROCESS, 0), 19);
            EXPECT_EQ(::syscall(SYS_ioprio_get, 1, 0) >> 13, 3);
        }).join();
    }).join();
    EXPECT_EQ(::sched_getscheduler(0), policy);
}

} // namespace
} // namespace hostler::test
