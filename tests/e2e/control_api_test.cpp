#include "control/client.h"
#include "tests/support/testing.h"

#include <QLocalSocket>
#include <QThread>

namespace hostler::test {
namespace {

class ControlApi : public EndToEnd {
protected:
    void SetUp() override
    {
        ok({"daemon", "start"});
        m_socket.connectToServer(profile().socketFile());
        ASSERT_TRUE(m_socket.waitForConnected());
    }

    void send(const QByteArray &line) { m_socket.write(line + '\n'); }

    QJsonDocument answerTo(const QByteArray &line)
    {
        send(line);
        await("an answer",
              [&] { return m_socket.canReadLine() || (m_socket.waitForReadyRead(1000) && m_socket.canReadLine()); });
        return QJsonDocument::fromJson(m_socket.readLine());
    }

private:
    QLocalSocket m_socket;
};

TEST_F(ControlApi, AnswersEveryBadRequestAndStaysUsable)
{
    const std::vector<std::pair<QByteArray, int>> requests{
        {"not json", -32700},
        {QByteArray(100'000, '['), -32700},
        {R"({"id":1,"method":"task.list"})", -32600},
        {R"({"id":1,"api":1,"method":"nope"})", -32601},
        {R"({"id":1,"api":1,"method":"task.list","params":{"limit":"many"}})", -32602},
        {R"({"id":1,"api":1,"method":"task.submit"})", 1},
        {QByteArray(65 << 20, ' '), -32600},
    };
    for (const auto &[request, code] : requests)
        EXPECT_EQ(answerTo(request)["error"]["code"], code) << request.left(80).toStdString();
    EXPECT_EQ(answerTo(R"({"id":"x","api":1,"method":"daemon.status"})")["result"]["state"], "running");
}

TEST_F(ControlApi, AStatusThatWasSeenIsAnsweredAtTheNextChange)
{
    await("the changes of the engine's start to end", [&] {
        const qint64 before = status().revision;
        QThread::sleep(1);
        return status().revision == before;
    });
    send(wire::request(1, api::Status::kName, toJson(api::Status{status().revision})).trimmed());
    EXPECT_EQ(answerTo(R"({"id":2,"api":1,"method":"daemon.pause"})")["id"], 2);
    EXPECT_EQ(
        answerTo(
            R"({"id":3,"api":1,"method":"daemon.status","params":{"seen_revision":-1}})")["result"]["holds"][0]["kind"],
        "paused");
}

TEST_F(ControlApi, ASubmissionSentTwiceIsOneTask)
{
    ControlClient client(profile());
    const api::Submit request{
        {.submission = "same", .prompt = script({"say done"}), .repository = repo(), .environment = environment}};
    EXPECT_EQ(must(client.call(request)).id.text, must(client.call(request)).id.text);
    EXPECT_THAT(must(client.call(api::List())).tasks, SizeIs(1));
}

using StoppedEngine = EndToEnd;

TEST_F(StoppedEngine, AnswersACallThatComesAsItLeavesWithThePreviousOne)
{
    for (unsigned long round = 0; round < 40; ++round) {
        EXPECT_THAT(must(ControlClient(profile()).call(api::List())).tasks, IsEmpty());
        QThread::usleep(round * 10);
    }
}

} // namespace
} // namespace hostler::test
