#include "cleanup/unsaved_work.h"

#include "cleanup/own_commits.h"
#include "core/files.h"
#include "worksite/marker.h"

#include <QDir>

namespace hostler::cleanup {
namespace {

constexpr int kDeepestModule = 64;
constexpr auto kFolders = QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot | QDir::NoSymLinks;

const std::optional<Phrase> kNothing;

} // namespace

struct Inspection::Repository {
    Git git;
    QString worktree;
    QString ownFolder;
    QString commonFolder;
    bool outlivesWorksite = false; ///< It is a linked worktree of a repository elsewhere.
};

Inspection::Inspection(const Git &git, RemoteTips &remotes, QString worksite, QStringList userGitFolders)
    : m_git(git.withVariable("GIT_OPTIONAL_LOCKS", "0")
                .withVariable("GIT_NO_REPLACE_OBJECTS", "1")
                .withVariable("GIT_ALLOW_PROTOCOL", "none") // A partial clone would fetch from where its agent says.
                .withConfig("core.untrackedCache", "false")
                .withConfig("core.checkStat", "default")
                .withConfig("log.showSignature", "false"))
    , m_remotes(remotes)
    , m_worksite(std::move(worksite))
    , m_userGitFolders(std::move(userGitFolders))
{
}

QString Inspection::nameOf(const QString &path) const
{
    return QDir(m_worksite).relativeFilePath(path);
}

Result<Inspection::Repository> Inspection::open(const QString &worktree) const
{
    const Git git =
        m_git.in(worktree).withVariable("GIT_DIR", worktree + "/.git").withVariable("GIT_WORK_TREE", worktree);
    HOSTLER_LET(answer, git.text({"rev-parse", "--path-format=absolute", "--git-dir", "--git-common-dir"}));
    const QStringList folders = answer.split(u'\n');
    if (folders.size() != 2)
        return failure("Cannot tell where the repository of %1 is.", nameOf(worktree));
    Repository repository{git, worktree, resolvedPath(folders[0]), resolvedPath(folders[1])};
    repository.outlivesWorksite =
        repository.ownFolder != repository.commonFolder && !isInside(repository.commonFolder, m_worksite);
    QStringList configurations{repository.ownFolder + "/config.worktree"};
    if (!m_userGitFolders.contains(repository.commonFolder))
        configurations << repository.commonFolder + "/config";
    for (const QString &file : std::as_const(configurations)) {
        const QStringList search{"config", "--file", file, "--get-regexp",
                                 R"(^(filter|include|includeif|lfs\.extension)\.)"};
        HOSTLER_LET(namesPrograms, QFile::exists(file) ? git.holds(search) : false);
        if (namesPrograms)
            return failure("%1 could make git run a program, and the agent can write it.", file);
    }
    return repository;
}

Inspection::Finding Inspection::unsavedWork(const Contents &contents)
{
    if (!contents.looseFiles.isEmpty())
        return std::optional(
            phrase("It holds files that are in no repository, such as %1.", nameOf(contents.looseFiles.first())));
    // No agent starts while that file exists.
    const bool isHalfACheckout = QFile::exists(m_worksite + u'/' + kUnfinishedName) && contents.repositories.size() == 1
                                 && QFileInfo(contents.repositories.first()).path() == m_worksite;
    for (const QString &worktree : contents.repositories) {
        HOSTLER_LET(repository, open(worktree));
        HOSTLER_LET(files, isHalfACheckout ? kNothing : inspectFiles(repository));
        HOSTLER_LET(found, files ? files : inspect(repository));
        if (found)
            return found;
        if (repository.outlivesWorksite)
            m_registrations.push_back({repository.commonFolder, repository.ownFolder, worktree});
    }
    return kNothing;
}

Inspection::Finding Inspection::inspect(const Repository &repository)
{
    if (QFile::exists(repository.ownFolder + "/locked"))
        return std::optional(phrase("The worktree %1 is locked.", nameOf(repository.worktree)));
    for (const char *sign : {"/MERGE_HEAD", "/rebase-merge", "/rebase-apply"}) {
        if (QFile::exists(repository.ownFolder + sign))
            return std::optional(phrase("%1 is in the middle of a merge or rebase.", nameOf(repository.worktree)));
    }
    HOSTLER_LET(commits, inspectCommits(repository));
    HOSTLER_LET(modules, commits ? commits : inspectModules(repository.ownFolder + "/modules", 0));
    return modules ? modules : inspectOtherWorktrees(repository);
}

Inspection::Finding Inspection::inspectFiles(const Repository &repository) const
{
    // Each submodule is inspected by itself, after a look at its configuration.
    HOSTLER_LET(entries,
                repository.git.items({"status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--show-stash",
                                      "--no-renames", "--untracked-files=normal", "--ignore-submodules=dirty"}));
    const QString name = nameOf(repository.worktree);
    QString branch;
    for (const QString &entry : asPaths(entries)) {
        if (entry.startsWith(u"# branch.head "))
            branch = entry.section(u' ', 2);
        HOSTLER_LET(isStashed, entry.startsWith(u"# stash ") ? hasOwnStash(repository, branch) : false);
        if (isStashed)
            return std::optional(phrase("%1 has a stash.", name));
        if (entry.startsWith(u"? "))
            return std::optional(phrase("%1 has untracked files, such as %2.", name, entry.sliced(2)));
        if (!entry.startsWith(u'#'))
            return std::optional(phrase("%1 has uncommitted changes, such as to %2.", name,
                                        entry.section(u' ', entry.startsWith(u'u') ? 10 : 8)));
    }
    return inspectUnseenFiles(repository);
}

/// What `git status` does not look at.
Inspection::Finding Inspection::inspectUnseenFiles(const Repository &repository) const
{
    const QString name = nameOf(repository.worktree);
    HOSTLER_LET(entries, repository.git.items({"ls-files", "-z", "-v", "--stage"}));
    for (const QByteArray &entry : entries) {
        const bool isSubmodule = entry.mid(2, 7) == "160000 ";
        if (entry.startsWith('H') && !isSubmodule)
            continue;
        const QString path = QString::fromUtf8(entry.sliced(entry.indexOf('\t') + 1));
        const QString file = repository.worktree + u'/' + path;
        if (isSubmodule && isEmptyFolder(file + "/.git") && !isEmptyFolder(file))
            return std::optional(phrase("%1 has untracked files, such as %2.", name, path));
        // One that is missing is only left out of a sparse checkout.
        if (!isSubmodule && (QFile::exists(file) || path.contains(QChar::ReplacementCharacter)))
            return failure("Git has been told not to look at %1 in %2.", path, name);
    }
    return kNothing;
}

/// The worktrees of a repository share one list, where each entry names the branch that it was made on.
Result<bool> Inspection::hasOwnStash(const Repository &repository, const QString &branch) const
{
    if (!repository.outlivesWorksite)
        return true;
    HOSTLER_LET(list, repository.git.text({"stash", "list", "--format=%gs"}));
    return list.contains(fill("n %1: ", branch));
}

Inspection::Finding Inspection::inspectCommits(const Repository &repository)
{
    const Git &git = repository.git;
    const QString name = nameOf(repository.worktree);
    if (repository.ownFolder != repository.commonFolder) {
        HOSTLER_LET(adrift, git.run({"rev-list", "-1", "HEAD", "--glob=refs/worktree", "--glob=refs/bisect", "--not",
                                     "--branches", "--tags", "--remotes", "--"}));
        return adrift.isEmpty() ? kNothing : phrase("%1 has commits that are on no branch.", name);
    }
    HOSTLER_LET(own, OwnCommits::of(git, repository.ownFolder, m_worksite));
    HOSTLER_LET(unpushed, own.countUnpushed());
    const auto missing =
        m_remotes.countMissing(git, own.beyondOtherRemotes(), git.text({"config", "remote.origin.url"}).valueOr({}));
    if (!missing && unpushed == 0)
        return missing.error();
    if (missing.valueOr({}).value_or(unpushed) == 0)
        return kNothing;
    return std::optional(unpushed > 0 ? phrase("%1 has unpushed commits.", name)
                                      : phrase("%1 has commits that its remote no longer has.", name));
}

/// A submodule's commits lie here, and stay when its folder is emptied.
Inspection::Finding Inspection::inspectModules(const QString &folder, int depth) const
{
    if (depth > kDeepestModule)
        return failure("Its folders are nested over %1 levels deep.", kDeepestModule);
    for (const QFileInfo &entry : QDir(folder).entryInfoList(kFolders)) {
        const QString path = entry.filePath();
        const bool isModule = QFileInfo(path + "/HEAD").isFile();
        const Git git = m_git.in(path).withVariable("GIT_DIR", path).withVariable("GIT_WORK_TREE", path);
        if (isModule) {
            HOSTLER_LET(own, OwnCommits::of(git, path, m_worksite));
            HOSTLER_LET(unpushed, own.countUnpushed());
            if (unpushed > 0)
                return std::optional(phrase("The submodule %1 has unpushed commits.", entry.fileName()));
        }
        HOSTLER_LET(inner, inspectModules(isModule ? path + "/modules" : path, depth + 1));
        if (inner)
            return inner;
    }
    return kNothing;
}

Inspection::Finding Inspection::inspectOtherWorktrees(const Repository &repository) const
{
    for (const QFileInfo &entry : QDir(repository.ownFolder + "/worktrees").entryInfoList(kFolders)) {
        const QString dotGit = pointerIn(entry.filePath() + "/gitdir", {});
        if (QFile::exists(dotGit) && (!isInside(dotGit, m_worksite) || isInside(dotGit, m_worksite + "/tmp")))
            return std::optional(
                phrase("%1 has a worktree in %2.", nameOf(repository.worktree), QFileInfo(dotGit).path()));
    }
    return kNothing;
}

Result<bool> Inspection::hasIgnoredOutput(const Contents &contents) const
{
    for (const QString &worktree : contents.repositories) {
        HOSTLER_LET(repository, open(worktree));
        HOSTLER_LET(ignored, repository.git.items({"ls-files", "-z", "--others", "--ignored", "--exclude-standard"}));
        const auto isInCache = [](const QByteArray &path) {
            return std::ranges::any_of(kCacheNames, [&](const char *name) { return path.split('/').contains(name); });
        };
        if (!std::ranges::all_of(ignored, isInCache))
            return true;
    }
    return false;
}

Inspection::Finding Inspection::strayWork(const Checkout &checkout) const
{
    if (checkout.repository.isEmpty() || !QFile::exists(checkout.directory + "/.git"))
        return kNothing;
    HOSTLER_LET(repository, open(checkout.directory));
    const QString branch = "refs/heads/" + checkout.branch;
    HOSTLER_LET(tip, repository.git.resolve(branch));
    HOSTLER_LET(isInLine, !tip || repository.git.isAncestor("HEAD", branch).valueOr(false)
                              ? true
                              : repository.git.isAncestor(branch, "HEAD"));
    return isInLine ? kNothing : phrase("The work is on another branch, which has parted from %1.", checkout.branch);
}

Result<void> Inspection::bringBranchUpToDate(const Checkout &checkout) const
{
    if (checkout.repository.isEmpty() || !QFile::exists(checkout.directory + "/.git"))
        return {};
    HOSTLER_LET(repository, open(checkout.directory));
    if (!repository.git.isAncestor("HEAD", "refs/heads/" + checkout.branch).valueOr(false))
        HOSTLER_TRY(repository.git.run({"branch", "--force", "--no-track", "--", checkout.branch, "HEAD"}));
    return {};
}

bool Inspection::isDisposable(const Cache &cache) const
{
    if (cache.repository.isEmpty())
        return true;
    const auto repository = open(cache.repository);
    const auto known = repository ? repository->git.run({"ls-files", "--cached", "--others", "--exclude-standard", "--",
                                                         ":(literal)" + cache.path.sliced(cache.repository.size() + 1)})
                                  : repository.error();
    return known && known->isEmpty();
}

} // namespace hostler::cleanup
