#include "agent_cli/agent_cli.h"
#include "cli/command_line.h"
#include "control/engine_starter.h"
#include "host/host.h"
#include "platform/this_process.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <cstdio>

namespace {

using namespace hostler;

int serveInBackground(int argc, char **argv)
{
    platform::Detachment detachment;
    const QCoreApplication application(argc, argv);
    const auto profile = Profile::named(argv[2], Environment::current());
    const auto served =
        profile ? hostEngine(*profile, {.onReady = [&] { detachment.announceReady(); }}) : profile.error();
    if (!served)
        std::fputs(qUtf8Printable(served.error().message), stderr);
    return served ? 0 : 1;
}

} // namespace

int main(int argc, char **argv)
{
    if (argc == 3 && std::string_view(argv[1]) == kServeArgument)
        return serveInBackground(argc, argv);
    // Qt would take options such as -qmljsdebugger out of a prompt.
    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    // Agents get this program under the name of their board's command.
    if (const auto brand = fromName<Brand>(QFileInfo(argv[0]).baseName()))
        return agent_cli::run(*brand, QStringList(argv + 1, argv + argc));
    return cli::runCommandLine(argc, argv, [](const Profile &profile, const Environment &variables) {
        return hostEngine(profile, {.hosting = Hosting::Foreground, .wantWith = variables});
    });
}
