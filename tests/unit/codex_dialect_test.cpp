#include "tests/support/replay.h"

namespace hostler::test {
namespace {

/// A dialect that has opened thread T and started turn U.
Replay codex(const QByteArray &thread = "T", const QByteArray &turn = "U")
{
    Replay replay(
        {.dialect = DialectKind::CodexAppServer, .prompt = "Do it.", .writableFolders = {"/ours"}, .timeZone = "UTC"});
    replay.feed(R"({"id":1,"result":{}})"
                "\n");
    replay.feed(R"({"id":3,"result":{"sandbox":{"type":"workspaceWrite","writableRoots":["/theirs"]},"thread":{"id":")"
                + thread + "\"}}}\n");
    replay.feed(R"({"id":4,"result":{"turn":{"id":")" + turn + "\"}}}\n");
    return replay;
}

/// What the real tool sent by itself during one of the recorded turns.
Replay recordedTurn(const QByteArray &turn)
{
    Replay replay = codex("01a2d538-4e88-7a92-8eb0-d143f1fb53a4", turn);
    for (const QByteArray &line :
         contentOf(sourcePath("tests/fixtures/codex/app-server.exchange.jsonl")).toUtf8().split('\n')) {
        const QJsonObject entry = QJsonDocument::fromJson(line).object();
        if (entry["from"] == "agent" && entry["message"]["method"].isString() && line.contains(turn))
            replay.feed(jsonLine(entry["message"].toObject()));
    }
    return replay;
}

QByteArray limitSaying(const QByteArray &words)
{
    return R"({"method":"turn/completed","params":{"turn":{"status":"failed","error":{"codexErrorInfo":"usageLimitExceeded","message":")"
           + words + "\"}}}}\n";
}

TEST(CodexDialect, ReadsARecordedTurnAndAsksBeforeLeavingTheSandbox)
{
    const Replay replay = recordedTurn("01a2d538-4eb5-7bc2-9893-f87f1c36004d");
    EXPECT_THAT(replay.events,
                ElementsAre("tool_call Shell echo x >> a.txt; git commit -qam edit",
                            has("asks for permission: Outside the sandbox: "), "tool_result Shell", "text Done."));
    EXPECT_THAT(replay.sent, Not(has("decision")));
    EXPECT_EQ(replay.dialect->progress().usage, (Usage{.inputTokens = 200, .outputTokens = 20, .cacheReadTokens = 40}));
    EXPECT_EQ(replay.dialect->answer(), "Done.");
}

TEST(CodexDialect, AddsOurFoldersToTheUsersOwn)
{
    EXPECT_THAT(codex().sent, has(R"("writableRoots":["/theirs","/ours"])"));
}

TEST(CodexDialect, FindsTheResetOfALimit)
{
    const auto resetOf = [](const Replay &replay) {
        return must(replay.conclusion().limitEnds).toUTC().toString(Qt::ISODate);
    };
    EXPECT_EQ(resetOf(recordedTurn("01a2d538-5b88-7322-b4e4-140c32cf727d")), "2027-01-02T08:07:00Z");
    EXPECT_EQ(resetOf(codex().feed(limitSaying("Try again at Jan 3rd, 2027 12:30 PM."))), "2027-01-03T12:31:00Z");
    EXPECT_FALSE(codex().feed(limitSaying("Try again later.")).conclusion().limitEnds);

    const QByteArray windows =
        R"({"method":"account/rateLimits/updated","params":{"rateLimits":{)"
        R"("primary":{"usedPercent":100,"resetsAt":1798876800},"secondary":{"usedPercent":40,"resetsAt":1799000000}}}})";
    EXPECT_EQ(resetOf(codex().feed(windows + '\n' + limitSaying("Try again later."))), "2027-01-02T08:00:00Z");
}

TEST(CodexDialect, AsksAboutAnEditThatMovesAFileOutOfTheProject)
{
    const QByteArray edit = R"({"method":"item/started","params":{"item":{"type":"fileChange","id":"E","changes":)"
                            R"([{"path":"a.txt","kind":{"type":"update","move_path":"../a.txt"}}]}}})"
                            "\n"
                            R"({"id":7,"method":"item/fileChange/requestApproval","params":{"itemId":"E"}})"
                            "\n";
    EXPECT_THAT(codex().feed(edit).deny().sent, has("decline"));
}

TEST(CodexDialect, TheEndOfASubAgentsTurnIsNotTheEndOfTheRun)
{
    const QByteArray other =
        R"({"method":"turn/completed","params":{"threadId":"other","turn":{"status":"completed"}}})"
        "\n";
    EXPECT_FALSE(codex().feed(other).dialect->conclusion());
}

} // namespace
} // namespace hostler::test
