// A permission that a tool's mode does not cover waits for the owner.

#include "tests/support/testing.h"

#include <QThread>

namespace hostler::test {
namespace {

class Approvals : public EndToEndCase {
protected:
    Approvals() { link("gemini", path("bin/fake-agent")); }

    OwnerRequest awaitRequest() const
    {
        await("a request", [&] { return !status().requests.empty(); });
        return status().requests.at(0);
    }
};

INSTANTIATE_TEST_SUITE_P(Of, Approvals, testing::Values("claude", "codex", "gemini"), nameOfCase);

TEST_P(Approvals, WaitPastTheIdleLimitAndAnEngineKillAndAreAnsweredOnce)
{
    ok({"config", "set", "idle_timeout", "2s"});
    const QString task = submit({"ask inside.txt", "ask /outside.txt", "ask /other.txt"}, GetParam());
    const OwnerRequest request = awaitRequest();
    EXPECT_EQ(std::tuple(request.kind, request.task.text), std::tuple(RequestKind::Permission, task));
    EXPECT_THAT(ok({"request", "list"}), AllOf(has("/outside.txt"), has("denied after 10m")));
    killEngine();
    QThread::sleep(3);
    ok({"daemon", "start"});
    EXPECT_EQ(awaitRequest().id, request.id);
    ok({"request", "allow", request.id.text});
    await("the next request", [&] { return awaitRequest().id != request.id; });
    killEngine();
    ok({"daemon", "start"});
    ok({"request", "deny", awaitRequest().id.text});

    EXPECT_THAT(endingsOf(awaitEnd(task)), SizeIs(1));
    EXPECT_THAT(said(task), ElementsAre("allowed", "allowed", "denied"));
    EXPECT_EQ(ok({"task", "logs", task}).count("asks for permission"), 2);
    EXPECT_THAT(status().requests, IsEmpty());
}

TEST_P(Approvals, AreDeniedWhenNobodyAnswersAndTheRunGoesOn)
{
    ok({"config", "set", "approval_timeout", "1s"});
    const Output run = hostler({"run", "--tool", GetParam(), script({"ask /outside.txt", "say went on"})});
    EXPECT_THAT(run.out + run.errors,
                AllOf(has("hostler request allow|deny"), has("nobody answered"), has("denied"), has("went on")));
    EXPECT_THAT(status().requests, IsEmpty());
}

TEST_P(Approvals, ThatStandAreNotAskedAgainAndACancelTakesOneBack)
{
    const QString first = submit({"ask /outside.txt"}, GetParam());
    ok({"request", "allow", "--always", awaitRequest().id.text});
    awaitEnd(first);
    const QString second = submit({"ask /outside.txt", "ask /other.txt"}, GetParam());
    EXPECT_THAT(awaitRequest().subject, has("/other.txt"));
    ok({"task", "cancel", second});
    EXPECT_THAT(said(second), ElementsAre("allowed"));
    EXPECT_THAT(status().requests, IsEmpty());
}

} // namespace
} // namespace hostler::test
