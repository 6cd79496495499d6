// From a command's flags to the fields of its call.

#include "agent_cli/command.h"
#include "core/files.h"
#include "core/secrets.h"

#include <QDir>
#include <QRegularExpression>

#include <iostream>
#include <iterator>

namespace hostler::agent_cli {
namespace {

constexpr qint64 kLargestFile = 100LL * 1024 * 1024;

enum class Kind { Text, Number, Switch, Nobody, List, Pairs, Typed, Prose, Uploads, Issue, Project, Member, Assignee };

constexpr auto namesOf(Kind)
{
    using enum Kind;
    return std::to_array<Named<Kind>>({{Text, ""},
                                       {Number, "number"},
                                       {Switch, "switch"},
                                       {Nobody, "nobody"},
                                       {List, "list"},
                                       {Pairs, "pairs"},
                                       {Typed, "typed"},
                                       {Prose, "prose"},
                                       {Uploads, "uploads"},
                                       {Issue, "issue"},
                                       {Project, "project"},
                                       {Member, "member"},
                                       {Assignee, "assignee"}});
}

Kind kindOf(const QJsonValue &target)
{
    return fromName<Kind>(target.toString().section(u':', 1)).value_or(Kind::Text);
}

QString unescaped(const QString &text)
{
    static const QMap<QChar, QChar> escapes{{u'n', u'\n'}, {u'r', u'\r'}, {u't', u'\t'}, {u'\\', u'\\'}};
    QString out;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const bool isEscape = text[index] == u'\\' && index + 1 < text.size() && escapes.contains(text[index + 1]);
        out += isEscape ? escapes[text[++index]] : text[index];
    }
    return out;
}

/// A number or a truth value where the text spells one.
QJsonValue sniffed(const QString &text)
{
    const QJsonValue value = QJsonDocument::fromJson('[' + text.toUtf8() + ']')[0];
    return value.isBool() || value.isDouble() || value.isString() ? value : text;
}

Result<std::optional<QString>> proseOf(const Typed &typed, const QString &flag)
{
    std::optional<QString> text;
    if (typed.line.isSet(flag + "-stdin")) {
        text = QString::fromStdString({std::istreambuf_iterator<char>(std::cin), {}});
    } else if (typed.line.isSet(flag + "-file")) {
        HOSTLER_LET(bytes, readAgentFile(typed, typed.line.value(flag + "-file")));
        text = QString::fromUtf8(bytes);
    } else if (typed.line.isSet(flag)) {
        text = unescaped(typed.line.value(flag));
    }
    if (text && text->endsWith(u'\n'))
        text->chop(1);
    return text ? std::optional(Secrets::in(typed.board.environment()).masked(*text)) : std::nullopt;
}

struct Candidate {
    QString type;
    QString id;
    QString name;
};

Result<Candidate> pick(const std::vector<Candidate> &all, const QString &wanted)
{
    std::vector<Candidate> exact;
    std::vector<Candidate> partial;
    for (const Candidate &candidate : all) {
        if (candidate.id == wanted || candidate.name.compare(wanted, Qt::CaseInsensitive) == 0)
            exact.push_back(candidate);
        else if (candidate.id.startsWith(wanted) || candidate.name.contains(wanted, Qt::CaseInsensitive))
            partial.push_back(candidate);
    }
    const std::vector<Candidate> &matches = exact.empty() ? partial : exact;
    if (matches.size() != 1)
        return failure("%1 have the name or id \"%2\". List them, and give one id.",
                       matches.empty() ? "None" : "Several", wanted);
    return matches.front();
}

Result<Candidate> lookUp(BoardApi &board, Kind kind, const QString &wanted)
{
    struct Source {
        const char *type;
        QString path;
        const char *id;
        const char *name;
    };
    const std::vector<Source> sources =
        kind == Kind::Project
            ? std::vector<Source>{{"project", "/api/projects", "id", "title"}}
            : std::vector<Source>{{"member",
                                   fill("/api/workspaces/%1/members", encoded(board.variable("WORKSPACE_ID"))),
                                   "user_id", "name"},
                                  {"agent", "/api/agents", "id", "name"},
                                  {"squad", "/api/squads", "id", "name"}};
    std::vector<Candidate> all;
    for (const Source &source : sources) {
        HOSTLER_LET(listed, board.get(source.path));
        for (const QJsonArray rows = listed.toArray(listed[u"projects"].toArray()); const QJsonValue row : rows)
            all.push_back({source.type, row[QLatin1StringView(source.id)].toString(),
                           row[QLatin1StringView(source.name)].toString()});
    }
    return pick(all, wanted);
}

Result<QJsonArray> uploadsOf(const Typed &typed, const QStringList &paths)
{
    // All are read first, so that a wrong path uploads none.
    QByteArrayList contents;
    for (const QString &path : paths) {
        HOSTLER_LET(bytes, readAgentFile(typed, path));
        contents << bytes;
    }
    QMap<QString, QString> owner;
    if (typed.arguments.contains("id")) {
        HOSTLER_LET(issue, typed.board.get("/api/issues/" + encoded(typed.arguments["id"])));
        owner.insert("issue_id", issue[u"id"].toString());
    }
    QJsonArray ids;
    for (const QString &path : paths) {
        HOSTLER_LET(uploaded, typed.board.upload(QFileInfo(path).fileName(), contents.takeFirst(), owner));
        ids.append(uploaded[u"id"]);
    }
    return ids;
}

Result<QJsonValue> valueOf(const Typed &typed, const QString &flag, Kind kind, QJsonObject &fields)
{
    const QString text = kind == Kind::Switch || kind == Kind::Nobody ? QString() : typed.line.value(flag);
    if (kind == Kind::Nobody || (kind == Kind::Assignee && text.isEmpty()))
        fields.insert("assignee_type", QJsonValue::Null);
    if (text.isEmpty() && kind != Kind::Switch && kind != Kind::Text && kind != Kind::Typed)
        return QJsonValue(QJsonValue::Null);
    switch (kind) {
    case Kind::Text:
    case Kind::Nobody:
    case Kind::Prose: return QJsonValue(text);
    case Kind::Switch: return QJsonValue(true);
    case Kind::Number:
        return sniffed(text).isDouble() ? Result<QJsonValue>(sniffed(text)) : failure("--%1 must be a number.", flag);
    case Kind::Typed: return typed.line.value("type") == u"string" ? QJsonValue(text) : sniffed(text);
    case Kind::List: return QJsonValue(QJsonArray::fromStringList(typed.line.values(flag).join(u',').split(u',')));
    case Kind::Pairs: {
        QJsonObject pairs;
        for (const QString &pair : typed.line.values(flag))
            pairs.insert(pair.section(u'=', 0, 0), sniffed(pair.section(u'=', 1)));
        return QJsonValue(QString::fromUtf8(jsonLine(pairs).trimmed()));
    }
    case Kind::Uploads: {
        HOSTLER_LET(ids, uploadsOf(typed, typed.line.values(flag)));
        return QJsonValue(ids);
    }
    case Kind::Issue: {
        HOSTLER_LET(issue, typed.board.get("/api/issues/" + encoded(text)));
        return QJsonValue(issue[u"id"]);
    }
    case Kind::Project:
    case Kind::Member:
    case Kind::Assignee: break;
    }
    HOSTLER_LET(found, lookUp(typed.board, kind, text));
    if (kind == Kind::Assignee)
        fields.insert("assignee_type", found.type);
    return QJsonValue(found.id);
}

} // namespace

void declareOptions(const Command &command, QCommandLineParser &parser)
{
    const auto option = [&](const QString &names) { parser.addOption({names.split(u','), {}, "value"}); };
    const auto flag = [&](const QString &name) { parser.addOption(QCommandLineOption(name)); };
    std::ranges::for_each(command.options + QStringList("output"), option);
    std::ranges::for_each(command.switches + QStringList{"help", "allow-external-file"}, flag);
    for (const QJsonObject &mapping : {command.query, command.body}) {
        for (const QString &name : mapping.keys()) {
            const Kind kind = kindOf(mapping[name]);
            kind == Kind::Switch || kind == Kind::Nobody ? flag(name) : option(name);
            if (kind == Kind::Prose) {
                option(name + "-file");
                flag(name + "-stdin");
            }
        }
    }
}

Result<QJsonObject> parametersOf(const Typed &typed, const QJsonObject &mapping)
{
    QJsonObject fields;
    for (const QString &flag : mapping.keys()) {
        const QString field = mapping[flag].toString().section(u':', 0, 0);
        const Kind kind = kindOf(mapping[flag]);
        if (kind == Kind::Prose) {
            HOSTLER_LET(prose, proseOf(typed, flag));
            if (prose)
                fields.insert(field, *prose);
        } else if (typed.line.isSet(flag)) {
            HOSTLER_LET(value, valueOf(typed, flag, kind, fields));
            const QVariantList joined = fields.value(field).toArray().toVariantList() + value.toArray().toVariantList();
            fields.insert(field, value.isArray() ? QJsonArray::fromVariantList(joined) : value);
        }
    }
    return fields;
}

Result<QByteArray> readAgentFile(const Typed &typed, const QString &path)
{
    const QFileInfo file(path);
    if (!typed.line.isSet("allow-external-file") && !isInside(file.absoluteFilePath(), QDir::currentPath()))
        return failure("%1 is outside the working directory. Add --allow-external-file if that is meant.", path);
    if (file.size() > kLargestFile)
        return failure("%1 is larger than 100 MiB, which the server does not take.", path);
    return readFile(path);
}

} // namespace hostler::agent_cli
