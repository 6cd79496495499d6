#pragma once

#include "tests/support/sandbox.h"

namespace hostler::test {

inline constexpr int kRounds = 40;

/// Each prints a table, and returns whether every target is met.
bool measureLocalQueue();
bool measureGriglia(const QString &application, const QString &php, const QString &stockWorker);
bool measureTray();
bool measureCleanUp();
bool measureCommands();
bool measureScale(const QString &server);
bool measureMultica(const QString &server, const QString &stockDaemon);

/// Whether HOSTLER_BENCH_ONLY, if it is set, names this row.
bool isWanted(const QString &row);

/// The clock that `date +%s%N` and the fake agent print.
double nowMs();
double timed(const std::function<void()> &work);
QString ms(double value);

struct Samples {
    std::vector<double> values;

    double at(double share) const;
    double median() const { return at(0.5); }
    double mean() const;
    QString text() const { return QString::asprintf("%.1f ms (p95 %.1f)", median(), at(0.95)); }
};

void printRow(const QStringList &cells);
/// Returns `isMet`.
bool printResult(const QStringList &cells, bool isMet);

/// A figure of the stock worker or of Hostler, of which less is better.
struct Figure {
    double value = 0;
    std::optional<double> p95;

    static Figure medianOf(const Samples &samples) { return {.value = samples.median(), .p95 = samples.at(0.95)}; }
    QString text(const QString &unit) const;
};

template <typename T = Figure>
struct Compared {
    T stock;
    T ours;
};

void printComparisonHeader();
/// Returns whether our figure is at most the target.
bool printComparison(const QString &what, const Compared<> &figure, const QString &unit, double target);

/// Context switches of the process's threads so far.
qint64 wakeUpsOf(qint64 pid);
qint64 wakeUpsOfThread(qint64 id);
double cpuMsOf(qint64 pid);
/// Commits files of 5 kB to the sandbox's repository until it has this many.
void fillRepository(const Sandbox &box, int files);

} // namespace hostler::test
