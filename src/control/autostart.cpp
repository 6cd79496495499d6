#include "control/autostart.h"

#include "control/engine_starter.h"
#include "core/files.h"
#include "core/json.h"
#include "core/process.h"
#include "core/updater.h"
#include "platform/this_process.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>

namespace hostler {
namespace {

using namespace std::chrono_literals;
using platform::AutostartEntry;

Result<void> write(const AutostartEntry &entry)
{
    const std::error_code error = platform::writeAutostartEntry(entry);
    return error ? failure("Cannot write %1: %2.", entry.place, causeOf(error)) : Result<void>();
}

Result<void> erase(const AutostartEntry &entry)
{
    const std::error_code error = platform::removeAutostartEntry(entry.place);
    return error ? failure("Cannot remove %1: %2.", entry.place, causeOf(error)) : Result<void>();
}

void check(const AutostartEntry &entry, AutostartStatus &status)
{
    status.entries << entry.place;
    const auto found = platform::readAutostartEntry(entry.place);
    if (!found)
        status.problems.push_back(phrase("The entry %1 is missing.", entry.place));
    else if (*found != entry.content)
        status.problems.push_back(phrase("The entry %1 has been changed.", entry.place));
}

} // namespace

/// What was enabled. The entries follow from it.
struct Autostart::Record {
    int format = 1;
    QString engine;
    QString tray;
    QString configHome;
    QString searchPath;
    bool startsEngine = false;
    bool startsTray = false;

    static void fields(auto &self, auto &&field)
    {
        field("format", self.format);
        field("engine", self.engine);
        field("tray", self.tray);
        field("config_home", self.configHome);
        field("path", self.searchPath);
        field("starts_engine", self.startsEngine);
        field("starts_tray", self.startsTray);
    }

    static Record of(const Environment &caller)
    {
        const QString configHome = caller.value("XDG_CONFIG_HOME");
        return {.engine = stableProgram("hostler"),
                .tray = stableProgram("hostler-tray"),
                .configHome = configHome.isEmpty() ? caller.home() + "/.config" : configHome,
                .searchPath = caller.value("PATH")};
    }
};

Autostart::Autostart(Profile profile, Environment caller)
    : m_profile(std::move(profile))
    , m_caller(std::move(caller))
{
}

Result<Profile> Autostart::adoptProfile(const QString &home, const QString &name)
{
    qputenv("HOSTLER_HOME", home.toUtf8());
    HOSTLER_LET(profile, Profile::named(name, Environment::current()));
    if (const auto recorded = Autostart(profile, {}).record())
        qputenv("PATH", recorded->searchPath.toUtf8());
    return profile;
}

std::optional<Autostart::Record> Autostart::record() const
{
    const auto recorded = decodeRecord<Record>(readFile(m_profile.autostartFile()).valueOr({}));
    return recorded ? std::optional(*recorded) : std::nullopt;
}

platform::AutostartScheme Autostart::schemeOf(const Record &record) const
{
    QStringList name{"hostler", m_profile.name()};
    if (m_profile.home() != m_caller.expandHome("~/.hostler"))
        name << digestOf(m_profile.home(), 8);
    name.removeAll(QString());
    const QStringList arguments{kAutostartArgument, m_profile.home(),
                                m_profile.name().isEmpty() ? QString("default") : m_profile.name()};
    return platform::autostartScheme({.name = name.join(u'-'),
                                      .home = m_caller.home(),
                                      .configHome = record.configHome,
                                      .engine = QStringList(record.engine) + arguments,
                                      .tray = QStringList(record.tray) + arguments});
}

Result<QString> Autostart::run(const QStringList &command) const
{
    const auto program = m_caller.findProgram(command.first());
    if (!program)
        return failure("%1 is not on PATH.", command.first());
    HOSTLER_LET(ended, runProcess({.program = *program, .arguments = command.sliced(1), .environment = m_caller}));
    const QString output = QString::fromUtf8(ended.output).trimmed();
    if (ended.exitCode != 0)
        return failure(
            "%1 says: %2.", command.first(),
            headline((ended.errors + u' ' + output).simplified(), 300).remove(QRegularExpression(R"(\.\z)")));
    return output;
}

Result<void> Autostart::enableService(const platform::AutostartScheme &scheme) const
{
    if (!scheme.service)
        return failure("This system has no services for users.");
    HOSTLER_TRY(write(*scheme.service));
    for (const QStringList &command : scheme.enable) {
        if (const auto done = run(command); !done) {
            // One that was there before may only be out of reach from this shell.
            if (!runsEngine())
                std::ignore = erase(*scheme.service);
            return done.error();
        }
    }
    return {};
}

Result<void> Autostart::enable() const
{
    Record fresh = Record::of(m_caller);
    if ((fresh.engine + m_profile.home()).contains(u'\n'))
        return failure("A path with a line break cannot be started by the system. Move Hostler, or its home.");
    const platform::AutostartScheme scheme = schemeOf(fresh);
    const Result<void> service = enableService(scheme);
    fresh.startsEngine = bool(service);
    // A repair over SSH must not take the tray from the desktop.
    fresh.startsTray = QFile::exists(fresh.tray) && (platform::hasDisplay() || record().value_or(Record()).startsTray);
    if (!service && (!fresh.startsTray || runsEngine())) {
        const bool hasManager = !scheme.enable.empty() && m_caller.findProgram(scheme.enable.front().first());
        return hasManager ? failure("The service cannot be enabled. %1 Log in as this user, not through su or sudo, "
                                    "and try again.",
                                    service.error())
                          : failure("The service cannot be enabled. %1 Have this system's own start-up run: %2",
                                    service.error(), m_profile.command("daemon start"));
    }
    HOSTLER_TRY(makePrivateFolder(m_profile.folder()));
    HOSTLER_TRY(replaceFile(m_profile.autostartFile(), encodeRecord(fresh), Durability::OnDisk));
    HOSTLER_TRY(fresh.startsTray ? write(scheme.tray) : erase(scheme.tray));
    // Not on a desktop, where the engine needs the keychain and the SSH agent of a login. The status tells if it fails.
    if (!fresh.startsTray && !scheme.startAtBoot.isEmpty())
        std::ignore = run(scheme.startAtBoot);
    return fresh.startsEngine && m_profile.isEngineWanted() ? runInTurn(scheme.restart) : Result<void>();
}

Result<void> Autostart::disable() const
{
    const platform::AutostartScheme scheme = schemeOf(record().value_or(Record::of(m_caller)));
    // Without its entry the service cannot start, whatever its manager says.
    std::ignore = runInTurn(scheme.disable);
    if (scheme.service)
        HOSTLER_TRY(erase(*scheme.service));
    std::ignore = runInTurn(scheme.reload);
    HOSTLER_TRY(erase(scheme.tray));
    return removeAll(m_profile.autostartFile());
}

AutostartStatus Autostart::status() const
{
    const std::optional<Record> recorded = record();
    if (!recorded)
        return {};
    AutostartStatus status{
        .isEnabled = true, .startsEngine = recorded->startsEngine, .startsTray = recorded->startsTray};
    const platform::AutostartScheme scheme = schemeOf(*recorded);
    const QString now = stableProgram("hostler");
    if (!QFileInfo(recorded->engine).isExecutable())
        status.problems.push_back(phrase("The program has moved from %1 to %2.", recorded->engine, now));
    else if (resolvedPath(recorded->engine) != resolvedPath(now))
        status.notes.push_back(phrase("It starts %1, and not this program, which is %2.", recorded->engine, now));
    if (recorded->startsTray && status.problems.empty() && !QFileInfo(recorded->tray).isExecutable())
        status.problems.push_back(phrase("The program %1 is missing.", recorded->tray));
    if (recorded->startsTray)
        check(scheme.tray, status);
    if (!recorded->startsEngine || !scheme.service)
        return status;
    check(*scheme.service, status);
    if (const auto enabled = scheme.isEnabled.isEmpty() ? QString() : run(scheme.isEnabled); !enabled)
        status.problems.push_back(phrase("The service is not enabled. %1", enabled.error()));
    if (const QString result = scheme.lastResult.isEmpty() ? QString() : run(scheme.lastResult).valueOr({});
        !result.isEmpty() && result != u"success")
        status.problems.push_back(
            phrase("The service fails (%1). See: journalctl --user -u %2", result, scheme.lastResult.last()));
    if (scheme.startsAtBoot.isEmpty())
        return status;
    status.startsAtBoot = run(scheme.startsAtBoot).valueOr({}) == u"yes";
    if (!status.startsAtBoot && !status.startsTray)
        status.notes.push_back(phrase("It runs only while you are logged in. To have it start at boot, run: sudo %1",
                                      scheme.startAtBoot.join(u' ').remove(" --no-ask-password")));
    return status;
}

bool Autostart::runsEngine() const
{
    return record().value_or(Record()).startsEngine;
}

Result<void> Autostart::runInTurn(const QList<QStringList> &commands) const
{
    Result<QString> last = QString();
    for (const QStringList &command : commands)
        last = run(command);
    return last ? Result<void>() : last.error();
}

Result<void> Autostart::startEngine() const
{
    const Record recorded = record().value_or(Record());
    if (!QFileInfo(recorded.engine).isExecutable())
        return failure("The program has moved from %1 to %2.", recorded.engine, stableProgram("hostler"));
    // More than once, because a service that is just exiting counts as started.
    for (int tries = 0; tries < 10; ++tries) {
        HOSTLER_TRY(runInTurn(schemeOf(recorded).start));
        for (const QDeadlineTimer next(300ms); !next.hasExpired(); QThread::msleep(2)) {
            if (engineHoldsLock(m_profile))
                return {};
        }
    }
    return failure("The service did not start.");
}

} // namespace hostler
