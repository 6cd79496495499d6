#pragma once

#include "core/path_watch.h"
#include "core/profile.h"
#include "core/workers.h"

#include <stop_token>

namespace hostler {

/// The first argument of a `hostler` that is to prove itself. HOSTLER_HOME and the profile's name follow.
inline constexpr const char *kTrialArgument = "--trial";

/// Has the programs in `folder` start, and their engine run on a copy of the profile's store. Returns their version.
/// It blocks for some seconds at most.
Result<QString> tryPrograms(const QString &folder, const Profile &profile, const std::stop_token &stop = {});

/// Tells when this program has been replaced by one that works: by an update, a package manager or a build.
class SuccessorWatch : public QObject {
public:
    /// `onSuccessor` is called every second until it returns true.
    SuccessorWatch(QString name, Profile profile, std::function<bool()> onSuccessor);
    ~SuccessorWatch() override;

    /// Goes on as the successor, with these arguments. Returns only if that fails.
    static Error become(const QString &name, const QStringList &arguments);

private:
    void look();
    void attempt(const QString &identity, int tries);
    void offer(const QString &identity);

    QString m_name;
    Profile m_profile;
    std::function<bool()> m_onSuccessor;
    QString m_seen;
    PathWatch m_watch;
    std::stop_source m_stop;
    Workers m_worker{1};
};

} // namespace hostler
