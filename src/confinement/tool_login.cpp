#include "confinement/tool_login.h"

#include "core/files.h"
#include "core/json.h"
#include "platform/confinement.h"
#include "tools/inquiry.h"
#include "tools/sign_in.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <toml++/toml.h>

#include <mutex>
#include <sstream>

namespace hostler {
namespace {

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

QJsonObject withoutRefreshTokens(QJsonObject login)
{
    static const QRegularExpression isRefreshToken(R"(\Arefresh(_?token)?\z)",
                                                   QRegularExpression::CaseInsensitiveOption);
    for (auto entry = login.begin(); entry != login.end(); ++entry) {
        if (entry->isObject())
            *entry = withoutRefreshTokens(entry->toObject());
        else if (entry.key().contains(isRefreshToken))
            *entry = QString("");
    }
    return login;
}

/// Whether an access token in it ends before that time, by a field beside it or by its own claims.
bool endsBefore(const QJsonObject &login, qint64 timeMs)
{
    static const QStringList ends{"expires", "expiresAt", "expiry_date"};
    const QByteArray claims = login[u"access_token"].toString().section(u'.', 1, 1).toLatin1();
    const QJsonValue seconds =
        QJsonDocument::fromJson(QByteArray::fromBase64(claims, QByteArray::Base64UrlEncoding)).object().value("exp");
    if (seconds.isDouble())
        return seconds.toInteger() < timeMs / 1000;
    return std::ranges::any_of(login.keys(), [&](const QString &key) {
        return login[key].isObject() ? endsBefore(login[key].toObject(), timeMs)
                                     : ends.contains(key) && login[key].toInteger(timeMs) < timeMs;
    });
}

QJsonObject ownLogin(const InstalledTool &installed)
{
    const ConfinedNeeds &needs = installed.tool.confined;
    QJsonObject login =
        QJsonDocument::fromJson(readFile(credentialsFolder(installed) + u'/' + needs.login).valueOr({})).object();
    for (const QString &key : needs.loginKeys.isEmpty() ? QStringList() : login.keys()) {
        if (!needs.loginKeys.contains(key))
            login.remove(key);
    }
    return login;
}

/// A tool renews its login whenever it starts in the token's last five minutes.
void renewIfDue(const InstalledTool &installed, const std::stop_token &stop)
{
    constexpr qint64 marginMs = 4LL * 60 * 1000;
    const auto isDue = [&] { return endsBefore(ownLogin(installed), QDateTime::currentMSecsSinceEpoch() + marginMs); };
    if (!isDue())
        return;
    static std::mutex oneAtATime;
    static std::map<QString, QDeadlineTimer> pauses;
    const std::scoped_lock lock(oneAtATime);
    if (QDeadlineTimer &pause = pauses[credentialsFolder(installed)]; pause.hasExpired() && isDue()) {
        std::ignore = listModels(installed, stop);
        pause = QDeadlineTimer(std::chrono::seconds(isDue() ? 20 : 0));
    }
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

Result<void> lendSettings(const InstalledTool &installed, const Room &room)
{
    const Tool &tool = installed.tool;
    const QString folder = credentialsFolder(installed) + u'/';
    for (const QString &file : tool.confined.settings) {
        if (QFile::exists(folder + file))
            HOSTLER_TRY(writeInHome(room, placeInHome(tool, file), neededSettings(tool, folder + file)));
    }
    return {};
}

Result<void> lendLogin(const InstalledTool &installed, const Room &room, const std::stop_token &stop)
{
    const Tool &tool = installed.tool;
    if (tool.confined.login.isEmpty())
        return {};
    if (!tool.confined.renewsInside)
        renewIfDue(installed, stop);
    const QJsonObject login = ownLogin(installed);
    const QByteArray copy = jsonLine(tool.confined.renewsInside ? login : withoutRefreshTokens(login));
    const QString place = placeInHome(tool, tool.confined.login);
    const QByteArray loan = (digestOf(QString::fromUtf8(copy), 64) + u' ' + place).toUtf8();
    if (login.isEmpty() || readFile(room.loan()).valueOr({}) == loan)
        return {};
    HOSTLER_TRY(writeInHome(room, place, copy));
    return replaceFile(room.loan(), loan);
}

void takeLoginBack(const Room &room)
{
    if (const auto loan = readFile(room.loan())) {
        std::ignore = platform::writeBeneath(room.home().toStdString(), loan->mid(loan->indexOf(' ') + 1).toStdString(),
                                             std::nullopt);
    }
    QFile::remove(room.loan());
}

} // namespace hostler
