#include "tests/interop/interop.h"
#include "tests/support/upkeep.h"

namespace hostler::test {
namespace {

class InteropCleanUp : public Serving {
protected:
    Task awaitDelivered(std::size_t runs) const
    {
        awaitRecords("results", runs);
        await("the delivery", [&] { return lastTask().delivery == Delivery::Delivered; });
        return lastTask();
    }
    void setStatus(const QString &issue, const char *status) const
    {
        owner.send("PUT", "/api/issues/" + issue, {{"status", status}});
    }
    bool survivesClean(const Task &task) const
    {
        ok({"daemon", "clean"});
        return QFile::exists(task.worksite);
    }
};

TEST_F(InteropCleanUp, AnIssuesFolderGoesOnceItIsDoneAndPushedAndALaterTaskGoesOnFromItsBranch)
{
    const QString checkOut = fill("cd $(multica repo checkout %1)\n", shareRepository());
    const QString commit = shellStep(checkOut + "echo a >> made; git add -A; git commit -qm Work");
    const QString issue = owner.assign(makeAgent({commit, "say done"}), "Some work");
    const Task task = awaitDelivered(1);
    const QString checkout = task.checkout.directory + "/api";
    expire(*this, {"finished"});
    EXPECT_TRUE(survivesClean(task));
    EXPECT_EQ(diskItems(*this).at(task.worksite).keptAs, KeptAs::Recent);

    setStatus(issue, "done");
    EXPECT_TRUE(survivesClean(task));
    EXPECT_THAT(ok({"daemon", "disk-usage"}), has("work/api has unpushed commits."));
    git({"push", "--quiet", "origin", "HEAD"}, checkout);
    fault("down");
    EXPECT_TRUE(survivesClean(task));
    mend();
    QDir().rename(path("api.git"), path("away.git"));
    EXPECT_TRUE(survivesClean(task));
    EXPECT_EQ(diskItems(*this).at(task.worksite).keptAs, KeptAs::Unchecked);
    QDir().rename(path("away.git"), path("api.git"));
    EXPECT_FALSE(survivesClean(task));
    expectError({"task", "diff", task.id.text}, 1, {"cleaned up", task.checkout.branch});

    setStatus(issue, "in_progress");
    owner.post(fill("/api/issues/%1/comments", issue), {{"content", "Once more."}});
    awaitDelivered(2);
    EXPECT_EQ(contentOf(checkout + "/made"), "a\na\n");
    git({"push", "--quiet", "origin", "HEAD"}, checkout);
}

TEST_F(InteropCleanUp, AChatsFolderGoesWithTheChatAndAQuickTasksWithTheTask)
{
    const QString agent = makeAgent({"say done"});
    const QString chat = owner.make("/api/chat/sessions", {{"agent_id", agent}});
    owner.post(fill("/api/chat/sessions/%1/messages", chat), {{"content", "Hello"}});
    const Task inChat = awaitDelivered(1);
    owner.post("/api/issues/quick-create", {{"agent_id", agent}, {"prompt", "A note"}});
    const Task quick = awaitDelivered(2);
    expire(*this, {"finished"});
    EXPECT_TRUE(survivesClean(inChat));
    EXPECT_FALSE(survivesClean(quick));
    owner.send("DELETE", "/api/chat/sessions/" + chat);
    EXPECT_FALSE(survivesClean(inChat));
}

TEST_F(InteropCleanUp, ACloneGoesOnlyWhenItIsOldAndNoWorkspaceListsIt)
{
    owner.assign(makeAgent({shellStep("multica repo checkout " + shareRepository() + " > /dev/null")}), "Clones");
    awaitDelivered(1);
    const auto hasClone = [this] {
        ok({"daemon", "clean"});
        return !isEmptyFolder(path("home/hostler_workspaces/.repos"));
    };
    expire(*this, {"clones"});
    EXPECT_TRUE(hasClone());
    owner.send("PATCH", "/api/workspaces/" + owner.workspace, {{"repos", QJsonArray()}});
    fault("down");
    EXPECT_TRUE(hasClone());
    mend();
    ok({"config", "unset", "cleanup.clones"});
    EXPECT_TRUE(hasClone());
    expire(*this, {"clones"});
    EXPECT_FALSE(hasClone());
}

TEST_F(InteropCleanUp, UnderTheFloorNothingIsClaimed)
{
    const QString agent = makeAgent({"say done"});
    ok({"config", "set", "min_free_space", "999999GB"});
    await("the hold", [&] { return !status().holds.empty(); });
    const QString issue = owner.assign(agent, "Waits");
    EXPECT_THAT(hostler({"doctor"}).out, AllOf(has(slug + " answers."), has("so no task starts")));
    owner.awaitTask(issue, "queued");
    ok({"config", "unset", "min_free_space"});
    owner.awaitTask(issue, "completed");
}

} // namespace
} // namespace hostler::test
