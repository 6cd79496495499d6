#pragma once

#include "tests/support/sandbox.h"

#include <QDir>

#include <gmock/gmock.h>

#include <ostream>

QT_BEGIN_NAMESPACE
inline void PrintTo(const QString &text, std::ostream *out)
{
    *out << '"' << text.left(4000).toStdString() << '"';
}

inline void PrintTo(const QByteArray &bytes, std::ostream *out)
{
    PrintTo(QString::fromUtf8(bytes), out);
}
QT_END_NAMESPACE

namespace hostler {

inline void PrintTo(Ending ending, std::ostream *out)
{
    *out << nameOf(ending).toStdString();
}

inline void PrintTo(const Usage &usage, std::ostream *out)
{
    *out << encodeRecord(usage).toStdString();
}

inline void PrintTo(TaskState state, std::ostream *out)
{
    *out << nameOf(state).toStdString();
}

} // namespace hostler

namespace hostler::test {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

inline auto has(const QString &part)
{
    return testing::ResultOf(
        "the part " + part.toStdString(), [part](const QString &text) { return text.contains(part); }, true);
}

inline QStringList numbers(int first, int last)
{
    QStringList all;
    for (int number = first; number <= last; ++number)
        all << QString::number(number);
    return all;
}

inline std::vector<Ending> endingsOf(const TaskDetails &details)
{
    std::vector<Ending> endings;
    endings.reserve(details.runs.size());
    for (const RunRecord &run : details.runs)
        endings.push_back(must(run.ending));
    return endings;
}

/// Names a test after its string parameter.
inline std::string nameOfCase(const testing::TestParamInfo<const char *> &info)
{
    return QString(info.param).replace(u'/', u'_').replace(u' ', u'_').replace(u'-', u'_').toStdString();
}

/// Makes the clock and the timers of what the sandbox starts from now on run this many times faster.
inline void hurryTime(Sandbox &box, int factor)
{
    const Output files = Sandbox::finish(*box.start("/usr/bin/dpkg-query", {"--listfiles", "libfaketime"}));
    const QStringList found = files.out.split(u'\n').filter("libfaketimeMT.so");
    box.environment.set("LD_PRELOAD", found.value(0, "libfaketimeMT.so.1"));
    box.environment.set("FAKETIME", fill("+0 x%1", factor));
}

/// libfaketime and the sanitizers cannot both come first.
inline constexpr bool kCanHurryTime =
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    false;
#else
    true;
#endif

class EndToEnd : public testing::Test, public Sandbox {
protected:
    using Sandbox::Sandbox;

    void TearDown() override
    {
        for (const QFileInfo &report : QDir(path("agent")).entryInfoList({"sanitizer.*"}))
            ADD_FAILURE() << contentOf(report.filePath()).toStdString();
        if (HasFailure())
            std::cerr << contentOf(profile().logFile()).right(4000).toStdString();
    }

    Hold awaitHold() const
    {
        await("a hold", [&] { return !status().holds.empty() && status().runs.empty(); });
        return status().holds.at(0);
    }

    /// The command fails with this exit code, and its message has these parts.
    void expectError(const QStringList &arguments, int exitCode, const QStringList &parts,
                     const QByteArray &input = {}) const
    {
        const Output output = hostler(arguments, input);
        EXPECT_EQ(output.exitCode, exitCode) << output.errors.toStdString();
        for (const QString &part : parts)
            EXPECT_THAT(output.errors, has(part));
    }
};

class EndToEndCase : public EndToEnd, public testing::WithParamInterface<const char *> {
protected:
    using EndToEnd::EndToEnd;
};

} // namespace hostler::test
