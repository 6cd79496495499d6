#include "worksite/repository.h"

#include <QDir>

namespace hostler {
namespace {

Error whyNoStart(const Git &git, const QString &folder, const QString &base)
{
    const auto inside = git.withVariable("LC_ALL", "C").attempt({"rev-parse", "--show-toplevel"});
    if (!inside)
        return inside.error();
    if (inside->errors.contains(u"not a git repository"))
        return failure("%1 is not in a git repository. Name one%2, or run git init there and commit.", folder,
                       forTerminal(" with --repo"));
    if (inside->exitCode != 0)
        return failure("Cannot use %1, which must be in a checkout with files. Git says: %2", folder, inside->errors);
    if (base.isEmpty())
        return failure("The repository at %1 has no commits yet. Make a first commit: a task starts from one.", folder);
    return failure("The repository at %1 has no commit \"%2\". Give --base a branch, a tag or a commit id.", folder,
                   base);
}

} // namespace

Result<StartingPoint> findStartingPoint(const Git &git, const QString &folder, const QString &base)
{
    if (!QDir::isAbsolutePath(folder) || !QFileInfo(folder).isDir())
        return failure("%1 is not a folder. Give%2 the folder of a git repository.", folder, forTerminal(" --repo"));
    const Git here = git.in(folder);
    // One call, because this is on the way of every task. It adds a line if a branch is named "hostler".
    HOSTLER_LET(result, here.attempt({"rev-parse", "--path-format=absolute", "--show-toplevel", "--git-common-dir",
                                      "--branches=hostle[r]", "--verify", "--end-of-options",
                                      (base.isEmpty() ? "HEAD" : base) + "^{commit}"}));
    const QStringList lines = QString::fromUtf8(result.output).split(u'\n', Qt::SkipEmptyParts);
    if (result.exitCode != 0 || lines.size() < 3 || lines.last().startsWith(u'^'))
        return whyNoStart(here, folder, base);
    // Beside such a branch, git can make none under hostler/.
    return StartingPoint{.repository = lines[0],
                         .gitFolder = lines[1],
                         .commit = lines.last(),
                         .branchPrefix = lines.size() > 3 ? "hostler-" : "hostler/"};
}

Checkout planCheckout(const StartingPoint &start, const QString &boardFolder, const TaskId &id, const QString &title)
{
    const QString name = fill("%1-%2", slugOf(title), id);
    const QString project = QFileInfo(start.repository).fileName();
    return {.repository = start.repository,
            .gitFolder = start.gitFolder,
            .baseCommit = start.commit,
            .branch = start.branchPrefix + name,
            .directory = fill("%1/%2/%3", boardFolder, name, project.isEmpty() ? "project" : project)};
}

} // namespace hostler
