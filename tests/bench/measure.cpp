#include "tests/bench/measure.h"

#include <QDir>

#include <cstdio>
#include <ctime>
#include <numeric>

namespace hostler::test {

bool isWanted(const QString &row)
{
    const QString only = qEnvironmentVariable("HOSTLER_BENCH_ONLY");
    return only.isEmpty() || only.split(u',').contains(row);
}

double nowMs()
{
    return std::chrono::duration<double, std::milli>(std::chrono::system_clock::now().time_since_epoch()).count();
}

double timed(const std::function<void()> &work)
{
    const double start = nowMs();
    work();
    return nowMs() - start;
}

QString ms(double value)
{
    return QString::asprintf("%.1f ms", value);
}

double Samples::at(double share) const
{
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    return sorted.at(static_cast<std::size_t>(share * static_cast<double>(sorted.size() - 1)));
}

double Samples::mean() const
{
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

QString Figure::text(const QString &unit) const
{
    const auto rounded = [](double number) { return QString::number(number, 'f', number < 100 ? 1 : 0); };
    return fill("%1 %2", rounded(value), unit).trimmed() + (p95 ? fill(" (p95 %1)", rounded(*p95)) : QString());
}

void printRow(const QStringList &cells)
{
    std::puts(qUtf8Printable(fill("| %1 |", cells.join(" | "))));
    std::fflush(stdout);
}

bool printResult(const QStringList &cells, bool isMet)
{
    printRow(cells + QStringList(isMet ? "met" : "MISSED"));
    return isMet;
}

void printComparisonHeader()
{
    printRow({"What a user feels", "Stock", "Hostler", "Ratio", "Target", ""});
    printRow({"---", "---", "---", "---", "---", "---"});
}

bool printComparison(const QString &what, const Compared<> &figure, const QString &unit, double target)
{
    return printResult({what, figure.stock.text(unit), figure.ours.text(unit),
                        QString::number(figure.stock.value / figure.ours.value, 'f', 1), Figure{target}.text(unit)},
                       figure.ours.value <= target);
}

qint64 wakeUpsOfThread(qint64 id)
{
    return processFigure(id, "voluntary_ctxt_switches") + processFigure(id, "nonvoluntary_ctxt_switches");
}

qint64 wakeUpsOf(qint64 pid)
{
    qint64 count = 0;
    for (const QString &thread : QDir(fill("/proc/%1/task", pid)).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        count += wakeUpsOfThread(thread.toLongLong());
    return count;
}

double cpuMsOf(qint64 pid)
{
    clockid_t clock{};
    timespec time{};
    if (::clock_getcpuclockid(static_cast<pid_t>(pid), &clock) != 0 || ::clock_gettime(clock, &time) != 0)
        must(failure("Process %1 has gone.", pid));
    return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_nsec) / 1e6);
}

void fillRepository(const Sandbox &box, int files)
{
    for (int index = 1; index < files; ++index)
        writeFile(fill("%1/folder%2/file%3.txt", box.repo(), index % 100, index),
                  fill("line %1\n", index).toUtf8().repeated(600));
    box.git({"add", "--all"});
    box.git({"-c", "gc.auto=0", "commit", "--quiet", "--allow-empty", "--message=Files"});
    box.git({"gc", "--quiet"});
}

} // namespace hostler::test
