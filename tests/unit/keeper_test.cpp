#include "keeper/messages.h"
#include "platform/local_address.h"
#include "tests/support/testing.h"

#include "core/files.h"

#include <QLocalSocket>

#include <random>

namespace hostler::test {
namespace {

using namespace std::chrono_literals;

TEST(KeeperRecords, NoChangedOrMissingByteGoesUnnoticed)
{
    const keeper::LaunchRecord record{
        .runId = "run", .command = {{"/bin/tool", "", "two\nlines"}, {"A=b"}, "/folder"}, .limits = {.idle = 5s}};
    const std::string bytes = keeper::encode(record);
    const keeper::LaunchRecord read = must(keeper::decodeLaunchRecord(bytes));
    EXPECT_EQ(read.command.arguments, record.command.arguments);
    EXPECT_EQ(read.limits.idle, 5s);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        std::string changed = bytes;
        changed[index] = static_cast<char>(changed[index] ^ 0x10);
        EXPECT_FALSE(keeper::decodeLaunchRecord(changed)) << index;
        EXPECT_FALSE(keeper::decodeLaunchRecord(bytes.substr(0, index))) << index;
    }
}

using KeeperProgram = EndToEnd;

TEST_F(KeeperProgram, StartsTheToolOnceAndGivesItEachByteOnce)
{
    const keeper::RunFiles files{path("run").toStdString()};
    const keeper::LaunchRecord launch{
        .runId = "run", .command = {{path("bin/cat").toStdString()}, {}, "/"}, .limits = {.idle = 60s}};
    writeFile(path("run/launch"), QByteArray::fromStdString(keeper::encode(launch)));
    ASSERT_EQ(finish(*start("hostler-keeper", {path("run")})).exitCode, 0);
    EXPECT_EQ(finish(*start("hostler-keeper", {path("run")})).exitCode, 1);

    std::mt19937 random(1);
    std::string input(300'000, '\0');
    std::ranges::generate(input, [&] { return static_cast<char>(random()); });
    QLocalSocket socket;
    socket.connectToServer(QString::fromStdString(files.socket()));
    // Each piece starts somewhere in what was sent before, as after a restart.
    for (std::size_t sent = 0; sent < input.size();) {
        const std::size_t from = random() % (sent + 1);
        const std::string_view piece = std::string_view(input).substr(from, sent - from + (random() % 50'000));
        socket.write(QByteArray::fromStdString(keeper::encode(keeper::Send{static_cast<std::int64_t>(from), piece})));
        sent = from + piece.size();
    }
    socket.write(QByteArray::fromStdString(keeper::encode(keeper::Tag::CloseInput)));
    await("the exit record", [&] { return QFile::exists(path("run/exit")); });

    std::string echoed;
    const std::string journal = must(readFile(path("run/journal"))).toStdString();
    for (std::string_view rest = journal; !rest.empty();) {
        const auto [status, frame] = keeper::decodeFrame(rest);
        ASSERT_EQ(status, keeper::Decoded::Status::Whole);
        echoed += frame.tag == keeper::Tag::Output ? frame.payload : std::string_view();
        rest.remove_prefix(frame.size());
    }
    EXPECT_TRUE(echoed == input);
    EXPECT_EQ(finish(*start("hostler-keeper", {path("run")})).exitCode, 1);
}

} // namespace
} // namespace hostler::test
