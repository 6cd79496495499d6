// Each line of the prompt that starts with "do " is a step. "do @2 ..." is done only by the second run in a folder.

#include "platform/files.h"
#include "tests/fake_agent/fake_agent.h"

#include <QDateTime>
#include <QDir>
#include <QProcess>
#include <QThread>

#include <csignal>
#include <map>

#include <unistd.h>

namespace fake {
namespace {

constexpr int kStepFailed = 9;

QString folderName()
{
    return QFileInfo(QDir::currentPath()).dir().dirName();
}

int countThisRun()
{
    const QString file = "runs-" + folderName() + qEnvironmentVariable("FAKE_AGENT_TASK");
    record(file, {});
    return static_cast<int>(QFileInfo(qEnvironmentVariable("FAKE_AGENT_DIR") + u'/' + file).size() / 3);
}

void run(const QString &program, const QStringList &arguments)
{
    if (QProcess::execute(program, arguments) != 0)
        std::exit(kStepFailed);
}

void writeFile(const QString &path, const QString &text)
{
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly)
        || file.write(text.toUtf8() + '\n') < 0)
        std::exit(kStepFailed);
}

/// As the real tools start commands: in a session of their own. This one also loses its parent and ignores SIGTERM.
void leaveGrandchild()
{
    if (::fork() == 0) {
        ::setsid();
        std::signal(SIGTERM, SIG_IGN);
        if (::fork() == 0) {
            record("grandchildren", {{"pid", ::getpid()}});
            waitForFile("never");
        }
        ::_exit(0);
    }
    waitForFile("grandchildren");
}

/// The lock passes to children, so it is free only when this run's whole tree is gone.
void claimFolder()
{
    std::error_code taken;
    const QString path = qEnvironmentVariable("FAKE_AGENT_DIR") + "/lock-" + folderName();
    static const auto lock = hostler::platform::FileLock::acquire(path.toStdString(), {}, taken);
    if (taken)
        record("overlaps", {});
}

struct Step {
    QString text;
    QStringList words;

    int number(int index = 0) const { return words.value(index).toInt(); }
};

/// The step says how often, and how many milliseconds apart.
void tellTimes(const Step &step, const std::function<void(const QString &nanoseconds)> &tell)
{
    for (int count = 0; count < step.number(0); ++count) {
        QThread::msleep(step.number(1));
        tell(QString::number(std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count()));
    }
}

using Verbs = std::map<QString, std::function<void(const Step &)>>;

Verbs outputVerbs(Voice &voice)
{
    return {
        {"say", [&](const Step &step) { voice.say(step.text); }},
        {"tell", [&](const Step &step) { voice.say(QString(step.text).replace(u'¶', u'\n')); }},
        {"env", [&](const Step &step) { voice.say(qEnvironmentVariable(qPrintable(step.text), "(unset)")); }},
        {"call", [&](const Step &step) { voice.callTool(step.text, false); }},
        {"ask", [&](const Step &step) { voice.say(voice.ask(step.text) ? "allowed" : "denied"); }},
        {"quota", [&](const Step &step) { voice.tellQuota(step.number()); }},
        {"hex", [](const Step &step) { printBytes(QByteArray::fromHex(step.text.toLatin1())); }},
        {"complain", [](const Step &step) { std::fputs(qPrintable(step.text), stderr); }},
        {"count",
         [&](const Step &step) {
             for (int number = step.number(0); number <= step.number(1); ++number) {
                 voice.say(QString::number(number));
                 QThread::msleep(step.number(2));
             }
         }},
        {"count-until",
         [&](const Step &step) {
             for (int number = 1; !QFile::exists(qEnvironmentVariable("FAKE_AGENT_DIR") + u'/' + step.text); ++number) {
                 voice.say(QString::number(number));
                 QThread::msleep(20);
             }
         }},
        {"burst",
         [&](const Step &step) {
             for (int number = 0; number < step.number(); ++number) {
                 voice.say(QString::number(number));
                 voice.callTool(QString::number(number), false);
             }
         }},
        {"flood",
         [](const Step &step) {
             const QByteArray megabyte(1 << 20, 'x');
             for (int count = 0; count < step.number(); ++count)
                 printBytes(megabyte);
         }},
        {"clock",
         [](const Step &step) { tellTimes(step, [](const QString &now) { printBytes(now.toLatin1() + '\n'); }); }},
        {"clock-calls",
         [&](const Step &step) { tellTimes(step, [&](const QString &now) { voice.callTool(now, false); }); }},
    };
}

Verbs processVerbs()
{
    return {
        {"wait", [](const Step &step) { waitForFile(step.text); }},
        {"mark", [](const Step &step) { record(step.text, {}); }},
        {"run", [](const Step &step) { run(step.words.first(), step.words.sliced(1)); }},
        {"board",
         [](const Step &step) {
             const QString options = QString(step.text).replace("{id}", qEnvironmentVariable("FAKE_AGENT_TASK"));
             run("sh", {"-c", qEnvironmentVariable("FAKE_AGENT_CHECK") + u' ' + options + " >&2"});
         }},
        {"write", [](const Step &step) { writeFile(step.words.first(), step.words.sliced(1).join(u' ')); }},
        {"commit",
         [](const Step &step) {
             run("git", {"add", "-A"});
             run("git", {"commit", "--quiet", "--message", step.text});
         }},
        {"stubborn",
         [](const Step &) {
             std::signal(SIGTERM, SIG_IGN);
             std::signal(SIGPIPE, SIG_IGN);
         }},
        {"grandchild", [](const Step &) { leaveGrandchild(); }},
        {"claim", [](const Step &) { claimFolder(); }},
        {"kill-keeper", [](const Step &) { ::kill(::getppid(), SIGKILL); }},
    };
}

Verbs endingVerbs(Voice &voice, Finale &finale)
{
    using Kind = Finale::Kind;
    return {
        {"exit", [&](const Step &step) { finale.exitCode = step.number(); }},
        {"linger", [&](const Step &) { finale.lingers = true; }},
        {"unknown-session", [&](const Step &) { finale.kind = Kind::UnknownSession; }},
        {"full-context", [&](const Step &) { finale.kind = Kind::FullContext; }},
        {"need-sign-in", [&](const Step &) { finale.kind = isSignedIn() ? Kind::Answer : Kind::SignedOut; }},
        {"reject-credential", [&](const Step &) { finale.kind = Kind::SignedOut; }},
        {"limit",
         [&](const Step &step) {
             finale.kind = Kind::UsageLimit;
             finale.limitEnds = QDateTime::currentSecsSinceEpoch() + step.number();
         }},
        {"refused", [&](const Step &step) { voice.callTool(step.text, true); }},
    };
}

} // namespace

Finale perform(const QString &prompt, Voice &voice)
{
    Finale finale;
    Verbs verbs = outputVerbs(voice);
    verbs.merge(processVerbs());
    verbs.merge(endingVerbs(voice, finale));
    const QString thisRun = u'@' + QString::number(countThisRun());
    // A prompt for a fresh session quotes the earlier requests first.
    for (const QString &line : prompt.section("What is asked now:", -1).split(u'\n')) {
        if (!line.startsWith(u"do ") || finale.kind != Finale::Kind::Answer)
            continue;
        QString rest = line.sliced(3);
        if (rest.startsWith(u'@')) {
            if (rest.section(u' ', 0, 0) != thisRun)
                continue;
            rest = rest.section(u' ', 1);
        }
        const QString text = rest.section(u' ', 1);
        verbs.at(rest.section(u' ', 0, 0))({.text = text, .words = QProcess::splitCommand(text)});
    }
    return finale;
}

} // namespace fake
