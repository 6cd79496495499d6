#include "core/json.h"
#include "tests/fake_agent/fake_agent.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QThread>

#include <cstdio>

#include <unistd.h>

namespace fake {
namespace {

QString pathOf(const QString &file)
{
    return qEnvironmentVariable("FAKE_AGENT_DIR") + u'/' + file;
}

/// A Griglia task's prompt is no script: that is in the file taskID, and without one the agent closes the task.
QString scriptFor(const QString &prompt)
{
    const QString task = QRegularExpression(R"(--take=(\d+))").match(prompt).captured(1);
    if (task.isEmpty())
        return qEnvironmentVariable("FAKE_AGENT_SCRIPT", prompt);
    qputenv("FAKE_AGENT_TASK", task.toUtf8());
    if (qEnvironmentVariableIsEmpty("FAKE_AGENT_CHECK"))
        qputenv("FAKE_AGENT_CHECK", prompt.split(u'\n').filter("artisan griglia:check").value(0).toUtf8());
    QFile script(pathOf("task" + task));
    return script.open(QIODevice::ReadOnly) ? QString::fromUtf8(script.readAll()) : QString("do board --done={id}");
}

} // namespace

void printBytes(const QByteArray &bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
    std::fflush(stdout);
}

void record(const QString &file, const QJsonObject &entry)
{
    QFile log(pathOf(file));
    if (log.open(QIODevice::Append | QIODevice::Unbuffered))
        log.write(hostler::jsonLine(entry));
}

void waitForFile(const QString &file)
{
    while (!QFile::exists(pathOf(file)))
        QThread::msleep(5);
}

bool isSignedIn()
{
    return QFile::exists(QDir::homePath() + "/.claude/.credentials.json");
}

} // namespace fake

int main(int argc, char **argv)
{
    const QStringList arguments(argv + 1, argv + argc);
    if (arguments.contains(u"--version")) {
        fake::printBytes("2.1.358 (a fake)\n");
        return 0;
    }
    if (arguments.endsWith("status"))
        return fake::isSignedIn() ? 0 : 1;
    if (arguments.endsWith("--verbose") || arguments.endsWith("models")) {
        // Each of the two tools finds its own list of models in this.
        fake::printBytes(
            R"({"response":{"response":{"models":[{"value":"large","supportedEffortLevels":["low","high"]},)"
            R"({"value":"small"}]}},"models":[{"slug":"large","visibility":"list"}]})"
            "\n");
        return 0;
    }
    fake::record("starts", {{"pid", ::getpid()},
                            {"keeper", ::getppid()},
                            {"time", QDateTime::currentMSecsSinceEpoch()},
                            {"folder", QDir::currentPath()},
                            {"arguments", QJsonArray::fromStringList(arguments)}});
    const auto voice = fake::voiceFor(arguments);
    const fake::Finale finale = fake::perform(fake::scriptFor(voice->listen()), *voice);
    voice->finish(finale);
    if (finale.lingers)
        fake::waitForFile("never");
    return finale.exitCode;
}
