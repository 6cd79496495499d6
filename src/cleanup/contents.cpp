#include "cleanup/contents.h"

#include "core/files.h"
#include "platform/folder_tree.h"
#include "worksite/marker.h"
#include "worksite/room.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hostler::cleanup {
namespace {

namespace fs = std::filesystem;

constexpr int kDeepestNesting = 256;
constexpr qsizetype kLooseFilesNamed = 100;

/// Not `u16string`, which throws on a name that is not UTF-8.
QString textOf(const fs::path &path)
{
    const std::u8string bytes = path.generic_u8string();
    return QString::fromUtf8(bytes.data(), std::ssize(bytes));
}

/// For an entry of the worksite itself.
bool isOurs(const fs::path &entry)
{
    static const QRegularExpression staging(R"(\Astaging-(.+?)(-[0-9a-f]{6})?\z)");
    constexpr qint64 digestSize = 32;
    const QString folder = textOf(entry.parent_path()) + u'/';
    const QString name = textOf(entry.filename());
    const auto isDigest = [&](const QString &file) {
        return QFileInfo(folder + file).isFile() && QFileInfo(folder + file).size() == digestSize;
    };
    if (name == kMarkerName || name == kUnfinishedName)
        return true;
    if (name == kRoomName)
        return !QFile::exists(Room{folder + name}.repository());
    // The rest are those of a board's worksite.
    return isDigest("instructions.digest")
           && (name == u"instructions.digest" || name == u"co-author" || name == u"tmp"
               || (name.startsWith(u"origin-") && isDigest(name))
               || isDigest("origin-" + staging.match(name).captured(1)));
}

class Walk {
public:
    struct Place {
        fs::path folder;
        QString repository;
        bool isInCache = false;
        int depth = 0;
    };

    explicit Walk(std::stop_token stop)
        : m_stop(std::move(stop))
    {
    }

    Result<void> enter(Place place)
    {
        if (place.depth > kDeepestNesting)
            return failure("Its folders are nested over %1 levels deep.", kDeepestNesting);
        std::error_code error;
        // Codex's sandbox leaves an empty .git where there was none.
        const fs::path dotGit = place.folder / ".git";
        const bool isRepository = fs::exists(fs::symlink_status(dotGit, error)) && !isEmptyFolder(textOf(dotGit));
        if (isRepository)
            contents.repositories << (place.repository = textOf(place.folder));
        for (fs::directory_iterator entry(place.folder, error); !error && entry != fs::end(entry);
             entry.increment(error)) {
            if (m_stop.stop_requested())
                return failure("The clean-up was interrupted.");
            const fs::path name = entry->path().filename();
            if (const bool isSkipped = (isRepository && name == ".git") || (place.depth == 0 && isOurs(entry->path()));
                !isSkipped)
                HOSTLER_TRY(visit(*entry, place));
        }
        if (error)
            return failure("Cannot read %1: %2.", textOf(place.folder), causeOf(error));
        return {};
    }

    Contents contents;

private:
    Result<void> visit(const fs::directory_entry &entry, const Place &place)
    {
        std::error_code error;
        const bool isLink = entry.is_symlink(error);
        if (isLink || !entry.is_directory(error) || !platform::isPlainFolder(textOf(entry.path()).toStdString()))
            return noteFile(entry, place, isLink);
        const fs::path name = entry.path().filename();
        const bool isCache = !place.isInCache && std::ranges::count(kCacheNames, name) > 0;
        const qsizetype repositoriesBefore = contents.repositories.size();
        HOSTLER_TRY(enter({entry.path(), place.repository, place.isInCache || isCache, place.depth + 1}));
        if (isCache && contents.repositories.size() == repositoriesBefore)
            contents.caches.push_back({textOf(entry.path()), place.repository});
        return {};
    }

    Result<void> noteFile(const fs::directory_entry &entry, const Place &place, bool isLink)
    {
        std::error_code error;
        if (!isLink && entry.is_directory(error) && textOf(entry.path()).contains(QChar::ReplacementCharacter))
            return failure("The name of the folder %1 is not UTF-8.", textOf(entry.path()));
        ++contents.fileCount;
        if (place.repository.isEmpty() && !place.isInCache && contents.looseFiles.size() < kLooseFilesNamed)
            contents.looseFiles << textOf(entry.path());
        // An archive can hold files from the future, which would never grow old.
        if (const auto written = isLink ? contents.newestFile : entry.last_write_time(error); written < m_tomorrow)
            contents.newestFile = std::max(contents.newestFile, written);
        return {};
    }

    std::stop_token m_stop;
    fs::file_time_type m_tomorrow = fs::file_time_type::clock::now() + std::chrono::hours(24);
};

} // namespace

Result<Contents> Contents::of(const QString &worksite, const std::stop_token &stop)
{
    Walk walk(stop);
    HOSTLER_TRY(walk.enter({.folder = worksite.toStdU16String()}));
    return std::move(walk.contents);
}

QDateTime Contents::idleSince(const QDateTime &since) const
{
    if (newestFile == fs::file_time_type::min())
        return since;
    const auto age = duration_cast<std::chrono::milliseconds>(fs::file_time_type::clock::now() - newestFile);
    return std::max(since, QDateTime::currentDateTimeUtc().addMSecs(-age.count()));
}

bool Contents::isSameAs(const Contents &other) const
{
    return fileCount == other.fileCount && newestFile == other.newestFile && repositories == other.repositories;
}

} // namespace hostler::cleanup
