#include "tools/shell_path.h"

#include "core/files.h"
#include "core/log.h"
#include "core/process.h"

#include <QDir>

namespace hostler {
namespace {

using namespace std::chrono_literals;

QString fingerprintOfShellFiles(const Environment &environment)
{
    QString fingerprint;
    for (const char *name : {".profile", ".bash_profile", ".bash_login", ".bashrc", ".zshenv", ".zprofile", ".zshrc",
                             ".config/fish/config.fish", ".config/fish/fish_variables", ".config/fish/conf.d"}) {
        const QFileInfo file(environment.home() + u'/' + name);
        fingerprint += fill("%1 %2\n", file.size(), file.lastModified().toMSecsSinceEpoch());
    }
    return fingerprint;
}

/// Shells spell their PATH in different ways, but they all export it alike, and know single quotes.
Result<QStringList> foldersOf(const QString &shell, const QStringList &options, const std::stop_token &stop)
{
    const Environment environment = Environment::current();
    HOSTLER_LET(answer, runProcess({.program = shell,
                                    .arguments = options + QStringList{"-c", R"(/bin/sh -c 'echo; echo "PATH=$PATH"')"},
                                    .folder = environment.home(),
                                    .environment = environment,
                                    .timeout = 2min,
                                    .largestOutput = 1 << 20,
                                    .stop = stop}));
    const QString output = QString::fromUtf8(answer.output);
    if (!output.contains(u"\nPATH="))
        return failure("%1 did not tell its PATH.", shell);
    return output.section("\nPATH=", -1).section(u'\n', 0, 0).split(u':', Qt::SkipEmptyParts);
}

} // namespace

ShellPath::ShellPath(const Profile &profile, LiveSettings &settings, Workers &workers)
    : m_file(profile.shellPathFile())
    , m_settings(settings)
    , m_workers(workers)
    , m_folders(QString::fromUtf8(readFile(m_file).valueOr({})).split(u'\n', Qt::SkipEmptyParts))
{
    m_settings.setShellPath(m_folders);
    // What hangs is most often in the part for people.
    m_slowShell.setSingleShot(true);
    m_slowShell.callOnTimeout(this, [this] { ask(Mode::LoginOnly); });
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout(this, &ShellPath::settle);
}

ShellPath::~ShellPath()
{
    m_stop.request_stop();
}

void ShellPath::refresh()
{
    const Environment environment = Environment::current();
    const QString shell = environment.value("SHELL");
    if (!QDir::isAbsolutePath(shell) || !QFileInfo(shell).isExecutable())
        return;
    if (const QString now = fingerprintOfShellFiles(environment); std::exchange(m_fingerprint, now) == now)
        return;
    m_shell = shell;
    std::exchange(m_stop, std::stop_source()).request_stop();
    m_slowShell.start(3s);
    m_patience.start(20s);
    ask(Mode::Interactive);
}

void ShellPath::ask(Mode mode)
{
    const QStringList options = mode == Mode::Interactive ? QStringList{"-l", "-i"} : QStringList{"-l"};
    const std::stop_token stop = m_stop.get_token();
    m_workers.run(
        this, [shell = m_shell, options, stop] { return foldersOf(shell, options, stop); },
        [this, mode, stop](const Result<QStringList> &folders) {
            if (stop.stop_requested())
                return;
            if (folders)
                adopt(mode == Mode::Interactive ? *folders : m_folders + *folders);
            else
                logWarning("tools", "%1 Tools that only it puts on PATH may not be found.", folders.error().message);
            if (!folders && m_slowShell.isActive())
                m_slowShell.start(0);
            else
                settle();
        });
}

void ShellPath::adopt(const QStringList &folders)
{
    QStringList fresh = folders;
    fresh.removeDuplicates();
    fresh.removeIf(QDir::isRelativePath);
    if (std::exchange(m_folders, fresh) == fresh)
        return;
    std::ignore = replaceFile(m_file, fresh.join(u'\n').toUtf8());
    m_settings.setShellPath(fresh);
}

void ShellPath::settle()
{
    m_slowShell.stop();
    m_patience.stop();
    emit settled();
}

} // namespace hostler
