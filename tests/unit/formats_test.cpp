// What a released version stored must open in every later one. The fixtures never change: a new format adds its own.

#include "boards/griglia/ledger.h"
#include "boards/multica/claim.h"
#include "control/board_api.h"
#include "control/client.h"
#include "core/files.h"
#include "store/database.h"
#include "tests/support/testing.h"
#include "worksite/marker.h"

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

TEST_F(StoredFormats, FormatThreeOpensWholeWithAGrigliaBoardAndATaskThatWasLeftOpen)
{
    loadStore(contentOf(sourcePath("tests/fixtures/format-3/store.sql")));
    ControlClient client(profile());
    const BoardStatus board = must(client.call(api::Status())).boards.at(1);
    EXPECT_EQ(std::tuple(board.id.text, board.folder, board.paused), std::tuple("shop.codex", "/home/user/shop", true));
    const GrigliaConfig config = must(client.call(api::ShowGriglia{{board.id}}));
    EXPECT_EQ(std::tuple(config.transport, config.retryDelay, config.variables.value("GRIGLIA_NOTE")),
              std::tuple(Transport::Local, 600, "kept"));
    EXPECT_EQ(show("task01").task.reason, Ending::LeftOpen);
    EXPECT_THAT(said("task01"), ElementsAre("Forgot."));
    Store store = must(Store::open(profile().storeFile()));
    EXPECT_EQ(griglia::Ledger(store, board.id).misses().begin()->second.count, 1);
}

TEST_F(StoredFormats, FormatFourOpensWholeWithAConfinedTaskAndARuleForGuests)
{
    loadStore(contentOf(sourcePath("tests/fixtures/format-4/store.sql")));
    EXPECT_TRUE(show("task01").task.isConfined);
    EXPECT_THAT(said("task01"), ElementsAre("Inside."));
    const auto database = must(Database::open(profile().storeFile()));
    EXPECT_EQ(must(database->value("SELECT policy FROM guest_rules WHERE board = 'acme'")), "ask");
}

TEST_F(StoredFormats, AWorksiteWithAMarkerThatHasNoNameIsStillOurs)
{
    writeFile(path("site/.hostler-worksite"), jsonLine({{"format", 1}, {"profile", profile().folder()}}));
    EXPECT_TRUE(isFolderOf(profile(), path("site")));
}

TEST_F(StoredFormats, ANewerStoreThatHasOnlyGrownIsUsedAsItIs)
{
    must(Store::open(profile().storeFile()));
    loadStore("ALTER TABLE tasks ADD COLUMN later TEXT NOT NULL DEFAULT '';\nPRAGMA user_version = 999");
    EXPECT_EQ(complete({"say done"}).task.state, TaskState::Succeeded);
    ok({"daemon", "stop"});
    EXPECT_EQ(must(must(Database::open(profile().storeFile()))->value("PRAGMA user_version")), 999);
    loadStore("UPDATE compatibility SET oldest_reader = 998");
    expectError({"task", "list"}, 1, {"newer Hostler"});
}

TEST_F(StoredFormats, ANewerStoreIsRefused)
{
    loadStore("PRAGMA user_version = 999");
    expectError({"task", "list"}, 1, {"newer Hostler"});
}

} // namespace
} // namespace hostler::test
