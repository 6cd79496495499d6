#include "confinement/sandbox.h"

#include "core/files.h"
#include "core/process.h"
#include "platform/confinement.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLibraryInfo>

#include <filesystem>
#include <mutex>

namespace hostler {
namespace {

constexpr int kMostLinks = 40;
/// These live in memory.
constexpr const char *kLargestTemporaryFolder = "2147483648";

Result<void> trySandbox(const QString &program)
{
    const QString keeper = siblingProgram("hostler-keeper");
    SandboxView view;
    HOSTLER_LET(tried, runProcess({.program = program,
                                   .arguments = view.arguments() + QStringList{"--", keeper, "--version"},
                                   .timeout = std::chrono::seconds(10)}));
    if (tried.exitCode != 0)
        return failure("bubblewrap cannot make a sandbox here. It needs version 0.7 and user namespaces. %1",
                       headline(tried.errors, 300));
    return {};
}

} // namespace

Result<QString> findSandbox(const Environment &environment)
{
    if (!platform::hasConfinement())
        return failure("Only Linux can confine a run.");
    const auto program = environment.findProgram("bwrap");
    if (!program)
        return failure("bubblewrap is not on PATH. Install the package bubblewrap.");
    static std::mutex guard;
    static std::map<QString, std::pair<Result<void>, QDeadlineTimer>> tried;
    const std::scoped_lock lock(guard);
    auto &[outcome, validity] = tried[*program];
    if (validity.hasExpired()) {
        outcome = trySandbox(*program);
        validity = outcome ? QDeadlineTimer(QDeadlineTimer::Forever) : QDeadlineTimer(std::chrono::minutes(1));
    }
    return outcome ? Result<QString>(*program) : outcome.error();
}

SandboxView::SandboxView()
{
    for (const char *path : {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/sys", "/snap",
                             "/nix/store", "/gnu/store", "/run/current-system", "/home/linuxbrew/.linuxbrew",
                             "/var/lib/ca-certificates", "/etc/resolv.conf"})
        addReadable(path);
    // Hostler's own programs work inside too.
    addReadable(QFileInfo(siblingProgram("hostler")).path());
    addReadable(QLibraryInfo::path(QLibraryInfo::PluginsPath));
    for (const std::string &folder : platform::libraryFolders())
        addReadable(QString::fromStdString(folder));
    if (platform::isSuperuser()) {
        for (const char *path : {"/etc/shadow", "/etc/shadow-", "/etc/gshadow", "/etc/gshadow-", "/etc/ssh",
                                 "/etc/ssl/private", "/etc/letsencrypt", "/etc/apt/auth.conf.d", "/etc/NetworkManager"})
            hide(path);
    }
}

QString SandboxView::follow(const QString &path)
{
    if (QDir::isRelativePath(path))
        return {};
    QString reached;
    QStringList rest = path.split(u'/', Qt::SkipEmptyParts);
    for (int links = 0; !rest.isEmpty() && links < kMostLinks;) {
        const QString name = rest.takeFirst();
        const QString next = name == u".."  ? reached.left(reached.lastIndexOf(u'/'))
                             : name == u"." ? reached
                                            : reached + u'/' + name;
        std::error_code isNoLink;
        const QString target =
            QString::fromStdString(std::filesystem::read_symlink(next.toStdString(), isNoLink).string());
        if (isNoLink) {
            reached = next;
            continue;
        }
        ++links;
        m_links[next] = target;
        rest = target.split(u'/', Qt::SkipEmptyParts) + rest;
        if (target.startsWith(u'/'))
            reached.clear();
    }
    return rest.isEmpty() && QFileInfo::exists(reached) ? reached : QString();
}

bool SandboxView::isShown(const QString &path) const
{
    for (QString above = path; above.contains(u'/');) {
        above.truncate(above.lastIndexOf(u'/'));
        if (const auto found = m_mounts.find(above); found != m_mounts.end())
            return found->second.access != Access::Hidden;
    }
    return false;
}

void SandboxView::addReadable(const QString &path)
{
    if (const QString real = QFileInfo::exists(path) ? follow(path) : QString(); !real.isEmpty())
        m_mounts.try_emplace(real, Mount{Access::Readable, real});
}

void SandboxView::addProgram(const QString &path)
{
    const QString real = follow(path);
    const QString modules = "/node_modules";
    const qsizetype package = real.indexOf(modules + u'/');
    addReadable(package < 0 ? real : real.left(package) + modules);
}

void SandboxView::addWritable(const QString &folder)
{
    if (const QString real = follow(folder); !real.isEmpty())
        m_mounts.insert_or_assign(real, Mount{Access::Writable, real});
}

void SandboxView::cover(const QString &covered, const QString &file)
{
    m_mounts.insert_or_assign(resolvedPath(covered), Mount{Access::Readable, file});
}

void SandboxView::hide(const QString &path)
{
    // A service may have either as its home.
    if (const QString real = resolvedPath(path); QFileInfo::exists(real) && real != u"/" && real != u"/tmp")
        m_mounts.insert_or_assign(real, Mount{Access::Hidden, {}});
}

QStringList SandboxView::arguments() const
{
    QStringList words{"--unshare-user", "--unshare-pid", "--unshare-ipc", "--unshare-cgroup-try", "--new-session"};
    words << "--as-pid-1" << "--cap-drop" << "ALL" << "--proc" << "/proc" << "--dev" << "/dev";
    // Root could make no sandbox of its own in there, as Codex does.
    if (platform::isSuperuser())
        words << "--uid" << "1000" << "--gid" << "1000";
    for (const char *folder : {"/tmp", "/var/tmp", "/dev/shm"})
        words << "--size" << kLargestTemporaryFolder << "--tmpfs" << folder;
    QStringList sealed{"/", "/dev"};
    for (const auto &[path, mount] : m_mounts) {
        if (mount.access == Access::Writable) {
            words << "--bind" << path << path;
        } else if (mount.access == Access::Readable) {
            if (mount.source != path || !isShown(path))
                words << "--ro-bind" << mount.source << path;
        } else if (QFileInfo(path).isDir()) {
            words << "--tmpfs" << path;
            sealed << path;
        } else if (isShown(path)) {
            words << "--ro-bind" << "/dev/null" << path;
        }
    }
    for (const auto &[link, target] : m_links) {
        if (!isShown(link))
            words << "--symlink" << target << link;
    }
    for (const QString &folder : std::as_const(sealed))
        words << "--remount-ro" << folder;
    return words;
}

} // namespace hostler
