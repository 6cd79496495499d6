#include "worksite/marker.h"

#include "core/files.h"
#include "core/json.h"
#include "platform/folder_tree.h"

#include <QFileInfo>

namespace hostler {
namespace {

constexpr qint64 kLargestMarker = 64LL * 1024;

struct Marker {
    int format = 1;
    QString profile;
    std::optional<QString> name;

    static void fields(auto &self, auto &&field)
    {
        field("format", self.format);
        field("profile", self.profile);
        field("name", self.name);
    }
};

QString markerIn(const QString &folder)
{
    return folder + u'/' + kMarkerName;
}

} // namespace

Result<void> claimFolder(const Profile &profile, const QString &folder)
{
    HOSTLER_TRY(makePrivateFolder(folder));
    if (hasMarker(folder))
        return {};
    return replaceFile(markerIn(folder),
                       encodeRecord(Marker{.profile = profile.folder(), .name = QFileInfo(folder).fileName()}));
}

bool hasMarker(const QString &folder)
{
    return QFile::exists(markerIn(folder));
}

bool isFolderOf(const Profile &profile, const QString &folder)
{
    const QFileInfo file(markerIn(folder));
    if (!platform::isPlainFolder(folder.toStdString()) || file.isSymLink() || !file.isFile()
        || file.size() > kLargestMarker)
        return false;
    const auto marker = decodeRecord<Marker>(readFile(file.filePath()).valueOr({}));
    const QString name = QFileInfo(folder).fileName();
    return marker && marker->format == Marker().format && marker->name.value_or(name) == name
           && (marker->profile == profile.folder() || resolvedPath(marker->profile) == resolvedPath(profile.folder()));
}

} // namespace hostler
