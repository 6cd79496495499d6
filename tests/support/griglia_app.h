#pragma once

#include "tests/support/sandbox.h"

#include <QSqlDatabase>

namespace hostler::test {

/// A Griglia application in a folder of its own, and what its user does on the board.
class GrigliaApp {
public:
    /// Where the application comes from. With no folder it is the stand-in, and `php` is Python.
    struct Source {
        QString folder = qEnvironmentVariable("HOSTLER_GRIGLIA_APP");
        QString php = qEnvironmentVariable("HOSTLER_GRIGLIA_PHP", "/usr/bin/python3");
    };

    GrigliaApp(const Sandbox &box, const QString &name, Source source);
    GrigliaApp(const GrigliaApp &) = delete;
    GrigliaApp &operator=(const GrigliaApp &) = delete;
    ~GrigliaApp();

    const QString &folder() const { return m_folder; }
    const QString &php() const { return m_source.php; }

    /// Returns its id. The fake agent does these steps for it, and with none closes it.
    int open(const QString &title, const QStringList &steps = {}, const QString &agent = {}) const;
    void stop(int task) const;
    void reopen(int task) const;
    void answer(int task) const;
    void multitask() const;
    void reportLimit(const QString &agent, const QDateTime &until) const;
    void addCompleted(int count) const;

    /// "open", "working", "paused", "question", "stopped", "completed" or "waiting".
    QString stateOf(int task) const;
    void awaitState(int task, const QString &state) const;
    /// The first column of the first row.
    QVariant sql(const QString &statement, const QVariantList &values = {}) const;

private:
    const Sandbox &m_box;
    Source m_source;
    QString m_folder;
};

} // namespace hostler::test
