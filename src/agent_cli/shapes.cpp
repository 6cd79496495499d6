// A command's call, and the few ways in which the stock CLI reshapes a request or an answer.

#include "agent_cli/command.h"
#include "core/files.h"

#include <QDir>
#include <QRegularExpression>

#include <cstdio>

namespace hostler::agent_cli {
namespace {

constexpr int kDefaultPageSize = 50;

QJsonValue asPage(QJsonObject answer, const QJsonObject &query)
{
    const int offset = query[u"offset"].toString().toInt();
    answer.insert("limit", query[u"limit"].toString(QString::number(kDefaultPageSize)).toInt());
    answer.insert("offset", offset);
    answer.insert("has_more", offset + answer.value("issues").toArray().size() < answer.value("total").toInt());
    return answer;
}

QJsonValue byStage(const QJsonArray &issues)
{
    std::map<int, QJsonArray> staged;
    QJsonArray unstaged;
    for (const QJsonValue issue : issues)
        (issue[u"stage"].isDouble() ? staged[issue[u"stage"].toInt()] : unstaged).append(issue);
    QJsonArray stages;
    for (const auto &[stage, members] : staged) {
        const auto done = std::ranges::count_if(members, [](const QJsonValue &issue) {
            return QStringList{"done", "cancelled"}.contains(
                issue[u"status_category"].toString(issue[u"status"].toString()));
        });
        stages.append(
            QJsonObject{{"stage", stage}, {"total", members.size()}, {"done", qint64(done)}, {"issues", members}});
    }
    return QJsonObject{{"total", issues.size()}, {"stages", stages}, {"unstaged", unstaged}};
}

QJsonArray withoutFields(const QJsonArray &rows,
                         const std::function<bool(const QString &, const QJsonValue &)> &isDropped)
{
    QJsonArray kept;
    for (const QJsonValue row : rows) {
        QJsonObject object = row.toObject();
        for (const QString &key : object.keys()) {
            if (isDropped(key, object.value(key)))
                object.remove(key);
        }
        kept.append(object);
    }
    return kept;
}

QJsonValue asComments(const Typed &typed, const HttpAnswer &answer)
{
    if (answer.headers.contains("x-multica-next-before")) {
        std::fprintf(stderr, "Next page: --before %s --before-id %s\n",
                     answer.headers["x-multica-next-before"].constData(),
                     answer.headers["x-multica-next-before-id"].constData());
    }
    return withoutFields(answer.json().toArray(),
                         [isCompact = typed.line.isSet("compact")](const QString &, const QJsonValue &value) {
                             return isCompact && (value.isNull() || value == "" || value == QJsonArray());
                         });
}

QJsonValue withoutWebhookSecrets(QJsonObject answer)
{
    static const QStringList secrets{"webhook_token", "webhook_path", "webhook_url"};
    answer.insert("triggers",
                  withoutFields(answer.value("triggers").toArray(),
                                [](const QString &key, const QJsonValue &) { return secrets.contains(key); }));
    return answer;
}

Result<QJsonValue> download(const Typed &typed, const QJsonValue &attachment)
{
    HOSTLER_LET(content, typed.board.download(attachment[u"download_url"].toString()));
    // The name comes from whoever uploaded the file.
    QString name = QFileInfo(attachment[u"filename"].toString().replace(u'\\', u'/')).fileName();
    if (name.count(u'.') == name.size())
        name = encoded(typed.arguments["id"]);
    const QDir folder(typed.line.value("output-dir"));
    HOSTLER_TRY(makePrivateFolder(folder.absolutePath()));
    // The folder may be the user's own project.
    const QString wanted = name;
    for (int number = 2;
         QFileInfo::exists(folder.filePath(name)) && readFile(folder.filePath(name)).valueOr({}) != content; ++number)
        name = fill("%1-%2", number, wanted);
    HOSTLER_TRY(replaceFile(folder.absoluteFilePath(name), content));
    return QJsonValue(QJsonObject{{"id", attachment[u"id"]},
                                  {"filename", name},
                                  {"path", folder.absoluteFilePath(name)},
                                  {"size", content.size()}});
}

Result<QJsonValue> upload(const Typed &typed)
{
    static const QRegularExpression markup(R"([\[\]()\\])");
    const QString path = typed.arguments["path"];
    HOSTLER_LET(content, readAgentFile(typed, path));
    const QString task = typed.line.isSet("task") ? typed.line.value("task") : typed.board.variable("TASK_ID");
    const QString name = QFileInfo(path).fileName();
    HOSTLER_LET(file, typed.board.upload(name, content, {{"task_id", task}}));
    const char *link = file[u"content_type"].toString().startsWith(u"image/") ? "![%1](%2)" : "!file[%1](%2)";
    return QJsonValue(
        QJsonObject{{"id", file[u"id"]},
                    {"filename", name},
                    {"markdown_url", file[u"markdown_url"]},
                    {"markdown", fill(link, QString(name).replace(markup, "_"), file[u"markdown_url"].toString())}});
}

/// The server finds a quick-create task's issue by these fields.
void addOrigin(const BoardApi &board, QJsonObject &body)
{
    if (board.variable("QUICK_CREATE_TASK_ID").isEmpty())
        return;
    body.insert("origin_type", "quick_create");
    body.insert("origin_id", board.variable("QUICK_CREATE_TASK_ID"));
    const QVariantList given =
        QJsonDocument::fromJson(board.variable("QUICK_CREATE_ATTACHMENT_IDS").toUtf8()).array().toVariantList();
    body.insert("attachment_ids",
                QJsonArray::fromVariantList(body.value("attachment_ids").toArray().toVariantList() + given));
}

Result<HttpAnswer> call(const Typed &typed, QJsonObject query)
{
    const Command &command = typed.command;
    const QByteArray method = command.call.section(u' ', 0, 0).toLatin1();
    HOSTLER_LET(body, parametersOf(typed, command.body));
    QMap<QString, QString> inPath{{"workspace", encoded(typed.board.variable("WORKSPACE_ID"))}};
    if (command.options.contains(u"key"))
        inPath.insert("key", encoded(typed.line.value("key")));
    for (const auto &[name, value] : typed.arguments.asKeyValueRange()) {
        if (!command.call.contains(u'{' + name + u'}'))
            (method == "GET" ? query : body).insert(name, value);
        else if (name != u"workspace") // A task's token is for one workspace only.
            inPath.insert(name, encoded(value));
    }
    if (command.shape == Shape::NewIssue)
        addOrigin(typed.board, body);
    if (command.shape == Shape::Comments && !typed.line.isSet("full") && !query.contains(u"since")
        && !query.contains(u"tail") && !query.contains(u"roots_only"))
        query.insert("fold", true);
    QStringList pairs;
    for (const QString &name : query.keys())
        pairs << name + u'=' + QString::fromLatin1(QUrl::toPercentEncoding(query.value(name).toVariant().toString()));
    const QString path =
        substitute(command.call.section(u' ', 1), inPath) + (pairs.isEmpty() ? QString() : u'?' + pairs.join(u'&'));
    return typed.board.send({.method = method,
                             .path = path,
                             .body = method == "GET" || method == "DELETE" ? QJsonValue(QJsonValue::Undefined) : body});
}

} // namespace

Result<QJsonValue> perform(const Typed &typed, bool asTable)
{
    const Command &command = typed.command;
    if (command.shape == Shape::Upload)
        return upload(typed);
    HOSTLER_LET(query, parametersOf(typed, command.query));
    if (command.shape == Shape::Page && !query.contains(u"limit"))
        query.insert("limit", QString::number(kDefaultPageSize));
    HOSTLER_LET(answer, call(typed, query));
    if (!answer.isOk())
        return answer.error();
    const QJsonValue json = answer.json();
    if (asTable && !command.table.isEmpty())
        return QJsonValue(json[command.table]);
    switch (command.shape) {
    case Shape::Page: return asPage(json.toObject(), query);
    case Shape::Stages: return byStage(json[u"issues"].toArray());
    case Shape::Comments: return asComments(typed, answer);
    case Shape::Download: return download(typed, json);
    case Shape::Autopilot: return typed.line.isSet("show-secrets") ? json : withoutWebhookSecrets(json.toObject());
    case Shape::Plain:
    case Shape::Checkout:
    case Shape::NewIssue:
    case Shape::Upload: break;
    }
    return command.pick.isEmpty() ? json : QJsonValue(json[command.pick]);
}

} // namespace hostler::agent_cli
