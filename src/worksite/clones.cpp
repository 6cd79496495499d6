#include "worksite/clones.h"

#include "core/files.h"
#include "platform/files.h"
#include "worksite/marker.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace hostler {
namespace {

/// Where a fetch leaves the commit of the remote's default branch.
constexpr const char *kRemoteHead = "refs/hostler/HEAD";
constexpr const char *kLastUse = "/hostler-last-use";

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
        return renameFolder(draft, folder);
    }
    const Git clone = remote.in(folder).withVariable("GIT_DIR", folder);
    HOSTLER_TRY(clone.run({"fetch", "--progress", "--prune", "--no-write-fetch-head", "--no-auto-gc", "--", order.url,
                           "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*", fill("+HEAD*:%1*", kRemoteHead)}));
    return followDefaultBranch(clone, order.url);
}

Git remoteFor(const Git &git, const CloneOrder &order)
{
    const Git remote =
        (order.mayUseCredentials ? forRemotes(git) : withoutCredentials(git)).withSilenceLimit(order.silenceLimit);
    // Over bare TCP, version 2's small writes wait 40 ms for a delayed acknowledgement.
    return order.url.startsWith(u"git://") ? remote.withConfig("protocol.version", "0") : remote;
}

} // namespace

Result<void> withFreshClone(const Git &git, const CloneOrder &order,
                            const std::function<Result<void>(const QString &)> &use)
{
    const QString clone = order.clonesFolder + u'/' + cloneNameOf(order.url);
    const RepositoryLock lock(clone);
    if (const auto updated = updateClone(remoteFor(git, order), order, clone); !updated)
        return failure("Cannot fetch %1: %2", QUrl(order.url).toDisplayString(QUrl::RemoveUserInfo),
                       updated.error().message);
    HOSTLER_TRY(claimFolder(order.profile, clone));
    return use(clone);
}

void compactClone(const Git &git, const QString &clone)
{
    std::ignore = git.in(clone)
                      .withVariable("GIT_DIR", clone)
                      .withConfig("gc.autoDetach", "false")
                      .attempt({"gc", "--auto", "--quiet"});
}

Result<void> updateMirror(const Git &git, const CloneOrder &order, const QString &mirror)
{
    return withFreshClone(git, order, [&](const QString &clone) -> Result<void> {
        noteUseOfClone(clone);
        compactClone(git, clone);
        if (QFile::exists(mirror)) {
            HOSTLER_TRY(git.in(mirror)
                            .withVariable("GIT_DIR", mirror)
                            .run({"fetch", "--quiet", "--prune", "--", clone, "+refs/heads/*:refs/heads/*",
                                  "+refs/tags/*:refs/tags/*"}));
            return {};
        }
        const QString draft = mirror + ".draft";
        HOSTLER_TRY(removeAll(draft));
        HOSTLER_TRY(git.in(order.clonesFolder).run({"clone", "--quiet", "--bare", "--", clone, draft}));
        return renameFolder(draft, mirror);
    });
}

Result<void> pushThroughMirror(const Git &git, const CloneOrder &order, const QString &mirror, const QByteArray &pack,
                               Push push)
{
    static const QRegularExpression commit(R"(\A([0-9a-f]{40}|[0-9a-f]{64})\z)");
    if (!order.ref.contains(commit))
        return misuse("Only a commit can be pushed.");
    const Git remote = remoteFor(git, order).in(mirror).withVariable("GIT_DIR", mirror);
    HOSTLER_TRY(remote.run({"index-pack", "--stdin", "--strict"}, pack));
    HOSTLER_TRY(remote.run({"push", "--progress", "--no-follow-tags", "--recurse-submodules=no", "--", order.url,
                            fill("%1%2:refs/heads/%3", push == Push::Forced ? "+" : "", order.ref, order.branch)}));
    return {};
}

QString clonesFolderIn(const QString &root)
{
    return root + "/.repos";
}

QString cloneNameOf(const QString &url)
{
    return fill("%1-%2.git", repositoryNameOf(url), digestOf(normalisedUrl(url), 12));
}

Result<QString> urlOfClone(const Git &git, const QString &clone)
{
    // The user's clone.defaultRemoteName names the remote.
    HOSTLER_LET(line,
                git.in(clone).text({"config", "--file", clone + "/config", "--get-regexp", R"(^remote\..*\.url$)"}));
    return line.section(u' ', 1);
}

void noteUseOfClone(const QString &clone)
{
    std::ignore = replaceFile(clone + kLastUse, {}); // At worst it is cloned again.
}

QDateTime lastUseOfClone(const QString &clone)
{
    return QFileInfo(QFile::exists(clone + kLastUse) ? clone + kLastUse : clone).lastModified().toUTC();
}

Git forRemotes(const Git &git)
{
    return git.withVariable("GIT_ALLOW_PROTOCOL", "http:https:ssh:git");
}

Git withoutCredentials(const Git &git)
{
    const QString nowhere = QString::fromStdString(platform::pathOfNoFolder());
    return git.withVariable("GIT_ALLOW_PROTOCOL", "http:https:git")
        .withVariable("HOME", nowhere)
        .withVariable("XDG_CONFIG_HOME", nowhere)
        .withVariable("GIT_CONFIG_GLOBAL", nowhere)
        .withVariable("GIT_CONFIG_NOSYSTEM", "1")
        .withVariable("GIT_ASKPASS", {})
        .withVariable("SSH_ASKPASS", {})
        .withConfig("credential.helper", {});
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
