#include "worksite/git.h"

#include "core/files.h"
#include "core/secrets.h"
#include "platform/files.h"

#include <QDir>

#include <map>

#include <condition_variable>
#include <mutex>
#include <set>

namespace hostler {
namespace {

struct Locks {
    std::mutex mutex;
    std::condition_variable released;
    std::set<QString> held;
};

Locks &locks()
{
    static Locks all;
    return all;
}

} // namespace
namespace {

using namespace std::chrono_literals;

/// A checkout may download submodules and LFS files. Cancelling the task ends it sooner.
constexpr auto kLongestCall = 1h;

} // namespace

Environment withoutRepositoryVariables(Environment environment)
{
    for (const char *name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY",
                             "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_PREFIX", "GIT_NAMESPACE", "GIT_QUARANTINE_PATH"})
        environment.remove(name);
    return environment;
}

Result<Git> Git::find(const Environment &environment, const std::stop_token &stop)
{
    const auto program = environment.findProgram("git");
    if (!program)
        return failure("git is not on PATH. Install it, version 2.38 or later.");
    Git git;
    git.m_call = {.program = *program,
                  .environment = withoutRepositoryVariables(environment),
                  .timeout = kLongestCall,
                  .stop = stop};
    return git.withVariable("GIT_TERMINAL_PROMPT", "0")
        .withConfig("core.hooksPath", QString::fromStdString(platform::pathOfNoFolder()))
        .withConfig("core.fsmonitor", "false")
        .withConfig("maintenance.auto", "false");
}

Git Git::in(const QString &folder) const
{
    Git git = *this;
    git.m_call.folder = folder;
    return git;
}

Git Git::withVariable(const QString &name, const QString &value) const
{
    Git git = *this;
    git.m_call.environment.set(name, value);
    return git;
}

Git Git::withSilenceLimit(std::optional<std::chrono::milliseconds> limit) const
{
    Git git = *this;
    git.m_call.silenceLimit = limit;
    return git;
}

Git Git::outlivingUs(const QString &errorsFile) const
{
    Git git = *this;
    git.m_call.errorsFile = errorsFile;
    return git;
}

Git Git::withConfig(const QString &key, const QString &value) const
{
    // Not `git -c`, which cannot take a key that holds "=".
    const int index = m_call.environment.value("GIT_CONFIG_COUNT").toInt();
    return withVariable(fill("GIT_CONFIG_KEY_%1", index), key)
        .withVariable(fill("GIT_CONFIG_VALUE_%1", index), value)
        .withVariable("GIT_CONFIG_COUNT", QString::number(index + 1));
}

Result<ProcessOutput> Git::attempt(const QStringList &arguments, const QByteArray &input) const
{
    if (!QFileInfo(m_call.folder).isDir())
        return failure("The folder %1 does not exist. If it was moved, move it back.", m_call.folder);
    ProcessCall call = m_call;
    call.arguments = arguments;
    call.input = input;
    return runProcess(call);
}

Error Git::failureOf(const QStringList &arguments, const ProcessOutput &output) const
{
    const QString words = output.errors.isEmpty() ? fill("exit code %1", output.exitCode) : output.errors;
    return failure("git %1 failed in %2: %3", arguments.first(), m_call.folder,
                   abridged(Secrets::in(m_call.environment).masked(words), 2000));
}

Result<QByteArray> Git::run(const QStringList &arguments, const QByteArray &input) const
{
    HOSTLER_LET(result, attempt(arguments, input));
    if (result.exitCode != 0)
        return failureOf(arguments, result);
    return result.output;
}

Result<QString> Git::text(const QStringList &arguments, const QByteArray &input) const
{
    HOSTLER_LET(output, run(arguments, input));
    return QString::fromUtf8(output.endsWith('\n') ? output.chopped(1) : output);
}

Result<QByteArrayList> Git::items(const QStringList &arguments) const
{
    HOSTLER_LET(output, run(arguments));
    return output.isEmpty() ? QByteArrayList() : output.chopped(1).split('\0');
}

Result<bool> Git::holds(const QStringList &arguments) const
{
    HOSTLER_LET(result, attempt(arguments));
    if (result.exitCode > 1)
        return failureOf(arguments, result);
    return result.exitCode == 0;
}

Result<bool> Git::isAncestor(const QString &older, const QString &newer) const
{
    return holds({"merge-base", "--is-ancestor", older, newer});
}

Result<std::optional<QString>> Git::resolve(const QString &revision) const
{
    const QStringList arguments{"rev-parse", "--quiet", "--verify", "--end-of-options", revision};
    HOSTLER_LET(result, attempt(arguments));
    if (result.exitCode > 1)
        return failureOf(arguments, result);
    return result.exitCode == 0 ? std::optional(QString::fromUtf8(result.output.trimmed())) : std::nullopt;
}

RepositoryLock::RepositoryLock(const QString &gitFolder)
    : m_folder(resolvedPath(gitFolder))
{
    Locks &all = locks();
    std::unique_lock guard(all.mutex);
    all.released.wait(guard, [&] { return all.held.insert(m_folder).second; });
}

RepositoryLock::~RepositoryLock()
{
    Locks &all = locks();
    const std::scoped_lock guard(all.mutex);
    all.held.erase(m_folder);
    all.released.notify_all();
}

Result<void> renameFolder(const QString &from, const QString &to)
{
    return QDir().rename(from, to) ? Result<void>() : failure("Cannot rename %1 to %2.", from, to);
}

Result<void> copyIndex(const QString &from, const QString &to)
{
    // Git rereads the files that are as new as the index. A fresh time on the copy would hide their changes.
    const QDateTime written = QFileInfo(from).lastModified();
    QFile copy(to);
    if (!QFile::copy(from, to) || !copy.open(QIODevice::Append)
        || !copy.setFileTime(written, QFile::FileModificationTime))
        return failure("Cannot copy %1 to %2. Check that the disk has room.", from, to);
    return {};
}

QByteArray gitSetting(const QString &key, const QString &value)
{
    const auto quoted = [](QString text) {
        return u'"' + text.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n") + u'"';
    };
    const QString subsection = key.section(u'.', 1, -2);
    return fill("[%1%2]\n\t%3 = %4\n", key.section(u'.', 0, 0),
                key.count(u'.') < 2 ? QString() : u' ' + quoted(subsection), key.section(u'.', -1), quoted(value))
        .toUtf8();
}

QString pointerIn(const QString &path, const QByteArray &prefix)
{
    constexpr qint64 longest = 4096;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const QByteArray line = file.readLine(longest);
    if (!line.startsWith(prefix) || !line.endsWith('\n'))
        return {};
    return resolvedPath(
        QFileInfo(path).dir().absoluteFilePath(QString::fromUtf8(line.sliced(prefix.size()).chopped(1))));
}

QString someOf(const QStringList &paths)
{
    constexpr qsizetype shown = 8;
    return paths.size() <= shown ? paths.join(", ")
                                 : fill("%1 and %2 more", paths.first(shown).join(", "), paths.size() - shown);
}

QStringList asPaths(const QByteArrayList &items)
{
    QStringList paths;
    for (const QByteArray &item : items)
        paths << QString::fromUtf8(item);
    return paths;
}

bool isInMerge(const QString &gitFolder)
{
    // Not CHERRY_PICK_HEAD, which git cannot remove inside Codex's sandbox.
    return std::ranges::any_of(std::array{"/MERGE_HEAD", "/rebase-merge", "/rebase-apply"},
                               [&](const char *sign) { return QFile::exists(gitFolder + sign); });
}

} // namespace hostler
