#pragma once

#include "boards/multica/site.h"

namespace hostler::multica {

struct Runtime {
    RuntimeView view;
    QStringList command; ///< Of a custom one.
};

/// From a row of the server's.
RuntimeView viewOf(const Site &site, const QJsonValue &row);

/// The runtimes that this machine offers to one workspace: a tool that is found, or a custom command that is allowed.
class Runtimes : public QObject {
    Q_OBJECT

public:
    explicit Runtimes(Site &site);

    const std::vector<Runtime> &all() const { return m_runtimes; }
    const Runtime *find(const QString &id) const;

    /// Fetches the workspace's custom runtimes, and registers what this machine has.
    void sync(const std::function<void(const HttpAnswer &)> &done);
    /// Whether a tool has come, gone or changed since. It only looks at files.
    bool areStale();
    void noteAck(const QString &id);

    /// Records that the owner set this command, on this machine.
    Result<void> trust(const RuntimeProfile &profile);

signals:
    void syncWanted();

private:
    struct Offer {
        QJsonObject body;
        std::map<QString, QStringList> commands; ///< By profile id.
        bool isComplete = true;                  ///< False while a tool is being asked for its version.
    };

    Offer offer();
    Result<InstalledTool> admit(const RuntimeProfile &profile, const Settings &settings);
    OwnerRequest requestFor(const RuntimeProfile &profile) const;
    void registerOffer(const std::function<void(const HttpAnswer &)> &done);
    void adopt(const QJsonValue &answer, const Offer &sent);

    Site &m_site;
    std::vector<RuntimeProfile> m_profiles;
    std::vector<Runtime> m_runtimes;
    Offer m_registered;
    std::map<QString, Answer> m_answeredOnce;             ///< By subject, for as long as this engine runs.
    std::map<QString, std::unique_ptr<QObject>> m_askers; ///< By subject. A request goes with its asker.
};

} // namespace hostler::multica
