// Measures what users feel, each figure beside its target. Exits 1 if a target is missed.

#include "tests/bench/measure.h"
#include "tests/bench/multica_worker.h"
#include "tests/support/screen.h"

#include <cstdio>

int main(int argc, char **argv)
try {
    using namespace hostler::test;
    if (argc == 2 && std::string_view(argv[1]) == "tray") {
        moveToOwnDesktop(argc, argv);
        const QApplication application(argc, argv);
        return measureTray() ? 0 : 1;
    }
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().sliced(1);
    if (arguments.isEmpty())
        return measureLocalQueue() ? 0 : 1;
    if (arguments == QStringList("cleanup"))
        return measureCleanUp() ? 0 : 1;
    if (arguments == QStringList("commands"))
        return measureCommands() ? 0 : 1;
    if (arguments.size() == 2 && arguments[0] == u"scale")
        return measureScale(arguments[1]) ? 0 : 1;
    if (arguments.size() == 6 && arguments[0] == u"all") {
        // The tray needs a process with a screen of its own.
        const std::array results{measureMultica(arguments[1], arguments[2]),
                                 measureGriglia(arguments[3], arguments[4], arguments[5]), measureLocalQueue(),
                                 QProcess::execute(QCoreApplication::applicationFilePath(), {"tray"}) == 0};
        return std::ranges::all_of(results, std::identity()) ? 0 : 1;
    }
    if (arguments.size() == 2)
        return measureMultica(arguments[0], arguments[1]) ? 0 : 1;
    if (arguments.size() == 4 && arguments[0] == u"griglia")
        return measureGriglia(arguments[1], arguments[2], arguments[3]) ? 0 : 1;
    if (arguments.size() == 4 && arguments[0] == u"--floor")
        return runFloor(arguments[1], arguments[2], arguments[3]);
    std::fputs(
        "Usage: hostler-bench [tray | cleanup | commands | scale SERVER_URL | SERVER_URL STOCK_DAEMON\n"
        "    | griglia APPLICATION PHP STOCK_WORKER | all SERVER_URL STOCK_DAEMON APPLICATION PHP STOCK_WORKER]\n",
        stderr);
    return 2;
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
