// Against traffic recorded from the real tool.

#include "tests/support/replay.h"

namespace hostler::test {
namespace {

QByteArray recorded(const QString &name)
{
    return contentOf(sourcePath("tests/fixtures/claude/" + name + ".jsonl")).toUtf8();
}

Replay claude(const QString &session = {})
{
    return Replay({.dialect = DialectKind::ClaudeStreamJson, .prompt = "Do it.", .session = session});
}

TEST(ClaudeDialect, NamesEachRecordedEnding)
{
    const std::map<QString, Ending> endings{
        {"success", Ending::Completed},        {"usage-limit", Ending::UsageLimit},
        {"not-logged-in", Ending::SignedOut},  {"auth-rejected", Ending::SignedOut},
        {"unknown-model", Ending::ToolFailed}, {"sigint", Ending::ToolFailed},
        {"resume-stale", Ending::SessionLost}, {"permission-denied", Ending::PartlyRefused},
    };
    for (const auto &[name, ending] : endings)
        EXPECT_EQ(claude("earlier").feed(recorded(name)).conclusion().ending, ending) << name.toStdString();
    EXPECT_EQ(must(claude().feed(recorded("usage-limit")).conclusion().limitEnds).toSecsSinceEpoch(), 1798876913);
}

TEST(ClaudeDialect, CountsOnlyThisRunOfAResumedSession)
{
    const Usage usage = claude("earlier").feed(recorded("resume")).dialect->progress().usage;
    EXPECT_EQ(std::tuple(usage.inputTokens, usage.cacheReadTokens, usage.outputTokens), std::tuple(200, 40, 20));
    EXPECT_DOUBLE_EQ(usage.costUsd, 0.001208);
}

TEST(ClaudeDialect, AResultGivenWhileBeingEndedDoesNotCount)
{
    Replay replay = claude();
    replay.dialect->noteStopping();
    EXPECT_FALSE(replay.feed(recorded("success")).dialect->conclusion());
}

TEST(ClaudeDialect, AnAnswerThatMentionsAFullContextIsAnAnswer)
{
    const QByteArray result = R"({"type":"result","result":"Prompt is too long errors are now retried."})"
                              "\n";
    EXPECT_EQ(claude("earlier").feed(result).conclusion().ending, Ending::Completed);
}

TEST(ClaudeDialect, AsksAboutEveryArgumentOfAnotherTool)
{
    const QByteArray request = R"({"type":"control_request","request_id":"1","request":{"subtype":"can_use_tool",)"
                               R"("tool_name":"mcp__db__run","input":{"query":"select","on":"production"}}})"
                               "\n";
    EXPECT_THAT(claude().feed(request).events,
                ElementsAre(has(R"(mcp__db__run {"on":"production","query":"select"})")));
}

} // namespace
} // namespace hostler::test
