#include "worksite/clones.h"

#include "core/files.h"
#include "worksite/submodules.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace hostler {
namespace {

/// Where a fetch leaves the commit of the remote's default branch.
constexpr const char *kRemoteHead = "refs/hostler/HEAD";

Result<void> followDefaultBranch(const Git &clone, const QString &url)
{
    static const QRegularExpression symbolic(R"(\Aref: (refs/heads/\S+))");
    const auto tips = clone.text({"rev-parse", "HEAD", kRemoteHead});
    if (tips && tips->section(u'\n', 0, 0) == tips->section(u'\n', 1))
        return {};
    HOSTLER_LET(answer, clone.text({"ls-remote", "--symref", "--", url, "HEAD"}));
    if (const QRegularExpressionMatch match = symbolic.match(answer); match.hasMatch())
        HOSTLER_TRY(clone.run({"symbolic-ref", "HEAD", match.captured(1)}));
    return {};
}

Result<void> updateClone(const Git &remote, const CloneOrder &order, const QString &folder)
{
    if (!QFile::exists(folder)) {
        // Named after the task, so that a clone which a dead engine left going writes elsewhere or has been ended.
        const QString draft = fill("%1.%2.partial", folder, digestOf(order.stagingFolder, 8));
        HOSTLER_TRY(makePrivateFolder(order.clonesFolder));
        HOSTLER_TRY(removeAll(draft));
        HOSTLER_TRY(remote.in(order.clonesFolder).run({"clone", "--bare", "--progress", "--", order.url, draft}));
        if (!QDir().rename(draft, folder))
            return failure("Cannot rename %1 to %2.", draft, folder);
        return {};
    }
    const Git clone = remote.in(folder).withVariable("GIT_DIR", folder);
    HOSTLER_TRY(clone.run({"fetch", "--progress", "--prune", "--no-write-fetch-head", "--", order.url,
                           "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*", fill("+HEAD*:%1*", kRemoteHead)}));
    return followDefaultBranch(clone, order.url);
}

Result<void> switchToBranch(const Git &git, const CloneOrder &order)
{
    for (const QString &candidate :
         order.ref.isEmpty() ? QStringList("HEAD") : QStringList{"origin/" + order.ref, order.ref}) {
        HOSTLER_LET(commit, git.resolve(candidate + "^{commit}"));
        if (commit) {
            HOSTLER_TRY(git.run({"checkout", "--quiet", "--force", "--no-track", "-B", order.branch, *commit}));
            return {};
        }
    }
    if (!order.ref.isEmpty())
        return failure("The repository has no branch, tag or commit \"%1\".", order.ref);
    // The repository is empty.
    HOSTLER_TRY(git.run({"symbolic-ref", "HEAD", "refs/heads/" + order.branch}));
    return {};
}

Result<void> installHook(const QString &gitFolder, const QByteArray &script)
{
    const QString path = gitFolder + "/hooks/prepare-commit-msg";
    HOSTLER_TRY(makePrivateFolder(gitFolder + "/hooks"));
    HOSTLER_TRY(replaceFile(path, script));
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {};
}

} // namespace

Result<QStringList> checkOutClone(const Git &git, const CloneOrder &order)
{
    if (!isEmptyFolder(order.target))
        return QStringList("It was checked out before, and is left as it is. Use git fetch there for newer commits.");
    const QString clone =
        fill("%1/%2-%3.git", order.clonesFolder, repositoryNameOf(order.url), digestOf(normalisedUrl(order.url), 12));
    const Git remote =
        git.withSilenceLimit(order.silenceLimit).withVariable("GIT_ALLOW_PROTOCOL", "http:https:ssh:git");
    const QString draft = order.stagingFolder + u'/' + QFileInfo(order.target).fileName();
    HOSTLER_TRY(makePrivateFolder(order.stagingFolder));
    HOSTLER_TRY(removeAll(draft));
    {
        const auto lock = lockRepository(clone);
        if (const auto updated = updateClone(remote, order, clone); !updated)
            return failure("Cannot fetch %1: %2", QUrl(order.url).toDisplayString(QUrl::RemoveUserInfo),
                           updated.error().message);
        // Each fetch adds objects, and a checkout links every file of them.
        std::ignore = git.in(clone)
                          .withVariable("GIT_DIR", clone)
                          .withConfig("gc.autoDetach", "false")
                          .attempt({"gc", "--auto", "--quiet"});
        HOSTLER_TRY(git.in(order.stagingFolder)
                        .run({"clone", "--quiet", "--no-checkout", "--origin=origin", "--", clone, draft}));
    }
    const Git checkout = git.in(draft);
    HOSTLER_TRY(checkout.run({"config", "--", "remote.origin.url", order.url}));
    HOSTLER_TRY(switchToBranch(checkout, order));
    HOSTLER_LET(notices, checkOutSubmodules(remote, draft, order.stagingFolder + "/.none"));
    HOSTLER_TRY(installHook(draft + "/.git", order.commitMessageHook));
    QDir().rmdir(order.target);
    if (!QDir().rename(draft, order.target))
        return failure("Cannot move the checkout to %1.", order.target);
    return notices;
}

QString repositoryNameOf(const QString &url)
{
    static const QRegularExpression upToName(R"(\A.*[/:])");
    static const QRegularExpression unsafe(R"([^\w.-]+|\A[.-]+)");
    const QString name = normalisedUrl(url).remove(upToName).replace(unsafe, "_").left(80);
    return name.isEmpty() ? "repository" : name;
}

QString normalisedUrl(QString url)
{
    static const QRegularExpression ending(R"((\.git)?/*\z)");
    url = url.trimmed();
    return url.left(ending.match(url).capturedStart());
}

} // namespace hostler
