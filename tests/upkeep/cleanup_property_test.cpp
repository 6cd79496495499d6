// Random histories of a worksite. Each step leaves a word of its own, and a folder may go exactly if all the words in
// it are also somewhere that outlives it. HOSTLER_TEST_SEED picks other histories.

#include "tests/support/team.h"
#include "tests/support/upkeep.h"
#include "worksite/clone_checkout.h"
#include "worksite/marker.h"

#include <QRegularExpression>

#include <random>

namespace hostler::test {
namespace {

/// $W is the step's word, and $REMOTE the remote's folder.
constexpr std::array kSteps{
    "echo $W > $W; git add $W; git commit -qm $W",
    "echo $W >> README",
    "echo $W > staged-$W; git add staged-$W",
    "mkdir -p 'a dir/deep'; echo $W > \"a dir/deep/é $W\"",
    "git add -A; git commit -q --allow-empty -m $W",
    "git add -A; git commit -q --allow-empty -m $W",
    "git checkout -q --detach",
    "git checkout -q -b side-$W",
    "git commit -q --allow-empty --only -m $W; git tag $W; git reset -q --soft HEAD~",
    "mkdir -p node_modules/x; echo cache > node_modules/x/y; chmod 500 node_modules/x",
    "mkdir -p node_modules; ln -sfn $PRECIOUS node_modules/link",
    "git init -q ignored/$W; git -C ignored/$W commit -q --allow-empty -m $W",
    "echo $W > ../$W.txt",
    "git update-index --skip-worktree .gitignore; echo $W >> .gitignore",
};

constexpr std::array kRemoteSteps{
    "echo $W >> README; git stash -q",
    "git stash clear",
    "git push -q origin HEAD:refs/heads/$W",
    "git push -q $(git remote get-url origin) HEAD:refs/heads/$W",
    "git push -q origin HEAD:refs/heads/$W; git -C $REMOTE branch -qD $W",
    "git push -q origin HEAD:refs/heads/$W; git -C $REMOTE update-ref refs/pull/$W/head $W; git -C $REMOTE branch -qD "
    "$W",
    "git push -q origin HEAD:refs/heads/$W; cd $REMOTE; git branch merged-$W $(git commit-tree -m Merge -p $W "
    "$W^{tree})"
    "; git branch -qD $W",
};

class CleanUpProperty : public EndToEnd {
protected:
    struct Case {
        QString checkout;
        QString history;
        bool isLinked = false;
        std::set<QString> words;
    };

    std::set<QString> wordsIn(const QString &lines, const QString &folder) const
    {
        std::set<QString> words;
        for (const auto &match : QRegularExpression(R"(word\d+)").globalMatch(shell(*this, lines, folder)))
            words.insert(match.captured());
        return words;
    }

    Case makeCase(int number, const QString &url)
    {
        Case made{.isLinked = number % 3 == 0};
        if (made.isLinked) {
            made.checkout = complete({"say done"}).task.checkout.directory;
        } else {
            const QString worksite = path(fill("home/hostler_workspaces/team/case%1", number));
            made.checkout = worksite + "/api";
            must(claimFolder(profile(), worksite));
            must(checkOutClone(must(Git::find(environment)),
                               {.profile = profile(),
                                .url = url,
                                .branch = fill("agent/%1", number),
                                .clonesFolder = clonesFolderIn(path("home/hostler_workspaces")),
                                .stagingFolder = worksite + "/staging-api",
                                .target = made.checkout}));
        }
        std::vector<const char *> steps;
        for (std::size_t count = m_random() % 4; count > 0; --count)
            steps.push_back(kSteps[m_random() % kSteps.size()]);
        for (std::size_t count = made.isLinked ? 0 : 1 + (m_random() % 2); count > 0; --count)
            steps.push_back(kRemoteSteps[m_random() % kRemoteSteps.size()]);
        for (const char *step : steps)
            made.history += fill("(W=word%1; %2)\n", ++m_words, step);
        shell(*this, made.history, made.checkout);
        // A linked worktree's branches and tags are the user's repository's.
        made.words =
            wordsIn(fill("grep -rhI --exclude-dir=.git word .. || true; git log --format=%s -p -m %1\n"
                         "for inner in ignored/*; do if [ -d $inner ]; then git -C $inner log --format=%s; fi; done",
                         made.isLinked ? "HEAD" : "--exclude='refs/remotes/*' --all"),
                    made.checkout);
        return made;
    }

    const int seed = qEnvironmentVariableIntValue("HOSTLER_TEST_SEED");

private:
    std::mt19937 m_random{unsigned(seed)};
    int m_words = 0;
};

TEST_F(CleanUpProperty, NeverDeletesWorkThatExistsNowhereElseAndDeletesTheRest)
{
    commitFile(repo(), ".gitignore", "node_modules\nignored\n");
    git({"clone", "--quiet", "--bare", repo(), path("api.git")});
    writeFile(path("precious/file"), "outside");
    environment.set("REMOTE", path("api.git"));
    environment.set("PRECIOUS", path("precious"));
    std::unique_ptr<QProcess> server;
    const QString url = serveRepositories(*this, server) + "api.git";
    std::vector<Case> cases;
    cases.reserve(60);
    for (int number = 0; number < 60; ++number)
        cases.push_back(makeCase(number, url));

    expire(*this, {"finished", "open", "orphans", "caches"});
    ok({"daemon", "clean"});
    const std::set<QString> onRemote = wordsIn("git log --format=%s -p -m --all", path("api.git"));
    const std::set<QString> withUser = wordsIn("git log --format=%s -p -m --branches --tags", repo());
    int deleted = 0;
    for (const Case &each : cases) {
        const bool isSafe = std::ranges::includes(each.isLinked ? withUser : onRemote, each.words);
        EXPECT_EQ(QFile::exists(each.checkout), !isSafe) << "seed " << seed << '\n' << each.history.toStdString();
        deleted += isSafe ? 1 : 0;
    }
    EXPECT_THAT(deleted, AllOf(testing::Ge(10), testing::Le(50)));
    EXPECT_EQ(contentOf(path("precious/file")), "outside");
}

} // namespace
} // namespace hostler::test
