#pragma once

#include "core/phrase.h"
#include "core/profile.h"
#include "platform/autostart.h"

namespace hostler {

/// The first argument of a program that the system has started. HOSTLER_HOME and the profile's name follow.
inline constexpr const char *kAutostartArgument = "--autostart";

struct AutostartStatus {
    bool isEnabled = false;
    bool startsEngine = false; ///< As a service, which is also restarted after a crash.
    bool startsTray = false;
    bool startsAtBoot = false;
    QStringList entries;
    std::vector<Phrase> problems; ///< Each is mended by enabling it again.
    std::vector<Phrase> notes;

    static void fields(auto &self, auto &&field)
    {
        field("enabled", self.isEnabled);
        field("starts_engine", self.startsEngine);
        field("starts_tray", self.startsTray);
        field("starts_at_boot", self.startsAtBoot);
        field("entries", self.entries);
    }
};

/// The entries that make the system start a profile's engine and tray. Every call blocks.
class Autostart {
public:
    Autostart(Profile profile, Environment caller);

    /// For a program that the system has started: gives this process the recorded PATH.
    static Result<Profile> adoptProfile(const QString &home, const QString &name);

    /// Writes the entries anew, with the caller's PATH. An engine that is running restarts as the service.
    Result<void> enable() const;
    /// What is running goes on.
    Result<void> disable() const;
    AutostartStatus status() const;

    bool runsEngine() const;
    /// Returns once an engine holds the profile's lock.
    Result<void> startEngine() const;

private:
    struct Record;

    std::optional<Record> record() const;
    platform::AutostartScheme schemeOf(const Record &record) const;
    Result<QString> run(const QStringList &command) const;
    Result<void> enableService(const platform::AutostartScheme &scheme) const;
    /// Only the last has to work.
    Result<void> runInTurn(const QList<QStringList> &commands) const;

    Profile m_profile;
    Environment m_caller;
};

} // namespace hostler
