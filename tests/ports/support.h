#pragma once

// For tests that run on every system, and so without Qt. Paths are UTF-8.

#include "tests/ports/system.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <string>

namespace hostler::test {

std::filesystem::path nativePath(const std::string &path);
std::string textOf(const std::filesystem::path &path);
/// Makes the folders that are missing.
void put(const std::string &path, std::string_view content);
std::string contentAt(const std::string &path);
bool isPresent(const std::string &path);
/// Whether the condition comes to hold within 20 s.
bool eventually(const std::function<bool()> &condition);

/// A program of this build.
std::string built(const std::string &name);

inline const std::error_code kFine;

/// Gives each test a folder, with a space and letters of two scripts in its name.
class InScratchFolder : public testing::Test {
protected:
    InScratchFolder();
    ~InScratchFolder() override;

    std::string path(const std::string &name) const { return m_root + '/' + name; }

private:
    std::string m_root;
};

} // namespace hostler::test
