#pragma once

#include "core/phrase.h"

#include <functional>
#include <optional>
#include <utility>
#include <variant>

namespace hostler {

struct Error {
    /// The values are the Control API's error codes.
    enum class Kind {
        Failed = 1,
        Usage = 2,         ///< The request itself is wrong.
        WouldLoseWork = 3, ///< Refused until the user insists.
        Disconnected = 4,  ///< No engine answered.
        NeedsLogin = 5,    ///< The server wants a token that Hostler does not have.
    };

    Kind kind = Kind::Failed;
    QString message; ///< Names the thing, the cause and the next step.
    Phrase phrase;   ///< The same, where it can be translated.

    static Error of(Kind kind, const Phrase &words) { return {.kind = kind, .message = words.text(), .phrase = words}; }
    Phrase words() const { return phrase.pattern.isEmpty() ? Phrase{.literal = message} : phrase; }
};

template <typename... Values>
Error failure(const char *pattern, const Values &...values)
{
    return Error::of(Error::Kind::Failed, phrase(pattern, values...));
}

template <typename... Values>
Error misuse(const char *pattern, const Values &...values)
{
    return Error::of(Error::Kind::Usage, phrase(pattern, values...));
}

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value)
        : m_content(std::in_place_index<0>, std::move(value))
    {
    }
    Result(Error error)
        : m_content(std::in_place_index<1>, std::move(error))
    {
    }

    explicit operator bool() const { return m_content.index() == 0; }
    T &operator*() { return std::get<0>(m_content); }
    const T &operator*() const { return std::get<0>(m_content); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    T valueOr(const T &fallback) const { return *this ? **this : fallback; }
    const Error &error() const { return std::get<1>(m_content); }

private:
    std::variant<T, Error> m_content;
};

template <>
class [[nodiscard]] Result<void> {
public:
    Result() = default;
    Result(Error error)
        : m_content(std::move(error))
    {
    }

    explicit operator bool() const { return m_content.index() == 0; }
    const Error &error() const { return std::get<1>(m_content); }

private:
    std::variant<std::monostate, Error> m_content;
};

/// Receives the result of work that ends later.
template <typename T>
using Done = std::function<void(Result<T>)>;

} // namespace hostler

/// Returns the error of a failed Result to the caller.
#define HOSTLER_TRY(...) HOSTLER_TRY_AS(HOSTLER_NUMBERED(tried, __COUNTER__), __VA_ARGS__)
#define HOSTLER_TRY_AS(name, ...)                                                                                      \
    do {                                                                                                               \
        if (const auto &name = (__VA_ARGS__); !name)                                                                   \
            return name.error();                                                                                       \
    } while (false)
#define HOSTLER_NUMBERED(name, number) HOSTLER_JOINED(name, number)
#define HOSTLER_JOINED(first, second) first##second

/// Declares `name` as the value of a Result, or returns its error to the caller.
#define HOSTLER_LET(name, ...)                                                                                         \
    auto name##Result = (__VA_ARGS__);                                                                                 \
    if (!name##Result)                                                                                                 \
        return name##Result.error();                                                                                   \
    auto &name = *name##Result
