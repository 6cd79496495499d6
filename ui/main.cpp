#include "control/autostart.h"
#include "control/engine_starter.h"
#include "control/successor.h"
#include "core/files.h"
#include "core/version.h"
#include "host/host.h"
#include "platform/signals.h"
#include "platform/this_process.h"
#include "ui/application.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

namespace {

using namespace hostler;

int complain(const QString &message, int exitCode = 1)
{
    std::fprintf(stderr, "hostler-tray: %s\n", qUtf8Printable(printable(message)));
    return exitCode;
}

using Parting = ui::Application::Parting;

using Start = ui::Application::Start;

Parting runTray(const Profile &profile, const Environment &environment, Start start)
{
    ui::Application tray(
        profile, environment,
        [profile, autostart = Autostart(profile, environment)] {
            return autostart.runsEngine() && autostart.startEngine()
                       ? Result<void>()
                       : hostEngine(profile, {.hosting = Hosting::Thread});
        },
        start);
    const SuccessorWatch successor("hostler-tray", profile, [&tray] { return tray.makeWayForSuccessor(); });
    Parting parting = Parting::Nothing;
    QObject::connect(&tray, &ui::Application::finished, &tray, [&parting](Parting chosen) {
        parting = chosen;
        QApplication::exit();
    });
    const platform::EndRequests endRequests([&tray](platform::EndRequest request) {
        QMetaObject::invokeMethod(&tray, [&tray, request] {
            ui::EngineWatch &engine = tray.session().engine;
            if (request == platform::EndRequest::Now || !engine.hostsEngine())
                return QApplication::exit();
            engine.send(api::Drain());
            tray.quitAfterEngine();
        });
    });
    QApplication::exec();
    return parting;
}

/// Returns false if another tray has the profile, and shows its window in our place.
bool becomeOnlyTray(const Profile &profile, std::optional<platform::FileLock> &lock)
{
    // The other one may be just starting, or just leaving.
    for (std::chrono::milliseconds patience{}; patience.count() < 1000; patience += std::chrono::milliseconds(100)) {
        std::error_code error;
        lock.emplace(platform::FileLock::acquire(profile.trayLockFile().toStdString(), patience, error));
        if (error != std::errc::device_or_resource_busy)
            return true;
        if (ui::announceLaunch(profile))
            break;
    }
    return false;
}

int printVersion()
{
    return std::printf("hostler-tray %s\n", version()) < 0 ? 1 : 0;
}

bool hasDesktop()
{
    return platform::hasDisplay() || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

/// Qt aborts if it cannot load its plugin for the desktop.
int proveItself(int argc, char **argv)
{
    std::optional<QApplication> application;
    if (hasDesktop())
        application.emplace(argc, argv);
    return printVersion();
}

} // namespace

int main(int argc, char **argv)
try {
    // Qt warns on standard error, which may be the pipe of a launcher that has left.
    platform::surviveFailedWrites();
    if (argc == 2 && std::string_view(argv[1]) == kTrialArgument)
        return proveItself(argc, argv);
    QCommandLineParser parser;
    const QCommandLineOption profileOption("profile", "Use a separate set of settings and tasks.", "NAME");
    const QCommandLineOption helpOption({"h", "help"}, "Print this help.");
    const QCommandLineOption versionOption("version", "Print the version.");
    const QCommandLineOption successorOption("successor", {}, "window|icon");
    parser.addOptions({profileOption, helpOption, versionOption, successorOption});
    // Before there is a QApplication, which aborts where there is no desktop.
    const bool isAutostarted = argc == 4 && std::string_view(argv[1]) == kAutostartArgument;
    if (!parser.parse(QStringList(argv, argv + (isAutostarted ? 1 : argc))))
        return complain(parser.errorText(), 2);
    if (parser.isSet(versionOption))
        return printVersion();
    if (parser.isSet(helpOption) || !parser.positionalArguments().isEmpty()) {
        std::puts("Shows Hostler in the system tray.\nUsage: hostler-tray [--profile NAME] [--version]");
        return parser.isSet(helpOption) ? 0 : 2;
    }
    const QString name =
        parser.isSet(profileOption) ? parser.value(profileOption) : qEnvironmentVariable("HOSTLER_PROFILE");
    const auto profile =
        isAutostarted ? Autostart::adoptProfile(argv[2], argv[3]) : Profile::named(name, Environment::current());
    const Environment environment = Environment::current();
    if (!profile)
        return complain(profile.error().message, 2);
    if (!hasDesktop())
        return complain("There is no desktop to show the tray on. Without one, use: "
                        + profile->command("daemon start"));

    if (const auto made = makePrivateFolder(profile->folder()); !made)
        return complain(made.error().message);
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Hostler");
    std::optional<platform::FileLock> onlyTray;
    if (!becomeOnlyTray(*profile, onlyTray))
        return complain("Hostler is already in the tray.", 0);
    const Start start = !parser.isSet(successorOption)               ? Start::Fresh
                        : parser.value(successorOption) == u"window" ? Start::SuccessorWithWindow
                                                                     : Start::Successor;
    const Parting parting = runTray(*profile, environment, start);
    if (parting == Parting::Nothing)
        return 0;
    onlyTray.reset();
    if (parting != Parting::StartHeadlessEngine)
        complain(SuccessorWatch::become(
                     "hostler-tray", {"--profile=" + profile->name(),
                                      parting == Parting::BecomeSuccessor ? "--successor=icon" : "--successor=window"})
                     .message);
    const auto handedOver = startHeadlessEngine(*profile);
    return handedOver ? 0 : complain(handedOver.error().message);
} catch (const std::exception &error) {
    return complain(error.what());
}
