#pragma once

#include "boards/multica/claim.h"
#include "boards/multica/site.h"

#include <stop_token>

namespace hostler::multica {

struct CheckedOut {
    QString path;
    QString branch;
    QStringList notices;

    static void fields(auto &self, auto &&field)
    {
        field("path", self.path);
        field("branch_name", self.branch);
        field("notices", self.notices);
    }
};

/// What an agent wants done with one of the board's repositories. Only a confined one fetches and pushes this way.
struct RepositoryCall {
    enum class Verb { Prepare, Checkout, Fetch, Push };

    Verb verb = Verb::Checkout;
    QString url;
    QString ref;
    QString pack; ///< A file in the room's temporary folder.
    bool isForced = false;

    static void fields(auto &self, auto &&field)
    {
        field("url", self.url);
        field("ref", self.ref);
        field("pack", self.pack);
        field("force", self.isForced);
    }
};

/// The checkouts that one task's agent asks for. The agent asks again and again until one is done, so neither a slow
/// remote nor a restart of the engine breaks its command.
class Checkouts : public QObject {
public:
    /// Returns false if the asker no longer listens.
    using Listener = std::function<bool(const Result<CheckedOut> &)>;

    Checkouts(Site &site, const ClaimRecord &record);
    /// Ends the git commands that are still going.
    ~Checkouts() override;

    /// Begins the checkouts that the agent is likely to ask for.
    void prepare();
    /// Once the run has ended.
    void dropPrepared();
    void request(const RepositoryCall &call, const Listener &listener);

private:
    struct Attempt {
        std::vector<Listener> listeners;
        std::optional<Result<CheckedOut>> unheard;
    };

    void askForList(const QString &key, const RepositoryCall &call);
    void begin(const QString &key, const RepositoryCall &call);
    void end(const QString &key, const Result<CheckedOut> &result);

    Site &m_site;
    const ClaimRecord &m_record;
    std::map<QString, Attempt> m_attempts;
    QString m_pushing;
    std::vector<Repository> m_ofWorkspace;
    std::stop_source m_stop;
};

} // namespace hostler::multica
