#pragma once

#include "tests/interop/interop.h"

#include <QStandardPaths>

namespace hostler::test {

/// A confined run can read the test's scripts, and nothing else of the sandbox but its programs.
inline void allowConfinement(const Sandbox &box)
{
    box.link("bwrap", QStandardPaths::findExecutable("bwrap"));
    QDir().mkpath(box.path("scripts"));
    box.ok({"config", "set", "confined_reads", fill(R"(["%1"])", box.path("scripts"))});
}

class WithGuest : public Interop {
protected:
    WithGuest() { allowConfinement(*this); }

    void openRuntime(const QString &tool = "claude")
    {
        setUpHostler();
        runtime = owner.runtime(tool).value("id").toString();
        ok({"runtime", "visibility", runtime, "public"});
    }

    /// At an address that only the owner's own git settings lead to, as with a credential.
    QString sharePrivateRepository()
    {
        QString url = "git@127.0.0.1:private/api.git";
        git({"config", "--global", fill("url.%1.insteadOf", shareRepository()), url});
        owner.send("PATCH", "/api/workspaces/" + owner.workspace, {{"repos", QJsonArray{QJsonObject{{"url", url}}}}});
        return url;
    }

    QString readableScript(const QString &lines)
    {
        QString file = path(fill("scripts/%1.sh", QDir(path("scripts")).count()));
        writeFile(file, "set -e\n" + lines.toUtf8() + '\n');
        return file;
    }

    TaskDetails awaitLast(const QString &issue, const char *status = "completed") const
    {
        await("the task", [&] { return !hostler({"task", "list", "--json"}).json().array().isEmpty(); });
        await("its end", [&] { return lastTask().isFinished() && lastTask().page.endsWith(issue); });
        TaskDetails ended = show(lastTask().id.text);
        if (ended.task.state == TaskState::Failed && QString(status) != u"failed")
            throw std::runtime_error(ok({"task", "logs", ended.task.id.text}).toStdString());
        owner.awaitTask(issue, status);
        return ended;
    }

    Person guest = join("member");
    QString runtime;
};

} // namespace hostler::test
