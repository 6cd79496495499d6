// Each dialect against what the real tools sent.

#include "tests/support/replay.h"
#include "tools/catalog.h"

#include <random>

namespace hostler::test {
namespace {

Replay replayOf(const QString &tool, const QString &session = {})
{
    const Tool row = toolNamed({}, {tool});
    return Replay({.dialect = row.dialect, .prompt = "Do it.", .session = session, .acp = row.acp});
}

/// The tool's side. Of an ACP exchange, the opening and one prompt, with the ids that our own calls would have.
QByteArray recorded(const QString &file, int wantedPrompt = 1)
{
    QByteArray bytes = contentOf(sourcePath("tests/fixtures/" + file)).toUtf8();
    if (!file.contains(u".exchange."))
        return bytes;
    QByteArray output;
    int prompt = 0;
    QString lastCall;
    for (const QByteArray &line : bytes.trimmed().split('\n')) {
        const QJsonObject entry = QJsonDocument::fromJson(line).object();
        QJsonObject message = entry["message"].toObject();
        const bool isAnswer = !message.contains(u"method");
        if (entry["from"] == "client") {
            lastCall = isAnswer || !message.contains(u"id") ? lastCall : message.value("method").toString();
            prompt += message.value("method") == "session/prompt" ? 1 : 0;
        } else if ((prompt == 0 || prompt == wantedPrompt) && lastCall != u"session/set_mode") {
            if (isAnswer && lastCall == u"session/prompt")
                message.insert("id", 3);
            output += jsonLine(message);
        }
    }
    return output;
}

class AcpRecording : public testing::TestWithParam<const char *> {
protected:
    static Replay replay(const char *name, int prompt = 1, const QString &session = {})
    {
        Replay made = replayOf(GetParam(), session);
        made.feed(recorded(fill("%1/%2.exchange.jsonl", GetParam(), name), prompt));
        return made;
    }
};

INSTANTIATE_TEST_SUITE_P(Of, AcpRecording, testing::Values("gemini", "opencode", "qwen", "copilot"), nameOfCase);

TEST_P(AcpRecording, ShowsEachCallOnceWithItsCommand)
{
    EXPECT_THAT(replay("acp").events,
                testing::IsSupersetOf({has("tool_call Shell echo edit >> a.txt"), has("tests-ok"), has("text Done.")}));
    EXPECT_THAT(replay("acp").events.filter("tool_call "), SizeIs(1));
    EXPECT_EQ(replay("acp", 4).conclusion().ending, Ending::SignedOut);
}

TEST_P(AcpRecording, DoesNotTellALoadedHistoryAgain)
{
    const Replay loaded = replay("acp-load", 1, "earlier");
    EXPECT_THAT(loaded.events, ElementsAre("text Resumed."));
    EXPECT_EQ(loaded.dialect->progress().usage, (Usage{.inputTokens = 100, .outputTokens = 10, .cacheReadTokens = 20}));
}

TEST(AcpDialect, AnAnswerThatTalksAboutALimitIsAnAnswer)
{
    const auto endingAfter = [](const QStringList &chunks) {
        Replay replay = replayOf("copilot");
        replay.feed(recorded("copilot/acp.exchange.jsonl", 0));
        for (const QString &text : chunks)
            replay.feed(fill(R"({"method":"session/update","params":{"update":{"sessionUpdate":"agent_message_chunk",)"
                             R"("content":{"text":"%1"}}}})"
                             "\n",
                             text)
                            .toUtf8());
        return replay.feed("{\"id\":3,\"result\":{\"stopReason\":\"end_turn\"}}\n").conclusion().ending;
    };
    EXPECT_EQ(endingAfter({"Error: 429 Usage limit"}), Ending::UsageLimit);
    EXPECT_EQ(endingAfter({"Error: 429", " is now retried at a rate limit."}), Ending::Completed);
    EXPECT_EQ(endingAfter({"I fixed the 429 at the usage limit."}), Ending::Completed);
}

TEST(PiDialect, NamesEachRecordedEnding)
{
    Replay success = replayOf("pi");
    EXPECT_THAT(success.feed(recorded("pi/success.jsonl")).events,
                ElementsAre("tool_call bash echo hi", "tool_result bash hi", "text Done."));
    EXPECT_EQ(success.conclusion().ending, Ending::Completed);
    EXPECT_EQ(success.dialect->progress().usage,
              (Usage{.inputTokens = 200, .outputTokens = 20, .cacheReadTokens = 40}));
    EXPECT_EQ(replayOf("pi").feed(recorded("pi/auth-rejected.jsonl")).conclusion().ending, Ending::SignedOut);
    const Dialect::Conclusion limit = replayOf("pi").feed(recorded("pi/usage-limit.jsonl")).conclusion();
    EXPECT_EQ(std::tuple(limit.ending, limit.limitEnds.has_value()), std::tuple(Ending::UsageLimit, true));
}

TEST(PlainDialect, LosesNothingAfterABrokenCharacterAtTheEndOfAPiece)
{
    Replay replay = replayOf("openclaw");
    EXPECT_EQ(replay.feed("a\xd6").feed("call \xe2\x82").feed("\xac").end().dialect->answer(), "a\ufffdcall €");
    EXPECT_EQ(replayOf("openclaw").feed("\xf4\xf4").feed("\xf4t").end().dialect->answer(), "\ufffd\ufffd\ufffdt");
}

class Recordings : public testing::TestWithParam<const char *> {};

INSTANTIATE_TEST_SUITE_P(Of, Recordings,
                         testing::Values("claude", "codex", "gemini", "opencode", "qwen", "copilot", "pi"), nameOfCase);

TEST_P(Recordings, YieldTheSameHoweverTheyAreCut)
{
    const auto outcomeOf = [](Replay &replay) {
        replay.end();
        const auto &conclusion = replay.dialect->conclusion();
        return std::tuple(replay.events, replay.sent, replay.dialect->progress().usage, replay.dialect->answer(),
                          conclusion ? std::optional(conclusion->ending) : std::nullopt);
    };
    std::mt19937 random(1);
    qsizetype events = 0;
    for (const QString &name : QDir(sourcePath("tests/fixtures/") + GetParam()).entryList(QDir::Files)) {
        for (int round = 0; round < 30; ++round) {
            const QByteArray bytes = recorded(fill("%1/%2", GetParam(), name), 1 + (round % 5));
            Replay whole = replayOf(GetParam());
            events += whole.feed(bytes).events.size();
            Replay cut = replayOf(GetParam());
            const unsigned longest = round < 5 ? 1 : 300;
            for (qsizetype done = 0, size = 0; done < bytes.size(); done += size)
                cut.feed(bytes.mid(done, size = 1 + qsizetype(random() % longest)));
            ASSERT_EQ(outcomeOf(cut), outcomeOf(whole)) << name.toStdString();
        }
    }
    EXPECT_GT(events, 30);
}

} // namespace
} // namespace hostler::test
