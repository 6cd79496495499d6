#pragma once

#include "platform/handle.h"

#include <cerrno>
#include <string>
#include <system_error>
#include <vector>

namespace hostler::platform {

inline int fdOf(const Handle &handle)
{
    return static_cast<int>(handle.value());
}

inline std::error_code lastError()
{
    return {errno, std::generic_category()};
}

inline std::error_code errorUnless(bool succeeded)
{
    return succeeded ? std::error_code() : lastError();
}

template <typename Call>
auto retryInterrupted(Call call)
{
    auto result = call();
    while (result < 0 && errno == EINTR)
        result = call();
    return result;
}

/// As exec wants them.
inline std::vector<char *> pointersTo(const std::vector<std::string> &strings)
{
    std::vector<char *> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string &text : strings)
        pointers.push_back(const_cast<char *>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

struct Pipe {
    Handle reader;
    Handle writer;
};

void setNonBlocking(const Handle &handle);
/// Owns the descriptor, and closes it on exec.
Handle notInherited(int descriptor);

// Each system has its own way to do these two.

/// Both ends block and close on exec. On failure both are empty and errno is set.
Pipe makePipe();
void closeAllButStandardStreams();

} // namespace hostler::platform
