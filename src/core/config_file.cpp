#include "core/config_file.h"

#include "core/files.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <toml++/toml.h>

#include <map>

namespace hostler {
namespace {

/// toml++ recurses once for each part of a dotted key, and has no limit of its own there.
constexpr int kDeepestKey = 64;

Result<toml::table> parseToml(const QString &text, const QString &path)
{
    static const QRegularExpression tooDeep(fill(R"(^[ \t\[]*+(?:[^.=#\n]++\.){%1})", kDeepestKey),
                                            QRegularExpression::MultilineOption);
    if (tooDeep.match(text).hasMatch())
        return failure("%1 has a key nested over %2 levels deep. Remove it.", path, kDeepestKey);
    try {
        return toml::parse(text.toStdString());
    } catch (const toml::parse_error &error) {
        return failure("%1, line %2: %3. Correct that line; check its quotes and brackets first.", path,
                       error.source().begin.line, QString::fromStdString(std::string(error.description())));
    }
}

QJsonValue valueOf(const toml::node &node)
{
    if (const auto *text = node.as_string())
        return QString::fromStdString(text->get());
    if (const auto *integer = node.as_integer())
        return static_cast<qint64>(integer->get());
    if (const auto *real = node.as_floating_point())
        return real->get();
    if (const auto *flag = node.as_boolean())
        return flag->get();
    if (const auto *items = node.as_array()) {
        QJsonArray array;
        for (const toml::node &item : *items)
            array.append(valueOf(item));
        return array;
    }
    return QJsonValue::Null;
}

void collect(const toml::table &table, const QStringList &prefix, std::vector<ConfigFile::Entry> &entries)
{
    for (const auto &[name, node] : table) {
        const QStringList key = prefix + QStringList(QString::fromStdString(std::string(name.str())));
        if (const auto *inner = node.as_table())
            collect(*inner, key, entries);
        else
            entries.push_back({.key = key, .value = valueOf(node), .line = static_cast<int>(node.source().begin.line)});
    }
}

const toml::node *nodeAt(const toml::table &root, const QStringList &key)
{
    toml::node_view<const toml::node> node(&root);
    for (const QString &part : key)
        node = node[part.toStdString()];
    return node.node();
}

/// JSON spells strings, numbers and arrays as TOML does.
QString literalOf(const QJsonValue &value)
{
    const QString array = QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
    return array.sliced(1, array.size() - 2);
}

QString spelled(QStringList key)
{
    static const QRegularExpression bare(R"(\A[A-Za-z0-9_-]+\z)");
    for (QString &part : key)
        part = bare.match(part).hasMatch() ? part : literalOf(part);
    return key.join(u'.');
}

qsizetype lineStart(const QString &text, qsizetype line)
{
    qsizetype offset = 0;
    while (--line > 0) {
        const qsizetype end = text.indexOf(u'\n', offset);
        offset = end < 0 ? text.size() : end + 1;
    }
    return offset;
}

qsizetype offsetOf(const QString &text, toml::source_position position)
{
    qsizetype offset = lineStart(text, position.line);
    for (auto column = position.column; column > 1 && offset < text.size(); --column)
        offset += text[offset].isHighSurrogate() ? 2 : 1;
    return offset;
}

QString spliced(QString text, qsizetype from, qsizetype to, const QString &replacement)
{
    return text.replace(from, to - from, replacement);
}

/// The edits that may do it, best first. TOML has many ways to spell a table, so the caller checks each.
QStringList candidateEdits(QString text, const toml::table &root, const QStringList &key, const QJsonValue &value)
{
    const QString newline = text.contains(u"\r\n") ? "\r\n" : "\n";
    if (!text.isEmpty() && !text.endsWith(u'\n'))
        text += newline;
    if (const toml::node *old = nodeAt(root, key)) {
        const toml::source_region &place = old->source();
        if (value.isUndefined())
            return {spliced(text, lineStart(text, place.begin.line), lineStart(text, place.end.line + 1), {})};
        return {spliced(text, offsetOf(text, place.begin), offsetOf(text, place.end), literalOf(value))};
    }
    if (value.isUndefined())
        return {text};

    const auto assignment = [&](qsizetype depth) {
        return fill("%1 = %2", spelled(key.sliced(depth)), literalOf(value));
    };
    QStringList edits;
    for (qsizetype depth = key.size() - 1; depth > 0; --depth) {
        if (const toml::node *table = nodeAt(root, key.first(depth))) {
            const qsizetype below = lineStart(text, table->source().begin.line + 1);
            const qsizetype inside = offsetOf(text, table->source().begin) + 1;
            edits << spliced(text, below, below, assignment(depth) + newline)
                  << spliced(text, inside, inside, ' ' + assignment(depth) + ',');
        }
        if (depth == key.size() - 1) {
            const QString gap = text.isEmpty() ? QString() : newline;
            edits << text + gap + '[' + spelled(key.first(depth)) + ']' + newline + assignment(depth) + newline;
        }
    }
    return edits << text + assignment(0) + newline << assignment(0) + newline + text;
}

std::map<QStringList, QJsonValue> valuesOf(const ConfigFile &file)
{
    std::map<QStringList, QJsonValue> values;
    for (const ConfigFile::Entry &entry : file.entries())
        values.emplace(entry.key, entry.value);
    return values;
}

} // namespace

Result<ConfigFile> ConfigFile::load(const QString &path)
{
    if (!QFileInfo::exists(path))
        return parse({}, path);
    HOSTLER_LET(text, readSettingsText(path));
    return parse(text, path);
}

Result<ConfigFile> ConfigFile::parse(const QString &text, const QString &path)
{
    HOSTLER_LET(root, parseToml(text, path));
    ConfigFile file;
    file.m_path = path;
    file.m_text = text;
    collect(root, {}, file.m_entries);
    return file;
}

Result<QJsonValue> ConfigFile::parseValue(const QString &literal)
{
    HOSTLER_LET(root, parseToml("value = " + literal, "The value"));
    return valueOf(root.at("value"));
}

Result<ConfigFile> ConfigFile::with(const QStringList &key, const QJsonValue &value) const
{
    auto wanted = valuesOf(*this);
    if (value.isUndefined())
        wanted.erase(key);
    else
        wanted[key] = value;
    HOSTLER_LET(root, parseToml(m_text, m_path));
    for (const QString &text : candidateEdits(m_text, root, key, value)) {
        if (auto edited = parse(text, m_path); edited && valuesOf(*edited) == wanted)
            return edited;
    }
    return failure("Cannot change %1 without rewriting its neighbours. Edit it in %2.", key.join(u'.'), m_path);
}

Result<void> ConfigFile::save() const
{
    // People link this file into a repository of dotfiles, and the link must stay.
    const QString target = resolvedPath(m_path);
    return replaceFile(target.isEmpty() ? m_path : target, m_text.toUtf8(), Durability::OnDisk);
}

} // namespace hostler
