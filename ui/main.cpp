#include "control/engine_starter.h"
#include "core/files.h"
#include "core/version.h"
#include "host/host.h"
#include "platform/signals.h"
#include "platform/this_process.h"
#include "ui/tray.h"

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

/// Returns whether the tray's own engine still had work, which the user's Quit should not strand.
bool runTray(const Profile &profile)
{
    ui::EngineWatch engine(profile, [profile] { return hostEngine(profile, {.hosting = Hosting::Thread}); });
    const ui::Tray tray(engine, profile);
    bool leavesWork = false;
    QObject::connect(&tray, &ui::Tray::quitRequested, &engine, [&] {
        const EngineStatus &status = engine.view().status;
        leavesWork = engine.hostsEngine() && (!status.runs.empty() || status.queued() > 0);
        QApplication::quit();
    });
    const platform::EndRequests endRequests([&engine](platform::EndRequest request) {
        QMetaObject::invokeMethod(&engine, [&engine, request] {
            if (request == platform::EndRequest::Now || !engine.hostsEngine())
                return QApplication::quit();
            engine.send(api::Drain());
            QObject::connect(&engine, &ui::EngineWatch::changed, &engine, [&engine] {
                if (engine.view().link == ui::EngineView::Link::Stopped)
                    QApplication::quit();
            });
        });
    });
    engine.startEngine();
    QApplication::exec();
    return leavesWork;
}

} // namespace

int main(int argc, char **argv)
{
    QCommandLineParser parser;
    const QCommandLineOption profileOption("profile", "Use a separate set of settings and tasks.", "NAME");
    const QCommandLineOption helpOption({"h", "help"}, "Print this help.");
    const QCommandLineOption versionOption("version", "Print the version.");
    parser.addOptions({profileOption, helpOption, versionOption});
    // Before there is a QApplication, which aborts where there is no desktop.
    if (!parser.parse(QStringList(argv, argv + argc)))
        return complain(parser.errorText(), 2);
    if (parser.isSet(versionOption))
        return std::printf("hostler-tray %s\n", version()) < 0 ? 1 : 0;
    if (parser.isSet(helpOption) || !parser.positionalArguments().isEmpty()) {
        std::puts("Shows Hostler in the system tray.\nUsage: hostler-tray [--profile NAME] [--version]");
        return parser.isSet(helpOption) ? 0 : 2;
    }
    const Environment environment = Environment::current();
    const auto profile = Profile::named(
        parser.isSet(profileOption) ? parser.value(profileOption) : environment.value("HOSTLER_PROFILE"), environment);
    if (!profile)
        return complain(profile.error().message, 2);
    if (!platform::hasDisplay() && environment.value("QT_QPA_PLATFORM").isEmpty())
        return complain("There is no desktop to show the tray on. Without one, use: "
                        + profile->command("daemon start"));

    if (const auto made = makePrivateFolder(profile->folder()); !made)
        return complain(made.error().message);
    std::error_code error;
    const auto onlyTray = platform::FileLock::acquire((profile->folder() + "/tray.lock").toStdString(), {}, error);
    if (error == std::errc::device_or_resource_busy)
        return complain("Hostler is already in the tray.", 0);

    const QApplication application(argc, argv);
    QApplication::setApplicationName("Hostler");
    QApplication::setQuitOnLastWindowClosed(false);
    if (!runTray(*profile))
        return 0;
    const auto handedOver = startHeadlessEngine(*profile);
    return handedOver ? 0 : complain(handedOver.error().message);
}
