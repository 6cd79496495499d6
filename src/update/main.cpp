// hostler-update HOSTLER_HOME PROFILE check|install [text|json|detached]

#include "core/json.h"
#include "core/log.h"
#include "core/version.h"
#include "platform/signals.h"
#include "platform/terminal.h"
#include "platform/this_process.h"
#include "update/update.h"

#include <QCoreApplication>

#include <cstdio>

namespace {

using namespace hostler;

void say(FILE *stream, const QString &text)
{
    std::fputs(qUtf8Printable(printable(text) + u'\n'), stream);
    std::fflush(stream);
}

int conclude(const UpdateStatus &status, bool asJson)
{
    const bool isGood = status.stage != UpdateStage::Failed && status.stage != UpdateStage::NoFeed;
    QJsonObject report = toJson(status).toObject();
    report.insert("words", status.words.text());
    if (asJson)
        say(stdout, QString::fromUtf8(jsonLine(report)).trimmed());
    else if (isGood)
        say(stdout, status.words.text() + (status.notes.isEmpty() ? QString() : "\n\n" + status.notes));
    else
        say(stderr, "hostler: " + status.words.text());
    return isGood ? 0 : 1;
}

/// `onAtWork` is called once the status says so.
Result<UpdateStatus> updateFor(const Profile &profile, UpdateDepth depth, const std::function<void()> &onAtWork)
{
    UpdateStatus last = UpdateStatus::of(profile);
    if (last.stage == UpdateStage::NoFeed)
        return last;
    HOSTLER_TRY(makePrivateFolder(profile.folder()));
    std::error_code error;
    const auto lock =
        platform::FileLock::acquire(profile.updateLockFile().toStdString(), std::chrono::seconds(1), error);
    if (error)
        return error == std::errc::device_or_resource_busy
                   ? failure("An update is already under way.")
                   : failure("Cannot lock %1: %2.", profile.updateLockFile(), causeOf(error));
    startLogging(profile.logFile(), LogEcho::None);
    last = {};
    update::Update(profile, [&](const UpdateStatus &status) {
        std::ignore = replaceFile(profile.updateFile(), encodeRecord(status)); // It is only for show.
        if (std::exchange(last, status).stage == status.stage && status.isAtWork())
            return;
        logInfo("update", "%1", status.words.text());
        if (status.stage == UpdateStage::Checking)
            onAtWork();
        if (status.isAtWork())
            say(stderr, status.words.text());
    }).run(depth);
    return last;
}

} // namespace

int main(int argc, char **argv)
try {
    platform::prepareStandardStreams();
    const QStringList words(argv + 1, argv + argc);
    if (words.size() < 3) {
        const bool isVersion = words == QStringList("--version");
        say(isVersion ? stdout : stderr, isVersion ? fill("hostler-update %1", version()) : "Use: hostler update");
        return isVersion ? 0 : 2;
    }
    std::optional<platform::Detachment> detachment;
    if (words.value(3) == u"detached")
        detachment.emplace();
    platform::surviveFailedWrites();
    const QCoreApplication application(argc, argv);
    Environment environment = Environment::current();
    environment.set("HOSTLER_HOME", words[0]);
    const auto profile = Profile::named(words[1], environment);
    const auto onAtWork = [&] {
        if (detachment)
            detachment->announceReady();
    };
    const auto status =
        profile ? updateFor(*profile, words[2] == u"check" ? UpdateDepth::Check : UpdateDepth::Install, onAtWork)
                : profile.error();
    return conclude(status ? *status : UpdateStatus{.stage = UpdateStage::Failed, .words = status.error().words()},
                    words.value(3) == u"json");
} catch (const std::exception &error) {
    say(stderr, error.what());
    return 1;
}
