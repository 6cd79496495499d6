#include "cli/console.h"
#include "cli/machine_commands.h"

namespace hostler::cli {
namespace {

constexpr std::size_t kShownInGroup = 20;
constexpr qsizetype kLongestTitle = 40;

QString fateOf(const DiskItem &item)
{
    if (!item.keptAs)
        return "Can be freed.";
    QStringList parts(item.why.text());
    if (item.until)
        parts << fill("Kept until %1.", momentText(*item.until));
    if (item.keptAs == KeptAs::UnsavedWork || item.kind == FolderKind::Orphan)
        parts << fill("It is in %1.", item.path);
    if (item.freeable > 0)
        parts << fill("%1 of build caches can be freed.", sizeText(item.freeable));
    return parts.join(u' ');
}

QJsonObject jsonOf(const DiskReport &report)
{
    QJsonArray groups;
    for (const DiskGroup &group : report.groups) {
        QJsonArray items;
        for (const DiskItem &item : group.items) {
            QJsonObject object = toJson(item).toObject();
            object.insert("why", item.why.text());
            items.append(object);
        }
        QJsonObject object = toJson(DiskGroup{group.board, group.bytes, group.freeable}).toObject();
        object.insert("items", items);
        groups.append(object);
    }
    QJsonObject object = toJson(report).toObject();
    object.insert("groups", groups);
    return object;
}

void printGroup(const DiskGroup &group, bool all)
{
    print(fill("\n%1: %2 in %3\n", group.board.text.isEmpty() ? QString("Clones") : group.board.text,
               sizeText(group.bytes), counted(std::ssize(group.items), "folder")),
          Style::Bold);
    std::vector<QStringList> rows;
    for (const DiskItem &item : group.items) {
        // One that will never go by itself is worth its line, however small.
        if (all || rows.size() < kShownInGroup || item.keptAs == KeptAs::UnsavedWork)
            rows.push_back({sizeText(item.bytes).rightJustified(8), item.task.text, headline(item.title, kLongestTitle),
                            fateOf(item)});
    }
    print(table(rows, "  "));
    if (rows.size() < group.items.size())
        print(fill("  and %1 more, which --all shows\n", group.items.size() - rows.size()), Style::Dim);
}

template <typename Method>
Result<DiskReport> ask(Context &context, const char *activity)
{
    Method request;
    request.environment = context.environment;
    return context.engine.ask(request, [&] { showStatusLine(activity); });
}

} // namespace

Outcome showDiskUsage(Context &context, bool all)
{
    HOSTLER_LET(report, ask<api::DiskUsage>(context, "Measuring…"));
    if (context.json) {
        printJson(jsonOf(report));
        return Exit::Success;
    }
    print(report.groups.empty()
              ? QString("No run has a folder.\n")
              : fill("The runs take %1 in %2.\n", sizeText(report.bytes), report.roots.join(" and ")));
    for (const DiskGroup &group : report.groups)
        printGroup(group, all);
    print(fill("\nThe history, journals and logs take %1.%2\n", sizeText(report.recordBytes),
               report.freeSpace ? fill(" The disk has %1 free.", sizeText(*report.freeSpace)) : QString()));
    if (report.freeable > 0)
        print(fill("To free %1 now: %2\n", sizeText(report.freeable), context.profile.command("daemon clean")));
    return Exit::Success;
}

Outcome cleanUp(Context &context, bool dryRun)
{
    HOSTLER_LET(report, dryRun ? ask<api::DiskUsage>(context, "Checking…") : ask<api::Clean>(context, "Cleaning up…"));
    if (context.json) {
        printJson(jsonOf(report));
        return Exit::Success;
    }
    std::vector<QStringList> rows;
    qint64 kept = 0;
    QString stuck;
    for (const DiskGroup &group : report.groups) {
        for (const DiskItem &item : group.items) {
            if (item.keptAs == KeptAs::Stuck) {
                stuck += item.why.text() + " Remove it yourself.\n";
                continue;
            }
            kept += item.keptAs ? 1 : 0;
            if (!item.keptAs || item.freeable > 0)
                rows.push_back({sizeText(item.freeable).rightJustified(8),
                                item.keptAs ? "the build caches in " + item.path : item.path});
        }
    }
    print(table(rows));
    print(rows.empty() && stuck.isEmpty()
              ? QString("There is nothing to free.")
              : fill(dryRun ? "That would free %1." : "Freed %1.", sizeText(report.freeable)));
    print(kept == 0 ? QString("\n")
                    : fill(" Kept: %1. To see why: %2\n", counted(kept, "folder"),
                           context.profile.command("daemon disk-usage")));
    printErrors(stuck, Style::Bad);
    return stuck.isEmpty() ? Exit::Success : Exit::Failure;
}

} // namespace hostler::cli
