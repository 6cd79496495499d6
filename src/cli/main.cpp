#include "agent_cli/agent_cli.h"
#include "cli/command_line.h"
#include "control/autostart.h"
#include "control/engine_starter.h"
#include "control/successor.h"
#include "core/json.h"
#include "core/version.h"
#include "host/griglia_worker.h"
#include "host/host.h"
#include "host/trial.h"
#include "platform/terminal.h"
#include "platform/this_process.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <cstdio>

namespace {

using namespace hostler;

Result<void> serveOnceFromInput(const Profile &profile, const std::function<void()> &onReady)
{
    QFile input;
    HOSTLER_LET(config,
                decodeRecord<GrigliaConfig>(input.open(stdin, QIODevice::ReadOnly) ? input.readAll() : QByteArray()));
    return serveOneSession(profile, config, onReady);
}

int exitCodeOf(const Result<void> &served)
{
    if (!served)
        std::fputs(qUtf8Printable(served.error().message), stderr);
    return served ? 0 : 1;
}

int serveInBackground(int argc, char **argv)
{
    platform::Detachment detachment;
    const QCoreApplication application(argc, argv);
    const auto profile = Profile::named(argv[2], Environment::current());
    const auto onReady = [&] { detachment.announceReady(); };
    const auto served = !profile ? profile.error()
                        : std::string_view(argv[1]) == kServeArgument
                            ? hostEngine(*profile, {.arguments = {argv[1], argv[2]}, .onReady = onReady})
                            : serveOnceFromInput(*profile, onReady);
    return exitCodeOf(served);
}

int serveAsService(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const auto profile = Autostart::adoptProfile(argv[2], argv[3]);
    return exitCodeOf(profile ? hostService(*profile, QStringList(argv + 1, argv + argc)) : profile.error());
}

int proveItself(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    qputenv("HOSTLER_HOME", argv[2]);
    const auto profile = Profile::named(argv[3], Environment::current());
    const auto rehearsed = profile ? rehearseEngine(*profile) : profile.error();
    if (rehearsed)
        std::printf("hostler %s\n", version());
    return exitCodeOf(rehearsed);
}

} // namespace

int main(int argc, char **argv)
try {
    platform::prepareStandardStreams();
    if (argc == 3 && (std::string_view(argv[1]) == kServeArgument || std::string_view(argv[1]) == kServeOnceArgument))
        return serveInBackground(argc, argv);
    if (argc == 4 && std::string_view(argv[1]) == kAutostartArgument)
        return serveAsService(argc, argv);
    if (argc == 4 && std::string_view(argv[1]) == kTrialArgument)
        return proveItself(argc, argv);
    // Qt would take options such as -qmljsdebugger out of a prompt.
    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    // Agents get this program under the name of their board's command.
    if (const auto brand = fromName<Brand>(QFileInfo(argv[0]).baseName()))
        return agent_cli::run(*brand, QStringList(argv + 1, argv + argc));
    const QStringList arguments(argv + 1, argv + argc);
    if (QFileInfo(argv[0]).baseName() == kRemoteHelperName)
        return agent_cli::runRemoteHelper(arguments);
    const auto serve = [&](const Profile &profile, const Environment &variables) {
        return hostEngine(profile, {.hosting = Hosting::Foreground, .wantWith = variables, .arguments = arguments});
    };
    return cli::runCommandLine(
        argc, argv,
        {.serve = serve, .serveAsWorker = std::bind_front(serveAsWorker, arguments), .rehearseWorker = rehearseWorker});
} catch (const std::exception &error) {
    std::fputs(error.what(), stderr);
    return 1;
}
