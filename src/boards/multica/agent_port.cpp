#include "boards/multica/agent_port.h"

#include "boards/multica/guest_gate.h"
#include "core/files.h"
#include "core/process.h"
#include "platform/programs.h"

#include <condition_variable>

namespace hostler::multica {
namespace {

using Response = LoopbackServer::Response;

/// Carries one response from the engine's thread to the server's, which waits only so long.
class Handover {
public:
    bool give(const Response &response)
    {
        const std::scoped_lock lock(m_mutex);
        m_response = response;
        m_arrived.notify_one();
        return m_isAwaited;
    }

    std::optional<Response> take(std::chrono::milliseconds patience, const std::stop_token &stop)
    {
        std::unique_lock lock(m_mutex);
        m_arrived.wait_for(lock, stop, patience, [this] { return m_response.has_value(); });
        m_isAwaited = false;
        return m_response;
    }

private:
    std::mutex m_mutex;
    std::condition_variable_any m_arrived;
    std::optional<Response> m_response;
    bool m_isAwaited = true;
};

Response responseTo(const Result<CheckedOut> &result)
{
    if (result)
        return {.body = encodeRecord(*result), .contentType = "application/json"};
    return {.status = result.error().kind == Error::Kind::Usage ? 400 : 500, .body = result.error().message.toUtf8()};
}

Result<void> linkCommands(const Profile &profile)
{
    HOSTLER_TRY(makePrivateFolder(profile.agentCommandsFolder()));
    for (const QString &name : {nameOf(Brand::Multica), nameOf(Brand::Jiraya), QString(kRemoteHelperName)}) {
        const QString link = profile.agentCommandsFolder() + u'/' + name;
        if (platform::linkProgram(siblingProgram("hostler").toStdString(), link.toStdString()))
            return failure("Cannot create the link %1.", link);
    }
    return {};
}

} // namespace

AgentPort::AgentPort(FindJob findJob)
    : m_findJob(std::move(findJob))
{
}

Result<std::unique_ptr<AgentPort>> AgentPort::open(const Profile &profile, FindJob findJob)
{
    HOSTLER_TRY(linkCommands(profile));
    std::unique_ptr<AgentPort> agentPort(new AgentPort(std::move(findJob)));
    // Live agents have the last one in their environment.
    const int last = readFile(profile.agentPortFile()).valueOr({}).toInt();
    HOSTLER_LET(server, LoopbackServer::listen(last, std::bind_front(&AgentPort::serve, agentPort.get())));
    if (server->port() != last)
        HOSTLER_TRY(replaceFile(profile.agentPortFile(), QByteArray::number(server->port())));
    agentPort->m_server = std::move(server);
    return agentPort;
}

AgentPort::~AgentPort()
{
    m_leaving.request_stop();
}

Response AgentPort::serve(const LoopbackServer::Request &request)
{
    using namespace std::chrono_literals;
    using enum RepositoryCall::Verb;
    static const QMap<QString, RepositoryCall::Verb> verbs{
        {"/repo/checkout", Checkout}, {"/repo/fetch", Fetch}, {"/repo/push", Push}};
    const bool isOnRepository = request.method == "POST" && verbs.contains(request.path);
    const auto handover = std::make_shared<Handover>();
    QMetaObject::invokeMethod(this, [this, request, isOnRepository, handover] {
        Job *job = m_findJob(QString::fromUtf8(request.authorization).section(u' ', 1));
        if (!job) {
            handover->give({.status = 401, .body = "This token is not that of a task that is running here."});
        } else if (isOnRepository) {
            RepositoryCall call = decodeRecord<RepositoryCall>(request.body).valueOr({});
            call.verb = verbs.value(request.path);
            job->checkouts().request(
                call, [handover](const Result<CheckedOut> &result) { return handover->give(responseTo(result)); });
        } else {
            forwardForGuest(job->site(), job->record().claim, request, job,
                            [handover](const Response &response) { handover->give(response); });
        }
    });
    if (!isOnRepository)
        return handover->take(5min, m_leaving.get_token())
            .value_or(Response{.status = 502,
                               .body = "Hostler's engine left before the board answered. Check whether "
                                       "the call took effect."});
    // The stock command asks again on this answer, and so does ours.
    return handover->take(500ms, m_leaving.get_token())
        .value_or(Response{.status = 503,
                           .body = "The checkout is under way.",
                           .headers = {{"X-Multica-Retryable", "repo-busy"}, {"Retry-After", "1"}}});
}

} // namespace hostler::multica
