#pragma once

#include "tests/support/testing.h"
#include "tools/dialect.h"

#include <QTimeZone>

namespace hostler::test {

/// A dialect with all that has come out of it.
struct Replay {
    explicit Replay(Brief brief)
    {
        brief.directory = "/home/user/worktree";
        dialect = Dialect::create(
            brief, [](const QString &path) { return QDir::cleanPath(path).startsWith(u"/home/user/worktree/"); });
        dialect->begin(now);
    }

    Replay &feed(const QByteArray &bytes)
    {
        dialect->feedOutput(bytes, now);
        return collect();
    }

    Replay &end()
    {
        dialect->end();
        return collect();
    }

    Replay &deny()
    {
        const QByteArray no = dialect->openQuestion() ? dialect->openQuestion()->no : QByteArray();
        dialect->feedInput(no, now);
        sent += QString::fromUtf8(no);
        return collect();
    }

    Replay &collect()
    {
        const Dialect::Yield yield = dialect->take();
        for (const Event &event : yield.events)
            events << nameOf(event.kind) + u' ' + (event.name + u' ' + event.text).trimmed();
        sent += QString::fromUtf8(yield.input);
        return *this;
    }

    Dialect::Conclusion conclusion() const { return must(dialect->conclusion()); }

    QDateTime now{{2027, 1, 2}, {7, 6}, QTimeZone::utc()};
    std::unique_ptr<Dialect> dialect;
    QStringList events;
    QString sent;
};

} // namespace hostler::test
