// hostler-keeper RUN_FOLDER: keeps the run described there. Starting it twice is harmless: the tool starts once.

#include "keeper/keeper.h"
#include "platform/confinement.h"
#include "platform/files.h"
#include "platform/signals.h"
#include "platform/this_process.h"

#include <cstdio>
#include <thread>

namespace {

using namespace hostler;
using namespace std::chrono_literals;

int complain(const std::string &what, std::error_code error)
{
    std::fprintf(stderr, "%s: %s\n", what.c_str(), error.message().c_str());
    return 1;
}

void writeExitRecord(const keeper::RunFiles &files, const keeper::ExitRecord &record)
{
    platform::flushToDisk(files.journal());
    const std::string bytes = keeper::encode(record);
    for (;;) {
        const auto error = platform::replaceFile(files.exit(), bytes, platform::Durability::OnDisk);
        // A full disk may get room again. A folder that was deleted has no reader.
        if (!error || error == std::errc::no_such_file_or_directory)
            return;
        std::this_thread::sleep_for(500ms);
    }
}

/// The task's own variables are in the record and not in our environment, so that they reach nothing outside.
int startInside(const std::string &recordFile)
{
    std::error_code error;
    const auto launch = keeper::decodeLaunchRecord(platform::readFile(recordFile, error));
    if (!launch)
        return complain("Cannot read " + recordFile, error ? error : std::make_error_code(std::errc::bad_message));
    return complain("Cannot start " + launch->command.arguments.front() + " confined",
                    platform::becomeConfined(launch->command));
}

} // namespace

int main(int argc, char **argv)
{
    if (argc == 2 && std::string_view(argv[1]) == "--version")
        return std::puts(("hostler-keeper " + std::to_string(keeper::kFormatVersion)).c_str()) < 0 ? 1 : 0;
    if (argc == 3 && std::string_view(argv[1]) == keeper::kInsideArgument)
        return startInside(argv[2]);
    if (argc != 2 || argv[1][0] == '-') {
        std::fputs("hostler-keeper is started by Hostler, once for each run. Try: hostler --help\n", stderr);
        return 2;
    }
    const keeper::RunFiles files{argv[1]};
    platform::Detachment detachment;
    platform::surviveFailedWrites();

    std::error_code error;
    const auto lock = platform::FileLock::acquire(files.lock(), 200ms, error);
    if (error)
        return complain("Cannot lock " + files.lock(), error);
    auto launch = keeper::decodeLaunchRecord(platform::readFile(files.launch(), error));
    if (!launch)
        return complain("Cannot read " + files.launch(), error ? error : std::make_error_code(std::errc::bad_message));
    auto listener = platform::Listener::open(files.socket(), error);
    if (error)
        return complain("Cannot listen on " + files.socket(), error);
    auto journal = platform::AppendFile::create(files.journal(), error);
    if (error)
        return complain("Cannot create " + files.journal(), error);
    detachment.announceReady();

    // The keeper outlives the write, so the engine's connection closes only once the record is there.
    keeper::Keeper keeper(*launch, keeper::JournalWriter(std::move(journal)), std::move(listener));
    writeExitRecord(files, keeper.run(std::move(launch->command)));
    return 0;
}
