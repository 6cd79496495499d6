// Plays the tool in the tests of the keeper. A process shows that it is alive by holding a lock.
//   echo CODE          copies its input to its output, and exits with CODE
//   facts              prints its folder and the variable NOTE
//   detach LOCK        leaves a process behind that holds LOCK and ignores requests to end
//   nest LOCK [INNER]  starts `detach INNER`, holds LOCK, and says goodbye when asked to end
//   become PROGRAM...  goes on as that program
//   name FILE          writes the name that it was started under, and exits with 5
// With any other arguments, as under the name node, it prints them with a NUL after each, and then its input.

#include "platform/files.h"
#include "platform/signals.h"
#include "platform/terminal.h"
#include "platform/this_process.h"
#include "tests/ports/system.h"

#include <array>
#include <filesystem>
#include <future>
#include <iostream>
#include <mutex>
#include <thread>

namespace {

using namespace hostler;
using namespace std::chrono_literals;

/// No test takes this long, and none that fails leaves a process for longer.
constexpr auto kLongestLife = 60s;

void copyInput()
{
    std::array<char, 1000> buffer{};
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stdin))
        std::fwrite(buffer.data(), 1, count, stdout);
}

platform::FileLock hold(const std::string &path)
{
    std::error_code seenByTheTest;
    return platform::FileLock::acquire(path, 1s, seenByTheTest);
}

int detach(const std::string &lockFile)
{
    platform::Detachment detachment;
    const platform::EndRequests ignored([](platform::EndRequest) {});
    const auto lock = hold(lockFile);
    detachment.announceReady();
    std::this_thread::sleep_for(kLongestLife);
    return 0;
}

int nest(const std::vector<std::string> &words)
{
    std::promise<void> asked;
    std::once_flag once;
    const platform::EndRequests requests(
        [&](platform::EndRequest) { std::call_once(once, [&] { asked.set_value(); }); });
    if (words.size() > 3 && test::runToEnd({{words[0], "detach", words[3]}, platform::environmentEntries()}) != 0)
        return 1;
    const auto lock = hold(words[2]);
    if (asked.get_future().wait_for(kLongestLife) == std::future_status::ready)
        std::cout << "goodbye" << std::flush;
    return 0;
}

void printFacts()
{
    const std::u8string folder = std::filesystem::current_path().generic_u8string();
    std::cout << std::string(folder.begin(), folder.end());
    for (const std::string &entry : platform::environmentEntries())
        std::cout << (platform::setsVariable(entry, "NOTE") ? '\n' + entry : "");
}

} // namespace

int main(int argc, char **argv)
try {
    const std::vector<std::string> words(argv, argv + argc);
    const std::string part = argc > 1 ? words[1] : "";
    platform::prepareStandardStreams();
    if (part == "detach")
        return detach(words[2]);
    if (part == "nest")
        return nest(words);
    if (part == "become")
        return platform::becomeProgram({words.begin() + 2, words.end()}) ? 126 : 0;
    if (part == "name")
        return platform::replaceFile(words[2], words[0], platform::Durability::Cached) ? 1 : 5;
    if (part == "facts") {
        printFacts();
        return 0;
    }
    for (int index = 1; part != "echo" && index < argc; ++index)
        std::cout << words[index] << '\0';
    copyInput();
    std::cerr << "done";
    return part == "echo" ? std::stoi(words[2]) : 0;
} catch (const std::exception &) {
    return 1;
}
