#include "confinement/tool_login.h"

#include "core/files.h"
#include "core/json.h"
#include "platform/confinement.h"
#include "tools/sign_in.h"

#include <QRegularExpression>

#include <toml++/toml.h>

#include <mutex>
#include <sstream>

namespace hostler {
namespace {

constexpr std::size_t kLargestLogin = 1024UL * 1024;

bool isNeeded(const Tool &tool, const QString &name)
{
    static const QStringList general{"PATH",       "LANG",          "LANGUAGE",     "LC_*",     "TZ",
                                     "TERM",       "USER",          "LOGNAME",      "SHELL",    "HTTP_PROXY",
                                     "http_proxy", "HTTPS_PROXY",   "https_proxy",  "NO_PROXY", "no_proxy",
                                     "JAVA_HOME",  "SSL_CERT_FILE", "SSL_CERT_DIR", "GOROOT",   "NODE_EXTRA_CA_CERTS"};
    const auto matches = [&](const QString &pattern) {
        return pattern.endsWith(u'*') ? name.startsWith(pattern.chopped(1)) : name == pattern;
    };
    const auto isSet = [&](const QString &entry) { return entry.startsWith(name + u'='); };
    return name != tool.signIn.folderVariable
           && (std::ranges::any_of(general + tool.signIn.variables + tool.confined.variables, matches)
               || std::ranges::any_of(tool.setVariables, isSet));
}

/// The rest names programs to run, or holds the secrets of other services.
QByteArray neededSettings(const Tool &tool, const QString &path)
{
    const QStringList &keys = tool.confined.settingKeys;
    const QString text = readSettingsText(path).valueOr({});
    if (path.endsWith(u".toml")) {
        toml::table kept;
        try {
            for (const auto &[key, value] : toml::parse(text.toStdString())) {
                if (keys.contains(QString::fromUtf8(key.data(), qsizetype(key.length()))))
                    kept.insert(key, value);
            }
        } catch (const toml::parse_error &) {
            return {};
        }
        return QByteArray::fromStdString((std::ostringstream() << kept).str());
    }
    const QJsonObject all = QJsonDocument::fromJson(text.toUtf8()).object();
    QJsonObject kept;
    for (const QString &key : keys)
        kept.insert(key, all[key]);
    if (QJsonObject variables = kept.value("env").toObject(); !variables.isEmpty()) {
        for (const QString &name : variables.keys()) {
            if (!isNeeded(tool, name))
                variables.remove(name);
        }
        kept.insert("env", variables);
    }
    return jsonLine(kept);
}

/// Only values that the owner's login already has, so that no address, account or setting can come in.
QJsonObject withTokensOf(QJsonObject own, const QJsonValue &refreshed)
{
    static const QRegularExpression isToken(
        R"(\A((access|refresh|id)(_?token)?|expir(es|es_?at|y_date)|last_refresh)\z)",
        QRegularExpression::CaseInsensitiveOption);
    for (auto entry = own.begin(); entry != own.end(); ++entry) {
        const QJsonValue fresh = refreshed[entry.key()];
        const bool isAlike =
            (entry->isString() && !fresh.toString().isEmpty()) || (entry->isDouble() && fresh.isDouble());
        if (entry->isObject())
            *entry = withTokensOf(entry->toObject(), fresh);
        else if (isAlike && entry.key().contains(isToken))
            *entry = fresh;
    }
    return own;
}

QByteArray digestOfLogin(const QByteArray &content)
{
    return digestOf(QString::fromUtf8(content), 64).toLatin1();
}

Result<void> lend(const SharedLogin &login, const Room &room, const QByteArray &content)
{
    HOSTLER_TRY(writeInHome(room, login.inHome, content));
    return replaceFile(room.loginDigest(), digestOfLogin(content));
}

/// From the home folder, whatever folder the user has moved it to outside.
QString placeInHome(const Tool &tool, const QString &file)
{
    return (tool.signIn.folder + u'/' + file).mid(2);
}

} // namespace

Result<void> writeInHome(const Room &room, const QString &path, const QByteArray &content)
{
    const auto error = platform::writeBeneath(room.home().toStdString(), path.toStdString(), content.toStdString());
    return error ? failure("Cannot write %1 in %2: %3. Remove what is in its way.", path, room.home(), causeOf(error))
                 : Result<void>();
}

Environment variablesForTool(const Tool &tool, const Environment &environment)
{
    Environment needed;
    for (const QString &name : environment.names()) {
        if (isNeeded(tool, name))
            needed.set(name, environment.value(name));
    }
    return needed;
}

Result<SharedLogin> lendLoginAndSettings(const InstalledTool &installed, const Room &room)
{
    const Tool &tool = installed.tool;
    const QString folder = credentialsFolder(installed) + u'/';
    for (const QString &file : tool.confined.settings) {
        if (QFile::exists(folder + file))
            HOSTLER_TRY(writeInHome(room, placeInHome(tool, file), neededSettings(tool, folder + file)));
    }
    const auto content = readFile(folder + tool.confined.login);
    if (tool.confined.login.isEmpty() || !content)
        return SharedLogin();
    const SharedLogin login{.file = resolvedPath(folder + tool.confined.login),
                            .inHome = placeInHome(tool, tool.confined.login)};
    HOSTLER_TRY(lend(login, room, *content));
    return login;
}

void syncLogin(const SharedLogin &login, const Room &room)
{
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    const auto own = login.file.isEmpty() ? failure("None is shared.") : readFile(login.file);
    const auto lent = readFile(room.loginDigest());
    if (!own || !lent)
        return;
    if (digestOfLogin(*own) != *lent) {
        std::ignore = lend(login, room, *own);
        return;
    }
    const auto copy = platform::readBeneath(room.home().toStdString(), login.inHome.toStdString(), kLargestLogin);
    const QJsonObject before = QJsonDocument::fromJson(*own).object();
    const QJsonObject after =
        withTokensOf(before, QJsonDocument::fromJson(QByteArray::fromStdString(copy.value_or(""))).object());
    if (after != before && replaceFile(login.file, jsonLine(after), Durability::OnDisk))
        std::ignore = replaceFile(room.loginDigest(), digestOfLogin(jsonLine(after)));
}

void takeLoginBack(const SharedLogin &login, const Room &room)
{
    syncLogin(login, room);
    QFile::remove(room.loginDigest());
    if (!login.inHome.isEmpty())
        std::ignore = platform::writeBeneath(room.home().toStdString(), login.inHome.toStdString(), std::nullopt);
}

} // namespace hostler
