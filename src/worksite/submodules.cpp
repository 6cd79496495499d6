#include "worksite/submodules.h"

#include "core/files.h"

#include <QFileInfo>

namespace hostler {
namespace {

constexpr int kDeepestNesting = 16;

struct Submodule {
    QString section; ///< "submodule.NAME"
    QString path;
};

Result<std::vector<Submodule>> submodulesIn(const Git &git)
{
    HOSTLER_LET(listing,
                git.attempt({"config", "--null", "--file", ".gitmodules", "--get-regexp", "^submodule\\..*\\.path$"}));
    std::vector<Submodule> submodules;
    for (const QString &entry : asPaths(listing.output.split('\0'))) {
        if (!entry.isEmpty())
            submodules.push_back(
                {.section = entry.section(u'\n', 0, 0).section(u'.', 0, -2), .path = entry.section(u'\n', 1)});
    }
    return submodules;
}

Result<void> checkOut(const Git &git, const QString &parent, const Submodule &submodule,
                      const std::optional<QString> &source)
{
    const Git active = git.in(parent).withConfig(submodule.section + ".active", "true");
    const QStringList update{
        "submodule", "--quiet", "update", "--progress", "--checkout", "--", ":(literal)" + submodule.path};
    if (!source) {
        HOSTLER_TRY(active.run(update));
        return {};
    }
    const Git local =
        active.withConfig(submodule.section + ".url", *source).withConfig("protocol.file.allow", "always");
    const bool hadTheCommit = bool(local.run(update));
    // A push must go where the user's own would, never into their checkout.
    if (const QString folder = parent + u'/' + submodule.path; QFile::exists(folder + "/.git")) {
        const auto origin = git.in(*source).text({"config", "--get", "remote.origin.url"});
        HOSTLER_TRY(git.in(folder).run(origin ? QStringList{"config", "--", "remote.origin.url", *origin}
                                              : QStringList{"config", "--unset", "remote.origin.url"}));
    }
    if (!hadTheCommit)
        HOSTLER_TRY(active.run(update));
    return {};
}

Result<void> checkOutLevel(const Git &git, const QString &worktree, const QString &userCheckout, int depth,
                           QStringList &notices)
{
    if (!QFile::exists(worktree + "/.gitmodules"))
        return {};
    if (depth > kDeepestNesting)
        return failure("The submodules at %1 are nested over %2 levels deep.", worktree, kDeepestNesting);
    HOSTLER_LET(submodules, submodulesIn(git.in(worktree)));
    for (const Submodule &submodule : submodules) {
        const QString folder = worktree + u'/' + submodule.path;
        const QString source = userCheckout + u'/' + submodule.path;
        // .gitmodules may list what the commit no longer has.
        if (!QFileInfo(folder).isDir() || !isInside(folder, worktree))
            continue;
        const bool userHasIt = QFile::exists(source + "/.git");
        const auto done = checkOut(git, worktree, submodule, userHasIt ? std::optional(source) : std::nullopt);
        if (!done && (userHasIt || git.isStopped()))
            return done.error();
        if (!done)
            notices << fill("The submodule %1 is left empty. %2", submodule.path, done.error().message);
        if (done && QFile::exists(folder + "/.git")) {
            // It fails, as it should, where a worktree that is made again has one from its first checkout.
            HOSTLER_TRY(git.in(folder).attempt({"update-ref", kSubmoduleBaseRef, "HEAD", ""}));
            HOSTLER_TRY(checkOutLevel(git, folder, source, depth + 1, notices));
        }
    }
    return {};
}

} // namespace

Result<QStringList> checkOutSubmodules(const Git &git, const QString &worktree, const QString &userCheckout)
{
    QStringList notices;
    HOSTLER_TRY(checkOutLevel(git, worktree, userCheckout, 1, notices));
    return notices;
}

} // namespace hostler
