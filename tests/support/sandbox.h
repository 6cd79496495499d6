#pragma once

#include "control/api.h"
#include "core/json.h"
#include "core/profile.h"

#include <QProcess>
#include <QTemporaryDir>

#include <stdexcept>

namespace hostler::test {

/// Throws on an error, which fails the test or the benchmark with its message.
inline void must(const Result<void> &result)
{
    if (!result)
        throw std::runtime_error(result.error().message.toStdString());
}

template <typename T>
T must(Result<T> result)
    requires(!std::is_void_v<T>)
{
    if (!result)
        must(Result<void>(result.error()));
    return std::move(*result);
}

template <typename T>
T must(std::optional<T> value)
{
    if (!value)
        throw std::runtime_error("A value is missing.");
    return std::move(*value);
}

/// Long, because it is only ever reached by a test that fails.
inline constexpr std::chrono::seconds kPatience{60};

/// Waits for the condition, and throws if it does not come.
void await(const char *what, const std::function<bool()> &condition, std::chrono::seconds patience = kPatience);

QString sourcePath(const QString &relative);
QString contentOf(const QString &path);
void writeFile(const QString &path, const QByteArray &content);
bool isAlive(qint64 pid);
void sendSignal(qint64 pid, int number);
/// A field of /proc/PID/status that is a number, such as RssAnon.
qint64 processFigure(qint64 pid, const QString &field);

struct Output {
    int exitCode = -1;
    QString out;
    QString errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// A home folder, a PATH and a git repository of its own, with the built programs to run in it.
/// Its PATH holds only links that it made, so no AI tool of this machine can be found. `claude` and `codex` are the
/// fake agent, and so is the template tool `plain`, which is the default.
class Sandbox {
public:
    explicit Sandbox(const QString &parentFolder = QDir::tempPath());
    Sandbox(const Sandbox &) = delete;
    Sandbox &operator=(const Sandbox &) = delete;
    /// Ends every process that was started in it.
    virtual ~Sandbox();

    QString path(const QString &relative) const { return m_root + u'/' + relative; }
    QString repo() const { return path("project"); }
    Profile profile() const { return must(Profile::named({}, environment)); }
    void link(const QString &name, const QString &program) const;

    std::unique_ptr<QProcess> start(const QString &program, const QStringList &arguments,
                                    const QString &folder = {}) const;
    static Output finish(QProcess &process, const QByteArray &input = {});
    Output hostler(const QStringList &arguments, const QByteArray &input = {}) const;
    /// Throws unless it exits with 0. Returns its trimmed output.
    QString ok(const QStringList &arguments) const;
    QString git(const QStringList &arguments, const QString &folder = {}) const;
    void makeRepository(const QString &folder) const;
    void commitFile(const QString &folder, const QString &name, const QByteArray &content) const;

    /// Each step becomes a line "do STEP" of the fake agent's script.
    static QString script(const QStringList &steps);
    QString submit(const QStringList &steps, const QString &tool = "plain") const;
    TaskDetails show(const QString &task) const;
    TaskDetails awaitEnd(const QString &task) const;
    TaskDetails complete(const QStringList &steps, const QString &tool = "plain") const
    {
        return awaitEnd(submit(steps, tool));
    }
    std::vector<Event> events(const QString &task) const;
    /// The agent's own words, one line each.
    QStringList said(const QString &task) const;

    EngineStatus status() const;
    void killEngine() const;

    void open(const QString &gate) const;
    std::vector<QJsonObject> records(const QString &file) const;
    /// Returns the last of them.
    QJsonObject awaitRecords(const QString &file, std::size_t count = 1) const;
    /// The folder of the one live run.
    QString runFolder() const;

    Environment environment;

private:
    QTemporaryDir m_folder;
    QString m_root;
};

} // namespace hostler::test
