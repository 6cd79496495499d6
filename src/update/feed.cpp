#include "update/feed.h"

#include "core/json.h"
#include "core/version.h"
#include "update/download.h"
#include "update/signature.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>
#include <QSaveFile>

namespace hostler::update {
namespace {

constexpr qint64 kLargestManifest = 1'000'000;
constexpr qint64 kLargestPackage = 1'000'000'000;
constexpr qsizetype kLongestNotes = 8000;

Result<QByteArray> smallFileAt(const Network &network, const QString &address)
{
    QByteArray bytes;
    HOSTLER_TRY(download(network, QUrl(address), kLargestManifest, [&](const QByteArray &piece) {
        bytes += piece;
        return Result<void>();
    }));
    return bytes;
}

} // namespace

Result<Release> Release::latest(const Network &network)
{
    HOSTLER_LET(bytes, smallFileAt(network, updateFeed()));
    HOSTLER_LET(signature, smallFileAt(network, fill("%1.minisig", updateFeed())));
    HOSTLER_TRY(verifySignature(bytes, signature, QString(updateKeys()).split(u' ', Qt::SkipEmptyParts)));
    const QJsonObject manifest = QJsonDocument::fromJson(bytes).object();
    Release release;
    release.m_version = manifest[u"version"].toString();
    release.m_notes = printable(manifest[u"notes"].toString().left(kLongestNotes)).trimmed();
    release.m_platforms = manifest[u"platforms"].toObject();
    // It names a folder.
    if (!QRegularExpression(R"(\A\d{1,9}(\.\d{1,9}){0,3}\z)").match(release.m_version).hasMatch())
        return failure("The feed names no version.");
    return release;
}

Result<VerifiedFile> Release::fetch(const Network &network, const QString &platform, const QString &path,
                                    const std::function<void(int)> &onProgress) const
{
    const QJsonValue package = m_platforms[platform];
    const qint64 size = package[u"size"].toInteger();
    if (size <= 0 || size > kLargestPackage)
        return failure("Version %1 has no package for %2 that is under %3.", m_version, platform,
                       sizeText(kLargestPackage));
    const QByteArray signedHash = package[u"sha256"].toString().toLatin1();
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (QFile earlier(path);
        earlier.open(QIODevice::ReadOnly) && hash.addData(&earlier) && hash.result().toHex() == signedHash)
        return VerifiedFile(path);
    hash.reset();
    QSaveFile file(path);
    const auto cannotWrite = [&] { return failure("Cannot write %1: %2.", path, file.errorString()); };
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite();
    const QUrl address = QUrl(updateFeed()).resolved(QUrl(package[u"url"].toString()));
    HOSTLER_TRY(download(network, address, size, [&](const QByteArray &piece) -> Result<void> {
        hash.addData(piece);
        if (file.write(piece) != piece.size())
            return cannotWrite();
        onProgress(int(file.pos() * 100 / size));
        return {};
    }));
    if (file.pos() != size || hash.result().toHex() != signedHash)
        return failure("The download of version %1 is cut off, or is not the file that was signed.", m_version);
    if (!file.commit())
        return cannotWrite();
    return VerifiedFile(path);
}

} // namespace hostler::update
