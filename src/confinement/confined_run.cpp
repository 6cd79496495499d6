#include "confinement/confined_run.h"

#include "confinement/sandbox.h"
#include "confinement/tool_login.h"
#include "core/files.h"
#include "worksite/disarm.h"
#include "worksite/stand_in_repository.h"

#include <QDir>

namespace hostler {
namespace {

Environment environmentInside(const InstalledTool &installed, const Environment &asked, const Room &room)
{
    const Environment &user = installed.environment;
    Environment inside = variablesForTool(installed.tool, user);
    inside.fileMask = user.fileMask;
    inside.merge(installed.settings.env);
    inside.remove(installed.tool.signIn.folderVariable);
    for (const Toolchain &toolchain : toolchains()) {
        const QString folder = user.expandHome(toolchain.folder);
        if (!toolchain.variable.isEmpty() && QFile::exists(folder))
            inside.set(toolchain.variable, folder);
    }
    // What the order and the tool's row have added.
    for (const QString &name : asked.names()) {
        if (asked.value(name) != user.value(name))
            inside.set(name, asked.value(name));
    }
    inside.set("HOME", room.home());
    inside.set("TMPDIR", room.temporary());
    return inside;
}

/// Commits get the user's name, and nothing else of their git settings.
Result<void> writeGitIdentity(const Git &git, const Room &room)
{
    HOSTLER_TRY(writeInHome(room, ".config/git/config", gitSetting("include.path", room.gitConfig())));
    if (QFile::exists(room.gitConfig()))
        return {};
    HOSTLER_LET(listed, git.attempt({"config", "--null", "--get-regexp", R"(^user\.(name|email)$)"}));
    QByteArray content = gitSetting("user.name", "Hostler") + gitSetting("user.email", "hostler@localhost");
    for (const QString &entry : QString::fromUtf8(listed.output).split(u'\0', Qt::SkipEmptyParts))
        content += gitSetting(entry.section(u'\n', 0, 0), entry.section(u'\n', 1));
    return replaceFile(room.gitConfig(), content);
}

void addPrograms(SandboxView &view, const Confining &confining, const InstalledTool &installed, const Order &order)
{
    const Environment &user = installed.environment;
    for (const Toolchain &toolchain : toolchains())
        view.addReadable(user.expandHome(toolchain.folder));
    for (const QString &folder : user.value("PATH").split(QDir::listSeparator())) {
        if (folder.endsWith(u"/bin") && !isInside(folder, user.home()))
            view.addReadable(folder);
    }
    view.addProgram(installed.program);
    for (const char *name : {"node", "npm", "git", "python3"})
        view.addProgram(user.findProgram(name).value_or(QString()));
    view.addProgram(user.value("SHELL"));
    for (const QFileInfo &command :
         order.firstOnPath.isEmpty() ? QFileInfoList() : QDir(order.firstOnPath).entryInfoList(QDir::Files))
        view.addProgram(command.filePath());
    for (const char *variable : {"SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"})
        view.addReadable(user.value(variable));
    for (const QString &path : confining.settings.confinedReads + order.readablePaths)
        view.addReadable(user.expandHome(path));
}

} // namespace

Result<QStringList> confine(const Confining &confining, const InstalledTool &installed, const Assignment &assignment,
                            Invocation &invocation)
{
    const Task &task = assignment.task;
    const Checkout &checkout = task.checkout;
    const Room room = Room::of(task);
    HOSTLER_LET(sandbox, findSandbox(installed.environment));
    for (const QString &folder : {room.home(), room.temporary(), room.remotes(), assignment.filesFolder})
        HOSTLER_TRY(makePrivateFolder(folder));
    const bool isWorktree = !checkout.repository.isEmpty();
    HOSTLER_TRY(writeGitIdentity(confining.git.in(isWorktree ? checkout.gitFolder : QString("/")), room));

    SandboxView view;
    addPrograms(view, confining, installed, assignment.order);
    for (const QString &folder : {installed.environment.home(), confining.profile.home(),
                                  confining.settings.workspacesFolder(installed.environment)})
        view.hide(folder);
    for (const QString &folder : {assignment.filesFolder, assignment.order.skillsFolder, room.remotes()})
        view.addReadable(folder);
    for (const QString &folder :
         assignment.order.otherFolders + QStringList{checkout.directory, room.home(), room.temporary()})
        view.addWritable(folder);
    if (isWorktree) {
        const Worksite worksite(confining.profile, task, confining.git);
        HOSTLER_TRY(takeInStandInRepository(worksite, room, confining.run));
        HOSTLER_TRY(makeStandInRepository(worksite, room));
        HOSTLER_LET(own, worksite.ownGitFolder());
        view.addReadable(checkout.gitFolder + "/objects");
        view.addReadable(own + "/modules");
        view.addWritable(room.repository());
        view.cover(checkout.directory + "/.git", room.pointerToRepository());
        invocation.brief.writableFolders << room.repository();
    }
    HOSTLER_TRY(lendSettings(installed, room));
    HOSTLER_TRY(lendLogin(installed, room, confining.stop));
    invocation.brief.writableFolders << room.home() << room.temporary();
    invocation.environment = environmentInside(installed, invocation.environment, room);
    return QStringList(sandbox) + view.arguments();
}

QStringList leaveConfinement(const Profile &profile, const Task &task, const RunId &run)
{
    const Room room = Room::of(task);
    takeLoginBack(room);
    const auto git = Git::find(Environment::current());
    if (!git)
        return {git.error().message};
    const QString worksite = QFileInfo(room.folder).path();
    QStringList notices;
    const auto disarm = [&](const QString &folder) {
        const auto changed = disarmRepositories(*git, folder, {task.checkout.gitFolder, room.repository()});
        if (!changed)
            notices << fill("Do not run git in %1. %2", folder, changed.error().message);
        return changed.valueOr({});
    };
    for (const QFileInfo &folder :
         QDir(worksite).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks | QDir::Hidden)) {
        if (const QStringList changed = folder.fileName() == kRoomName ? QStringList() : disarm(folder.filePath());
            !changed.isEmpty())
            notices << "These could make git run a program, and are set aside as NAME.disarmed: " + someOf(changed);
    }
    // A link in the run's folder can lead there.
    for (const QString &folder : {room.home(), room.temporary()}) {
        if (QFile::exists(folder))
            disarm(folder);
    }
    const auto taken = takeInStandInRepository(Worksite(profile, task, *git), room, run);
    if (taken)
        return notices + *taken;
    return notices << fill("The run's commits are kept in %1, and are not yet on its branch. %2", room.repository(),
                           taken.error().message);
}

} // namespace hostler
