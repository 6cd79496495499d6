#include "tests/ports/kept_run.h"

#include "platform/files.h"
#include "platform/local_address.h"
#include "platform/marked_processes.h"

#include <array>

namespace hostler::test {

using namespace std::chrono_literals;

KeptRun::~KeptRun()
{
    platform::endMarkedProcesses(marker(), 0ms, {});
}

platform::Command KeptRun::prepare(platform::Command command)
{
    command.environment.push_back(marker());
    if (command.folder.empty())
        command.folder = path("");
    put(files.launch(),
        keeper::encode(keeper::LaunchRecord{.runId = path("id"), .command = command, .limits = limits}));
    return {.arguments = {built("hostler-keeper"), files.folder}, .environment = {marker()}};
}

std::int64_t KeptRun::attach()
{
    const platform::LocalAddress address(files.socket());
    EXPECT_TRUE(eventually([&] { return (connection = connectTo(address.name())).isOpen(); }));
    std::string received;
    keeper::Decoded hello;
    EXPECT_TRUE(eventually([&] {
        std::array<char, 1024> buffer{};
        received += connection.read(buffer);
        hello = keeper::decodeFrame(
            std::string_view(received).substr(std::min(received.size(), keeper::versionFrame().size())));
        return hello.status == keeper::Decoded::Status::Whole;
    }));
    EXPECT_EQ(keeper::Hello::from(hello.frame).runId, path("id"));
    return keeper::Hello::from(hello.frame).inputReceived;
}

void KeptRun::send(std::string_view message)
{
    while (!message.empty()) {
        platform::waitForAny(std::array{connection.whenWritable()}, 1s);
        const auto taken = connection.write(message);
        ASSERT_TRUE(taken);
        message.remove_prefix(taken.value_or(0));
    }
}

keeper::ExitRecord KeptRun::awaitExit() const
{
    EXPECT_TRUE(eventually([&] { return isPresent(files.exit()); }));
    return keeper::decodeExitRecord(contentAt(files.exit()))
        .value_or(keeper::ExitRecord{.cause = keeper::Cause::KeeperEnded});
}

std::string KeptRun::journalled(keeper::Tag tag) const
{
    std::string found;
    const std::string journal = contentAt(files.journal());
    std::string_view rest = journal;
    for (auto next = keeper::decodeFrame(rest); next.status == keeper::Decoded::Status::Whole;
         next = keeper::decodeFrame(rest)) {
        found += next.frame.tag == tag ? next.frame.payload : std::string_view();
        rest.remove_prefix(next.frame.size());
    }
    return found;
}

keeper::ExitRecord KeptRun::runWhole(const platform::Command &command, std::string_view input)
{
    start(command);
    attach();
    send(keeper::encode(keeper::Send{.bytes = input}) + keeper::encode(keeper::Tag::CloseInput));
    return awaitExit();
}

bool KeptRun::isHeld(const std::string &lock) const
{
    return platform::FileLock::isHeld(path(lock));
}

} // namespace hostler::test
