// What an agent gets, and the command that it reaches the board with.

#include "boards/multica/skills.h"
#include "core/order.h"
#include "tests/interop/interop.h"

namespace hostler::test {
namespace {

class InteropAgents : public Serving {
protected:
    /// Runs the lines as an agent on a new issue, whose id they have as $ISSUE. Returns what they printed.
    QString runAsAgent(const QString &lines)
    {
        const QString issue = owner.assign(
            {}, "The issue", {{"status", "backlog"}, {"assignee_id", QJsonValue()}, {"assignee_type", QJsonValue()}});
        const QString agent =
            makeAgent({shellStep(fill("ISSUE=%1\nexec > %2 2>&1\n%3\necho end", issue, path("agent/printed"), lines))});
        owner.send("PUT", "/api/issues/" + issue,
                   {{"status", "todo"}, {"assignee_type", "agent"}, {"assignee_id", agent}});
        await("the run", [&] { return !records("starts").empty() && lastTask().isFinished(); });
        QString printed = contentOf(path("agent/printed"));
        EXPECT_TRUE(printed.endsWith(u"end\n")) << printed.toStdString();
        m_issue = issue;
        return printed;
    }

    QJsonValue issue() const { return owner.get("/api/issues/" + m_issue); }
    const QString &issueId() const { return m_issue; }

private:
    QString m_issue;
};

TEST_F(InteropAgents, GetTheirModelArgumentsAndVariablesButCannotBreakTheProtocol)
{
    const QJsonObject more{
        {"model", "sonnet"},
        {"thinking_level", "high"},
        {"custom_args",
         QJsonArray{"--max-turns", "20", "--permission-mode", "bypassPermissions", "--output-format=text"}},
        {"custom_env", QJsonObject{{"STAGE", "test"}, {"HOME", "/elsewhere"}, {"CLAUDE_CONFIG_DIR", "/elsewhere"}}}};
    const QString issue = owner.assign(makeAgent({"env STAGE", "env HOME", "env CLAUDE_CONFIG_DIR", "call make"}, more),
                                       "Read @/etc/hostname");
    EXPECT_THAT(textsOf(owner.awaitTask(issue, "completed")),
                ElementsAre("test", path("home"), "(unset)", "tool_use", "tool_result"));
    EXPECT_THAT(
        records("starts").at(0)["arguments"].toVariant().toStringList().join(u' '),
        AllOf(has("--model=sonnet --effort=high"), has("--max-turns 20"), Not(has("bypass")), Not(has("=text"))));
    EXPECT_THAT(contentOf(path("agent/received")), has(R"(\\@/etc/hostname)"));
    EXPECT_THAT(ok({"task", "show", lastTask().id.text}), has(owner.email));
    expectError({"task", "reply", lastTask().id.text, "more"}, 1, {"came from the board"});
}

TEST_F(InteropAgents, ComeBackToTheSameSessionFolderAndUnpushedWork)
{
    const QString checkOut = fill("cd $(multica repo checkout %1)\n", shareRepository());
    const QString first = shellStep(
        checkOut + "echo a > committed; git add -A; git commit -qm First; echo b > README; echo c > untracked");
    const QString second =
        shellStep(checkOut + "{ git status --short; git log -1 --format=%B; } > " + path("agent/seen"));
    const QString issue = owner.assign(makeAgent({"@1 " + first, "@2 " + second, "say done"}), "Two turns");
    owner.awaitTask(issue, "completed");
    const Task before = lastTask();
    owner.send("PUT", "/api/issues/" + issue, {{"title", "Renamed"}});
    owner.post(fill("/api/issues/%1/comments", issue), {{"content", "Go on."}});
    awaitRecords("results", 2);
    EXPECT_THAT(contentOf(path("agent/seen")), has(" M README\n?? untracked\nFirst\n\nCo-authored-by: multica-agent"));
    EXPECT_EQ(lastTask().checkout.directory, before.checkout.directory);
    EXPECT_TRUE(records("starts").back()["arguments"].toArray().contains("--resume=" + before.session));
}

TEST_F(InteropAgents, CheckOutTheCurrentTipOfOneCachedCloneAndOnlyListedRepositories)
{
    const QString url = shareRepository();
    owner.awaitTask(
        owner.assign(makeAgent({shellStep("multica repo checkout " + url + " > /dev/null")}), "Fills the cache"),
        "completed");
    git({"switch", "--quiet", "--create", "trunk"});
    commitFile(repo(), "newer.txt", "on the new default branch\n");
    git({"push", "--quiet", path("api.git"), "trunk"});
    git({"symbolic-ref", "HEAD", "refs/heads/trunk"}, path("api.git"));
    owner.send("PATCH", "/api/workspaces/" + owner.workspace,
               {{"settings", QJsonObject{{"co_authored_by_enabled", false}}}});
    QFile::remove(path("agent/starts"));

    const QString printed =
        runAsAgent(fill("multica repo checkout %1 || true\ncd $(multica repo checkout %2/)\ncat newer.txt\n"
                        "git commit -q --allow-empty -m Empty\ngit log -1 --format=%B",
                        url + "-other", url));
    EXPECT_THAT(printed,
                AllOf(has("not among the repositories"), has("on the new default branch"), Not(has("Co-authored"))));
    EXPECT_THAT(QDir(path("home/hostler_workspaces/.repos")).entryList(QDir::Dirs | QDir::NoDotAndDotDot), SizeIs(1));
}

class InteropEarlyCheckout : public Serving, public testing::WithParamInterface<const char *> {
protected:
    QStringList prepared() const
    {
        return finish(*start("sh", {"-c", "ls home/hostler_workspaces/*/*/staging-*/made-from"}, path("")))
            .out.split(u'\n', Qt::SkipEmptyParts);
    }
};

INSTANTIATE_TEST_SUITE_P(Interop, InteropEarlyCheckout,
                         testing::Values("unchanged", "pushed", "rewritten", "attributes", "ref", "unused"),
                         nameOfCase);

TEST_P(InteropEarlyCheckout, IsExactlyAFreshOneOfTheTipAndLeavesNothingBehind)
{
    const QString change = GetParam();
    git({"tag", "first"});
    commitFile(repo(), "folder/gone.txt", "gone\n");
    const QString url = shareRepository();
    const QString ref = change == u"ref" ? "first" : "HEAD";
    const QString checkOut = fill("multica repo checkout %1 %2 > /dev/null", url, ref == u"HEAD" ? "" : "--ref first");
    const QString issue =
        owner.assign(makeAgent({"wait go", shellStep(change == u"unused" ? "true" : checkOut)}), "Work");
    await("the early checkout", [&] { return !prepared().isEmpty(); });
    if (change == u"rewritten")
        git({"reset", "--hard", "first"});
    if (change == u"pushed")
        git({"mv", "folder", "moved"});
    if (change == u"attributes")
        commitFile(repo(), ".gitattributes", "README eol=crlf\n");
    else if (change == u"pushed" || change == u"rewritten")
        commitFile(repo(), "folder", "now a file\n");
    git({"push", "--quiet", "--force", path("api.git"), "main"});
    open("go");
    owner.awaitTask(issue, "completed");
    await("the staging to go", [&] { return QDir(lastTask().worksite).entryList({"staging-*"}).isEmpty(); });
    const QString checkout = lastTask().checkout.directory + "/api";
    ASSERT_EQ(QFile::exists(checkout), change != u"unused");
    if (change == u"unused")
        return;

    git({"clone", "--quiet", url, path("fresh")});
    git({"checkout", "--quiet", ref}, path("fresh"));
    EXPECT_EQ(finish(*start("/usr/bin/diff", {"-r", "--exclude=.git", checkout, path("fresh")})).out, "");
    for (const QStringList &question : {QStringList{"rev-parse", "HEAD"},
                                        {"status", "--porcelain", "--ignored"},
                                        {"for-each-ref", "refs/remotes", "refs/tags"},
                                        {"remote", "--verbose"}})
        EXPECT_EQ(git(question, checkout), git(question, path("fresh")));
    git({"fsck", "--strict"}, checkout);
}

TEST_F(InteropAgents, GetAFolderForEachOfTwoRepositoriesOfOneName)
{
    const QString first = shareRepository("a/app");
    commitFile(repo(), "only-b.txt", "b");
    const QString second = shareRepository("b/app");
    const QString printed = runAsAgent(fill("a=$(multica repo checkout %1)\nb=$(multica repo checkout %2)\n"
                                            "test $a = $(multica repo checkout %1)\nbasename $a\nls $a\nls $b",
                                            first, second));
    EXPECT_THAT(printed, has("app\nREADME\nREADME\nonly-b.txt\n"));
}

TEST_F(InteropAgents, ChangeIssuesWithOurCommand)
{
    const Person member = join("member");
    owner.make("/api/projects", {{"title", "Website"}});
    const QString printed = runAsAgent(fill(R"(
multica issue update $ISSUE --priority high --description 'one\ntwo' --project website
multica issue status $ISSUE in_review
multica issue metadata set $ISSUE --key tries --value 3
multica issue metadata set $ISSUE --key code --value 7 --type string
multica issue metadata set $ISSUE --key gone --value x
multica issue metadata delete $ISSUE --key gone
multica issue create --title Child --parent $ISSUE --stage 1 --assignee %1 --status backlog
multica issue children $ISSUE --output json
multica issue list --limit 1 --output json
multica issue list --status backlog
multica issue runs $ISSUE; multica issue run-messages $MULTICA_TASK_ID; multica agent list; multica squad list
multica project list; multica workspace get; multica workspace member list
multica issue get TST-99999 || echo "exit $?")",
                                            member.email.section(u'@', 0, 0)));
    EXPECT_EQ(std::tuple(issue()["priority"], issue()["description"], issue()["status"]),
              std::tuple("high", "one\ntwo", "in_review"));
    EXPECT_TRUE(issue()["project_id"].isString());
    EXPECT_EQ(issue()["metadata"], (QJsonObject{{"tries", 3}, {"code", "7"}}));
    EXPECT_EQ(owner.get(fill("/api/issues/%1/children", issueId()))["issues"][0]["assignee_type"], "member");
    EXPECT_THAT(printed, AllOf(has("\"stages\""), has("\"has_more\": true"), has("Child\tbacklog"), has("Builder 1"),
                               has("Website"), has(member.email), has("exit 4")));
}

TEST_F(InteropAgents, CommentWithFilesAndFetchThemAgain)
{
    const QString printed = runAsAgent(R"(
printf 'C:\\new\n' > note.txt
multica issue comment add $ISSUE --content x --attachment ~/.gitconfig || true
multica issue comment add $ISSUE --content-file note.txt --attachment note.txt > added.json
file=$(python3 -c 'import json; print(json.load(open("added.json"))["attachments"][0]["id"])')
echo mine > note.txt
multica attachment download $file > /dev/null
grep -q mine note.txt
multica attachment download $file -o fetched
cat fetched/note.txt
multica issue comment list $ISSUE --compact --output json)");
    EXPECT_THAT(printed,
                AllOf(has("outside the working directory"), has("}\nC:\\new\n"), Not(has("\"parent_id\": null"))));
    EXPECT_THAT(commentsOn(issueId()), ElementsAre("C:\\new"));
}

TEST_F(InteropAgents, OtherCommandsGoToTheStockCliOrSayHowToGetIt)
{
    EXPECT_THAT(runAsAgent("multica skill list || true"), has("needs the stock multica CLI"));
    writeFile(path("bin/multica"), "#!/bin/sh\necho \"stock: $*\"\n");
    QFile::setPermissions(path("bin/multica"), QFile::ReadOwner | QFile::ExeOwner);
    QFile::remove(path("agent/starts"));
    EXPECT_THAT(runAsAgent("multica skill list\nmultica issue get 1\nmultica repo checkout " + shareRepository()),
                AllOf(has("stock: skill list\nstock: issue get 1\n"), has("/work/api\n")));
}

TEST_F(InteropAgents, OfAJirayaServerGetItsCommandAndVariables)
{
    setUpHostler({"--brand", "jiraya"});
    EXPECT_THAT(runAsAgent("jiraya issue get $ISSUE\necho \"[$MULTICA_TOKEN] $JIRAYA_AGENT_NAME\""),
                AllOf(has("The issue"), has("[] Builder 1")));
    EXPECT_THAT(contentOf(path("agent/received")), Not(has("multica")));
}

TEST_F(InteropAgents, SkillsAreFetchedOnceAndThoseAboutTheStockCliAreWithheld)
{
    const QJsonArray skills{
        owner.make("/api/skills", {{"name", "Release notes"},
                                   {"description", "How we write them"},
                                   {"content", "Café style."},
                                   {"files", QJsonArray{QJsonObject{{"path", "refs/more.md"}, {"content", "More."}}}}}),
        owner.make("/api/skills",
                   {{"name", "Hiring"}, {"content", "Run `multica agent create` and `multica agent copy`."}})};
    const QString agent = makeAgent({"say done"}, {{"skill_ids", skills}});
    for (const char *title : {"First", "Second"})
        owner.awaitTask(owner.assign(agent, title), "completed");
    EXPECT_EQ(relayed().count("skill-bundles/resolve"), 1);
    const QString folder = records("starts")
                               .back()["arguments"]
                               .toVariant()
                               .toStringList()
                               .filter("/skills/set-")
                               .value(0)
                               .section(u'=', 1)
                           + kSkillsInFolder;
    EXPECT_THAT(contentOf(folder + "/release-notes/SKILL.md"), AllOf(has("name: release-notes"), has("Café style.")));
    EXPECT_EQ(contentOf(folder + "/release-notes/refs/more.md"), "More.");
    EXPECT_FALSE(QFile::exists(folder + "/hiring"));
}

using Skills = EndToEnd;

TEST_F(Skills, AFileCannotLeaveItsSkillsFolder)
{
    const QJsonObject bundle{{"id", "1"},
                             {"name", "../up"},
                             {"files", QJsonArray{QJsonObject{{"path", "../../../../../planted"}, {"content", "x"}}}}};
    const auto installed = multica::SkillCache(profile(), true).install({{.id = "1"}}, {bundle});
    ASSERT_FALSE(installed);
    EXPECT_THAT(installed.error().message, has("outside its own folder"));
    EXPECT_FALSE(QFile::exists(profile().folder() + "/planted"));
}

} // namespace
} // namespace hostler::test
