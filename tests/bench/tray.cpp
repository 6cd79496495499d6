// The tray under load: 20 live runs at 100 events a second each, 10,000 past runs, a transcript of 100,000 events and
// a diff of 50,000 lines.

#include "tests/bench/measure.h"
#include "tests/support/history.h"
#include "tests/support/screen.h"
#include "ui/application.h"

#include <QAbstractScrollArea>
#include <QLineEdit>
#include <QListView>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>

namespace hostler::test {
namespace {

using namespace std::chrono_literals;
using platform::TrayHost;

constexpr double kLongestStallMs = 50;
constexpr double kLongestOpeningMs = 200;
constexpr qint64 kMostResidentKb = 45'000'000 / 1024;

/// Runs a real event loop until the condition holds, looking at it every `period`.
void loopUntil(const std::function<bool()> &condition, std::chrono::milliseconds period = 1ms)
{
    QEventLoop loop;
    QTimer look;
    const QDeadlineTimer deadline(kPatience);
    look.callOnTimeout([&] {
        if (const bool isMet = condition(); isMet || deadline.hasExpired())
            loop.exit(isMet ? 0 : 1);
    });
    look.start(period);
    if (loop.exec() != 0)
        must(failure("Waited in vain. In view:\n%1", textInView().left(2000)));
}

void repeat(int times, std::chrono::milliseconds period, const std::function<void(int)> &step)
{
    int done = 0;
    loopUntil([&] { return step(done), ++done == times; }, period);
}

/// The longest time for which the thread did not serve a 1 ms timer, whatever the cause.
bool reportStall(const QString &what, const std::function<void()> &work)
{
    Samples gaps;
    QTimer beat;
    beat.setTimerType(Qt::PreciseTimer);
    double last = nowMs();
    beat.callOnTimeout([&] { gaps.values.push_back(nowMs() - std::exchange(last, nowMs())); });
    beat.start(1);
    const double took = timed(work);
    gaps.values.push_back(nowMs() - last);
    return printResult({"Longest stall: " + what, fill("%1, in %2", ms(gaps.at(1)), ms(took)), "50 ms"},
                       gaps.at(1) <= kLongestStallMs);
}

template <typename Widget>
Widget *shown(const QString &name)
{
    for (QWidget *widget : QApplication::allWidgets()) {
        if (auto *found = qobject_cast<Widget *>(widget);
            found && found->isVisible() && found->accessibleName() == name)
            return found;
    }
    return nullptr;
}

bool showsTranscript(const QString &text)
{
    const auto *transcript = shown<QTextBrowser>("Transcript");
    return transcript && !transcript->document()->find(text).isNull();
}

struct Load : Sandbox {
    Load()
    {
        fillHistory(*this, 10'000);
        writeFile(path("agent/edit.sh"),
                  "for n in $(seq 500); do seq -f \"line %g of file $n\" 100 > file$n.txt; done");
        link("seq", "/usr/bin/seq");
        big = complete({"run sh " + path("agent/edit.sh"), "commit Files"}, "claude").task.id;
        fillTranscript(*this, big, 100'000);
    }

    void startRuns()
    {
        // Each call is two events.
        for (int run = 0; run < 20; ++run)
            live << submit({"wait go", "clock-calls 1000000 20"}, "claude");
        await("the runs", [this] { return records("starts").size() == 22; });
        open("go");
    }

    TaskId big;
    QStringList live;
};

bool openingTime(ui::Session &session, const char *what, const TaskId &task, const QString &text)
{
    Samples times;
    for (int round = 0; round < 10; ++round) {
        times.values.push_back(timed([&] {
            emit session.openWanted({.task = task});
            loopUntil([&] { return showsTranscript(text); });
            shown<QTextBrowser>("Transcript")->window()->repaint();
        }));
        shown<QTextBrowser>("Transcript")->window()->close();
        repeat(1, 200ms, [](int) {});
    }
    return printResult(
        {fill("Window opened, with its list and %1", what),
         fill("%1; the first %2, the slowest %3", ms(times.median()), ms(times.values.front()), ms(times.at(1))),
         "200 ms"},
        times.at(1) <= kLongestOpeningMs);
}

std::vector<bool> stalls(ui::Session &session, const Load &load)
{
    std::vector<bool> results;
    const auto measure = [&](const QString &what, const std::function<void()> &work) {
        results.push_back(reportStall(what, work));
    };
    const auto scroll = [](QAbstractScrollArea *view, QScrollBar::SliderAction action, int times) {
        repeat(times, 16ms, [&](int) { view->verticalScrollBar()->triggerAction(action); });
    };
    emit session.openWanted({.task = {load.live.first()}});
    loopUntil([] { return showsTranscript("Bash"); });
    auto *list = shown<QListView>("Runs");
    auto *transcript = shown<QTextBrowser>("Transcript");
    measure("watching a live run", [] { repeat(1, 15s, [](int) {}); });
    measure("going through the live runs",
            [&] { repeat(60, 50ms, [&](int step) { list->setCurrentIndex(list->model()->index(step % 20, 0)); }); });
    measure("scrolling through all past runs",
            [&] { loopUntil([&] { return list->scrollToBottom(), list->model()->rowCount() >= 10'000; }, 16ms); });
    measure("searching them", [&] {
        repeat(9, 150ms,
               [](int typed) { shown<QLineEdit>("Search runs")->setText(QString("task 1234").first(typed + 1)); });
        loopUntil([&] { return list->model()->rowCount() == 1; });
    });
    measure("opening the long transcript", [&] {
        emit session.openWanted({.task = load.big});
        loopUntil([] { return showsTranscript("Step 33334."); });
    });
    measure("paging up through it", [&] { scroll(transcript, QScrollBar::SliderPageStepSub, 400); });
    measure("resizing the window",
            [&] { repeat(20, 50ms, [&](int step) { list->window()->resize(900 + (step * 10), 650 + step); }); });
    measure("opening the diff", [&] {
        list->window()->findChild<QTabWidget *>()->setCurrentIndex(1);
        loopUntil([] { return shown<QTableView>("Diff") && shown<QTableView>("Diff")->model()->rowCount() > 50'000; });
    });
    measure("paging through it", [&] { scroll(shown<QTableView>("Diff"), QScrollBar::SliderPageStepAdd, 400); });
    return results;
}

/// Of the real program, which hosts the engine.
bool idleFootprint(Load &load)
{
    for (const QString &task : std::as_const(load.live))
        load.ok({"task", "cancel", task});
    load.ok({"daemon", "stop"});
    shareDesktop(load);
    const auto program = load.start("hostler-tray", {});
    const auto report = [pid = program->processId()](const char *what) {
        repeat(1, 35s, [](int) {}); // Its worker threads retire.
        const auto wakeUps = [pid] { return std::pair(wakeUpsOfThread(pid), wakeUpsOf(pid)); };
        const auto before = wakeUps();
        repeat(1, 30s, [](int) {});
        const qint64 resident = processFigure(pid, "VmRSS");
        const auto after = wakeUps();
        const qint64 ofWindow = after.first - before.first;
        const qint64 ofAll = after.second - before.second;
        return printResult({what,
                            QString::asprintf("%.1f MB resident, %.1f MB of it private; %lld wake-ups in 30 s, %lld "
                                              "of the window's thread",
                                              double(resident) * 1024 / 1e6,
                                              double(processFigure(pid, "RssAnon")) * 1024 / 1e6, ofAll, ofWindow),
                            "45 MB; only the engine's one look for tools"},
                           resident < kMostResidentKb && ofWindow == 0 && ofAll <= 1);
    };
    const bool isSmallAtFirst = report("Idle, before the window was opened");
    Sandbox::finish(*load.start("hostler-tray", {}));
    await("the window", [] { return hasWindow("Hostler"); });
    runTool("xdotool",
            {"sleep", "1", "key", "--delay", "150", "--repeat", "25", "Down", "sleep", "1", "key", "ctrl+w"});
    await("the window to close", [] { return !hasWindow("Hostler"); });
    const bool isSmallAfter = report("Idle, after it was used and closed");
    program->terminate();
    Sandbox::finish(*program);
    return isSmallAtFirst && isSmallAfter;
}

} // namespace

bool measureTray()
{
    Load load;
    DesktopPrograms desktop;
    desktop.startTrayHost(TrayHost::Embedding);
    writeFile(load.profile().trayStateFile(), {});
    load.startRuns();
    printRow({"What a user feels", "Measured", "Target", ""});
    printRow({"---", "---", "---", "---"});
    std::vector<bool> results;
    {
        ui::Application tray(load.profile(), load.environment,
                             [] { return Result<void>(failure("The engine has gone.")); });
        repeat(1, 2s, [](int) {});
        results = {openingTime(tray.session(), "a live transcript", {}, "Bash"),
                   openingTime(tray.session(), "the long transcript", load.big, "Step 33334.")};
        std::ranges::copy(stalls(tray.session(), load), std::back_inserter(results));
    }
    const Task live = load.show(load.live.first()).task;
    printRow(
        {"Events a second that each run really streamed",
         asText(std::ssize(load.events(live.id.text)) / must(live.startedAt).secsTo(QDateTime::currentDateTimeUtc())),
         "100", ""});
    results.push_back(idleFootprint(load));
    return std::ranges::all_of(results, std::identity());
}

} // namespace hostler::test
