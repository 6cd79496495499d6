#include "worksite/nested_repositories.h"

#include "core/files.h"
#include "worksite/libgit2.h"
#include "worksite/submodules.h"

#include <QFile>

namespace hostler {
namespace {

using libgit2::check;
using libgit2::make;

Result<bool> hasChanges(git_repository *repository)
{
    git_status_options options = GIT_STATUS_OPTIONS_INIT;
    options.flags = GIT_STATUS_OPT_INCLUDE_UNTRACKED;
    HOSTLER_LET(status, make(git_status_list_free, git_status_list_new, repository, &options));
    return git_status_list_entrycount(status.get()) > 0;
}

Result<bool> hasOwnCommits(git_repository *repository)
{
    git_oid id;
    if (git_reference_name_to_id(&id, repository, "refs/stash") != GIT_ENOTFOUND)
        return true;
    HOSTLER_LET(walk, make(git_revwalk_free, git_revwalk_new, repository));
    HOSTLER_TRY(check(git_revwalk_push_head(walk.get())));
    HOSTLER_TRY(check(git_revwalk_push_glob(walk.get(), "refs/heads")));
    HOSTLER_TRY(check(git_revwalk_hide_glob(walk.get(), "refs/remotes")));
    if (git_reference_name_to_id(&id, repository, kSubmoduleBaseRef) == 0)
        HOSTLER_TRY(check(git_revwalk_hide(walk.get(), &id)));
    return git_revwalk_next(&id, walk.get()) != GIT_ITEROVER;
}

Result<bool> inspect(const QString &folder)
{
    HOSTLER_LET(repository, make(git_repository_free, git_repository_open_ext, folder.toUtf8().constData(),
                                 GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr));
    HOSTLER_LET(changed, hasChanges(repository.get()));
    HOSTLER_LET(committed, hasOwnCommits(repository.get()));
    QStringList inner;
    const auto collect = [](git_submodule *submodule, const char *, void *paths) {
        static_cast<QStringList *>(paths)->append(QString::fromUtf8(git_submodule_path(submodule)));
        return 0;
    };
    HOSTLER_TRY(check(git_submodule_foreach(repository.get(), collect, &inner)));
    return changed || committed || std::ranges::any_of(inner, [&](const QString &path) {
               return isInside(folder + u'/' + path, folder) && holdsUnsavedWork(folder + u'/' + path);
           });
}

} // namespace

bool holdsUnsavedWork(const QString &folder)
{
    // Git does not show what is written into the folder of a submodule that was never checked out.
    if (!QFile::exists(folder + "/.git"))
        return !isEmptyFolder(folder);
    const auto unsaved = inspect(folder);
    return !unsaved || *unsaved;
}

} // namespace hostler
