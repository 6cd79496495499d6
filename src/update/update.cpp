#include "update/update.h"

#include "control/successor.h"
#include "core/process.h"
#include "core/setting_changes.h"
#include "core/updater.h"
#include "core/version.h"
#include "platform/install.h"
#include "store/schema.h"
#include "update/archive.h"

#include <QFile>
#include <QScopeGuard>
#include <QSysInfo>
#include <QVersionNumber>

namespace hostler::update {
namespace {

using enum UpdateStage;

QString platformOf(const char *system)
{
    return fill("%1-%2", system, QSysInfo::buildCpuArchitecture());
}

QString debianPackageOf(const Profile &profile)
{
    return profile.folder() + "/hostler.deb";
}

bool isOwnedByDpkg()
{
    const Environment environment = Environment::current();
    const auto query = environment.findProgram("dpkg-query");
    const auto answer =
        query ? runProcess({*query, {"--search", siblingProgram("hostler")}, {}, environment}) : Error();
    return answer && answer->exitCode == 0;
}

} // namespace

Update::Update(Profile profile, Listener listener)
    : m_profile(std::move(profile))
    , m_listener(std::move(listener))
    , m_status{.checkedAt = UpdateStatus::of(m_profile).checkedAt}
{
}

void Update::run(UpdateDepth depth)
{
    if (const auto done = attempt(depth); !done)
        std::ignore = enter(Failed, done.error().words());
}

Result<void> Update::enter(UpdateStage stage, const Phrase &words)
{
    m_status.stage = stage;
    m_status.words = words;
    m_status.changedAt = QDateTime::currentDateTimeUtc();
    m_listener(m_status);
    return {};
}

Result<void> Update::attempt(UpdateDepth depth)
{
    HOSTLER_TRY(enter(Checking, phrase("Looking for a new version…")));
    const Environment environment = Environment::current();
    HOSTLER_LET(settings, Settings::load(m_profile, variablesInForce(m_profile, environment)));
    m_network = Network(settings, environment);
    std::optional<Install> ours;
    if (const auto folder = perUserInstall()) {
        HOSTLER_LET(locked, Install::lock(*folder));
        // The updater that made the last switch did not live to see how it went.
        if (ours.emplace(std::move(locked)).wayBack())
            HOSTLER_TRY(prove(*ours, Handover(m_profile)));
        ours->prune();
    }
    HOSTLER_LET(release, Release::latest(m_network));
    // A mere check must not put off the daily update.
    if (depth == UpdateDepth::Install)
        m_status.checkedAt = QDateTime::currentDateTimeUtc();
    const QVersionNumber installed = std::max(QVersionNumber::fromString(version()),
                                              QVersionNumber::fromString(ours ? ours->currentVersion() : QString()));
    if (QVersionNumber::fromString(release.version()) <= installed) {
        QFile::remove(debianPackageOf(m_profile));
        return enter(Current, phrase("Hostler %1 is the latest version.", installed.toString()));
    }
    m_status.version = release.version();
    m_status.notes = release.notes();
    if (!ours)
        return nameCommand(release, depth);
    if (ours->hasFailed(release.version()))
        return failure("Version %1 did not work on this machine, and is not tried again. The next one will be.",
                       release.version());
    if (depth == UpdateDepth::Check)
        return enter(Available, phrase("Version %1 is available.", release.version()));
    const auto removeLeftovers = qScopeGuard([&] { ours->prune(); });
    return install(release, *ours);
}

Result<VerifiedFile> Update::fetch(const Release &release, const QString &platform, const QString &path)
{
    const auto show = [&](int percent) {
        if (std::exchange(m_status.percent, percent) != percent || m_status.stage != Downloading)
            std::ignore = enter(Downloading, phrase("Downloading version %1…", release.version()));
    };
    show(0);
    HOSTLER_TRY(makePrivateFolder(QFileInfo(path).path()));
    return release.fetch(m_network, platform, path, show);
}

Result<void> Update::nameCommand(const Release &release, UpdateDepth depth)
{
    if (!isOwnedByDpkg() || !release.has(platformOf("debian")))
        return enter(
            NeedsCommand,
            phrase("Version %1 is available. Install it as you did this one, and Hostler moves to it by itself.",
                   release.version()));
    if (depth == UpdateDepth::Check)
        return enter(Available, phrase("Version %1 is available.", release.version()));
    // Fetched here, so that the user installs a file whose signature has been checked.
    HOSTLER_LET(package, fetch(release, platformOf("debian"), debianPackageOf(m_profile)));
    QString path = package.path();
    return enter(NeedsCommand,
                 phrase("Version %1 is downloaded and verified. Hostler moves to it by itself once you run: %2",
                        release.version(), fill("sudo apt install '%1'", path.replace(u'\'', R"('\'')"))));
}

Result<void> Update::install(const Release &release, const Install &into)
{
    const QString &version = release.version();
    const QString unpacked = into.stagingFolder() + "/unpacked";
    HOSTLER_LET(package, fetch(release, platformOf(platform::systemName()), into.stagingFolder() + "/package.tar.gz"));
    HOSTLER_TRY(enter(Unpacking, phrase("Unpacking version %1…", version)));
    HOSTLER_TRY(unpack(package, unpacked));

    HOSTLER_TRY(enter(Trying, phrase("Trying version %1…", version)));
    Result<QString> tried = tryPrograms(unpacked + "/bin", m_profile);
    if (!tried) {
        // If this version fails the same trial, as on a full disk, the new one is not to blame. Nor is it for a slow
        // first start.
        HOSTLER_TRY(tryPrograms(QFileInfo(siblingProgram("hostler")).path(), m_profile));
        tried = tryPrograms(unpacked + "/bin", m_profile);
    }
    if (!tried || *tried != version) {
        into.noteFailure(version);
        return failure("Version %1 does not work here, so nothing has changed. %2", version,
                       tried ? phrase("It calls itself %1.", *tried) : tried.error().words());
    }
    const Handover handover(m_profile);
    HOSTLER_TRY(enter(Switching, phrase("Moving to version %1…", version)));
    HOSTLER_TRY(into.add(unpacked, version));
    HOSTLER_TRY(prove(into, handover));
    return enter(Installed,
                 into.wayBack()
                     ? phrase("Version %1 is installed. The engine moves to it when it is free to restart.", version)
                     : phrase("Hostler is now version %1.", version));
}

Result<void> Update::prove(const Install &install, const Handover &handover) const
{
    const QString version = install.currentVersion();
    const QString before = install.wayBack().value_or(version);
    const Handover::Outcome outcome = handover.awaitEngine(version);
    if (outcome == Handover::Outcome::Arrived)
        install.settle();
    if (outcome != Handover::Outcome::Failed)
        return {};

    // First, so that the store stays as it is found.
    handover.endEngineFrom(install.folderOf(version));
    if (isFromNewerVersion(m_profile.storeFile()))
        return failure("Version %1 does not answer, and has already converted the store, so it stays. See: %2", version,
                       m_profile.command("daemon logs"));
    install.noteFailure(version);
    HOSTLER_TRY(install.switchTo(before));
    install.settle();
    handover.endEngineFrom(install.folderOf(version)); // Its service may have started it again meanwhile.
    handover.awaitEngine(before);
    return failure("Version %1 did not stay up, so Hostler has gone back to %2.", version, before);
}

} // namespace hostler::update
