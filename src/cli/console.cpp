#include "cli/console.h"

#include "platform/terminal.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringDecoder>

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace hostler::cli {
namespace {

using platform::isTerminal;
using platform::StandardStream;

constexpr const char *kEraseLine = "\r\x1b[K";

struct Cursor {
    bool showsStatus = false;
    bool isAtLineStart = true;
};

Cursor &cursor()
{
    static Cursor state;
    return state;
}

bool takesEscapes(const FILE *stream)
{
    static const bool isDumb = qgetenv("TERM") == "dumb";
    static const bool output = isTerminal(StandardStream::Output);
    static const bool errors = isTerminal(StandardStream::Errors);
    return !isDumb && (stream == stdout ? output : errors);
}

const char *codeOf(Style style)
{
    switch (style) {
    case Style::Plain: return "";
    case Style::Bold: return "1";
    case Style::Dim: return "2";
    case Style::Good: return "32";
    case Style::Warning: return "33";
    case Style::Bad: return "31";
    }
    Q_UNREACHABLE();
}

void write(FILE *stream, const QByteArray &bytes)
{
    if (std::exchange(cursor().showsStatus, false))
        write(stdout, kEraseLine);
    const bool written = std::fwrite(bytes.constData(), 1, bytes.size(), stream) == std::size_t(bytes.size());
    // Whoever read our output has left, as `head` does, or its disk is full.
    if ((!written || std::fflush(stream) != 0) && stream == stdout) {
        if (errno != EPIPE)
            std::perror("hostler: cannot write the output");
        std::_Exit(EXIT_FAILURE);
    }
}

void writeText(FILE *stream, const QString &text, Style style)
{
    static const bool wantsColour = qEnvironmentVariableIsEmpty("NO_COLOR");
    const QByteArray bytes = printable(text).toUtf8();
    if (bytes.isEmpty())
        return;
    const bool styled = style != Style::Plain && wantsColour && takesEscapes(stream);
    write(stream, styled ? "\x1b[" + QByteArray(codeOf(style)) + 'm' + bytes + "\x1b[0m" : bytes);
    cursor().isAtLineStart = bytes.endsWith('\n');
}

Style styleOfPatchLine(const QString &line)
{
    if (line.startsWith(u"diff ") || line.startsWith(u"+++ ") || line.startsWith(u"--- "))
        return Style::Bold;
    if (line.startsWith(u"@@"))
        return Style::Dim;
    if (line.startsWith(u'+'))
        return Style::Good;
    return line.startsWith(u'-') ? Style::Bad : Style::Plain;
}

} // namespace

void print(const QString &text, Style style)
{
    writeText(stdout, text, style);
}

void printErrors(const QString &text, Style style)
{
    writeText(stderr, text, style);
}

void printJson(const QJsonValue &value, JsonLayout layout)
{
    const QJsonDocument document = value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject());
    const QString text = QString::fromUtf8(
        layout == JsonLayout::Indented ? document.toJson() : document.toJson(QJsonDocument::Compact) + '\n');
    // JSON lets these through, and some terminals obey them.
    QString safe;
    safe.reserve(text.size());
    for (const QChar character : text) {
        if (character.unicode() >= 0x7F && character.unicode() < 0xA0)
            safe += QString::asprintf("\\u%04x", character.unicode());
        else
            safe += character;
    }
    write(stdout, safe.toUtf8());
}

void printPatch(const QByteArray &patch)
{
    if (!isTerminal(StandardStream::Output))
        return write(stdout, patch);
    // A reviewer must see a colour code in a file, which `printable` would drop.
    QStringList lines = QString::fromUtf8(patch).replace(u'\x1b', u'␛').replace(u'\r', u'␍').split(u'\n');
    lines.removeLast();
    for (const QString &line : std::as_const(lines))
        print(line + u'\n', styleOfPatchLine(line));
}

QString table(const std::vector<QStringList> &rows, const QString &indent)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size() + 2);
    }
    QString text;
    for (const QStringList &row : rows) {
        QString line = indent;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += QString(row[column]).replace(u'\n', u'␊').leftJustified(widths[column]);
        while (line.endsWith(u' '))
            line.chop(1);
        text += line + u'\n';
    }
    return text;
}

void showStatusLine(const QString &text)
{
    const int columns = platform::terminalColumns();
    if (!takesEscapes(stdout) || !cursor().isAtLineStart || columns < 10)
        return;
    writeText(stdout, headline(text, columns - 1), Style::Dim);
    cursor() = {.showsStatus = true, .isAtLineStart = true};
}

Result<QString> readInput(qsizetype limit)
{
    if (isTerminal(StandardStream::Input))
        printErrors("Type the text, then Ctrl-D on a line of its own.\n", Style::Dim);
    // Not QFile, which returns what a pipe holds at the moment as if it were all.
    QByteArray bytes(limit + 1, Qt::Uninitialized);
    bytes.resize(qsizetype(std::fread(bytes.data(), 1, bytes.size(), stdin)));
    if (std::ferror(stdin))
        return failure("Cannot read standard input: %1.", std::strerror(errno));
    if (bytes.size() > limit)
        return misuse("Standard input holds over %1 MiB. Put the material in a file, and name the file in the prompt.",
                      limit >> 20);
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError())
        return misuse("Standard input is not UTF-8 text. Save it again with the encoding UTF-8.");
    return text;
}

bool confirm(const QString &question)
{
    if (!isTerminal(StandardStream::Input) || !isTerminal(StandardStream::Errors))
        return false;
    printErrors(question + " [y/N] ");
    QFile input;
    const QByteArray answer =
        input.open(stdin, QIODevice::ReadOnly) ? input.readLine(16).trimmed().toLower() : QByteArray();
    return answer == "y" || answer == "yes";
}

} // namespace hostler::cli
