#include "tests/support/sandbox.h"

#include "control/engine_starter.h"
#include "core/files.h"
#include "core/process.h"
#include "platform/marked_processes.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QThread>

#include <csignal>

namespace hostler::test {
namespace {

using namespace std::chrono_literals;

constexpr const char *kMarker = "HOSTLER_TEST_SANDBOX";

[[noreturn]] void fail(const QString &message)
{
    throw std::runtime_error(message.toStdString());
}

QString checked(const Output &output, const QStringList &arguments)
{
    if (output.exitCode != 0)
        fail(fill("%1 exited with %2:\n%3\n%4", arguments.join(u' ').left(200), output.exitCode, output.out,
                  output.errors));
    return output.out.trimmed();
}

} // namespace

void await(const char *what, const std::function<bool()> &condition, std::chrono::seconds patience)
{
    if (const int given = qEnvironmentVariableIntValue("HOSTLER_TEST_PATIENCE"); given > 0)
        patience = std::chrono::seconds(given);
    for (const QDeadlineTimer deadline(patience); !condition(); QThread::msleep(10)) {
        if (deadline.hasExpired())
            fail(fill("Waited in vain for: %1", what));
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QString sourcePath(const QString &relative)
{
    return HOSTLER_SOURCE_DIR "/" + relative;
}

QString contentOf(const QString &path)
{
    const auto bytes = readFile(path);
    return bytes ? QString::fromUtf8(*bytes) : QString();
}

void writeFile(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly)
        || file.write(content) != content.size())
        fail("Cannot write " + path);
}

bool isAlive(qint64 pid)
{
    const QString stat = contentOf(fill("/proc/%1/stat", pid));
    return !stat.isEmpty() && !stat.section(") ", -1).startsWith(u'Z');
}

void sendSignal(qint64 pid, int number)
{
    if (pid <= 1 || ::kill(static_cast<pid_t>(pid), number) != 0)
        fail(fill("Cannot signal process %1.", pid));
}

qint64 processFigure(qint64 pid, const QString &field)
{
    const auto match =
        QRegularExpression(fill(R"(\n%1:\s*(\d+))", field)).match(contentOf(fill("/proc/%1/status", pid)));
    if (!match.hasMatch())
        fail(fill("Process %1 has no %2.", pid, field));
    return match.captured(1).toLongLong();
}

Sandbox::Sandbox(const QString &parentFolder)
    : m_folder(parentFolder + "/hostler-test-XXXXXX")
    , m_root(resolvedPath(m_folder.path()))
{
    for (const char *folder : {"home", "bin", "agent", "tmp"})
        QDir().mkpath(path(folder));
    for (const char *name : {"git",
                             "git-lfs",
                             "git-upload-pack",
                             "git-receive-pack",
                             "sh",
                             "bash",
                             "env",
                             "sed",
                             "basename",
                             "dirname",
                             "uname",
                             "expr",
                             "tr",
                             "cat",
                             "ls",
                             "mkdir",
                             "rm",
                             "mv",
                             "ln",
                             "touch",
                             "sleep",
                             "grep",
                             "date",
                             "chmod"}) {
        if (const QString program = QStandardPaths::findExecutable(name); !program.isEmpty())
            link(name, program);
    }
    link("python3", "/usr/bin/python3"); // Not a version manager's shim, which needs the user's environment.
    for (const char *name : {"claude", "codex", "fake-agent"})
        link(name, siblingProgram("fake-agent"));

    // A real login shell would put the machine's own folders on PATH.
    writeFile(path("shell/bash"), "#!/bin/sh\nexec /bin/bash --noprofile --norc \"$@\"\n");
    QFile::setPermissions(path("shell/bash"), QFile::ReadOwner | QFile::ExeOwner);

    const QString reports = "log_path=" + path("agent/sanitizer");
    const std::map<QString, QString> variables{
        {"HOME", path("home")},
        {"PATH", path("bin")},
        {"SHELL", path("shell/bash")},
        {"TMPDIR", path("tmp")},
        {"LANG", "C.UTF-8"},
        {"TZ", "UTC"},
        {"GIT_CONFIG_NOSYSTEM", "1"},
        {"DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + path("system-bus")},
        {kMarker, m_root},
        {"FAKE_AGENT_DIR", path("agent")},
        {"ASAN_OPTIONS", reports},
        {"UBSAN_OPTIONS", reports},
        {"TSAN_OPTIONS", reports},
        {"QT_QPA_PLATFORM", "offscreen"},
        {"GIT_CEILING_DIRECTORIES", QFileInfo(m_root).path()},
    };
    for (const auto &[name, value] : variables)
        environment.set(name, value);
    writeFile(path("home/.gitconfig"), "[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n");
    must(makePrivateFolder(profile().folder()));
    writeFile(profile().configFile(),
              "default_tool = \"plain\"\n\n[tools.plain]\ncommand = [\"fake-agent\", \"{prompt}\"]\n");
    makeRepository(repo());
}

Sandbox::~Sandbox()
{
    platform::endMarkedProcesses(fill("%1=%2", kMarker, m_root).toStdString(), 200ms, {});
    std::ignore = removeAll(m_root);
}

void Sandbox::link(const QString &name, const QString &program) const
{
    QFile::remove(path("bin/" + name));
    if (!QFile::exists(program) || !QFile::link(program, path("bin/" + name)))
        fail(fill("Cannot link %1 to \"%2\". Has tests/run.sh installed it?", name, program));
}

std::unique_ptr<QProcess> Sandbox::start(const QString &program, const QStringList &arguments,
                                         const QString &folder) const
{
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment.forProcess());
    process->setWorkingDirectory(folder.isEmpty() ? repo() : folder);
    process->start(environment.findProgram(program).value_or(siblingProgram(program)), arguments);
    if (!process->waitForStarted())
        fail(fill("Cannot start %1: %2", program, process->errorString()));
    return process;
}

Output Sandbox::finish(QProcess &process, const QByteArray &input)
{
    process.write(input);
    process.closeWriteChannel();
    if (process.state() != QProcess::NotRunning
        && !process.waitForFinished(std::chrono::milliseconds(kPatience).count()))
        fail(fill("%1 did not end:\n%2", process.arguments().join(u' ').left(200), process.readAllStandardError()));
    return {.exitCode = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            .out = QString::fromUtf8(process.readAllStandardOutput()),
            .errors = QString::fromUtf8(process.readAllStandardError())};
}

Output Sandbox::hostler(const QStringList &arguments, const QByteArray &input) const
{
    return finish(*start("hostler", arguments), input);
}

QString Sandbox::ok(const QStringList &arguments) const
{
    return checked(hostler(arguments), arguments);
}

QString Sandbox::git(const QStringList &arguments, const QString &folder) const
{
    return checked(finish(*start("git", arguments, folder)), arguments);
}

void Sandbox::makeRepository(const QString &folder) const
{
    git({"init", "--quiet", folder}, m_root);
    commitFile(folder, "README", "one\ntwo\nthree\n");
}

void Sandbox::commitFile(const QString &folder, const QString &name, const QByteArray &content) const
{
    writeFile(folder + u'/' + name, content);
    git({"add", name}, folder);
    git({"commit", "--quiet", "--message", "Change " + name}, folder);
}

QString Sandbox::script(const QStringList &steps)
{
    return "do " + steps.join("\ndo ");
}

QString Sandbox::submit(const QStringList &steps, const QString &tool) const
{
    return ok({"run", "--detach", "--tool", tool, script(steps)});
}

TaskDetails Sandbox::show(const QString &task) const
{
    return must(decodeRecord<TaskDetails>(ok({"task", "show", task, "--json"}).toUtf8()));
}

TaskDetails Sandbox::awaitEnd(const QString &task) const
{
    TaskDetails details;
    await("the task's end", [&] { return (details = show(task)).task.isFinished(); });
    return details;
}

std::vector<Event> Sandbox::events(const QString &task) const
{
    std::vector<Event> all;
    for (const QByteArray &line : ok({"task", "logs", task, "--json"}).toUtf8().split('\n'))
        all.push_back(must(decodeRecord<Event>(line)));
    return all;
}

QStringList Sandbox::said(const QString &task) const
{
    QString text;
    for (const Event &event : events(task)) {
        if (event.kind == EventKind::Output || event.kind == EventKind::Text)
            text += event.kind == EventKind::Text ? event.text + u'\n' : event.text;
    }
    return text.split(u'\n', Qt::SkipEmptyParts);
}

EngineStatus Sandbox::status() const
{
    return must(decodeRecord<EngineStatus>(hostler({"daemon", "status", "--json"}).out.toUtf8()));
}

void Sandbox::killEngine() const
{
    const qint64 pid = must(status().pid);
    sendSignal(pid, SIGKILL);
    await("the engine's death", [pid] { return !isAlive(pid); });
}

void Sandbox::open(const QString &gate) const
{
    writeFile(path("agent/" + gate), {});
}

std::vector<QJsonObject> Sandbox::records(const QString &file) const
{
    std::vector<QJsonObject> all;
    for (const QString &line : contentOf(path("agent/" + file)).split(u'\n', Qt::SkipEmptyParts))
        all.push_back(QJsonDocument::fromJson(line.toUtf8()).object());
    return all;
}

QJsonObject Sandbox::awaitRecords(const QString &file, std::size_t count) const
{
    await(qPrintable(file), [&] { return records(file).size() >= count; });
    return records(file).back();
}

QString Sandbox::runFolder() const
{
    return profile().runsFolder() + u'/' + status().runs.at(0).id.text;
}

} // namespace hostler::test
