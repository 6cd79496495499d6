#pragma once

#include "boards/multica/job.h"
#include "net/loopback_server.h"

namespace hostler::multica {

/// What agents reach the engine by: a loopback port that stays the same across restarts, and the commands for
/// their PATH.
class AgentPort : public QObject {
public:
    using FindJob = std::function<Job *(const QString &token)>;

    static Result<std::unique_ptr<AgentPort>> open(const Profile &profile, FindJob findJob);

    ~AgentPort() override;

    int port() const { return m_server->port(); }

private:
    explicit AgentPort(FindJob findJob);
    LoopbackServer::Response serve(const LoopbackServer::Request &request);

    FindJob m_findJob;
    std::stop_source m_leaving;
    std::unique_ptr<LoopbackServer> m_server;
};

} // namespace hostler::multica
