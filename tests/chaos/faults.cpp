#include "tests/chaos/faults.h"

#include "control/engine_starter.h"
#include "core/files.h"

#include <QDir>
#include <QStorageInfo>

#include <csignal>
#include <filesystem>

#include <sched.h>
#include <sys/mount.h>

namespace hostler::test {
namespace {

using Role = BoxProcess::Role;

constexpr const char *kRoomyDisk = "size=4g";

Role roleOf(const QString &command, const QString &variables)
{
    if (command.section(u' ', 0, 1).contains(u"hostler-keeper"))
        return Role::Keeper;
    if (variables.contains(u"HOSTLER_RUN_ID="))
        return Role::OfRun;
    return command.contains(QLatin1StringView(kServeArgument)) ? Role::Engine : Role::Other;
}

} // namespace

std::vector<BoxProcess> processesOf(const Sandbox &box)
{
    std::vector<BoxProcess> found;
    for (const QString &pid : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        const QString command = contentOf("/proc/" + pid + "/cmdline").replace(u'\0', u' ');
        const QString variables = contentOf("/proc/" + pid + "/environ");
        if ((command + variables).contains(box.path("")))
            found.push_back(
                {.pid = pid.toLongLong(), .role = roleOf(command, variables), .command = command.left(200)});
    }
    return found;
}

SmallDisk::SmallDisk(const QString &folder)
    : m_folder(folder.toUtf8())
{
    if (::unshare(CLONE_NEWNS) != 0 || ::mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0)
        return;
    const std::string aside = m_folder.toStdString() + ".aside";
    std::filesystem::copy(m_folder.toStdString(), aside, std::filesystem::copy_options::recursive);
    m_exists = ::mount("disk", m_folder.constData(), "tmpfs", 0, kRoomyDisk) == 0;
    if (m_exists)
        std::filesystem::copy(aside, m_folder.toStdString(), std::filesystem::copy_options::recursive);
}

SmallDisk::~SmallDisk()
{
    if (m_exists)
        ::umount2(m_folder.constData(), MNT_DETACH);
}

void SmallDisk::fill() const
{
    // It cannot shrink below what it holds, and that changes.
    for (bool isFull = false; !isFull;) {
        const QStorageInfo disk(QString::fromUtf8(m_folder));
        const QByteArray size = "size=" + QByteArray::number(disk.bytesTotal() - disk.bytesFree());
        isFull = ::mount(nullptr, m_folder.constData(), nullptr, MS_REMOUNT, size.constData()) == 0;
    }
}

void SmallDisk::makeRoom() const
{
    if (::mount(nullptr, m_folder.constData(), nullptr, MS_REMOUNT, kRoomyDisk) != 0)
        must(Result<void>(failure("The disk cannot grow again.")));
}

Faults::Faults(Setting setting, unsigned seed)
    : m_setting(std::move(setting))
    , m_random(seed)
{
}

std::optional<Faults::Mend> Faults::signalOne(Role role, int number)
{
    std::vector<BoxProcess> all = processesOf(m_setting.box);
    std::erase_if(all, [role](const BoxProcess &process) { return process.role != role; });
    if (all.empty())
        return std::nullopt;
    const auto pid = static_cast<pid_t>(all[below(all.size())].pid);
    ::kill(pid, number);
    return [this, pid] {
        if (std::ranges::count(processesOf(m_setting.box), pid, &BoxProcess::pid) > 0)
            ::kill(pid, SIGCONT);
    };
}

std::optional<Faults::Mend> Faults::inflict(const QString &kind)
{
    const Sandbox &box = m_setting.box;
    const auto type = [this, &box](const QStringList &arguments) {
        std::erase_if(m_commands, [](const auto &command) { return command->state() == QProcess::NotRunning; });
        m_commands.push_back(box.start("hostler", arguments));
    };
    if (kind == u"engine killed")
        return signalOne(Role::Engine, SIGKILL) ? std::optional<Mend>([type] { type({"task", "list"}); })
                                                : std::nullopt;
    if (kind == u"keeper killed")
        return signalOne(Role::Keeper, SIGKILL);
    if (kind.endsWith(u"frozen"))
        return signalOne(kind == u"engine frozen"   ? Role::Engine
                         : kind == u"keeper frozen" ? Role::Keeper
                                                    : Role::OfRun,
                         SIGSTOP);
    if (kind == u"Multica away") {
        writeFile(box.path("agent/down"), {});
        return [&box] { QFile::remove(box.path("agent/down")); };
    }
    if (kind == u"Griglia away") {
        QFile::rename(m_setting.artisan, m_setting.artisan + ".away");
        return [artisan = m_setting.artisan] { QFile::rename(artisan + ".away", artisan); };
    }
    if (kind == u"disk full") {
        if (!m_setting.disk.exists())
            return std::nullopt;
        m_setting.disk.fill();
        return [this] { m_setting.disk.makeRoom(); };
    }
    if (kind == u"messages' answer lost")
        must(replaceFile(box.path("agent/lose"), "/messages"));
    else if (kind == u"answer lost")
        must(replaceFile(box.path("agent/lose"), m_setting.calls[qsizetype(below(m_setting.calls.size()))].toUtf8()));
    else
        type({"daemon", kind});
    return [] {};
}

void Faults::advance()
{
    for (auto fault = m_lasting.begin(); fault != m_lasting.end();) {
        if (!fault->second.end.hasExpired()) {
            ++fault;
            continue;
        }
        fault->second.mend();
        fault = m_lasting.erase(fault);
    }
    if (!m_next.hasExpired())
        return;
    // As cards, so that a short run has each.
    if (m_deck.isEmpty()) {
        m_deck = {"engine killed",         "keeper killed", "engine frozen", "keeper frozen",
                  "agent frozen",          "Multica away",  "Griglia away",  "answer lost",
                  "messages' answer lost", "disk full",     "restart",       "clean"};
        std::ranges::shuffle(m_deck, m_random);
    }
    const QString kind = m_deck.takeLast();
    m_next.setRemainingTime(qint64(below(1000)));
    const QDeadlineTimer end(qint64(below(1500)));
    if (auto mend = m_lasting.contains(kind) ? std::nullopt : inflict(kind)) {
        m_lasting.emplace(kind, Lasting{.end = end, .mend = std::move(*mend)});
        ++m_counts[kind];
    }
}

void Faults::mendAll()
{
    for (const auto &[kind, fault] : std::exchange(m_lasting, {}))
        fault.mend();
    for (const auto &command : std::exchange(m_commands, {}))
        Sandbox::finish(*command);
}

QString Faults::summary() const
{
    QStringList parts;
    for (const auto &[kind, count] : m_counts)
        parts << fill("%1: %2", kind, count);
    return parts.join(", ");
}

} // namespace hostler::test
