#include "core/secrets.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace hostler {
namespace {

/// Shorter values are words such as "true", and hiding those would garble ordinary text.
constexpr qsizetype kShortestSecret = 8;

bool namesCredential(const QString &name)
{
    static const QRegularExpression credential(
        R"((token|secret|passw(or)?d|passphrase|credentials?|api_?key|(^|[_-])(key|pass|pat|auth|authorization)|[_-]pwd)([_-]|$))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression aboutOne(
        R"(^GIT_CONFIG_KEY_|[_-](file|path|dir|sock|url|name|helper|type|method)$)",
        QRegularExpression::CaseInsensitiveOption);
    return credential.match(name).hasMatch() && !aboutOne.match(name).hasMatch();
}

QString jsonEscaped(const QString &text)
{
    const QString array = QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact));
    return array.sliced(2, array.size() - 4);
}

} // namespace

Secrets Secrets::in(const Environment &environment, const QStringList &arguments)
{
    Secrets secrets;
    for (const QByteArray &entry : environment.entries()) {
        const QString text = QString::fromUtf8(entry);
        secrets.consider(text.section(u'=', 0, 0), text.section(u'=', 1));
    }
    QString option;
    for (const QString &argument : arguments) {
        secrets.consider(argument.section(u'=', 0, 0), argument.section(u'=', 1));
        secrets.consider({}, argument);
        const bool isOption = argument.startsWith(u'-');
        if (!isOption)
            secrets.consider(option, argument);
        option = isOption && !argument.contains(u'=') ? argument : QString();
    }
    secrets.m_values.removeDuplicates();
    std::ranges::sort(secrets.m_values, std::greater(), [](const QString &value) { return value.size(); });
    return secrets;
}

void Secrets::consider(const QString &name, const QString &value)
{
    static const QRegularExpression inside(R"(://(?:[^/:@\s]*:)?([^/@\s]+)@|\b(?:Bearer|Basic) +([\w.~+/=-]{12,}))");
    if (value.size() < kShortestSecret)
        return;
    for (const QRegularExpressionMatch &match : inside.globalMatch(value))
        add(match.captured(match.lastCapturedIndex()));
    if (namesCredential(name) && !(QDir::isAbsolutePath(value) && QFile::exists(value)))
        add(value.trimmed());
}

void Secrets::add(const QString &value)
{
    if (value.size() >= kShortestSecret)
        m_values << value << jsonEscaped(value);
}

QString Secrets::masked(QString text) const
{
    for (const QString &value : m_values)
        text.replace(value, kMask);
    return text;
}

qsizetype Secrets::unfinishedLength(QStringView text) const
{
    qsizetype longest = 0;
    for (const QString &value : m_values) {
        for (qsizetype length = std::min(value.size() - 1, text.size()); length > longest; --length) {
            if (text.endsWith(QStringView(value).first(length)))
                longest = length;
        }
    }
    // A whole secret may end in what looks like the start of another. It must not be cut there.
    // The bound is for a secret such as "xxxxxxxx", which overlaps itself without end.
    for (bool moved = longest > 0; std::exchange(moved, false) && longest < 4 * m_values.first().size();) {
        for (const QString &value : m_values) {
            const qsizetype cut = text.size() - longest;
            const qsizetype start = text.indexOf(value, std::max<qsizetype>(cut - value.size() + 1, 0));
            if (start >= 0 && start < cut) {
                longest = text.size() - start;
                moved = true;
            }
        }
    }
    return longest;
}

} // namespace hostler
