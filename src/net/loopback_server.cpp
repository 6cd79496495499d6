#include "net/loopback_server.h"

#include "platform/channel.h"

#include <QThreadPool>

#include <httplib.h>

#include <mutex>
#include <thread>

namespace hostler {

namespace {

/// The library would take a multipart body apart.
constexpr const char *kSentContentType = "Hostler-Content-Type";

/// Held from a large request's headers to its end, so that few are in memory at once.
std::unique_lock<std::mutex> &turnOfLargeBody()
{
    static std::mutex oneAtATime;
    thread_local std::unique_lock turn(oneAtATime, std::defer_lock);
    return turn;
}

/// Threads that exist only while there are requests.
class Threads : public httplib::TaskQueue {
public:
    Threads()
    {
        m_pool.setMaxThreadCount(64);
        m_pool.setExpiryTimeout(2000);
    }

    /// Later versions of the library want to hear that the job was taken.
    using Taken = decltype(std::declval<TaskQueue>().enqueue({}));

    Taken enqueue(std::function<void()> job) override
    {
        m_pool.start([serve = std::move(job)] {
            serve();
            if (turnOfLargeBody())
                turnOfLargeBody().unlock();
        });
        return static_cast<Taken>(true);
    }

    void shutdown() override { m_pool.waitForDone(); }

private:
    QThreadPool m_pool;
};

httplib::Server::HandlerResponse prepareForBody(const httplib::Request &request, httplib::Response &response)
{
    constexpr qint64 largeBody = 1024LL * 1024;
    // The library limits only a body whose size it is told.
    const bool hasBody = request.method != "GET" && request.method != "DELETE";
    if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding")
        || (hasBody && !request.has_header("Content-Length"))) {
        response.status = 411;
        response.set_content("Send the body as it is, with its Content-Length.", "text/plain");
        return httplib::Server::HandlerResponse::Handled;
    }
    bool isNumber = true;
    const qint64 length = QByteArray::fromStdString(request.get_header_value("Content-Length")).toLongLong(&isNumber);
    if (request.has_header("Content-Length") && (!isNumber || length > largeBody) && !turnOfLargeBody())
        turnOfLargeBody().lock();
    httplib::Headers &headers = const_cast<httplib::Request &>(request).headers;
    const std::string type = request.get_header_value("Content-Type");
    headers.erase("Content-Type");
    headers.erase(kSentContentType);
    headers.emplace(kSentContentType, type);
    return httplib::Server::HandlerResponse::Unhandled;
}

} // namespace

struct LoopbackServer::Parts {
    httplib::Server server;
    std::thread thread;
    int port = 0;
};

LoopbackServer::LoopbackServer(std::unique_ptr<Parts> parts)
    : m_parts(std::move(parts))
{
}

Result<std::unique_ptr<LoopbackServer>> LoopbackServer::listen(int preferredPort, const Handler &handler)
{
    auto parts = std::make_unique<Parts>();
    httplib::Server &server = parts->server;
    const auto serve = [handler](const httplib::Request &in, httplib::Response &out) {
        Request request{.method = QByteArray::fromStdString(in.method),
                        .path = QString::fromStdString(in.path),
                        .authorization = QByteArray::fromStdString(in.get_header_value("Authorization")),
                        .contentType = QByteArray::fromStdString(in.get_header_value(kSentContentType)),
                        .body = QByteArray::fromStdString(in.body)};
        for (const auto &[name, value] : in.params)
            request.query.insert(QString::fromStdString(name), QString::fromStdString(value));
        const Response response = handler(request);
        out.status = response.status;
        out.set_content(response.body.toStdString(), response.contentType.constData());
        for (const auto &[name, value] : response.headers.asKeyValueRange())
            out.set_header(name.constData(), value.toStdString());
    };
    server.Get(".*", serve).Post(".*", serve).Put(".*", serve).Delete(".*", serve).Patch(".*", serve);
    server.set_pre_routing_handler(prepareForBody);
    server.new_task_queue = [] { return new Threads; };
    server.set_payload_max_length(101UL * 1024 * 1024); // A board takes an upload of 100 MiB.
    // A connection that idles would hold a thread, and delay our exit.
    server.set_keep_alive_max_count(1).set_keep_alive_timeout(1).set_read_timeout(2);
    // The library's own options would let a second program share the port.
    server.set_socket_options([](socket_t socket) { platform::prepareToListen(socket); });

    const char *host = "127.0.0.1";
    parts->port =
        preferredPort > 0 && server.bind_to_port(host, preferredPort) ? preferredPort : server.bind_to_any_port(host);
    if (parts->port <= 0)
        return failure("Cannot listen on a port of %1.", host);
    parts->thread = std::thread([&server] { server.listen_after_bind(); });
    // Until it runs, it would not hear `stop`.
    while (!server.is_running())
        std::this_thread::yield();
    return std::unique_ptr<LoopbackServer>(new LoopbackServer(std::move(parts)));
}

LoopbackServer::~LoopbackServer()
{
    m_parts->server.stop();
    m_parts->thread.join();
}

int LoopbackServer::port() const
{
    return m_parts->port;
}

} // namespace hostler
