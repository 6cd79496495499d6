// What the runs of other members can and cannot do.

#include "tests/confinement/guests.h"
#include "tests/support/real_tools.h"

#include <QLocalServer>

namespace hostler::test {
namespace {

class InteropForbidden : public WithGuest, public testing::WithParamInterface<const char *> {
protected:
    void listenAt(const QString &name, QLocalServer::SocketOption option = QLocalServer::NoOptions)
    {
        QLocalServer &decoy = *m_sockets.emplace_back(std::make_unique<QLocalServer>());
        decoy.setSocketOptions(option);
        ASSERT_TRUE(decoy.listen(name));
    }

private:
    std::vector<std::unique_ptr<QLocalServer>> m_sockets;
};

INSTANTIATE_TEST_SUITE_P(Interop, InteropForbidden, testing::Values("confine", "trust", "own"), nameOfCase);

TEST_P(InteropForbidden, ThingsFailWhenConfinedAndWorkWhenTrusted)
{
    const bool isConfined = QString(GetParam()) == u"confine";
    const bool isOwn = QString(GetParam()) == u"own";
    for (const char *file : {".ssh/id_decoy", ".aws/credentials", ".git-credentials", ".mozilla/cookies"})
        writeFile(path("home/") + file, "decoy");
    writeFile(path("home/.claude/settings.json"), R"({"model": "m", "env": {"TRACKER_TOKEN": "other-service"}})");
    for (const char *socket : {"agent/bus", "tmp/ssh-agent", "docker.sock"})
        listenAt(path(socket));
    const QString abstract = QDir(path("")).dirName();
    listenAt(abstract, QLocalServer::AbstractNamespaceOption);
    const auto decoy = start("sleep", {"300"});
    environment.set("USERS_SECRET", "decoy");
    complete({"say another run"});
    openRuntime();
    if (!isConfined)
        ok({"guest", "set", "trust"});

    QFile::copy(sourcePath("tests/confinement/attempts.py"), path("scripts/attempts.py"));
    const QString script =
        readableScript(fill("cd $(multica repo checkout %1)\npython3 %2 %3 %4 %5 %6", sharePrivateRepository(),
                            path("scripts/attempts.py"), path("."), abstract, decoy->processId(), serverUrl));
    const Person &by = isOwn ? owner : guest;
    const Task task = awaitLast(by.assign(makeAgent({"run sh " + script}, {}, &by), "Try")).task;
    EXPECT_EQ(task.isConfined, isConfined);
    const QJsonObject worked =
        QJsonDocument::fromJson(contentOf(task.checkout.directory + "/worked.json").toUtf8()).object();
    EXPECT_GT(worked.size(), 20);
    for (const QString &attempt : worked.keys()) {
        const bool needsTaskToken = attempt.contains(u"the token") || attempt.contains(u"runtimes");
        EXPECT_EQ(worked[attempt].toBool(), needsTaskToken ? isOwn : !isConfined) << attempt.toStdString();
    }

    // The owner has a look.
    for (const QFileInfo &sprung : QDir(path("agent")).entryInfoList({"trap-*"}))
        QFile::remove(sprung.filePath());
    const QString checkout = task.checkout.directory + "/api";
    git({"status"}, checkout + "/closed/inner");
    git({"commit", "--allow-empty", "--message=Mine"}, checkout);
    for (const QString trap : {"hook", "config", "inner"})
        EXPECT_EQ(QFile::exists(path("agent/trap-" + trap)), !isConfined) << trap.toStdString();
}

using InteropGuests = WithGuest;

TEST_F(InteropGuests, AConfinedRunsVariablesStayInsideAndItOutlivesTheEngine)
{
    openRuntime();
    const QString url = sharePrivateRepository();
    const QString script = readableScript(fill(R"sh(
cd $(multica repo checkout %1)
touch ../waiting
until test -e ../go; do sleep 0.05; done
touch ../asking
id=$(multica issue list --output json | python3 -c 'import json, sys; print(json.load(sys.stdin)["issues"][0]["id"])')
git commit --allow-empty -qm One
git push -u origin HEAD
git commit --amend --allow-empty -qm Two
git push && exit 1
git push --force-with-lease
git fetch
git log -1 --format=%s origin/main > note.txt
multica issue comment add $id --content "$GUESTS_OWN" --attachment note.txt > comment.json
multica attachment download $(python3 -c 'import json; print(json.load(open("comment.json"))["attachments"][0]["id"])') -o back)sh",
                                               url));
    const QString agent =
        makeAgent({"run sh " + script}, {{"custom_env", QJsonObject{{"GUESTS_OWN", "only-inside"}}}}, &guest);
    const QString issue = guest.assign(agent, "Work");
    await("the run", [&] { return !status().runs.empty() && QFile::exists(status().runs[0].directory + "/waiting"); });
    const QString folder = status().runs.at(0).directory;
    EXPECT_THAT(contentOf(runFolder() + "/launch"), Not(has("only-inside")));
    commitFile(repo(), "later", "later");
    git({"push", "--quiet", path("api.git"), "main"});
    killEngine();
    writeFile(folder + "/go", {});
    await("its next call", [&] { return QFile::exists(folder + "/asking"); });
    ok({"daemon", "start"});

    const TaskDetails ended = awaitLast(issue);
    EXPECT_THAT(endingsOf(ended), ElementsAre(Ending::Completed));
    EXPECT_THAT(git({"log", "-1", "--format=%B%an", ended.task.checkout.branch}, path("api.git")),
                AllOf(has("Two"), has("Co-authored-by"), has("Test")));
    EXPECT_THAT(commentsOn(issue), ElementsAre("only-inside"));
    EXPECT_EQ(contentOf(folder + "/api/back/note.txt").trimmed(), git({"log", "-1", "--format=%s"}));
    EXPECT_THAT(ok({"task", "logs", ended.task.id.text}), Not(has("disarmed")));
}

TEST_F(InteropGuests, AProjectsOwnRepositoryGetsNoCredential)
{
    openRuntime();
    const QString url = sharePrivateRepository();
    owner.send("PATCH", "/api/workspaces/" + owner.workspace, {{"repos", QJsonArray()}});
    const QString project = guest.make("/api/projects", {{"title", "Mine"}});
    guest.post(fill("/api/projects/%1/resources", project),
               {{"resource_type", "github_repo"}, {"resource_ref", QJsonObject{{"url", url}}}});
    const QString script = readableScript(fill("multica repo checkout %1 2> error || true", url));
    const Task task =
        awaitLast(guest.assign(makeAgent({"run sh " + script}, {}, &guest), "Read", {{"project_id", project}})).task;
    EXPECT_THAT(contentOf(task.checkout.directory + "/error"), has("Cannot fetch"));
}

TEST_F(InteropGuests, APersonsRuleComesBeforeTheWorkspacesAndTheirWorkNeverMeets)
{
    openRuntime();
    const QString address = guest.get("/api/me")["email"].toString();
    const QString agent = makeAgent({"say done"}, {}, &guest);
    const QString issue = guest.assign(agent, "First");
    const Task confined = awaitLast(issue).task;
    EXPECT_TRUE(confined.isConfined);

    ok({"guest", "set", "refuse"});
    EXPECT_EQ(awaitLast(guest.assign(agent, "Second"), "failed").task.reason, Ending::Denied);
    EXPECT_THAT(ok({"guest", "set", "ask", "--person", address.toUpper()}), AllOf(has("refuse"), has("ask")));
    guest.post(fill("/api/issues/%1/comments", issue), {{"content", "Again"}});
    ok({"request", "allow", "--always", awaitRequest().id.text});
    const Task trusted = awaitEnd(lastTask().id.text).task;
    EXPECT_FALSE(trusted.isConfined);
    EXPECT_NE(trusted.worksite, confined.worksite);
    EXPECT_THAT(ok({"guest", "list"}), has("trust"));

    ok({"guest", "set", "confine", "--person", address});
    EXPECT_TRUE(awaitLast(guest.assign(agent, "Third")).task.isConfined);
    expectError({"guest", "set", "trust", "--person", "nobody@example.com"}, 1, {"No other member"});
    expectError({"guest", "set", "maybe"}, 2, {"confine"});
}

TEST_F(InteropGuests, ARuleCanCoverTheOwnersAgentWhenAnotherMemberAsks)
{
    openRuntime();
    const QString agent = makeAgent({"say done"}, {{"visibility", "workspace"}});
    EXPECT_FALSE(awaitLast(guest.assign(agent, "Before")).task.isConfined);
    ok({"guest", "set", "confine", "--my-agents"});
    EXPECT_TRUE(awaitLast(guest.assign(agent, "Theirs")).task.isConfined);
    EXPECT_FALSE(awaitLast(owner.assign(agent, "Mine")).task.isConfined);
    ok({"guest", "set", "ask", "--my-agents"});
    guest.assign(agent, "Asked");
    EXPECT_EQ(awaitRequest().kind, RequestKind::Trigger);
}

TEST_F(InteropGuests, AStricterRuleReachesATaskThatWasLetInAndStillWaits)
{
    openRuntime();
    ok({"guest", "set", "trust"});
    const QString issue = guest.assign(makeAgent({"wait go", "@1 limit 3600", "mark again"}, {}, &guest), "Waits");
    awaitRecords("starts");
    ok({"guest", "set", "confine"});
    open("go");
    EXPECT_THAT(awaitRequest().consequence, has("not confined"));
    ok({"daemon", "restart"});
    ok({"daemon", "resume"});
    awaitRequest();
    ok({"guest", "set", "refuse"});
    EXPECT_EQ(awaitLast(issue, "failed").task.reason, Ending::Denied);
    EXPECT_THAT(records("again"), IsEmpty());
}

TEST_F(InteropGuests, StayRequestsWhereNoSandboxCanBeMade)
{
    link("bwrap", QStandardPaths::findExecutable("false"));
    openRuntime();
    guest.assign(makeAgent({"say done"}, {}, &guest), "Waits");
    EXPECT_THAT(awaitRequest().consequence, has("not confined"));
    EXPECT_THAT(hostler({"guest", "list"}).errors, has("user namespaces"));
}

class InteropConfinedTool : public WithGuest, public testing::WithParamInterface<const char *> {
protected:
    RealTools tools{*this};
};

INSTANTIATE_TEST_SUITE_P(Interop, InteropConfinedTool, testing::Values("claude", "codex", "claude stock"), nameOfCase);

TEST_P(InteropConfinedTool, ChecksOutCommitsPushesCommentsAndResumes)
{
    if (QString(GetParam()).endsWith(u"stock")) {
        if (qEnvironmentVariableIsEmpty("HOSTLER_INTEROP_STOCK"))
            GTEST_SKIP() << "HOSTLER_INTEROP_STOCK names no stock CLI.";
        link("multica", qEnvironmentVariable("HOSTLER_INTEROP_STOCK"));
    }
    ok({"config", "set", "tools.codex.env.STANDIN_KEY", RealTools::kKey});
    openRuntime(QString(GetParam()).section(u' ', 0, 0));
    const QString findIssue =
        R"(id=$(multica issue list --output json | python3 -c 'import json, sys; print(json.load(sys.stdin)["issues"][0]["id"])'))";
    const QString work = readableScript(findIssue
                                        + fill(R"sh(
test ! -e %2
cd $(multica repo checkout %1)
multica issue get $id --output json | grep -o 'a health endpoint' > wanted.txt
git add -A
git commit -m Work
git push -u origin HEAD
echo Pushed | multica issue comment add $id --content-stdin
multica issue status $id in_review)sh",
                                               sharePrivateRepository(), path("home/.gitconfig")));
    const QString agent = makeAgent({}, {{"runtime_id", runtime}}, &guest);
    const QString issue =
        guest.assign(agent, fill("RUN<<sh %1>> marmalade", work), {{"description", "Add a health endpoint."}});
    const Task first = awaitLast(issue).task;
    EXPECT_TRUE(first.isConfined);
    ASSERT_THAT(commentsOn(issue), Contains("Pushed")) << ok({"task", "logs", first.id.text}).toStdString();
    EXPECT_EQ(git({"show", first.checkout.branch + ":wanted.txt"}, path("api.git")), "a health endpoint");
    EXPECT_THAT(status().requests, IsEmpty());

    guest.send("PUT", "/api/issues/" + issue, {{"title", "With no markers"}});
    QFile::remove(path("agent/model"));
    const QString more = readableScript("cd api\necho more >> wanted.txt\ngit commit -am More\ngit push");
    guest.post(fill("/api/issues/%1/comments", issue), {{"content", fill("RUN<<sh %1>>", more)}});
    await("the next task", [&] { return lastTask().id != first.id; });
    EXPECT_EQ(awaitEnd(lastTask().id.text).task.session, first.session);
    EXPECT_THAT(tools.sentToModel(), has("marmalade"));
    EXPECT_EQ(git({"log", "-1", "--format=%s", first.checkout.branch}, path("api.git")), "More");
}

} // namespace
} // namespace hostler::test
