#pragma once

#include "core/files.h"
#include "core/process.h"
#include "tests/support/team.h"
#include "tests/support/upkeep.h"

#include <QThread>

namespace hostler::test {

/// Makes the sandbox's `hostler` a per-user install of version 1.0.0, whose feed is on loopback and offers nothing yet.
class Releases {
public:
    explicit Releases(Sandbox &box)
        : m_box(box)
    {
        for (const char *program : {"openssl", "minisign", "tar", "gzip", "cp"})
            lend(box, program);
        copyVersion("1.0.0", folder() + "/versions/1.0.0");
        QFile::link("versions/1.0.0", folder() + "/current");
        for (const char *program : {"hostler", "hostler-tray"})
            box.link(program, folder() + "/current/bin/" + program);
        shell(box,
              "mkdir feed; openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout feed.key -out "
              "feed.pem -subj /CN=feed -addext subjectAltName=DNS:feed.hostler.test",
              box.path(""));
        m_server = box.start("python3", {sourcePath("tests/update/feed-server.py"), box.path("feed"),
                                         box.path("feed.pem"), box.path("feed.key")});
        box.ok({"config", "set", "proxy", serve(*m_server)});
        box.environment.set("NO_PROXY", "127.0.0.1");
        box.ok({"config", "set", "ca_file", box.path("feed.pem")});
    }

    QString folder() const { return m_box.path("home/my apps/hostler"); }
    QString current() const { return QFileInfo(resolvedPath(folder() + "/current")).fileName(); }
    QStringList versions() const { return QDir(folder() + "/versions").entryList(QDir::Dirs | QDir::NoDotAndDotDot); }
    static QString buildFolder() { return QFileInfo(siblingProgram("hostler")).dir().filePath("../tests/update/"); }

    void copyVersion(const QString &version, const QString &to) const
    {
        shell(m_box, fill("mkdir -p '%1/bin'; cp '%2%3'/* '%4' '%1/bin'", to, buildFolder(), version,
                          siblingProgram("hostler-keeper")));
    }

    QString archive(const QString &version) const
    {
        return m_box.path(fill("feed/hostler-%1-linux-%2.tar.gz", version, QSysInfo::buildCpuArchitecture()));
    }

    /// Build 1.1.0 under this version's name. `change` are shell lines, run beside the folder `top` before it is
    /// packed.
    void offer(const QString &version = "1.1.0", const QString &change = {}, const QString &tarOptions = {}) const
    {
        must(removeAll(m_box.path("release")));
        copyVersion("1.1.0", m_box.path("release/top"));
        shell(m_box, fill("rm -f ../feed/*\n%1\ntar -c %2 top | gzip -1 > %3", change, tarOptions, archive(version)),
              m_box.path("release"));
        sign();
    }

    /// Puts a script in front of the release's `hostler`, which it can reach as $0.real.
    static QString withWrapper(const QString &lines)
    {
        return fill("mv top/bin/hostler top/bin/hostler.real\ncat > top/bin/hostler <<'END'\n#!/bin/sh\n%1\nEND\n"
                    "chmod +x top/bin/hostler",
                    lines);
    }

    void sign(const QString &key = buildFolder() + "feed.key") const
    {
        writeFile(m_box.path("notes.txt"), "Horses are fed <b>twice</b> as fast.\n");
        shell(m_box, fill("python3 '%1' --key '%2' --notes notes.txt feed", sourcePath("installer/release.py"), key),
              m_box.path(""));
    }

    /// Each counts until the gate "end" is open, and then says so.
    void startRuns(int count)
    {
        for (int run = 0; run < count; ++run)
            m_tasks << m_box.submit({"count-until end", "say last"}, run % 2 == 0 ? "claude" : "codex");
        m_box.awaitRecords("starts", count);
    }

    /// None was interrupted, and each event came once and in order.
    void expectRunsWhole() const
    {
        m_box.open("end");
        for (const QString &task : m_tasks) {
            EXPECT_THAT(endingsOf(m_box.awaitEnd(task)), ElementsAre(Ending::Completed));
            const QStringList said = m_box.said(task);
            EXPECT_EQ(said, numbers(1, int(said.size()) - 1) << "last");
        }
        EXPECT_THAT(m_box.records("starts"), SizeIs(m_tasks.size()));
    }

    /// From the old engine's last line in the log to the new one's first.
    qint64 msAway() const
    {
        const QStringList lines = contentOf(m_box.profile().logFile()).split(u'\n');
        const auto timeOf = [&](const char *words) {
            return QDateTime::fromString(lines.filter(words).value(0).section(u' ', 0, 0), Qt::ISODateWithMs);
        };
        return timeOf("engine: exited").msecsTo(timeOf("running (version 1.1.0"));
    }

private:
    Sandbox &m_box;
    std::unique_ptr<QProcess> m_server;
    QStringList m_tasks;
};

} // namespace hostler::test
