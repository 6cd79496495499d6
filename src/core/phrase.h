#pragma once

#include "core/text.h"

#include <vector>

namespace hostler {

/// A sentence with its values kept apart, so that whoever shows it can translate it.
struct Phrase {
    QString pattern; ///< With %1, %2, ... Empty for a value, which is never translated.
    std::vector<Phrase> values;
    QString literal;
    bool isForTerminal = false; ///< It names a flag or a command, which means nothing in a window.

    using Translate = QString (*)(const QString &pattern);
    /// In English, for a terminal; with `translate`, for a window.
    QString text(Translate translate = nullptr) const;

    static void fields(auto &self, auto &&field)
    {
        field("pattern", self.pattern);
        field("values", self.values);
        field("literal", self.literal);
        field("is_for_terminal", self.isForTerminal);
    }
};

inline Phrase forTerminal(const QString &words)
{
    return {.literal = words, .isForTerminal = true};
}

template <typename T>
Phrase asPhrase(const T &value)
{
    if constexpr (std::same_as<T, Phrase>)
        return value;
    else if constexpr (requires { value.words(); })
        return value.words();
    else
        return {.literal = asText(value)};
}

/// A value may be another phrase, or an Error.
template <typename... Values>
Phrase phrase(const char *pattern, const Values &...values)
{
    return {.pattern = QString::fromUtf8(pattern), .values = {asPhrase(values)...}};
}

} // namespace hostler
