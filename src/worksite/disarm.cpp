#include "worksite/disarm.h"

#include "core/files.h"
#include "platform/confinement.h"
#include "worksite/clone_checkout.h"

#include <QRegularExpression>

#include <filesystem>

namespace hostler {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLargestSettings = 1024UL * 1024;

QString textOf(const fs::path &path)
{
    return QString::fromStdString(path.string());
}

std::optional<QByteArray> plainContentOf(const fs::path &file)
{
    const auto content = platform::readBeneath(file.parent_path().string(), file.filename().string(), kLargestSettings);
    return content ? std::optional(QByteArray::fromStdString(*content)) : std::nullopt;
}

bool isThere(const fs::path &path)
{
    std::error_code isNot;
    return fs::exists(fs::symlink_status(path, isNot));
}

class Disarming {
public:
    Disarming(const Git &git, const QString &folder, QStringList trustedFolders)
        : m_git(git.in("/"))
        , m_folder(folder)
        , m_trustedFolders(std::move(trustedFolders))
    {
    }

    Result<QStringList> run()
    {
        for (std::vector folders{fs::path(m_folder.toStdString())}; !folders.empty();) {
            const fs::path folder = folders.back();
            folders.pop_back();
            std::error_code error;
            // An agent can close a folder to a listing, and leave it open to git.
            constexpr fs::perms toList = fs::perms::owner_read | fs::perms::owner_exec;
            if ((fs::status(folder, error).permissions() & toList) != toList)
                open(folder);
            HOSTLER_TRY(checkPointer(folder / ".git", "gitdir: "));
            if (isThere(folder / "commondir") || (isThere(folder / "objects") && isThere(folder / "refs")))
                HOSTLER_TRY(disarm(folder));
            for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry);
                 entry.increment(error)) {
                const fs::file_status status = entry->symlink_status(error);
                if (fs::is_directory(status)) {
                    folders.push_back(entry->path());
                } else if (fs::is_other(status)) {
                    // A pipe holds nothing, and whoever reads it waits for ever.
                    open(folder);
                    fs::remove(entry->path(), error);
                }
                if (error)
                    break;
            }
            if (error)
                m_failure = failure("Cannot look through %1: %2.", headline(textOf(folder), 200), causeOf(error));
        }
        if (m_failure)
            return *m_failure;
        return m_changed;
    }

private:
    static void open(const fs::path &folder)
    {
        std::error_code showsAtTheNextStep;
        fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, showsAtTheNextStep);
    }

    Result<void> setAside(const fs::path &path)
    {
        open(path.parent_path());
        std::error_code error;
        fs::path aside = path;
        while (isThere(aside))
            aside += ".disarmed";
        fs::rename(path, aside, error);
        if (error)
            fs::remove(path, error);
        m_changed << textOf(path).mid(m_folder.size() + 1);
        return error ? failure("Cannot disarm %1: %2.", textOf(path), causeOf(error)) : Result<void>();
    }

    bool isOwn(const QString &path) const
    {
        return isInside(path, m_folder) || std::ranges::any_of(m_trustedFolders, [&](const QString &trusted) {
                   return !trusted.isEmpty() && isInside(path, trusted);
               });
    }

    Result<void> checkPointer(const fs::path &pointer, const QByteArray &prefix)
    {
        std::error_code error;
        const fs::file_status status = fs::symlink_status(pointer, error);
        if (!fs::exists(status) || fs::is_directory(status))
            return {};
        const QByteArray content = plainContentOf(pointer).value_or(QByteArray());
        // Git reads on after a line's end.
        const bool isSound = content.count('\n') == 1 && content.endsWith('\n') && !content.contains('\r')
                             && !content.contains('\0') && isOwn(pointerIn(textOf(pointer), prefix));
        return isSound ? Result<void>() : setAside(pointer);
    }

    Result<void> disarm(const fs::path &gitFolder)
    {
        HOSTLER_TRY(checkPointer(gitFolder / "commondir", {}));
        HOSTLER_TRY(disarmSettings(gitFolder / "config"));
        HOSTLER_TRY(disarmSettings(gitFolder / "config.worktree"));
        const fs::path hooks = gitFolder / "hooks";
        std::error_code error;
        if (fs::is_symlink(hooks, error))
            return setAside(hooks);
        open(hooks);
        std::vector<fs::path> armed;
        for (fs::directory_iterator hook(hooks, error); !error && hook != fs::end(hook); hook.increment(error)) {
            const fs::path extension = hook->path().extension();
            if (extension != ".sample" && extension != ".disarmed" && plainContentOf(*hook) != coAuthorHook())
                armed.push_back(*hook);
        }
        for (const fs::path &hook : armed)
            HOSTLER_TRY(setAside(hook));
        return {};
    }

    Result<void> disarmSettings(const fs::path &file)
    {
        static const QRegularExpression plain(
            R"(\A(core\.(repositoryformatversion|filemode|bare|logallrefupdates|symlinks|ignorecase))"
            R"(|extensions\.(objectformat|refstorage)|user\.(name|email)|lfs\.repositoryformatversion)"
            R"(|remote\..+\.(url|fetch)|branch\..+\.(remote|merge)|submodule\..+\.(url|active))\z)");
        if (!isThere(file))
            return {};
        const std::optional<QByteArray> content = plainContentOf(file);
        HOSTLER_LET(listed, m_git.attempt({"config", "--file=-", "--no-includes", "--null", "--list"},
                                          content.value_or(QByteArray())));
        bool isArmed = !content || listed.exitCode != 0;
        QByteArray kept;
        for (const QString &entry : QString::fromUtf8(listed.output).split(u'\0', Qt::SkipEmptyParts)) {
            const QString key = entry.section(u'\n', 0, 0);
            const QString value = entry.section(u'\n', 1);
            const bool isOwnWorktree =
                key == u"core.worktree" && isOwn(textOf(file.parent_path() / value.toStdString()));
            if (!isOwnWorktree && (!key.contains(plain) || value.contains(u"::")))
                isArmed = true;
            else
                kept += gitSetting(key, value);
        }
        if (!isArmed)
            return {};
        HOSTLER_TRY(setAside(file));
        const auto error = platform::replaceFile(file.string(), kept.toStdString(), Durability::Cached);
        return error ? failure("Cannot write %1: %2.", textOf(file), causeOf(error)) : Result<void>();
    }

    Git m_git;
    QString m_folder;
    QStringList m_trustedFolders;
    QStringList m_changed;
    std::optional<Error> m_failure;
};

} // namespace

Result<QStringList> disarmRepositories(const Git &git, const QString &folder, const QStringList &trustedFolders)
{
    return Disarming(git, folder, trustedFolders).run();
}

} // namespace hostler
