#include "platform/autostart.h"
#include "platform/files.h"

#include <QFileInfo>

#include <filesystem>

namespace hostler::platform {

std::optional<QByteArray> readAutostartEntry(const QString &place)
{
    std::error_code error;
    const std::string content = readFile(place.toStdString(), error);
    return error ? std::nullopt : std::optional(QByteArray::fromStdString(content));
}

std::error_code writeAutostartEntry(const AutostartEntry &entry)
{
    const std::error_code error = makePrivateFolder(QFileInfo(entry.place).path().toStdString());
    return error ? error : replaceFile(entry.place.toStdString(), entry.content.toStdString(), Durability::OnDisk);
}

std::error_code removeAutostartEntry(const QString &place)
{
    std::error_code error;
    std::filesystem::remove(place.toStdString(), error);
    return error;
}

} // namespace hostler::platform
