#include "platform/power.h"
#include "tests/ports/support.h"

#include "platform/posix/descriptors.h"

#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusUnixFileDescriptor>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QThreadPool>

#include <fcntl.h>
#include <poll.h>
#include <sched.h>

namespace hostler::test {
namespace {

using namespace platform;
using namespace std::chrono_literals;

bool loopUntil(const std::function<bool()> &condition)
{
    return eventually([&] {
        QCoreApplication::processEvents();
        return condition();
    });
}

/// Holds each call until the test answers it.
struct StandInLogind : QDBusVirtualObject {
    QList<QDBusMessage> calls;

    QString introspect(const QString &) const override { return {}; }
    bool handleMessage(const QDBusMessage &message, const QDBusConnection &) override
    {
        calls << message;
        return true;
    }
};

/// One bus for the whole program, since libdbus reads the address once.
class Inhibitor : public testing::Test {
protected:
    void SetUp() override
    {
        static const QTemporaryDir folder;
        const QString address = "unix:path=" + folder.filePath("bus");
        qputenv("DBUS_SYSTEM_BUS_ADDRESS", address.toUtf8());
        m_daemon.setEnvironment({"HOME=" + folder.path(), "XDG_DATA_DIRS=" + folder.path()});
        m_daemon.start("dbus-daemon", {"--session", "--print-address", "--address=" + address});
        ASSERT_TRUE(m_daemon.waitForReadyRead());
        bus = QDBusConnection::connectToBus(address, "logind");
        ASSERT_TRUE(bus.registerVirtualObject("/org/freedesktop/login1", &logind));
        ASSERT_TRUE(bus.registerService("org.freedesktop.login1"));
    }
    void TearDown() override
    {
        QDBusConnection::disconnectFromBus("logind");
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

    /// Returns logind's end of the inhibitor, once the answer has been taken.
    Handle grant()
    {
        Pipe pipe = makePipe();
        bus.send(logind.calls.takeFirst().createReply(QVariant::fromValue(QDBusUnixFileDescriptor(fdOf(pipe.writer)))));
        QThreadPool::globalInstance()->waitForDone();
        return std::move(pipe.reader);
    }

    static bool isReleased(const Handle &inhibitor, int msToWait = 0)
    {
        pollfd watched{.fd = fdOf(inhibitor), .events = POLLIN};
        return ::poll(&watched, 1, msToWait) == 1;
    }

    StandInLogind logind;
    QDBusConnection bus{""};

private:
    QProcess m_daemon;
};

TEST_F(Inhibitor, HoldsOffSleepWhileItLives)
{
    // The stand-in answers on this thread, so a constructor that waited for it would get nothing.
    std::optional<StayAwake> awake(std::in_place);
    ASSERT_TRUE(loopUntil([&] { return !logind.calls.isEmpty(); }));
    const QDBusMessage call = logind.calls.first();
    EXPECT_EQ(call.member().toStdString(), "Inhibit");
    EXPECT_EQ(call.arguments().value(0).toString().toStdString(), "sleep");
    EXPECT_EQ(call.arguments().value(3).toString().toStdString(), "block");
    const Handle inhibitor = grant();
    EXPECT_FALSE(isReleased(inhibitor, 300));
    awake.reset();
    EXPECT_TRUE(loopUntil([&] { return isReleased(inhibitor); }));
}

TEST_F(Inhibitor, ThatComesTooLateIsGivenBack)
{
    std::optional<StayAwake> awake(std::in_place);
    ASSERT_TRUE(loopUntil([&] { return !logind.calls.isEmpty(); }));
    awake.reset();
    const Handle inhibitor = grant();
    EXPECT_TRUE(loopUntil([&] { return isReleased(inhibitor); }));
}

TEST_F(Inhibitor, IsDoneWithoutWhereThereIsNoLogind)
{
    ASSERT_TRUE(bus.unregisterService("org.freedesktop.login1"));
    const StayAwake awake;
    EXPECT_TRUE(QThreadPool::globalInstance()->waitForDone(2000));
}

class OwnNetwork : public testing::Test {
protected:
    void SetUp() override
    {
        if (::unshare(CLONE_NEWNET) != 0)
            GTEST_SKIP() << "This user may not make a network namespace.";
    }
    void TearDown() override { ::setns(fdOf(m_original), CLONE_NEWNET); }

    static void ip(const QString &words) { ASSERT_EQ(QProcess::execute("ip", words.split(u' ')), 0); }

    static int wakesAfter(const WakeWatch &watch, const QStringList &commands)
    {
        int count = 0;
        QEventLoop loop;
        QObject::connect(&watch, &WakeWatch::woke, &loop, [&] { ++count; });
        for (const QString &command : commands)
            ip(command);
        QCoreApplication::processEvents();
        QTimer::singleShot(1300ms, &loop, &QEventLoop::quit);
        loop.exec();
        return count;
    }

private:
    Handle m_original{::open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC)};
};

TEST_F(OwnNetwork, ANewAddressOrDefaultRouteWakesOnceAndNothingElseDoes)
{
    ip("link set lo up");
    ip("address add 192.0.2.1/32 dev lo");
    const WakeWatch watch;
    EXPECT_EQ(wakesAfter(watch, {"address change 192.0.2.1/32 dev lo valid_lft 600 preferred_lft 600",
                                 "address add 169.254.0.1/32 scope link dev lo", "route add 198.51.100.0/24 dev lo",
                                 "address del 192.0.2.1/32 dev lo"}),
              0);
    EXPECT_EQ(wakesAfter(watch, {"address add 192.0.2.1/32 dev lo"}), 1);
    EXPECT_EQ(wakesAfter(watch, {"route add default dev lo", "route add default dev lo metric 5"}), 1);
}

} // namespace
} // namespace hostler::test

int main(int argc, char **argv)
{
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
