#include "platform/autostart.h"

#include "platform/windows/run_key.h"

namespace hostler::platform {

AutostartScheme autostartScheme(const AutostartSubject &subject)
{
    return runKeyScheme(subject);
}

std::optional<QByteArray> readAutostartEntry(const QString &place)
{
    const auto line = readRunValue(place.toStdString());
    return line ? std::optional(QByteArray::fromStdString(*line)) : std::nullopt;
}

std::error_code writeAutostartEntry(const AutostartEntry &entry)
{
    return writeRunValue(entry.place.toStdString(), entry.content.toStdString());
}

std::error_code removeAutostartEntry(const QString &place)
{
    return removeRunValue(place.toStdString());
}

} // namespace hostler::platform
