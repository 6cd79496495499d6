#pragma once

#include "keeper/messages.h"
#include "tests/ports/support.h"

namespace hostler::test {

/// Plays the engine for one run of the real hostler-keeper.
class KeptRun : public InScratchFolder {
protected:
    ~KeptRun() override;

    /// Writes the launch record, and returns the command that starts its keeper.
    platform::Command prepare(platform::Command command);
    void start(const platform::Command &command) { ASSERT_EQ(runToEnd(prepare(command)), 0); }

    /// Connects anew, and returns how much input the keeper says that it has.
    std::int64_t attach();
    void send(std::string_view message);

    keeper::ExitRecord awaitExit() const;
    std::string journalled(keeper::Tag tag) const;
    /// Starts the tool, gives it its input, and waits for its end.
    keeper::ExitRecord runWhole(const platform::Command &command, std::string_view input = {});

    bool isHeld(const std::string &lock) const;
    std::string marker() const { return std::string(keeper::kRunIdVariable) + '=' + path("id"); }

    const std::string tool = built("stand-in-tool");
    keeper::RunFiles files{path("run")};
    keeper::Limits limits{.grace = std::chrono::milliseconds(500)};
    platform::Channel connection;
};

} // namespace hostler::test
