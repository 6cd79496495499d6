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

/// The checkouts that one task's agent asks for. The agent asks again and again until one is done, so neither a slow
/// remote nor a restart of the engine breaks its command.
class Checkouts : public QObject {
public:
    /// Returns false if the asker no longer listens.
    using Listener = std::function<bool(const Result<CheckedOut> &)>;

    Checkouts(Site &site, const ClaimRecord &record);
    /// Ends the git commands that are still going.
    ~Checkouts() override;

    void request(const QString &url, const QString &ref, const Listener &listener);

private:
    struct Attempt {
        std::vector<Listener> listeners;
        std::optional<Result<CheckedOut>> unheard;
    };

    void begin(const QString &url, const QString &ref, const std::vector<Repository> &listed);
    void end(const QString &url, const Result<CheckedOut> &result);

    Site &m_site;
    const ClaimRecord &m_record;
    std::map<QString, Attempt> m_attempts; ///< By normalised URL.
    std::stop_source m_stop;
};

} // namespace hostler::multica
