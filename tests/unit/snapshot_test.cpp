#include "boards/griglia/briefing.h"
#include "core/files.h"
#include "tests/support/testing.h"

#include <random>

namespace hostler::test {
namespace {

using namespace griglia;

QByteArray recorded(const char *name)
{
    return must(readFile(sourcePath("tests/fixtures/griglia/") + name));
}

Result<Snapshot> parsed(const QByteArray &output)
{
    return Snapshot::parse(output, "codex", Depth::Full);
}

TEST(GrigliaSnapshot, OfARealBoardTellsWhichTasksWantWork)
{
    QStringList wanted;
    for (const Snapshot snapshot = must(parsed(recorded("snapshot-every-state.json")));
         const Item &item : snapshot.items) {
        if (item.wantsWork())
            wanted << item.title;
    }
    EXPECT_THAT(wanted, ElementsAre("Open", "Working", "Paused"));
    EXPECT_THAT(must(parsed(recorded("snapshot-empty.json"))).items, IsEmpty());
    EXPECT_EQ(must(parsed(recorded("snapshot-bad-escape.txt"))).items.at(0).notes, R"(grep for \<word\>)");

    const QByteArray limited = recorded("snapshot-limited.json").replace("2027-01-02T15", "2099-01-02T15");
    EXPECT_EQ(must(must(parsed(limited)).limitedUntil).toString(Qt::ISODate), "2099-01-02T14:00:00Z");
    EXPECT_FALSE(must(Snapshot::parse(limited, "claude", Depth::Full)).limitedUntil);
    EXPECT_FALSE(must(parsed(QByteArray(limited).replace("2099", "2020"))).limitedUntil);
}

TEST(GrigliaSnapshot, CutAnywhereIsAnErrorAndNeverAShorterList)
{
    const QByteArray whole = recorded("snapshot-every-state.json").trimmed();
    for (qsizetype size = 0; size < whole.size(); size += 7)
        ASSERT_FALSE(parsed(whole.first(size) + "\nPHP Fatal error: out of memory")) << size;
}

TEST(GrigliaSnapshot, KeepsAnyTextThroughTheConsolesFilter)
{
    std::mt19937 random(3);
    const QStringList pieces{"\\", "<", ">", "\"", "{", "}", "\"task_mode\"", "é", "\n", "a"};
    for (int round = 0; round < 2000; ++round) {
        QString notes;
        for (int piece = 0; piece < 10; ++piece)
            notes += pieces[qsizetype(random() % pieces.size())];
        const QJsonObject item{{"id", 1}, {"open_to_work", true}, {"notes", notes}};
        const QByteArray json = R"({"task_mode":"ordered","items":[)" + jsonLine(item) + "]}";
        const QByteArray printed = QByteArray(json).replace("\\<", "<").replace("\\>", ">");
        ASSERT_EQ(must(parsed("Notice: {closure}\n" + printed + "\nWarning: }")).items.at(0).notes, notes);
    }
}

TEST(GrigliaBriefing, TheBoardsModelBeatsOursAndAReviewIsClosedItsOwnWay)
{
    const Snapshot snapshot = must(parsed(
        R"({"task_mode":"ordered","items":[{"id":7,"working":true,"effective_model":"theirs","effective_effort":null,"review_of_id":3}]})"));
    const GrigliaConfig config{.repository = "/srv/app",
                               .agent = "codex",
                               .transport = Transport::Local,
                               .php = "my php/bin's",
                               .model = "ours",
                               .effort = "high"};
    Task task;
    assign(task, config, snapshot.items.at(0));
    EXPECT_EQ(task.model + task.effort, "theirshigh");
    EXPECT_THAT(orderOf(Artisan(config), snapshot.items.at(0), task).prompt,
                AllOf(has("--approve=7"), Not(has("--done")),
                      has(R"('/srv/app/my php/bin'\''s' artisan griglia:check --agent=codex)")));
}

} // namespace
} // namespace hostler::test
