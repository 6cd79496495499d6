// Signing in, moving over, and the way to the server.

#include "tests/interop/interop.h"

#include <QDirIterator>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>
#include <QUrlQuery>

namespace hostler::test {
namespace {

using InteropSetup = Interop;

TEST_F(InteropSetup, RegistersOnePrivateRuntimePerToolAndSaysWhereTheTokenIs)
{
    environment.set("JIRAYA_AGENT_RUNTIME_NAME", "Workshop");
    setUpHostler();
    EXPECT_THAT(owner.get("/api/runtimes").toArray(), SizeIs(3));
    const QJsonObject claude = owner.runtime("claude");
    EXPECT_EQ(claude["name"], "Workshop: Claude Code (test-machine)");
    EXPECT_EQ(claude["visibility"], "private");
    EXPECT_EQ(claude["metadata"]["version"], "2.1.358");
    EXPECT_THAT(ok({"daemon", "status"}), AllOf(has(slug + " (Acme): Connected"), has("the token is in a file")));

    ok({"daemon", "stop"});
    EXPECT_EQ(owner.get("/api/runtimes")[0]["status"], "offline");
    ok({"daemon", "start"});
    EXPECT_EQ(owner.runtime("claude")["id"], claude["id"]);
}

TEST_F(InteropSetup, NamesWhatIsWrong)
{
    const QStringList setup{"setup", "--token-stdin", "--server"};
    expectError(setup + QStringList{relayUrl}, 1, {"does not take this token"}, "mul_wrong");
    expectError(setup + QStringList{relayUrl, "--workspace", "other"}, 1, {"no workspace \"other\"", slug},
                owner.token.toUtf8());
    expectError(setup + QStringList{"ftp://example.com"}, 2, {"server needs an address"}, owner.token.toUtf8());
    fault("down");
    expectError(setup + QStringList{relayUrl}, 1, {"Cannot reach"}, owner.token.toUtf8());
    EXPECT_THAT(status().boards, SizeIs(1));
}

TEST_F(InteropSetup, ABrowserLoginIsTradedForATokenThatLogoutRevokes)
{
    const auto setup = start("hostler", {"setup", "--server", relayUrl});
    QString shown;
    await("the address",
          [&] { return (shown += QString::fromUtf8(setup->readAllStandardError())).contains("ssh -N -L"); });
    const QUrlQuery login(QUrl(shown.section(u'\n', 1, 1).trimmed()));
    Http browser(QUrl(login.queryItemValue("cli_callback", QUrl::FullyDecoded).replace("localhost", "127.0.0.1")),
                 Network());
    EXPECT_EQ(browser.wait({.path = "?state=guessed&token=planted"}).status, 400);
    EXPECT_EQ(browser.wait({.path = fill("?state=%1&token=%2", login.queryItemValue("cli_state"), owner.browserToken)})
                  .status,
              200);
    EXPECT_EQ(finish(*setup).exitCode, 0);
    EXPECT_THAT(owner.get("/api/tokens").toArray(), SizeIs(2));
    const QJsonValue runtime = owner.runtime("claude").value("id");

    EXPECT_THAT(ok({"logout"}), has("Signed out"));
    EXPECT_THAT(owner.get("/api/tokens").toArray(), SizeIs(1));
    EXPECT_TRUE(isEmptyFolder(profile().tokensFolder()));
    EXPECT_THAT(status().boards, SizeIs(1));
    // The agents that were bound to this machine find it again.
    setUpHostler();
    EXPECT_EQ(owner.runtime("claude").value("id"), runtime);
}

TEST_F(InteropSetup, ASecondWorkspaceSharesTheLoginAndCanBePausedAndRemoved)
{
    setUpHostler();
    const QString second = owner.makeWorkspace();
    ok({"setup", "--workspace", second});
    ok({"board", "pause", second});
    const QString issue = owner.assign(makeAgent({"say done"}), "Later");
    QThread::msleep(500); // Nothing marks the moment by which a wrong claim would have come.
    owner.awaitTask(issue, "queued");
    ok({"board", "resume", second});
    owner.awaitTask(issue, "completed");
    ok({"board", "remove", second});
    EXPECT_THAT(ok({"board", "list"}), AllOf(has(slug + " (Acme): Connected"), Not(has(second))));
}

TEST_F(InteropSetup, TakesOverTheStockDaemonsAgentsOnceItHasStopped)
{
    // The real stock daemon where there is one; otherwise its files, its registration and a process of its name.
    const QString stockProgram = qEnvironmentVariable("HOSTLER_INTEROP_STOCK");
    const QJsonObject config{{"server_url", relayUrl},
                             {"token", owner.token},
                             {"workspace_id", owner.workspace},
                             {"max_concurrent_tasks", 7}};
    writeFile(path("home/.multica/config.json"), jsonLine(config));
    link("multica", stockProgram.isEmpty() ? QStandardPaths::findExecutable("sleep") : stockProgram);
    const auto stock =
        start("multica",
              stockProgram.isEmpty() ? QStringList("300")
                                     : QStringList{"daemon", "start", "--foreground", "--no-auto-update"},
              path("home"));
    if (stockProgram.isEmpty()) {
        const QString id = "7b0e4a52-6a5c-4f0e-9d57-3c1f2a9b8d10";
        writeFile(path("home/.multica/daemon.id"), id.toUtf8() + '\n');
        writeFile(path("home/.multica/daemon.pid"), QByteArray::number(stock->processId()));
        owner.post("/api/daemon/register",
                   {{"workspace_id", owner.workspace},
                    {"daemon_id", id},
                    {"runtimes", QJsonArray{QJsonObject{{"name", "Claude"}, {"type", "claude"}}}}});
    }
    const QString agent = makeAgent({"say under Hostler"});

    expectError({"setup"}, 2, {"--adopt"});
    expectError({"setup", "--adopt"}, 1, {"stock daemon is running"});
    stock->terminate();
    finish(*stock);
    ok({"setup", "--adopt"});
    EXPECT_EQ(status().maxConcurrent, 7);
    const QString issue = owner.assign(agent, "After the move");
    owner.awaitTask(issue, "completed");
    EXPECT_EQ(show(lastTask().id.text).output, "under Hostler");
}

TEST_F(InteropSetup, AProxyCarriesHttpAndTheSocketAndTheAgentInheritsIt)
{
    const QString proxy = std::exchange(relayUrl, "http://board.invalid");
    ok({"config", "set", "proxy", proxy});
    setUpHostler();
    await("the socket", [&] { return relayed().contains("GET /api/daemon/ws"); });
    const QString issue =
        owner.assign(makeAgent({shellStep("multica issue list > /dev/null"), "env HTTPS_PROXY"}), "Behind a proxy");
    EXPECT_THAT(textsOf(owner.awaitTask(issue, "completed")), ElementsAre(proxy));
}

TEST_F(InteropSetup, APrivateAuthorityIsTrustedOnlyOnceItIsNamed)
{
    link("openssl", QStandardPaths::findExecutable("openssl"));
    finish(*start("openssl", {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost", "-addext",
                              "subjectAltName=IP:127.0.0.1", "-keyout", path("key.pem"), "-out", path("ca.pem")}));
    relayUrl = startRelay({path("ca.pem"), path("key.pem")}).replace("http:", "https:");
    EXPECT_THAT(trySetUp().errors, has("set ca_file"));
    ok({"config", "set", "ca_file", path("ca.pem")});
    setUpHostler();
    await("the socket", [&] { return relayed().contains("GET /api/daemon/ws"); });
    owner.awaitTask(owner.assign(makeAgent({shellStep("multica issue list > /dev/null")}), "Over TLS"), "completed");
}

TEST_F(InteropSetup, ARevokedTokenIsReportedAndANewOneResumesTheWork)
{
    setUpHostler();
    owner.send("DELETE", "/api/tokens/" + owner.get("/api/tokens")[0]["id"].toString());
    ok({"daemon", "restart"});
    await("the problem", [&] { return board().problem.contains("Sign in again"); });
    owner.token = owner.post("/api/tokens", {{"name", "new"}})["token"].toString();
    setUpHostler();
    EXPECT_EQ(board().health, Health::Connected);
}

TEST_F(InteropSetup, ALockedKeychainIsWaitedForAndTheTokenIsNotErased)
{
    for (const char *program : {"dbus-daemon", "gnome-keyring-daemon", "dbus-send"})
        link(program, QStandardPaths::findExecutable(program));
    must(makePrivateFolder(path("run")));
    environment.set("XDG_RUNTIME_DIR", path("run"));
    // A bus that starts no service by itself.
    writeFile(
        path("bus.conf"),
        "<busconfig><type>session</type><listen>unix:path=" + path("run/bus").toUtf8()
            + R"(</listen><policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>)");
    const auto bus = start("dbus-daemon", {"--config-file", path("bus.conf"), "--print-address"});
    ASSERT_TRUE(bus->waitForReadyRead());
    environment.set("DBUS_SESSION_BUS_ADDRESS", QString::fromUtf8(bus->readLine().trimmed()));
    const auto startKeyring = [&](bool unlocked) {
        auto keyring = start("gnome-keyring-daemon", QStringList{"--foreground", "--components=secrets"}
                                                         + (unlocked ? QStringList("--unlock") : QStringList()));
        keyring->write("password");
        keyring->closeWriteChannel();
        await("the keyring", [&] {
            return finish(*start("dbus-send", {"--session", "--print-reply", "--dest=org.freedesktop.secrets",
                                               "/org/freedesktop/secrets", "org.freedesktop.Secret.Service.ReadAlias",
                                               "string:login"}))
                .out.contains("collection/login");
        });
        return keyring;
    };

    auto keyring = startKeyring(true);
    setUpHostler();
    EXPECT_EQ(board().tokenPlace, TokenPlace::Keychain);
    ok({"daemon", "stop"});
    for (QDirIterator file(path("home"), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();)
        EXPECT_FALSE(must(readFile(file.next())).contains(owner.token.toUtf8())) << file.filePath().toStdString();

    keyring.reset();
    keyring = startKeyring(false);
    ok({"daemon", "start"});
    await("the wait", [&] { return board().problem.contains("Waiting for the keychain"); });
    EXPECT_THAT(trySetUp().errors, has("keychain is locked"));
    QThread::sleep(30);
    // As the login screen does: a byte for the credentials, then the length, the code for "unlock", and the password.
    QLocalSocket control;
    control.connectToServer(path("run/keyring/control"));
    control.write(QByteArray::fromHex("00 00000014 00000001 00000008") + "password");
    await("the connection", [&] { return board().health == Health::Connected; });

    // As `autostart enable` leaves it on a server.
    writeFile(profile().autostartFile(), R"({"starts_engine": true})");
    EXPECT_THAT(hostler({"daemon", "autostart", "status"}).out, has("setup --workspace " + slug + " --no-keychain"));
    ok({"setup", "--workspace", slug, "--no-keychain"});
    EXPECT_THAT(hostler({"daemon", "autostart", "status"}).out, Not(has("keychain")));
    keyring.reset();
    ok({"daemon", "restart"});
    await("the connection", [&] { return board().health == Health::Connected; });
}

} // namespace
} // namespace hostler::test
