#pragma once

#include "tests/support/real_tools.h"
#include "tests/support/testing.h"

namespace hostler::test {

/// The parameter is the default tool, in the pinned version that tests/run.sh installs.
class WithRealTool : public EndToEndCase {
protected:
    WithRealTool()
        : EndToEndCase("/var/tmp")
    {
        tools.add(GetParam());
        ok({"config", "set", "default_tool", GetParam()});
    }

    static bool is(const char *tool) { return QString(GetParam()) == tool; }
    TaskDetails run(const QString &prompt) const { return awaitEnd(ok({"run", "--detach", prompt})); }

    /// With the tool's own way to write a file, and not a command.
    static QString editStep(const QString &file)
    {
        const std::map<QString, const char *> calls{
            {"claude", R"(Write {"file_path": "%1", "content": "edited\n"})"},
            {"codex", R"(apply_patch "*** Begin Patch\n*** Add File: %1\n+edited\n*** End Patch")"},
            {"gemini", R"(write_file {"file_path": "%1", "content": "edited\n"})"},
            {"opencode", R"(write {"filePath": "%1", "content": "edited\n"})"},
            {"qwen", R"(write_file {"file_path": "%1", "content": "edited\n"})"},
            {"copilot", R"(create {"path": "%1", "file_text": "edited\n"})"}};
        return "TOOL<<" + fill(calls.at(GetParam()), file) + ">>\n";
    }

    RealTools tools{*this};
};

} // namespace hostler::test
