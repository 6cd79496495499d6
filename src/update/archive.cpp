#include "update/archive.h"

#include "core/files.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

namespace hostler::update {
namespace {

constexpr qint64 kLargestContent = 4'000'000'000;
constexpr int kMostEntries = 100'000;
constexpr int kOwnerMayRun = 0100;

Error damaged(archive *reader)
{
    return failure("The package is damaged: %1.", archive_error_string(reader));
}

Result<void> writeEntry(archive *reader, const QString &path, bool isProgram, qint64 &room)
{
    HOSTLER_TRY(makePrivateFolder(QFileInfo(path).path()));
    QFile file(path);
    const auto permissions =
        QFile::ReadOwner | QFile::WriteOwner | (isProgram ? QFile::ExeOwner : QFile::Permissions());
    const auto cannotWrite = [&] { return failure("Cannot write %1: %2.", path, file.errorString()); };
    if (!file.open(QIODevice::NewOnly | QIODevice::Unbuffered, permissions))
        return cannotWrite();
    std::vector<char> buffer(1 << 18);
    while (const la_ssize_t count = archive_read_data(reader, buffer.data(), buffer.size())) {
        if (count < 0)
            return damaged(reader);
        if (room -= count; room < 0)
            return failure("The package holds over %1.", sizeText(kLargestContent));
        if (file.write(buffer.data(), count) != count)
            return cannotWrite();
    }
    file.close();
    return platform::flushToDisk(path.toStdString()) ? Result<void>() : cannotWrite();
}

} // namespace

Result<void> unpack(const VerifiedFile &file, const QString &folder)
{
    // No name ends in a dot or a space, which rules out "..", and what Windows would read as another name.
    static const QRegularExpression plainPath(R"(\A([^/\\:]*[^/\\:. ])((?:/(?1))*)/?\z)");
    QFile input(file.path());
    const uchar *bytes = input.open(QIODevice::ReadOnly) ? input.map(0, input.size()) : nullptr;
    if (!bytes)
        return failure("Cannot read %1: %2.", file.path(), input.errorString());
    const std::unique_ptr<archive, int (*)(archive *)> owned(archive_read_new(), archive_read_free);
    archive *reader = owned.get();
    archive_read_support_filter_gzip(reader);
    archive_read_support_format_tar(reader);
    if (archive_read_open_memory(reader, bytes, input.size()) != ARCHIVE_OK)
        return damaged(reader);

    QString top;
    qint64 room = kLargestContent;
    for (int count = 0; count < kMostEntries; ++count) {
        archive_entry *entry = nullptr;
        const int read = archive_read_next_header(reader, &entry);
        if (read != ARCHIVE_OK)
            return read == ARCHIVE_EOF ? Result<void>() : damaged(reader);
        const QString name = QString::fromUtf8(archive_entry_pathname(entry));
        const QRegularExpressionMatch match = plainPath.match(name);
        top = count == 0 ? match.captured(1) : top;
        const bool isFolder = archive_entry_filetype(entry) == AE_IFDIR;
        const bool isFile = archive_entry_filetype(entry) == AE_IFREG && !archive_entry_hardlink(entry);
        const bool isPlain = isFolder || (isFile && !match.captured(2).isEmpty());
        if (!match.hasMatch() || match.captured(1) != top || !isPlain)
            return failure("The package is refused: %1 is a link, or lies outside its folder.", headline(name, 200));
        const QString path = folder + match.captured(2);
        HOSTLER_TRY(isFolder ? makePrivateFolder(path)
                             : writeEntry(reader, path, (archive_entry_perm(entry) & kOwnerMayRun) != 0, room));
    }
    return failure("The package has over %1 files.", kMostEntries);
}

} // namespace hostler::update
