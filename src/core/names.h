#pragma once

// An enum is stored and sent by name. It lists its names in a function `namesOf(Enum)` beside it.

#include <QString>

#include <array>
#include <optional>

namespace hostler {

template <typename Enum>
struct Named {
    Enum value;
    const char *name;
};

template <typename Enum>
QString nameOf(Enum value)
{
    for (const auto &entry : namesOf(value)) {
        if (entry.value == value)
            return QString::fromLatin1(entry.name);
    }
    Q_UNREACHABLE();
}

template <typename Enum>
std::optional<Enum> fromName(QStringView name)
{
    for (const auto &entry : namesOf(Enum{})) {
        if (name == QLatin1StringView(entry.name))
            return entry.value;
    }
    return std::nullopt;
}

} // namespace hostler
