#include "boards/multica/runtime_requests.h"

#include "boards/multica/update_request.h"
#include "core/files.h"
#include "core/json.h"
#include "tools/inquiry.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace hostler::multica {
namespace {

constexpr qint64 kLargestSkill = 8LL * 1024 * 1024;

Result<QJsonObject> modelsOf(const InstalledTool &installed)
{
    HOSTLER_LET(models, listModels(installed, {}));
    QJsonArray entries;
    for (const Model &model : models) {
        QJsonArray levels;
        for (const QString &effort : model.efforts)
            levels.append(QJsonObject{{"value", effort}, {"label", effort}});
        QJsonArray tiers;
        for (const auto &[id, name] : model.serviceTiers.asKeyValueRange())
            tiers.append(QJsonObject{{"id", id}, {"name", name}});
        QJsonObject entry{
            {"id", model.id}, {"label", model.label}, {"default", model.isDefault}, {"service_tiers", tiers}};
        if (!levels.isEmpty())
            entry.insert("thinking", QJsonObject{{"supported_levels", levels}, {"default_level", model.defaultEffort}});
        entries.append(entry);
    }
    return QJsonObject{{"models", entries}, {"supported", !models.empty()}, {"fallback", false}};
}

struct LocalSkill {
    QString folder;
    QString shownPath; ///< With ~, which keeps the user's name off the board.
};

/// By key, which is the folder's name. The server only ever picks among these, so it cannot name a path.
std::map<QString, LocalSkill> skillsOf(const InstalledTool &installed)
{
    std::map<QString, LocalSkill> skills;
    for (const QString &root : installed.tool.skillFolders) {
        for (const QFileInfo &folder :
             QDir(installed.environment.expandHome(root)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (QFileInfo(folder.filePath() + "/SKILL.md").isFile())
                skills.try_emplace(folder.fileName(), LocalSkill{folder.filePath(), root + u'/' + folder.fileName()});
        }
    }
    return skills;
}

/// Without links and hidden files, which may lead to or hold anything.
QStringList filesOf(const LocalSkill &skill)
{
    QStringList files;
    for (QDirIterator file(skill.folder, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories); file.hasNext();)
        files << QDir(skill.folder).relativeFilePath(file.next());
    files.removeAll("SKILL.md");
    return files;
}

QJsonObject describe(const QString &key, const LocalSkill &skill, const InstalledTool &installed)
{
    const QString content = QString::fromUtf8(readFile(skill.folder + "/SKILL.md").valueOr({}));
    const auto header = [&](const char *name) {
        return QRegularExpression(fill(R"((?m)^%1: *["']?(.*?)["']?\r?$)", name)).match(content.left(4096)).captured(1);
    };
    return {{"key", key},
            {"name", header("name").isEmpty() ? key : header("name")},
            {"description", header("description")},
            {"source_path", skill.shownPath},
            {"provider", installed.tool.key.text},
            {"content", content}};
}

Result<QJsonObject> listSkills(const InstalledTool &installed)
{
    QJsonArray entries;
    for (const auto &[key, skill] : skillsOf(installed)) {
        QJsonObject entry = describe(key, skill, installed);
        entry.remove("content");
        entry.insert("root", "provider");
        entry.insert("file_count", filesOf(skill).size() + 1);
        entry.insert("can_disable", !installed.tool.hiddenSkillArguments.isEmpty());
        entries.append(entry);
    }
    return QJsonObject{
        {"supported", !installed.tool.skillFolders.isEmpty()}, {"skills", entries}, {"mcp_supported", false}};
}

Result<QJsonObject> importSkill(const InstalledTool &installed, const QString &key)
{
    const auto skills = skillsOf(installed);
    const auto found = skills.find(key);
    if (found == skills.end())
        return failure("This machine has no skill \"%1\".", key);
    QJsonArray files;
    qint64 size = 0;
    for (const QString &path : filesOf(found->second)) {
        const QString file = found->second.folder + u'/' + path;
        size += QFileInfo(file).size();
        if (size > kLargestSkill)
            return failure("The skill \"%1\" is larger than 8 MiB.", key);
        if (const QByteArray bytes = readFile(file).valueOr({}); bytes.isValidUtf8() && !bytes.contains('\0'))
            files.append(QJsonObject{{"path", path}, {"content", QString::fromUtf8(bytes)}});
    }
    QJsonObject skill = describe(key, found->second, installed);
    skill.insert("files", files);
    return QJsonObject{{"skill", skill}};
}

} // namespace

void answerRuntimeRequests(const Site &site, const Runtime &runtime, const QJsonObject &ack, QObject *context)
{
    using Work = std::function<Result<QJsonObject>(const InstalledTool &)>;
    const auto resultPathOf = [&](const QJsonValue &request, const char *endpoint) {
        return fill("/api/daemon/runtimes/%1/%2/%3/result", encoded(runtime.view.id), endpoint,
                    encoded(request[u"id"].toString()));
    };
    const auto answer = [&](const QJsonValue &request, const char *endpoint, const Work &work) {
        if (!request.isObject())
            return;
        const QString path = resultPathOf(request, endpoint);
        const auto job =
            [work, installed = findToolAs(site.settings(), runtime.view.tool, runtime.command, Site::environment())] {
                return installed ? work(*installed) : installed.error();
            };
        site.services.workers.run(context, job, [&site, context, path](const Result<QJsonObject> &result) {
            QJsonObject body = result ? *result : QJsonObject{{"error", result.error().message}};
            body.insert("status", result ? "completed" : "failed");
            site.post(path, body, context, [](const HttpAnswer &) {}); // Whoever asked sees a time-out, and asks again.
        });
    };
    answer(ack[u"pending_model_list"], "models", modelsOf);
    answer(ack[u"pending_local_skills"], "local-skills", listSkills);
    if (ack[u"pending_update"].isObject())
        updateForBoard(site, resultPathOf(ack[u"pending_update"], "update"), context);
    for (const QJsonArray imports = ack[u"pending_local_skill_imports"].toArray(); const QJsonValue request : imports)
        answer(request, "local-skills/import",
               [key = request[u"skill_key"].toString()](const InstalledTool &tool) { return importSkill(tool, key); });
}

} // namespace hostler::multica
