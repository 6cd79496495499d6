#include "boards/multica/skills.h"

#include "core/files.h"
#include "core/order.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace hostler::multica {
namespace {

constexpr auto kCatalogFile = "/catalog.txt";

bool needsStockCli(const QString &text)
{
    static const QRegularExpression mention(R"(\b(?:multica|jiraya)((?: [a-z][a-z-]*){2,3}))");
    static const QJsonArray ours = QJsonDocument::fromJson(readResource(":/agent-commands.json")).array();
    QMap<QString, bool> isOurs;
    for (const QRegularExpressionMatch &match : mention.globalMatch(text)) {
        const QString words = match.captured(1).trimmed() + u' ';
        isOurs[words] = std::ranges::any_of(
            ours, [&](const QJsonValue &row) { return words.startsWith(row[u"name"].toString() + u' '); });
    }
    return 2 * isOurs.values().count(true) < isOurs.size();
}

/// The tools pass over a skill whose file does not open with its name and description.
QString withHeader(const QString &content, const QString &name, const QString &description)
{
    if (content.startsWith(u"---"))
        return content;
    const QByteArray quoted =
        QJsonDocument(QJsonArray{description.isEmpty() ? name : description}).toJson(QJsonDocument::Compact);
    return fill("---\nname: %1\ndescription: %2\n---\n\n%3", name, quoted.sliced(1, quoted.size() - 2), content);
}

/// Returns its line of the catalog.
Result<QString> writeSkill(const QJsonObject &bundle, const QString &skillsFolder)
{
    QString name = slugOf(bundle[u"name"].toString());
    if (QFile::exists(skillsFolder + u'/' + name))
        name += u'-' + digestOf(bundle[u"id"].toString(), 6);
    const QString folder = skillsFolder + u'/' + name;
    HOSTLER_TRY(makePrivateFolder(folder));
    for (const QJsonArray files = bundle[u"files"].toArray(); const QJsonValue file : files) {
        const QString relative = file[u"path"].toString();
        const QString path = QDir::cleanPath(folder + u'/' + QString(relative).replace(u'\\', u'/'));
        if (!path.startsWith(folder + u'/') || relative.contains(QChar::Null))
            return failure("The skill \"%1\" has a file outside its own folder: %2. Correct it on the board.",
                           bundle[u"name"].toString(), relative);
        HOSTLER_TRY(makePrivateFolder(QFileInfo(path).path()));
        HOSTLER_TRY(replaceFile(path, file[u"content"].toString().toUtf8()));
    }
    const QString description = bundle[u"description"].toString();
    HOSTLER_TRY(
        replaceFile(folder + "/SKILL.md", withHeader(bundle[u"content"].toString(), name, description).toUtf8()));
    return fill("- %1: %2\n", name, description.simplified());
}

} // namespace

SkillCache::SkillCache(const Profile &profile, bool hasStockCli)
    : m_folder(profile.skillsFolder())
    , m_hasStockCli(hasStockCli)
{
}

QString SkillCache::bundleFile(const QString &hash) const
{
    return fill("%1/%2.json", m_folder, digestOf(hash, 32));
}

QString SkillCache::setFolder(const std::vector<SkillRef> &refs) const
{
    QStringList hashes{m_hasStockCli ? "all" : "ours"};
    for (const SkillRef &ref : refs)
        hashes << ref.hash;
    return fill("%1/set-%2", m_folder, digestOf(hashes.join(u' '), 32));
}

QString SkillCache::folderFor(const std::vector<SkillRef> &refs) const
{
    const QString folder = setFolder(refs);
    return QFile::exists(folder) ? folder : QString();
}

std::vector<SkillRef> SkillCache::missingOf(const std::vector<SkillRef> &refs) const
{
    std::vector<SkillRef> missing = refs;
    std::erase_if(missing, [this](const SkillRef &ref) { return QFileInfo(bundleFile(ref.hash)).size() > 0; });
    return missing;
}

Result<QString> SkillCache::install(std::vector<SkillRef> refs, const QJsonArray &fetched) const
{
    HOSTLER_TRY(makePrivateFolder(m_folder));
    for (const QJsonValue bundle : fetched) {
        // Our own sum, so that no server can put anything under the hash of another's skill.
        const QString hash = hashOfBundle(bundle.toObject());
        HOSTLER_TRY(replaceFile(bundleFile(hash), jsonLine(bundle.toObject())));
        for (SkillRef &ref : refs)
            ref.hash = ref.id == bundle[u"id"].toString() ? hash : ref.hash;
    }
    const QString folder = setFolder(refs);
    const QTemporaryDir draft(folder + ".XXXXXX");
    if (!draft.isValid())
        return failure("Cannot create a folder in %1: %2.", m_folder, draft.errorString());
    HOSTLER_TRY(makePrivateFolder(draft.path() + kSkillsInFolder));
    QString catalog;
    for (const SkillRef &ref : refs) {
        HOSTLER_LET(bytes, readFile(bundleFile(ref.hash)));
        const QJsonObject bundle = QJsonDocument::fromJson(bytes).object();
        if (m_hasStockCli || !needsStockCli(bundle[u"content"].toString())) {
            HOSTLER_LET(line, writeSkill(bundle, draft.path() + kSkillsInFolder));
            catalog += line;
        }
    }
    HOSTLER_TRY(replaceFile(draft.path() + kCatalogFile, catalog.toUtf8()));
    // Another task may have made the same set meanwhile.
    if (!QDir().rename(draft.path(), folder) && !QFile::exists(folder))
        return failure("Cannot create %1.", folder);
    return folder;
}

QString catalogOfSkills(const QString &folder)
{
    const auto catalog = readFile(folder + kCatalogFile);
    if (folder.isEmpty() || !catalog || catalog->isEmpty())
        return {};
    return fill("When one fits your work, read %1%2/NAME/SKILL.md first.\n%3", folder, kSkillsInFolder,
                QString::fromUtf8(*catalog));
}

QString hashOfBundle(const QJsonObject &bundle)
{
    const auto sha256 = [](const QString &text) { return "sha256:" + digestOf(text, 64); };
    QStringList parts{"v1"};
    for (const char *key : {"source", "id", "name", "description", "content"})
        parts << bundle[QLatin1StringView(key)].toString();
    std::map<QByteArray, QString> files;
    for (const QJsonArray listed = bundle[u"files"].toArray(); const QJsonValue file : listed)
        files.emplace(file[u"path"].toString().toUtf8(), file[u"content"].toString());
    for (const auto &[path, content] : files)
        parts << QString::fromUtf8(path) << sha256(content) << content;
    QString all;
    for (const QString &part : std::as_const(parts))
        all += fill("%1:%2\n", part.toUtf8().size(), part);
    return sha256(all);
}

} // namespace hostler::multica
