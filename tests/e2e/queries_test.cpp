// What the Control API answers that only the tray asks.

#include "control/client.h"
#include "tests/support/testing.h"

namespace hostler::test {
namespace {

class Queries : public EndToEnd {
protected:
    QStringList titlesMatching(const QString &search)
    {
        QStringList titles;
        for (const Task &task : must(client.call(api::List{.search = search})).tasks)
            titles << task.title;
        return titles;
    }

    ControlClient client{profile()};
};

TEST_F(Queries, ASearchTakesEachWordAsTextInAnyCase)
{
    ok({"daemon", "start"});
    ok({"daemon", "pause"});
    for (const char *title : {"Ação [urgente] 100%", "a*b? ^c] 日本 😀", "Plain words"})
        ok({"run", "--detach", title});
    EXPECT_THAT(titlesMatching("AÇÃO"), ElementsAre("Ação [urgente] 100%"));
    EXPECT_THAT(titlesMatching("  0%   [URG "), ElementsAre("Ação [urgente] 100%"));
    for (const char *search : {"*", "?", "^c]", "日本", "😀"})
        EXPECT_THAT(titlesMatching(search), ElementsAre("a*b? ^c] 日本 😀")) << search;
    EXPECT_THAT(titlesMatching("words urgente"), IsEmpty());
    EXPECT_THAT(titlesMatching("' OR 1=1 --"), IsEmpty());
    EXPECT_THAT(titlesMatching(""), SizeIs(3));
}

TEST_F(Queries, ALiveRunsTokensAreCountedOnce)
{
    const TaskId task{submit({"linger"}, "claude")};
    await("the tokens", [&] { return must(client.call(api::Progress{.task = task})).usage.inputTokens == 100; });
    awaitEnd(task.text);
    EXPECT_EQ(must(client.call(api::Progress{.task = task})).usage.inputTokens, 100);
}

} // namespace
} // namespace hostler::test
