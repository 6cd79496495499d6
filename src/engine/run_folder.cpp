#include "engine/run_folder.h"

#include "confinement/confined_run.h"
#include "core/apart.h"
#include "core/files.h"
#include "core/json.h"
#include "core/log.h"
#include "platform/marked_processes.h"
#include "tools/invocation.h"
#include "worksite/marker.h"
#include "worksite/worksite.h"

#include <QFileInfo>

#include <filesystem>

namespace hostler {
namespace {

constexpr qint64 kLargestJournal = 2LL * 1024 * 1024 * 1024;

bool exists(const std::string &path)
{
    return QFile::exists(QString::fromStdString(path));
}

std::string contentOf(const std::string &path)
{
    std::error_code readsAsDamage;
    return platform::readFile(path, readsAsDamage);
}

keeper::LaunchRecord launchRecordOf(const RunId &id, const RunPlan &plan, const QStringList &arguments,
                                    Environment environment)
{
    const QString &directory = plan.task.checkout.directory;
    environment = withoutRepositoryVariables(environment);
    environment.set(keeper::kRunIdVariable, id.text);
    environment.set("PWD", directory); // Some tools trust it over the real working directory.
    environment.remove("OLDPWD");

    const std::chrono::milliseconds none{};
    keeper::LaunchRecord record{.runId = id.text.toStdString(),
                                .command = {.folder = directory.toStdString()},
                                .limits = {.run = plan.settings.runTimeout.value_or(none),
                                           .idle = plan.settings.idleTimeout.value_or(none),
                                           .grace = kGraceTime,
                                           .journalBytes = kLargestJournal,
                                           .withoutEngine = plan.order.limitWithoutEngine,
                                           .memoryBytes = plan.settings.memoryLimit.bytes}};
    for (const QString &argument : arguments)
        record.command.arguments.push_back(argument.toStdString());
    for (const QByteArray &entry : environment.entries())
        record.command.environment.push_back(entry.toStdString());
    return record;
}

} // namespace

RunFolder::RunFolder(Profile profile, RunId id)
    : m_profile(std::move(profile))
    , m_id(std::move(id))
    , m_files{(m_profile.runsFolder() + u'/' + m_id.text).toStdString()}
{
}

Result<QStringList> RunFolder::prepare(const RunPlan &plan, const std::stop_token &stop) const
{
    const Task &task = plan.task;
    HOSTLER_LET(installed, findToolFor(plan.settings, task.tool, plan.order, plan.environment));
    HOSTLER_LET(notices, prepareDirectory(plan, stop));
    const QString files = task.isConfined ? QString::fromStdString(m_files.inside()) : path();
    Assignment assignment{.task = task, .order = plan.order, .filesFolder = files};
    if (installed.tool.sandboxed && !task.isConfined) {
        HOSTLER_LET(forCommits, foldersForCommits(plan, stop));
        assignment.writableFolders = prepareCacheFolders(installed.environment) + forCommits;
    }
    Invocation invocation = invocationOf(installed, assignment);
    const auto launchOf = [&](const QStringList &arguments, const Environment &environment) {
        return QByteArray::fromStdString(keeper::encode(launchRecordOf(m_id, plan, arguments, environment)));
    };
    if (task.isConfined) {
        HOSTLER_LET(git, gitFor(plan, stop));
        HOSTLER_LET(sandbox, confine({m_profile, plan.settings, m_id, git, stop}, installed, assignment, invocation));
        invocation.files.insert("launch", launchOf(invocation.arguments, invocation.environment));
        invocation.arguments =
            sandbox + QStringList{"--", siblingProgram("hostler-keeper"), keeper::kInsideArgument, files + "/launch"};
        invocation.environment = {};
    }
    HOSTLER_TRY(makePrivateFolder(files));
    for (const auto &[name, content] : invocation.files.asKeyValueRange())
        HOSTLER_TRY(replaceFile(files + u'/' + name, content));
    HOSTLER_TRY(replaceFile(briefFile(), encodeRecord(invocation.brief)));
    HOSTLER_TRY(
        replaceFile(QString::fromStdString(m_files.launch()), launchOf(invocation.arguments, invocation.environment)));
    return notices;
}

Result<Git> RunFolder::gitFor(const RunPlan &plan, const std::stop_token &stop) const
{
    HOSTLER_LET(git, Git::find(plan.environment, stop));
    // Marked, so that the next engine finds a checkout that this one's death left running.
    return git.withVariable(keeper::kRunIdVariable, m_id.text);
}

Result<QStringList> RunFolder::prepareDirectory(const RunPlan &plan, const std::stop_token &stop) const
{
    const Checkout &checkout = plan.task.checkout;
    if (!plan.order.worksite.isEmpty())
        HOSTLER_TRY(claimFolder(m_profile, plan.order.worksite));
    for (const QString &folder : plan.order.otherFolders)
        HOSTLER_TRY(makePrivateFolder(folder));
    if (checkout.repository.isEmpty() && !QFileInfo(checkout.directory).isDir())
        return failure("The folder %1 does not exist.", checkout.directory);
    if (checkout.repository.isEmpty())
        return QStringList();
    HOSTLER_LET(git, gitFor(plan, stop));
    return Worksite(m_profile, plan.task, git).prepare(plan.order.userEdits);
}

Result<QStringList> RunFolder::foldersForCommits(const RunPlan &plan, const std::stop_token &stop) const
{
    const Checkout &checkout = plan.task.checkout;
    if (checkout.repository.isEmpty() && !QFile::exists(checkout.directory + "/.git"))
        return QStringList();
    HOSTLER_LET(git, gitFor(plan, stop));
    if (!checkout.repository.isEmpty())
        return Worksite(m_profile, plan.task, git).foldersForCommits();
    // The user's own checkout, where a commit needs the index and HEAD, which lie beside the configuration.
    // In a folder that is no repository, a sandbox that was stopped leaves an empty .git behind.
    return git.in(checkout.directory)
        .text({"rev-parse", "--path-format=absolute", "--git-dir", "--git-common-dir"})
        .valueOr({})
        .split(u'\n', Qt::SkipEmptyParts);
}

bool RunFolder::awaitsKeeper() const
{
    return !hasJournal() && !hasExitRecord() && readLimits();
}

Result<void> RunFolder::startKeeper(std::optional<int> fileMask) const
{
    Environment environment;
    environment.fileMask = fileMask;
    environment.set(keeper::kRunIdVariable, m_id.text);
    const QStringList command{siblingProgram("hostler-keeper"), path()};
    if (const auto apart = startApart(command, "hostler-run-" + m_id.text, environment); !apart)
        logWarning("run", "run %1 will end if Hostler's service does. %2", m_id, apart.error().message);
    if (hasJournal() || keeperIsAlive())
        return {};
    const auto started =
        runProcess({.program = command.first(), .arguments = command.sliced(1), .environment = environment});
    if (hasJournal() || keeperIsAlive())
        return {};
    return started ? failure("The run's keeper did not start. %1", started->errors) : started.error();
}

bool RunFolder::keeperIsAlive() const
{
    return platform::FileLock::isHeld(m_files.lock());
}

bool RunFolder::hasJournal() const
{
    return exists(m_files.journal());
}

bool RunFolder::hasExitRecord() const
{
    return exists(m_files.exit());
}

std::optional<keeper::ExitRecord> RunFolder::readExitRecord() const
{
    return keeper::decodeExitRecord(contentOf(m_files.exit()));
}

std::optional<keeper::Limits> RunFolder::readLimits() const
{
    const auto launch = keeper::decodeLaunchRecord(contentOf(m_files.launch()));
    return launch ? std::optional(launch->limits) : std::nullopt;
}

std::optional<Brief> RunFolder::readBrief() const
{
    const auto brief = decodeRecord<Brief>(QByteArray::fromStdString(contentOf(briefFile().toStdString())));
    return brief && brief->format == Brief::kFormat && !brief->directory.isEmpty() ? std::optional(*brief)
                                                                                   : std::nullopt;
}

bool RunFolder::endLeftovers(const std::stop_token &stop) const
{
    return platform::endMarkedProcesses(fill("%1=%2", keeper::kRunIdVariable, m_id).toStdString(), kGraceTime, stop);
}

std::optional<QString> RunFolder::keepJournalAside() const
{
    const QString target = fill("%1/%2.journal", m_profile.damagedFolder(), m_id);
    std::error_code seenBelow;
    if (makePrivateFolder(m_profile.damagedFolder()))
        std::filesystem::create_hard_link(m_files.journal(), target.toStdString(), seenBelow);
    return QFile::exists(target) ? std::optional(target) : std::nullopt;
}

void RunFolder::remove() const
{
    if (const auto removed = removeAll(path()); !removed)
        logWarning("run", "%1", removed.error().message);
}

} // namespace hostler
