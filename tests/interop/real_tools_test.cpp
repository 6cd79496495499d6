// Every kind of task, done by the real tools on the stand-in model.

#include "tests/interop/interop.h"
#include "tests/support/real_tools.h"

namespace hostler::test {
namespace {

/// The parameter is the tool, and whose `multica` command serves the agent.
class InteropRealTool : public Interop, public testing::WithParamInterface<const char *> {
protected:
    void SetUp() override
    {
        if (QString(GetParam()).endsWith(u"stock")) {
            if (qEnvironmentVariableIsEmpty("HOSTLER_INTEROP_STOCK"))
                GTEST_SKIP() << "HOSTLER_INTEROP_STOCK names no stock CLI.";
            link("multica", qEnvironmentVariable("HOSTLER_INTEROP_STOCK"));
        }
        tools.add(QString(GetParam()).section(u' ', 0, 0));
        setUpHostler();
        runtime = owner.runtime(QString(GetParam()).section(u' ', 0, 0)).value("id").toString();
        agent = makeAgent({}, {{"runtime_id", runtime}, {"instructions", "You like marmalade."}});
    }

    /// What makes the stand-in model run these lines, and then answer.
    QString markers(const QString &lines)
    {
        return fill("RUN<<%1>> SAY<<Finished.>>", shellStep(lines).section(u' ', 1));
    }

    QJsonObject awaitCompleted() const
    {
        QJsonObject task;
        await("the task", [&] {
            task = owner.get(fill("/api/agents/%1/tasks", agent))[0].toObject();
            return QStringList{"completed", "failed"}.contains(task.value("status").toString());
        });
        EXPECT_EQ(task.value("status"), "completed") << task.value("error").toString().toStdString();
        EXPECT_THAT(ok({"task", "logs", lastTask().id.text, "--json"}), Not(has("tool_error")));
        return task;
    }

    RealTools tools{*this};
    QString runtime;
    QString agent;
};

class InteropAssignment : public InteropRealTool {};
INSTANTIATE_TEST_SUITE_P(Interop, InteropAssignment,
                         testing::Values("claude ours", "claude stock", "codex ours", "codex stock", "gemini ours",
                                         "copilot ours", "opencode ours", "qwen ours"),
                         nameOfCase);

TEST_P(InteropAssignment, ReadsChecksOutCommitsPushesAndCommentsThenAnswersAComment)
{
    const QString issue = owner.assign(agent,
                                       markers(fill(R"sh(
id=$(multica issue list --output json | python3 -c 'import json, sys; print(json.load(sys.stdin)["issues"][0]["id"])')
multica issue get $id --output json > issue.json
cd $(multica repo checkout %1)
grep -o 'a health endpoint' ../issue.json > wanted.txt
git add -A
git commit -m Work
git push -u origin HEAD
echo "Pushed $(git branch --show-current)" | multica issue comment add $id --content-stdin
multica issue status $id in_review)sh",
                                                    shareRepository())),
                                       {{"description", "Add a health endpoint."}});
    const QJsonObject task = awaitCompleted();
    const QString branch = lastTask().checkout.branch;
    EXPECT_EQ(git({"show", branch + ":wanted.txt"}, path("api.git")), "a health endpoint");
    EXPECT_EQ(git({"diff", "--name-only", "main", branch}, path("api.git")), "wanted.txt");
    EXPECT_THAT(commentsOn(issue), ElementsAre("Pushed " + branch));
    EXPECT_EQ(owner.get("/api/issues/" + issue)["status"], "in_review");
    EXPECT_THAT(textsOf(task), ElementsAre("tool_use", "tool_result", "Finished."));
    EXPECT_EQ(owner.awaitTask(issue, "completed")["usage"][0]["input_tokens"], 200);
    EXPECT_THAT(tools.sentToModel(), has("You like marmalade."));

    owner.send("PUT", "/api/issues/" + issue, {{"title", "With no markers"}});
    const QString session = lastTask().session;
    const QString answer = markers(fill("while ! test -s %1; do sleep 0.1; done\nmultica issue comment add %2 --parent "
                                        "$(cat %1) --content \"Still $(cat api/wanted.txt)\"",
                                        path("agent/parent"), issue));
    writeFile(path("agent/parent"), owner.make(fill("/api/issues/%1/comments", issue), {{"content", answer}}).toUtf8());
    awaitCompleted();
    EXPECT_THAT(commentsOn(issue), Contains("Still a health endpoint"));
    EXPECT_EQ(lastTask().session, session);

    // The tool itself leaves nothing that would keep its folder.
    const Task last = lastTask();
    QFile::remove(last.checkout.directory + "/issue.json");
    owner.send("PUT", "/api/issues/" + issue, {{"status", "done"}});
    ok({"config", "set", "cleanup.finished", "1ms"});
    await("the delivery", [&] { return lastTask().delivery == Delivery::Delivered; });
    EXPECT_THAT(ok({"daemon", "clean"}), has(last.worksite)) << ok({"daemon", "disk-usage"}).toStdString();
}

class InteropKinds : public InteropRealTool {};
INSTANTIATE_TEST_SUITE_P(Interop, InteropKinds, testing::Values("claude ours", "claude stock"), nameOfCase);

TEST_P(InteropKinds, AChatIsAnswered)
{
    const QString messages =
        fill("/api/chat/sessions/%1/messages", owner.make("/api/chat/sessions", {{"agent_id", agent}}));
    owner.post(messages, {{"content",
                           markers("multica chat history\necho text > file.txt\nmultica attachment upload file.txt")}});
    awaitCompleted();
    EXPECT_EQ(owner.get(messages)[1]["content"], "Finished.");
}

TEST_P(InteropKinds, AnAutopilotsInstructionIsFollowed)
{
    const QString autopilot = owner.make(
        "/api/autopilots", {{"title", "Nightly"},
                            {"description", markers("multica autopilot get $MULTICA_AUTOPILOT_ID | grep Nightly")},
                            {"assignee_type", "agent"},
                            {"assignee_id", agent},
                            {"execution_mode", "run_only"}});
    owner.post(fill("/api/autopilots/%1/trigger", autopilot));
    EXPECT_EQ(awaitCompleted().value("result")["output"], "Finished.");
}

TEST_P(InteropKinds, AQuickCreateMakesOneIssueThatTheServerTiesToTheTask)
{
    const QString task =
        owner
            .post("/api/issues/quick-create",
                  {{"agent_id", agent},
                   {"prompt", markers("multica issue create --title 'Login is slow' --status backlog")}})["task_id"]
            .toString();
    awaitCompleted();
    EXPECT_EQ(owner.get("/api/issues")["issues"][0]["title"], "Login is slow");
    EXPECT_THAT(relayed(), has(fill(R"("origin_id":"%1")", task)));
}

TEST_P(InteropKinds, ASquadsLeaderRecordsItsDecision)
{
    const QString squad = owner.make("/api/squads", {{"name", "Crew"}, {"leader_id", agent}});
    const QString decide = markers(
        fill("while ! test -s %1; do sleep 0.1; done\nmultica squad activity $(cat %1) no_action --reason Nothing",
             path("agent/issue")));
    const QString issue = owner.assign(squad, decide, {{"assignee_type", "squad"}});
    writeFile(path("agent/issue"), issue.toUtf8());
    awaitCompleted();
    EXPECT_THAT(tools.sentToModel(), has("You lead the squad"));
    EXPECT_THAT(commentsOn(issue), IsEmpty());
}

class InteropEquipment : public InteropRealTool {};
INSTANTIATE_TEST_SUITE_P(Interop, InteropEquipment,
                         testing::Values("claude", "codex", "gemini", "opencode", "qwen", "copilot"), nameOfCase);

TEST_P(InteropEquipment, TheAgentsSkillAndMcpServerReachTheTool)
{
    writeFile(path("mcp.py"), R"py(import json, os, sys
results = {"initialize": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "docs", "version": "1"}},
           "tools/list": {"tools": [{"name": "lookup", "description": "Looks up", "inputSchema": {"type": "object"}}]},
           "tools/call": {"content": [{"type": "text", "text": "found " + os.environ["TOPIC"]}]}}
for request in map(json.loads, sys.stdin):
    if "id" in request:
        answer = {"result": results[request["method"]]} if request["method"] in results else {"error": {"code": -32601, "message": "Unknown"}}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), flush=True)
)py");
    const QJsonObject docs{{"command", path("bin/python3")},
                           {"args", QJsonArray{path("mcp.py")}},
                           {"env", QJsonObject{{"TOPIC", "quince"}}}};
    const QString skill = owner.make(
        "/api/skills", {{"name", "jam"}, {"description", "How we make gooseberry jam"}, {"content", "Boil it."}});
    agent = makeAgent({}, {{"runtime_id", runtime},
                           {"skill_ids", QJsonArray{skill}},
                           {"mcp_config", QJsonObject{{"mcpServers", QJsonObject{{"docs", docs}}}}}});
    const QMap<QString, QString> spellings{
        {"gemini", "mcp_docs_lookup"}, {"opencode", "docs_lookup"}, {"copilot", "docs-lookup"}};
    owner.assign(agent, fill("RUN<<true; sleep 2 # for its servers to start>> TOOL<<%1 {}>>",
                             spellings.value(GetParam(), "mcp__docs__lookup")));
    awaitCompleted();
    EXPECT_THAT(tools.sentToModel(), has("gooseberry jam"));
    EXPECT_THAT(ok({"task", "logs", lastTask().id.text}), has("found quince"));
}

class InteropModels : public InteropRealTool {};
INSTANTIATE_TEST_SUITE_P(Interop, InteropModels, testing::Values("claude", "codex"), nameOfCase);

TEST_P(InteropModels, TheToolsVersionAndModelsReachTheBoard)
{
    EXPECT_THAT(contentOf(sourcePath("tests/real-tools/package.json")),
                has(u'"' + owner.runtime(GetParam()).value("metadata")["version"].toString() + u'"'));
    const QString path = fill("/api/runtimes/%1/models", runtime);
    const QString id = owner.make(path, {});
    await("the models", [&] { return owner.get(path + u'/' + id)["status"] == "completed"; });
    EXPECT_EQ(owner.get(path + u'/' + id)["models"][0]["thinking"]["supported_levels"][0]["value"], "low");
}

} // namespace
} // namespace hostler::test
