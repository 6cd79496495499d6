#include "tests/ports/kept_run.h"

#include "platform/common/process_table.h"
#include "platform/marked_processes.h"
#include "platform/this_process.h"

#include <algorithm>
#include <random>

namespace hostler::test {
namespace {

using namespace std::chrono_literals;
using keeper::Cause;
using keeper::Tag;

TEST_F(KeptRun, CarriesEachByteBothWaysAcrossAReconnection)
{
    std::mt19937 random(1);
    std::string input(1'000'000, '\0');
    std::ranges::generate(input, [&] { return static_cast<char>(random()); });
    start({{tool, "echo", "7"}});
    EXPECT_EQ(attach(), 0);
    send(keeper::encode(keeper::Send{.bytes = std::string_view(input).substr(0, 300'000)}));
    ASSERT_TRUE(eventually([&] { return journalled(Tag::Input).size() == 300'000; }));
    connection.close();

    EXPECT_EQ(attach(), 300'000);
    send(keeper::encode(keeper::Send{.bytes = input}) + keeper::encode(Tag::CloseInput));
    const keeper::ExitRecord exit = awaitExit();
    EXPECT_EQ(exit.cause, Cause::Exited);
    EXPECT_EQ(exit.status.code, 7);
    EXPECT_TRUE(journalled(Tag::Input) == input);
    EXPECT_TRUE(journalled(Tag::Output) == input);
    EXPECT_EQ(journalled(Tag::Errors), "done");
    EXPECT_TRUE(isPrivate(files.journal()));
}

TEST_F(KeptRun, PassesEachArgumentAsItIs)
{
    const std::vector<std::string> arguments{"",           "two words", "\"",     "\\",  "a\\\"b", "ends with \\",
                                             "\\\\\"\\\\", "*",         "%PATH%", "a&b", "\t\n",   "é界😀"};
    platform::Command command{{tool}};
    std::string expected;
    for (const std::string &argument : arguments) {
        command.arguments.push_back(argument);
        expected += argument + '\0';
    }
    runWhole(command);
    EXPECT_EQ(journalled(Tag::Output), expected);
}

TEST_F(KeptRun, GivesTheToolItsFolderAndVariables)
{
    put(path("wörk/file"), "x");
    start({.arguments = {tool, "facts"}, .environment = {"NOTE=é界 a=b"}, .folder = path("wörk")});
    awaitExit();
    EXPECT_EQ(journalled(Tag::Output), path("wörk") + "\nNOTE=é界 a=b");
}

TEST_F(KeptRun, WorksInAFolderWithAVeryLongPath)
{
    files.folder = path(std::string(150, 'a') + '/' + std::string(150, 'b'));
    EXPECT_EQ(runWhole({{tool, "echo", "0"}}, "hello").status.code, 0);
    EXPECT_EQ(journalled(Tag::Output), "hello");
}

TEST_F(KeptRun, RecordsWhyAToolNeverStarted)
{
    start({{path("missing.exe")}});
    const keeper::ExitRecord exit = awaitExit();
    EXPECT_EQ(exit.cause, Cause::NeverStarted);
    EXPECT_EQ(exit.startError, std::errc::no_such_file_or_directory);
}

TEST_F(KeptRun, RefusesASecondKeeper)
{
    start({{tool, "echo", "0"}});
    EXPECT_EQ(runToEnd(prepare({{tool, "echo", "0"}})), 1);
}

TEST_F(KeptRun, CancellingAsksFirstAndThenKillsADetachedGrandchild)
{
    start({{tool, "nest", path("child"), path("grandchild")}});
    ASSERT_TRUE(eventually([&] { return isHeld("child") && isHeld("grandchild"); }));
    attach();
    send(keeper::encode(keeper::Stop{.cause = Cause::Cancelled}));
    EXPECT_EQ(awaitExit().cause, Cause::Cancelled);
    EXPECT_FALSE(isHeld("child") || isHeld("grandchild"));
    EXPECT_EQ(journalled(Tag::Output), "goodbye");
}

TEST_F(KeptRun, EndsWhatTheToolLeavesBehind)
{
    start({{tool, "detach", path("orphan")}});
    const keeper::ExitRecord exit = awaitExit();
    EXPECT_EQ(exit.cause, Cause::Exited);
    EXPECT_EQ(exit.status.code, 0);
    EXPECT_TRUE(isPresent(path("orphan")));
    EXPECT_FALSE(isHeld("orphan"));
}

TEST_F(KeptRun, EnforcesADeadlineAndDoesNotWaitOutTheGraceTime)
{
    limits = {.idle = 1s, .grace = 50s};
    start({{tool, "nest", path("child")}});
    EXPECT_EQ(awaitExit().cause, Cause::Stalled);
}

TEST_F(KeptRun, LeavesNothingUnfoundWhenItsKeeperDies)
{
    start({{tool, "nest", path("child"), path("grandchild")}});
    ASSERT_TRUE(eventually([&] { return isHeld("child") && isHeld("grandchild"); }));
    for (const platform::Process &process : platform::listProcesses()) {
        if (platform::carries(process.pid, marker()) && platform::programNameOf(process.pid) == "hostler-keeper")
            crash(process.pid);
    }
    ASSERT_TRUE(eventually([&] { return !isHeld("run/lock"); }));
    EXPECT_TRUE(platform::endMarkedProcesses(marker(), 200ms, {}));
    EXPECT_FALSE(isHeld("child") || isHeld("grandchild"));
    EXPECT_FALSE(isPresent(files.exit()));
}

TEST_F(KeptRun, AMarkerEndsItsProcessesAndNoOthers)
{
    const std::string longer = marker() + '2';
    ASSERT_EQ(runToEnd({{tool, "detach", path("marked")}, {marker()}}), 0);
    ASSERT_EQ(runToEnd({{tool, "detach", path("other")}, {longer}}), 0);
    EXPECT_TRUE(isHeld("marked"));
    EXPECT_TRUE(platform::endMarkedProcesses(marker(), 100ms, {}));
    EXPECT_FALSE(isHeld("marked"));
    EXPECT_TRUE(isHeld("other"));
    platform::endMarkedProcesses(longer, 0ms, {});
}

TEST_F(KeptRun, AProgramThatBecomesAnotherKeepsItsStreamsAndExitCode)
{
    EXPECT_EQ(runWhole({{tool, "become", tool, "echo", "9"}}, "hello").status.code, 9);
    EXPECT_EQ(journalled(Tag::Output), "hello");
}

TEST(ExitRecords, KeepTheKindOfAnError)
{
    for (const std::error_code error :
         {std::make_error_code(std::errc::permission_denied), std::error_code(193, std::system_category()),
          errorOf(platform::Refusal::ShimWithoutNode)}) {
        const auto read = keeper::decodeExitRecord(keeper::encode(keeper::ExitRecord{.startError = error}));
        EXPECT_EQ(read.value_or(keeper::ExitRecord()).startError, error);
    }
}

} // namespace
} // namespace hostler::test
