#pragma once

// A record lists its fields once, in `static void fields(auto &self, auto &&field)`. JSON and SQL both follow from it.

#include <QString>

#include <optional>
#include <vector>

namespace hostler {

struct AnyFieldVisitor {
    void operator()(const char *, const auto &) const {}
};

template <typename T>
concept Record = requires(T &record) { T::fields(record, AnyFieldVisitor{}); };

/// A name of one kind of thing, which cannot be passed for another kind.
template <typename Kind>
struct Id {
    QString text;

    friend bool operator==(const Id &, const Id &) = default;
    friend bool operator<(const Id &left, const Id &right) { return left.text < right.text; }
};

template <typename T, template <typename...> class Template>
inline constexpr bool isInstance = false;
template <template <typename...> class Template, typename... Arguments>
inline constexpr bool isInstance<Template<Arguments...>, Template> = true;

} // namespace hostler
