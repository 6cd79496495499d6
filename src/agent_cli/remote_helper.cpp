// git's remote helper in a confined run, which has no credentials. It fetches from a mirror that the engine keeps, and
// has the engine push.

#include "agent_cli/agent_cli.h"
#include "agent_cli/command.h"
#include "core/files.h"
#include "core/process.h"
#include "platform/this_process.h"

#include <QFile>
#include <QUuid>

#include <cstdio>
#include <iostream>

namespace hostler::agent_cli {
namespace {

class RemoteHelper {
public:
    explicit RemoteHelper(QString url)
        : m_url(std::move(url))
        , m_board(qEnvironmentVariableIsSet(qPrintable(variableOf(Brand::Jiraya, "DAEMON_PORT"))) ? Brand::Jiraya
                                                                                                  : Brand::Multica)
        , m_git(m_board.environment().findProgram("git").value_or("git"))
    {
    }

    Result<void> serve()
    {
        HOSTLER_LET(mirror, askEngine(m_board, "fetch", {{"url", m_url}}));
        m_mirror = mirror.value("path").toString();
        m_branch = "refs/heads/" + mirror.value("branch_name").toString();
        bool isPushing = false;
        for (std::string text; std::getline(std::cin, text);) {
            const QString line = QString::fromStdString(text);
            if (line.isEmpty() && !std::exchange(isPushing, false))
                break;
            isPushing |= line.startsWith(u"push ");
            HOSTLER_LET(answer, answerTo(line));
            std::cout << answer.toStdString() << '\n' << std::flush;
            if (line == u"connect git-upload-pack")
                return failure(
                    "Cannot start git: %1.",
                    causeOf(platform::becomeProgram({m_git.toStdString(), "upload-pack", m_mirror.toStdString()})));
        }
        return {};
    }

private:
    Result<QString> answerTo(const QString &line)
    {
        if (line == u"capabilities")
            return QString("connect\npush\noption\n");
        if (line == u"connect git-receive-pack")
            return QString("fallback");
        if (line.startsWith(u"option ")) {
            // git has compared the lease with the list that we gave it.
            const bool isLease = line.startsWith(u"option cas ");
            m_isForced |= isLease;
            return QString(isLease ? "ok" : "unsupported");
        }
        if (line.startsWith(u"list")) {
            HOSTLER_LET(refs, git({"--git-dir", m_mirror, "for-each-ref", "--format=%(objectname) %(refname)"}));
            m_refs = refs;
            return QString::fromUtf8(refs);
        }
        if (!line.startsWith(u"push "))
            return QString();
        const QString target = line.section(u':', -1);
        const auto pushed = push(line.section(u' ', 1).section(u':', 0, -2), target);
        return pushed ? "ok " + target : fill("error %1 %2", target, pushed.error().message.simplified());
    }

    Result<void> push(const QString &source, const QString &target)
    {
        const bool isForced = source.startsWith(u'+');
        if (target != m_branch || source.size() <= int(isForced))
            return failure("a confined run can push only its own branch, %1", m_branch.section(u'/', 2));
        HOSTLER_LET(commit, git({"rev-parse", "--verify", source.sliced(int(isForced)) + "^{commit}"}));
        QByteArray range = commit;
        for (const QByteArray &ref : m_refs.split('\n'))
            range += ref.isEmpty() ? ref : '^' + ref.left(ref.indexOf(' ')) + '\n';
        HOSTLER_LET(objects, git({"rev-list", "--objects", "--ignore-missing", "--stdin"}, range));
        HOSTLER_LET(pack, git({"pack-objects", "--quiet", "--stdout"}, objects));
        const QString name = QUuid::createUuid().toString(QUuid::Id128) + ".pack";
        const QString file = m_board.environment().value("HOSTLER_PUSH_FOLDER") + u'/' + name;
        HOSTLER_TRY(replaceFile(file, pack));
        const auto pushed = askEngine(m_board, "push",
                                      {{"url", m_url},
                                       {"ref", QString::fromLatin1(commit.trimmed())},
                                       {"pack", name},
                                       {"force", isForced || m_isForced}});
        QFile::remove(file);
        return pushed ? Result<void>() : pushed.error();
    }

    Result<QByteArray> git(const QStringList &arguments, const QByteArray &input = {}) const
    {
        HOSTLER_LET(ended, runProcess({.program = m_git,
                                       .arguments = arguments,
                                       .environment = m_board.environment(),
                                       .input = input,
                                       .timeout = std::chrono::hours(1)}));
        return ended.exitCode == 0 ? Result<QByteArray>(ended.output) : failure("%1", ended.errors);
    }

    QString m_url;
    BoardApi m_board;
    QString m_git;
    QString m_mirror;
    QString m_branch;
    QByteArray m_refs;
    bool m_isForced = false;
};

} // namespace

int runRemoteHelper(const QStringList &arguments)
{
    const auto served = RemoteHelper(arguments.value(1)).serve();
    if (!served)
        std::fprintf(stderr, "%s\n", qUtf8Printable(printable(served.error().message)));
    return served ? 0 : 1;
}

} // namespace hostler::agent_cli
