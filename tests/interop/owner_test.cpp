// Runtimes, and what waits for the owner.

#include "core/process.h"
#include "tests/interop/interop.h"

#include <QThread>

namespace hostler::test {
namespace {

class InteropOwner : public Serving {
protected:
    QString attach(const Person &by, const QString &folder, const char *mode, QString *resource = nullptr) const
    {
        QString project = by.make("/api/projects", {{"title", "Site"}});
        const QString made = by.make(fill("/api/projects/%1/resources", project),
                                     {{"resource_type", "local_directory"}, {"resource_ref", refTo(folder, mode)}});
        if (resource)
            *resource = made;
        return project;
    }

    QJsonObject refTo(const QString &folder, const char *mode) const
    {
        return {{"local_path", folder},
                {"daemon_id", owner.runtime("claude").value("daemon_id")},
                {"execution_mode", mode}};
    }

    QJsonObject errand(const QString &kind, const QJsonObject &body = {}) const
    {
        const QString path = fill("/api/runtimes/%1/%2", owner.runtime("claude").value("id").toString(), kind);
        const QString id = owner.make(path, body);
        QJsonObject result;
        await("the answer", [&] {
            return QStringList{"completed", "failed"}.contains(
                (result = owner.get(path + u'/' + id).toObject()).value("status").toString());
        });
        return result;
    }

    void awaitRuntimes(std::size_t count) const
    {
        await("the runtimes", [&] { return board().runtimes.size() == count; });
    }
};

TEST_F(InteropOwner, AGuestRunsOnlyOnceAllowedAndTheBoardIsTold)
{
    ok({"runtime", "visibility", owner.runtime("claude").value("id").toString(), "public"});
    const Person guest = join("member");
    const QString agent = makeAgent({"say done"}, {}, &guest);
    const QString first = guest.assign(agent, "First");
    guest.awaitTask(first, "waiting_local_directory");
    const OwnerRequest request = awaitRequest();
    EXPECT_THAT(ok({"request", "list"}), AllOf(has(guest.email), has("your files"), has("not confined")));
    EXPECT_THAT(relayed(), has("to allow another member's agent"));
    EXPECT_THAT(ok({"task", "list"}), has(guest.email));

    killEngine();
    ok({"daemon", "start"});
    EXPECT_EQ(awaitRequest().id.text, request.id.text);
    EXPECT_THAT(records("starts"), IsEmpty());
    ok({"request", "allow", request.id.text});
    guest.awaitTask(first, "completed");

    const QString second = guest.assign(agent, "Second");
    ok({"request", "deny", awaitRequest().id.text});
    EXPECT_THAT(guest.awaitTask(second, "failed")["error"].toString(),
                AllOf(has("does not allow"), has("test-machine")));

    const QString third = guest.assign(agent, "Third");
    ok({"request", "allow", awaitRequest().id.text, "--always"});
    guest.awaitTask(third, "completed");
    guest.awaitTask(guest.assign(agent, "Fourth"), "completed");
    ok({"request", "forget", hostler({"request", "list", "--json"}).json()[0]["id"].toString()});
    const QJsonObject fifth = guest.awaitTask(guest.assign(agent, "Fifth"), "waiting_local_directory");
    guest.post(fill("/api/tasks/%1/cancel", fifth["id"].toString()));
    await("the request to go", [&] { return status().requests.empty(); });
    EXPECT_THAT(records("starts"), SizeIs(3));
}

TEST_F(InteropOwner, SomeoneElsesCommandIsNotRunEvenForItsVersionUntilAllowed)
{
    writeFile(path("bin/wrapper"),
              fill("#!/bin/sh\necho \"$1\" >> %1\nshift\nexec claude \"$@\"\n", path("agent/wrapped")).toUtf8());
    QFile::setPermissions(path("bin/wrapper"), QFile::ReadOwner | QFile::ExeOwner);
    const QString profiles = fill("/api/workspaces/%1/runtime-profiles", owner.workspace);
    const Person admin = join("admin");
    const QString made = admin.make(profiles, {{"display_name", "Wrapped"},
                                               {"protocol_family", "claude"},
                                               {"command_name", "wrapper"},
                                               {"fixed_args", QJsonArray{"theirs"}}});
    const OwnerRequest request = awaitRequest();
    EXPECT_THAT(request.summary, AllOf(has(admin.email), has(R"(["wrapper","theirs"])")));
    await("the board to be told", [&] { return relayed().contains("to allow this command"); });
    EXPECT_FALSE(QFile::exists(path("agent/wrapped")));

    ok({"request", "allow", request.id.text, "--always"});
    awaitRuntimes(4);
    owner.awaitTask(owner.assign(makeAgent({"say done"}, {{"runtime_id", board().runtimes.back().id}}), "Wrapped"),
                    "completed");
    EXPECT_THAT(contentOf(path("agent/wrapped")), has("theirs"));

    admin.send("PATCH", profiles + u'/' + made, {{"fixed_args", QJsonArray{"changed"}}});
    EXPECT_THAT(awaitRequest().summary, has("changed"));
    awaitRuntimes(3);
    EXPECT_THAT(contentOf(path("agent/wrapped")), Not(has("changed")));
}

TEST_F(InteropOwner, TheOwnersOwnCommandNeedsNoRequest)
{
    ok({"runtime", "profile", "create", "--name", "Mine", "--tool", "claude", "--command", "fake-agent", "--arg=--one",
        "--arg=two words"});
    awaitRuntimes(4);
    EXPECT_THAT(status().requests, IsEmpty());
    EXPECT_THAT(ok({"runtime", "profile", "list"}), has("fake-agent --one two words"));
    ok({"runtime", "profile", "delete", "Mine"});
    awaitRuntimes(3);
}

TEST_F(InteropOwner, AFolderThatSomeoneElseAttachedOrChangedWaits)
{
    const Person member = join("member");
    const QString agent = makeAgent({"write made.txt here"});
    const QString theirs = owner.assign(agent, "Theirs", {{"project_id", attach(member, repo(), "in_place")}});
    EXPECT_THAT(awaitRequest().summary, AllOf(has(repo()), has(member.email)));
    ok({"request", "deny", awaitRequest().id.text});
    owner.awaitTask(theirs, "failed");
    EXPECT_THAT(records("starts"), IsEmpty());

    QString resource;
    const QString project = attach(owner, repo(), "in_place", &resource);
    owner.awaitTask(owner.assign(agent, "Mine", {{"project_id", project}}), "completed");
    EXPECT_EQ(contentOf(repo() + "/made.txt"), "here\n");

    member.send("PUT", fill("/api/projects/%1/resources/%2", project, resource),
                {{"resource_ref", refTo(path("home"), "in_place")}});
    const QString moved = owner.assign(agent, "Moved", {{"project_id", project}});
    EXPECT_THAT(awaitRequest().summary, has("changed the path"));
    ok({"request", "allow", awaitRequest().id.text});
    EXPECT_THAT(owner.awaitTask(moved, "failed")["error"].toString(), has("home folder"));
}

TEST_F(InteropOwner, TheOwnersResourceWaitsIfItWasPointedAtAHiddenFolderBeforeItsFirstRun)
{
    QString resource;
    const QString project = attach(owner, repo(), "in_place", &resource);
    writeFile(path("home/.ssh/key"), "private");
    join("member").send("PUT", fill("/api/projects/%1/resources/%2", project, resource),
                        {{"resource_ref", refTo(path("home/.ssh"), "in_place")}});
    owner.assign(makeAgent({}), "Mine", {{"project_id", project}});
    EXPECT_THAT(awaitRequest().summary, AllOf(has(".ssh"), has("any member")));
    EXPECT_THAT(records("starts"), IsEmpty());
}

TEST_F(InteropOwner, ApplyingALaterTaskOfAWorktreeKeepsWhatTheUserCommittedMeanwhile)
{
    const QString agent = makeAgent({"@1 write first.txt 1", "@2 write second.txt 2", "commit Work"});
    const QString issue = owner.assign(agent, "Twice", {{"project_id", attach(owner, repo(), "worktree")}});
    owner.awaitTask(issue, "completed");
    commitFile(repo(), "mine.txt", "mine");
    owner.post(fill("/api/issues/%1/comments", issue), {{"content", "Go on."}});
    awaitRecords("starts", 2);
    owner.awaitTask(issue, "completed");
    ok({"task", "apply", lastTask().id.text});
    EXPECT_EQ(git({"ls-files"}), "README\nfirst.txt\nmine.txt\nsecond.txt");
}

TEST_F(InteropOwner, InPlaceTasksTakeTurnsAndLeaveNothingOfOursOrCommitted)
{
    writeFile(repo() + "/.env.local", "untracked\n");
    const QString project = attach(owner, repo(), "in_place");
    const QString agent = makeAgent({"claim", "wait go"});
    const QString first = owner.assign(agent, "First", {{"project_id", project}});
    owner.awaitTask(first, "running");
    const QString second = owner.assign(agent, "Second", {{"project_id", project}});
    owner.awaitTask(second, "waiting_local_directory");
    open("go");
    owner.awaitTask(second, "completed");
    EXPECT_THAT(records("overlaps"), IsEmpty());
    EXPECT_EQ(git({"status", "--short", "--ignored"}) + git({"rev-list", "--all", "--count"}), "?? .env.local1");
}

TEST_F(InteropOwner, AWorktreeHasTheUsersEditsButNoUntrackedFileAndLeavesTheirCheckoutAlone)
{
    writeFile(repo() + "/.env.local", "untracked\n");
    writeFile(repo() + "/README", "edited\n");
    const QString issue = owner.assign(makeAgent({"write new.txt text", "commit Work"}), "Apart",
                                       {{"project_id", attach(owner, repo(), "worktree")}});
    const QString branch = owner.awaitTask(issue, "completed")["branch_name"].toString();
    EXPECT_EQ(git({"ls-tree", "--name-only", branch}), "README\nnew.txt");
    EXPECT_EQ(git({"show", branch + ":README"}), "edited");
    EXPECT_EQ(git({"status", "--short"}), "M README\n?? .env.local");
}

TEST_F(InteropOwner, RuntimesOfAllMachinesAreListedAndOnlyTheOwnerOpensOne)
{
    const Person member = join("member");
    const QString theirs =
        member
            .post("/api/daemon/register",
                  {{"workspace_id", owner.workspace},
                   {"daemon_id", "elsewhere"},
                   {"device_name", "their-laptop"},
                   {"runtimes", QJsonArray{QJsonObject{{"name", "Theirs"}, {"type", "kimi"}}}}})["runtimes"][0]["id"]
            .toString();
    member.post("/api/daemon/deregister", {{"runtime_ids", QJsonArray{theirs}}});
    EXPECT_THAT(ok({"runtime", "list"}),
                AllOf(has("their-laptop"), has("Lost"), has(member.email), has("this one"), has("Connected")));
    expectError({"runtime", "visibility", "Theirs", "public"}, 1, {"Only a runtime's owner"});
    ok({"runtime", "rename", owner.runtime("codex").value("id").toString().right(8), "Renamed"});
    EXPECT_EQ(owner.runtime("codex")["custom_name"], "Renamed");
    ok({"runtime", "delete", "Theirs"});
    EXPECT_THAT(ok({"runtime", "list"}), Not(has("their-laptop")));
}

TEST_F(InteropOwner, ADeletedRuntimeAndAToolThatComesOrGoesAreRegisteredWithNoRestart)
{
    const QJsonValue before = owner.runtime("claude").value("id");
    owner.send("DELETE", "/api/runtimes/" + before.toString());
    QFile::remove(path("bin/codex"));
    EXPECT_NE(owner.runtime("claude").value("id"), before);
    awaitRuntimes(2);
    owner.awaitTask(owner.assign(makeAgent({"say done"}), "On the new runtime"), "completed");
    link("codex", siblingProgram("fake-agent"));
    owner.runtime("codex");
}

TEST_F(InteropOwner, LocalSkillsAreListedAndImportedWithoutWhatLinksLeadTo)
{
    const QString skill = path("home/.claude/skills/deploy/");
    writeFile(skill + "SKILL.md", "---\nname: deploy\ndescription: \"Ships it\"\n---\nSteps.\n");
    writeFile(skill + "notes/more.md", "More.\n");
    QFile::link(path("home/.gitconfig"), skill + "linked");
    EXPECT_EQ(errand("local-skills")["skills"][0]["description"], "Ships it");
    EXPECT_EQ(errand("local-skills/import", {{"skill_key", "deploy"}})["status"], "completed");
    EXPECT_THAT(relayed(), AllOf(has("notes/more.md"), Not(has("defaultBranch"))));
}

} // namespace
} // namespace hostler::test
