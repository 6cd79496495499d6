#include "platform/folder_tree.h"
#include "tests/ports/support.h"

#include "platform/common/folder_cursor.h"

namespace hostler::test {
namespace {

using namespace platform;
using FolderTree = InScratchFolder;

constexpr std::uint64_t kMegabyte = 1024UL * 1024;

TEST_F(FolderTree, CountsAFileWithTwoNamesOnce)
{
    put(path("tree/a/one"), std::string(kMegabyte, 'x'));
    put(path("tree/b/two"), std::string(kMegabyte, 'y'));
    std::filesystem::create_hard_link(nativePath(path("tree/a/one")), nativePath(path("tree/b/same")));
    EXPECT_EQ(sizeOfTree(path("tree"), {}).value_or(0) / kMegabyte, 2U);
    EXPECT_EQ(sizeOfTree(path("missing/tree"), {}), 0U);
}

TEST_F(FolderTree, RemovesWhatIsReadOnlyAndWhatIsAlreadyGone)
{
    put(path("tree/cache/module/file"), "x");
    for (const char *name : {"tree/cache/module/file", "tree/cache/module", "tree/cache", "tree"})
        ASSERT_TRUE(makeReadOnly(path(name)));
    EXPECT_TRUE(isPlainFolder(path("tree")));
    EXPECT_FALSE(isPlainFolder(path("tree/cache/module/file")));
    EXPECT_EQ(removeTree(path("tree"), {}), kFine);
    EXPECT_FALSE(isPresent(path("tree")));
    EXPECT_EQ(removeTree(path("tree"), {}), kFine);
}

TEST_F(FolderTree, NeverFollowsALink)
{
    put(path("outside/precious"), std::string(kMegabyte, 'x'));
    put(path("tree/file"), "x");
    if (!linkFolder(path("outside"), path("tree/link")) || !linkFolder(path("outside"), path("link")))
        GTEST_SKIP() << "This file system has no links.";
    ASSERT_TRUE(isPresent(path("tree/link/precious")));
    for (const char *name : {"link", "link/", "tree/link"})
        EXPECT_FALSE(isPlainFolder(path(name))) << name;
    EXPECT_LT(sizeOfTree(path("tree"), {}).value_or(kMegabyte), kMegabyte);

    // As when a folder is swapped for a link after it was listed.
    std::error_code error;
    FolderCursor cursor = FolderCursor::open(nativePath(path("")), FolderCursor::Purpose::Remove, error);
    ASSERT_EQ(error, kFine);
    EXPECT_NE(cursor.enter("link", FolderCursor::Mounts::Refuse), kFine);

    EXPECT_EQ(removeTree(path("tree"), {}), kFine);
    EXPECT_EQ(removeTree(path("link/"), {}), kFine);
    EXPECT_FALSE(isPresent(path("tree")));
    EXPECT_FALSE(isPresent(path("link")));
    EXPECT_TRUE(isPresent(path("outside/precious")));
}

TEST_F(FolderTree, RefusesAPathWithoutALastName)
{
    put(path("tree/inner/file"), "x");
    for (const std::string &name : {path("tree/inner/.."), path("tree/."), std::string()})
        EXPECT_EQ(removeTree(name, {}), std::errc::invalid_argument) << name;
    EXPECT_TRUE(isPresent(path("tree/inner/file")));
}

TEST_F(FolderTree, StopsWhenAsked)
{
    put(path("tree/file"), "x");
    std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(sizeOfTree(path("tree"), stop.get_token()), std::nullopt);
    EXPECT_EQ(removeTree(path("tree"), stop.get_token()), std::errc::operation_canceled);
    EXPECT_TRUE(isPresent(path("tree/file")));
}

} // namespace
} // namespace hostler::test
