#include "tests/interop/interop.h"
#include "tests/support/upkeep.h"

#include <sched.h>

namespace hostler::test {
namespace {

using Sleep = EndToEnd;

TEST_F(Sleep, IsHeldOffForALiveRunUnlessTheSettingIsOff)
{
    lend(*this, "dbus-daemon");
    lend(*this, "dbus-monitor");
    environment.set("XDG_DATA_DIRS", path(""));
    const QString address = environment.value("DBUS_SYSTEM_BUS_ADDRESS");
    const auto bus = start("dbus-daemon", {"--session", "--print-address", "--address=" + address});
    ASSERT_TRUE(bus->waitForReadyRead());
    const auto monitor = start("dbus-monitor", {"--address", address});
    ASSERT_TRUE(monitor->waitForReadyRead());
    QByteArray heard;
    const auto hasAsked = [&] {
        monitor->waitForReadyRead(300);
        return (heard += monitor->readAll()).contains("member=Inhibit");
    };

    ok({"daemon", "start"});
    EXPECT_FALSE(hasAsked());
    ok({"config", "set", "stay_awake", "false"});
    submit({"wait never"});
    awaitRecords("starts");
    EXPECT_FALSE(hasAsked());
    ok({"config", "unset", "stay_awake"});
    await("the inhibitor", hasAsked);
}

/// It comes first among the bases, so that the servers start in the new namespace.
struct OwnNetwork {
    bool hasOwnNetwork = !qEnvironmentVariableIsSet("HOSTLER_INTEROP_URL")
                         && !QStandardPaths::findExecutable("ip").isEmpty() && ::unshare(CLONE_NEWNET) == 0
                         && QProcess::execute("ip", {"link", "set", "lo", "up"}) == 0;
};

class NewNetwork : protected OwnNetwork, public Serving {};

TEST_F(NewNetwork, MakesABoardConnectAgainAtOnce)
{
    if (!hasOwnNetwork)
        GTEST_SKIP() << "It needs root, and ip.";
    await("the socket", [&] { return relayed().contains("/api/daemon/ws"); });
    for (const char *words : {"link add one type veth peer name two", "link set one up", "link set two up",
                              "address add 192.0.2.1/24 dev one"})
        ASSERT_EQ(QProcess::execute("ip", QString(words).split(u' ')), 0);
    await("a new socket", [&] { return relayed().count("/api/daemon/ws") > 1; });
}

} // namespace
} // namespace hostler::test
