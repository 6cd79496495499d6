// What the engine reads from others. HOSTLER_FUZZ_TARGET names the reader: journal, control, http or snapshot.

#include "boards/griglia/snapshot.h"
#include "control/board_api.h"
#include "control/server.h"
#include "core/files.h"
#include "engine/transcriber.h"
#include "keeper/records.h"
#include "net/loopback_server.h"

#include <QCoreApplication>
#include <QLocalSocket>
#include <QTemporaryDir>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace hostler {
namespace {

void require(bool holds)
{
    if (!holds)
        std::abort();
}

QString scratch(const char *name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

/// A line becomes a frame whose tag is its first byte, because no fuzzer guesses a checksum. After a "!" it is damage.
QByteArray journalOf(const QByteArray &bytes)
{
    std::string journal = keeper::versionFrame();
    for (const QByteArray &line : bytes.split('\n')) {
        const std::string rest = line.mid(1).toStdString() + '\n';
        if (line.startsWith('!'))
            journal += rest;
        else if (!line.isEmpty())
            keeper::appendFrame(journal, static_cast<keeper::Tag>(line[0]), {}, rest);
    }
    return QByteArray::fromStdString(journal);
}

/// The events that engines store if the first dies when the journal has `cut` bytes.
QString transcriptOf(const QByteArray &journal, qsizetype cut)
{
    static Store store = std::move(*Store::open(scratch("store")));
    QString transcript;
    std::ignore = store.transaction([&]() -> Result<void> {
        const RunRecord run{.id = {"run"}, .task = {"task"}, .startedAt = QDateTime::currentDateTimeUtc()};
        require(store.addTask({.id = run.task, .createdAt = run.startedAt}, "once") && store.addRun(run));
        for (const qsizetype size : {cut, journal.size()}) {
            require(bool(replaceFile(scratch("journal"), journal.left(size))));
            Transcriber transcriber(store, run, scratch("journal"),
                                    {.dialect = DialectKind::ClaudeStreamJson, .directory = "/home/user/worktree"});
            if (size == journal.size())
                transcriber.expectNoMore();
            while (!transcriber.step()->isCaughtUp) {
            }
        }
        for (const auto page = store.eventsAfter(run.task, 0); const Event &event : page->events)
            transcript += event.name + event.text + u'\n';
        return failure("Rolled back.");
    });
    return transcript;
}

void readJournal(const QByteArray &bytes)
{
    const QByteArray journal = journalOf(bytes);
    for (const QByteArray &record : {bytes, journal}) {
        keeper::decodeLaunchRecord(record.toStdString());
        keeper::decodeExitRecord(record.toStdString());
    }
    require(transcriptOf(journal, 0) == transcriptOf(journal, journal.size() / 2));
}

/// They decode their parameters, and do nothing.
template <typename... Methods>
std::unique_ptr<ControlServer> serverOf()
{
    auto server = std::move(*ControlServer::listen(scratch("socket")));
    (server->handle<Methods>([](const Methods &params, const auto &done, PendingCall &) {
        require(bool(fromJson<Methods>(toJson(params))));
        done(failure("Decoded."));
    }),
     ...);
    return server;
}

/// Whatever came before it, a sound request is answered.
void readControl(const QByteArray &bytes)
{
    using namespace api;
    static const auto server = serverOf<Status, Submit, List, Progress, SendReply, Discard, AddBoard, SaveGriglia,
                                        CreateProfile, SetGuestRule, AnswerRequest>();
    static QLocalSocket client;
    if (client.state() != QLocalSocket::ConnectedState)
        client.connectToServer(scratch("socket"));
    static int requests = 0;
    const QByteArray id = "\"last" + QByteArray::number(++requests) + '"';
    client.write(bytes + "\n{\"api\": 1, \"method\": \"task.list\", \"id\": " + id + "}\n");
    for (QByteArray answers; !answers.contains(id); answers += client.readAll())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void readHttp(const QByteArray &bytes)
{
    static const auto server = std::move(*LoopbackServer::listen(0, [](const LoopbackServer::Request &request) {
        return LoopbackServer::Response{.body = request.body + request.path.toUtf8()};
    }));
    const sockaddr_in address{.sin_family = AF_INET,
                              .sin_port = htons(static_cast<std::uint16_t>(server->port())),
                              .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int client = ::socket(AF_INET, SOCK_STREAM, 0);
    require(client >= 0 && ::connect(client, reinterpret_cast<const sockaddr *>(&address), sizeof(address)) == 0);
    ::send(client, bytes.constData(), bytes.size(), MSG_NOSIGNAL);
    ::shutdown(client, SHUT_WR);
    for (std::array<char, 4096> answer{}; ::read(client, answer.data(), answer.size()) > 0;) {
    }
    const linger atOnce{.l_onoff = 1};
    ::setsockopt(client, SOL_SOCKET, SO_LINGER, &atOnce, sizeof(atOnce));
    ::close(client);
}

void readSnapshot(const QByteArray &bytes)
{
    const auto snapshot = griglia::Snapshot::parse(bytes, "codex", griglia::Depth::Full);
    for (const griglia::Item &item : snapshot ? snapshot->items : std::vector<griglia::Item>())
        require(snapshot->find(item.key) != nullptr);
}

} // namespace
} // namespace hostler

extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const QCoreApplication *const application = new QCoreApplication(*argc, *argv);
    return application ? 0 : 1;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace hostler;
    static const auto read = std::map<QString, void (*)(const QByteArray &)>{
        {"journal", readJournal},
        {"control", readControl},
        {"http", readHttp},
        {"snapshot",
         readSnapshot}}.at(qEnvironmentVariable("HOSTLER_FUZZ_TARGET"));
    read(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    return 0;
}
