// What a released version stored must open in every later one. The fixtures never change: a new format adds its own.

#include "boards/multica/claim.h"
#include "core/files.h"
#include "store/database.h"
#include "tests/support/testing.h"

namespace hostler::test {
namespace {

class StoredFormats : public EndToEnd {
protected:
    void loadStore(const QString &sql) const
    {
        const auto database = must(Database::open(profile().storeFile()));
        for (const QString &statement : sql.split(";\n", Qt::SkipEmptyParts))
            must(database->run(statement));
    }
};

TEST_F(StoredFormats, FormatOneOpensWholeWithARunThatEndedUnseen)
{
    const QString fixture = sourcePath("tests/fixtures/format-1/");
    loadStore(contentOf(fixture + "store.sql"));
    writeFile(profile().runsFolder() + "/run2/brief", must(readFile(fixture + "brief")));
    for (const char *file : {"journal", "exit"})
        writeFile(profile().runsFolder() + "/run2/" + file,
                  QByteArray::fromHex(must(readFile(fixture + file + ".hex"))));
    ok({"daemon", "start"});

    const TaskDetails ended = awaitEnd("task01");
    EXPECT_THAT(endingsOf(ended), ElementsAre(Ending::Completed, Ending::Completed));
    EXPECT_THAT(said("task01"), ElementsAre("first answer", "seen", "unseen"));
    EXPECT_EQ(std::tuple(ended.output, ended.task.usage.inputTokens, ended.task.exitCode),
              std::tuple("unseen", 200, 0));
    EXPECT_EQ(status().holds.at(0).kind, HoldKind::Paused);
}

TEST_F(StoredFormats, FormatTwoOpensWholeWithAResultThatItsBoardStillWaitsFor)
{
    const QString fixture = sourcePath("tests/fixtures/format-2/");
    loadStore(contentOf(fixture + "store.sql"));
    writeFile(profile().claimsFolder() + "/task01", must(readFile(fixture + "claim")));
    ok({"daemon", "start"}); // It has no token, so it calls no server.

    const BoardStatus board = status().boards.at(1);
    EXPECT_EQ(std::tuple(board.name, board.server, board.resultsToDeliver),
              std::tuple("Acme", "http://board.invalid", 1));
    const TaskDetails kept = show("task01");
    EXPECT_EQ(std::tuple(kept.output, kept.task.delivery), std::tuple("Kept.", Delivery::Pending));
    EXPECT_THAT(kept.task.askedBy, has("@example.com"));
    EXPECT_EQ(hostler({"request", "list", "--json"}).json()[0]["answer"], "allowed");
    const auto record = must(decodeRecord<multica::ClaimRecord>(must(readFile(fixture + "claim"))));
    EXPECT_EQ(std::tuple(record.claim.agent.name, record.worksite), std::tuple("Builder 2", kept.task.worksite));
}

TEST_F(StoredFormats, ANewerStoreIsRefused)
{
    loadStore("PRAGMA user_version = 999");
    expectError({"task", "list"}, 1, {"newer Hostler"});
}

} // namespace
} // namespace hostler::test
