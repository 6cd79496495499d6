#include "host/trial.h"

#include "control/client.h"
#include "core/files.h"
#include "host/host.h"
#include "store/schema.h"

#include <QFile>
#include <QScopeGuard>
#include <QThread>

namespace hostler {

Result<void> rehearseEngine(const Profile &profile)
{
    // Beside the store, which it must be as private as. The name is fixed, so that one which was killed leaves no more.
    HOSTLER_TRY(makePrivateFolder(profile.folder()));
    std::error_code error;
    const QString folder = profile.folder() + "/trial";
    const auto lock = platform::FileLock::acquire((folder + ".lock").toStdString(), std::chrono::seconds(5), error);
    if (error)
        return failure("Cannot lock %1: %2.", folder, causeOf(error));
    HOSTLER_TRY(removeAll(folder));
    HOSTLER_TRY(makePrivateFolder(folder));
    const auto removeCopy = qScopeGuard([&] { std::ignore = removeAll(folder); });

    Environment environment;
    environment.set("HOSTLER_HOME", folder);
    HOSTLER_LET(copy, Profile::named({}, environment));
    QFile::copy(profile.configFile(), copy.configFile());
    if (QFile::exists(profile.storeFile()))
        HOSTLER_TRY(copySample(profile.storeFile(), copy.storeFile()));

    Result<void> answered = failure("The engine left without answering.");
    const std::unique_ptr<QThread> client(QThread::create([&] {
        answered = [&]() -> Result<void> {
            ControlClient engine(copy);
            HOSTLER_TRY(engine.call(api::Status()));
            HOSTLER_TRY(engine.call(api::List()));
            return {};
        }();
    }));
    // Nobody wants this engine, so it leaves with its client.
    auto served = hostEngine(copy, {.hosting = Hosting::Thread, .onReady = [&] { client->start(); }});
    client->wait();
    return served ? answered : served;
}

} // namespace hostler
