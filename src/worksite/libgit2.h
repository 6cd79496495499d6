#pragma once

#include "core/result.h"

#include <git2.h>

#include <memory>

namespace hostler::libgit2 {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T *)>;

inline Error lastError()
{
    const git_error *error = git_error_last();
    return failure("libgit2: %1", error ? error->message : "unknown error");
}

inline Result<void> check(int code)
{
    return code < 0 ? lastError() : Result<void>();
}

/// Calls one of libgit2's constructors, which all return the new object through their first argument.
template <typename T, typename Constructor, typename... Arguments>
Result<Owned<T>> make(void (*release)(T *), Constructor construct, Arguments... arguments)
{
    [[maybe_unused]] static const int started = git_libgit2_init();
    T *object = nullptr;
    HOSTLER_TRY(check(construct(&object, arguments...)));
    return Owned<T>(object, release);
}

} // namespace hostler::libgit2
