#include "core/files.h"

#include "platform/folder_tree.h"

#include <QDir>
#include <QFileInfo>
#include <QStringDecoder>

#include <filesystem>

namespace hostler {

QString causeOf(std::error_code error)
{
    if (error == std::errc::no_space_on_device)
        return "the disk is full. Free some space";
    return QString::fromStdString(error.message());
}

bool blamesFullDisk(const Error &error)
{
    const std::string systems = std::make_error_code(std::errc::no_space_on_device).message();
    return error.message.contains(u"the disk is full") || error.message.contains(QString::fromStdString(systems));
}

Result<void> makePrivateFolder(const QString &path)
{
    if (const auto error = platform::makePrivateFolder(path.toStdString()))
        return failure("Cannot create the folder %1: %2.", path, causeOf(error));
    return {};
}

Result<void> replaceFile(const QString &path, const QByteArray &content, Durability durability)
{
    if (const auto error = platform::replaceFile(path.toStdString(), {content.begin(), content.end()}, durability))
        return failure("Cannot write %1: %2.", path, causeOf(error));
    return {};
}

Result<QByteArray> readFile(const QString &path)
{
    std::error_code error;
    const std::string content = platform::readFile(path.toStdString(), error);
    if (error)
        return failure("Cannot read %1: %2.", path, causeOf(error));
    return QByteArray::fromStdString(content);
}

Result<QString> readSettingsText(const QString &path)
{
    constexpr qint64 largest = 1024LL * 1024;
    if (QFileInfo(path).size() > largest)
        return failure("%1 is larger than 1 MiB, so it cannot be a settings file. Move it away.", path);
    HOSTLER_LET(bytes, readFile(path));
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        return failure("%1 is not UTF-8 text. Save it again with the encoding UTF-8.", path);
    return text;
}

QByteArray readResource(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("This build lacks the resource %s.", qPrintable(path));
    return file.readAll();
}

bool isEmptyFolder(const QString &path)
{
    std::error_code error;
    return std::filesystem::is_empty(path.toStdU16String(), error) || error == std::errc::no_such_file_or_directory;
}

Result<void> removeAll(const QString &path)
{
    if (const auto error = platform::removeTree(path.toStdString(), {}))
        return failure("Cannot remove %1: %2.", path, causeOf(error));
    return {};
}

QString resolvedPath(const QString &path)
{
    // Not left to the library, which takes a link that leads nowhere for a file yet to be made.
    const QFileInfo file(path);
    if (file.exists() || file.isSymLink() || file.isJunction() || file.isRoot())
        return QString::fromStdString(platform::finalPath(path.toStdString()));
    if (path.isEmpty() || file.fileName() == u"..")
        return {};
    const QString parent = resolvedPath(file.path());
    return parent.isEmpty() ? parent : QDir::cleanPath(parent + u'/' + file.fileName());
}

bool isInside(const QString &path, const QString &folder)
{
    const QString root = resolvedPath(folder);
    return !root.isEmpty() && resolvedPath(path).startsWith(root + u'/');
}

} // namespace hostler
