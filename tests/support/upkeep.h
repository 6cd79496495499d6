#pragma once

#include "control/client.h"
#include "tests/support/testing.h"

#include <QStandardPaths>

namespace hostler::test {

/// A program of the system that the sandbox does not have by default.
inline void lend(const Sandbox &box, const char *program)
{
    box.link(program, QStandardPaths::findExecutable(program));
}

/// Throws unless every line works.
inline QString shell(const Sandbox &box, const QString &lines, const QString &folder = {})
{
    const Output output = Sandbox::finish(*box.start("sh", {"-ec", lines}, folder));
    if (output.exitCode != 0)
        must(Result<void>(failure("%1\n%2", lines, output.errors)));
    return output.out;
}

/// Makes these ages as short as they can be.
inline void expire(const Sandbox &box, const QStringList &ages)
{
    for (const QString &age : ages)
        box.ok({"config", "set", "cleanup." + age, "1ms"});
}

inline std::map<QString, DiskItem> diskItems(const Sandbox &box)
{
    std::map<QString, DiskItem> items;
    for (const DiskReport report = must(ControlClient(box.profile()).call(api::DiskUsage{box.environment}, [] {}));
         const DiskGroup &group : report.groups) {
        for (const DiskItem &item : group.items)
            items[item.path] = item;
    }
    return items;
}

inline QString worksiteOf(const Task &task)
{
    return QFileInfo(task.checkout.directory).path();
}

} // namespace hostler::test
