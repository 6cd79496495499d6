#include "core/text.h"

#include <QCryptographicHash>
#include <QLocale>
#include <QRegularExpression>

namespace hostler {
namespace {

/// Moves a cut so that it does not part a surrogate pair.
qsizetype wholeCharacters(const QString &text, qsizetype position)
{
    return position < text.size() && text[position].isLowSurrogate() ? position - 1 : position;
}

bool reordersText(char16_t code)
{
    return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

/// The length of the colour or erase-line code at the start of `text`, or 0.
qsizetype colourCodeLength(QStringView text)
{
    if (!text.startsWith(u"\x1b["))
        return 0;
    qsizetype end = 2;
    while (end < text.size() && (text[end].isDigit() || text[end] == u';'))
        ++end;
    return end < text.size() && (text[end] == u'm' || text[end] == u'K') ? end + 1 : 0;
}

} // namespace

QString replaceEach(const QString &text, const QRegularExpression &pattern,
                    const std::function<QString(const QRegularExpressionMatch &)> &replacement)
{
    QString out;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        out += QStringView(text).sliced(done, match.capturedStart() - done);
        out += replacement(match);
        done = match.capturedEnd();
    }
    return out += QStringView(text).sliced(done);
}

QString substitute(const QString &pattern, const QMap<QString, QString> &values)
{
    static const QRegularExpression placeholder(R"(\{([a-z]+)\})");
    return replaceEach(pattern, placeholder,
                       [&](const auto &match) { return values.value(match.captured(1), match.captured()); });
}

QString printable(const QString &text)
{
    constexpr char16_t controlPictures = 0x2400;
    QString out;
    out.reserve(text.size());
    const QStringView all(text);
    for (qsizetype index = 0; index < all.size(); ++index) {
        const char16_t code = all[index].unicode();
        if ((code >= 0x20 && code < 0x7F) || code == u'\n' || code == u'\t') {
            out += code;
        } else if (code == u'\r') {
            if (!all.sliced(index).startsWith(u"\r\n"))
                out += u'\n';
        } else if (const qsizetype length = colourCodeLength(all.sliced(index))) {
            index += length - 1;
        } else if (code < 0x20) {
            out += QChar(controlPictures + code);
        } else {
            out += code < 0xA0 || reordersText(code) ? QChar(QChar::ReplacementCharacter) : QChar(code);
        }
    }
    return out;
}

QString headline(const QString &text, qsizetype limit)
{
    const QString line = printable(QStringView(text).trimmed().left(limit * 8).toString()).simplified();
    return line.size() <= limit ? line : line.left(wholeCharacters(line, limit - 1)) + u'…';
}

QString abridged(const QString &text, qsizetype limit)
{
    if (text.size() <= limit)
        return text;
    const qsizetype headEnd = wholeCharacters(text, limit / 2);
    const qsizetype tailStart = wholeCharacters(text, text.size() - (limit / 2));
    return fill("%1\n[%2 characters left out]\n%3", text.left(headEnd), tailStart - headEnd, text.sliced(tailStart));
}

QString slugOf(const QString &title)
{
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression others("[^a-z0-9]+");
    constexpr qsizetype longest = 32;
    const QString plain = title.normalized(QString::NormalizationForm_KD).remove(accents).toLower();
    QString slug;
    for (const QString &word : plain.split(others, Qt::SkipEmptyParts)) {
        if (!slug.isEmpty() && slug.size() + 1 + word.size() > longest)
            break;
        slug += slug.isEmpty() ? word.left(longest) : u'-' + word;
    }
    return slug.isEmpty() ? "task" : slug;
}

QString digestOf(const QString &text, qsizetype length)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(length));
}

QString counted(qint64 count, const char *noun)
{
    return fill(count == 1 ? "%1 %2" : "%1 %2s", count, noun);
}

QString sizeText(qint64 bytes)
{
    return QLocale::c().formattedDataSize(bytes, bytes < 1'000'000 ? 0 : 1, QLocale::DataSizeSIFormat);
}

QString clockText(std::chrono::milliseconds elapsed)
{
    const long long seconds = std::max<long long>(elapsed.count() / 1000, 0);
    return seconds < 3600 ? QString::asprintf("%lld:%02lld", seconds / 60, seconds % 60)
                          : QString::asprintf("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

QString momentText(const QDateTime &moment)
{
    const QDateTime local = moment.toLocalTime();
    return local.toString(local.date() == QDate::currentDate() ? u"HH:mm" : u"yyyy-MM-dd HH:mm");
}

} // namespace hostler
