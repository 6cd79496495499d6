#pragma once

#include "core/result.h"

#include <QJsonValue>
#include <QStringList>

#include <vector>

namespace hostler {

/// The text of a config.toml. Changes keep the rest of it, comments and layout included, as the user wrote it.
class ConfigFile {
public:
    struct Entry {
        QStringList key;
        QJsonValue value; ///< Never an object: tables are spelled out in the keys.
        int line = 0;
    };

    /// A file that does not exist reads as an empty one.
    static Result<ConfigFile> load(const QString &path);
    static Result<ConfigFile> parse(const QString &text, const QString &path);
    /// Reads one value as TOML spells it.
    static Result<QJsonValue> parseValue(const QString &literal);

    const QString &path() const { return m_path; }
    const QString &text() const { return m_text; }
    const std::vector<Entry> &entries() const { return m_entries; }

    /// With an undefined value, the key is removed.
    Result<ConfigFile> with(const QStringList &key, const QJsonValue &value) const;
    Result<void> save() const;

private:
    QString m_path;
    QString m_text;
    std::vector<Entry> m_entries;
};

} // namespace hostler
