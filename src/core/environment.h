#pragma once

#include <QByteArrayList>
#include <QProcessEnvironment>

#include <optional>

namespace hostler {

/// A set of environment variables, kept byte for byte.
class Environment {
public:
    static Environment current();

    QString value(const QString &name) const;
    QStringList names() const;
    void set(const QString &name, const QString &value);
    void remove(const QString &name);
    /// The variables of `other` win.
    void merge(const Environment &other);

    QString home() const;
    /// Expands a leading ~.
    QString expandHome(const QString &path) const;
    /// Looks a name up on PATH, or checks an absolute path. Relative entries of PATH are passed over: they would
    /// let a repository supply the program.
    std::optional<QString> findProgram(const QString &nameOrPath) const;

    const QByteArrayList &entries() const { return m_entries; }
    QProcessEnvironment forProcess() const;

    /// The umask of the programs started in it. Empty leaves them this process's.
    std::optional<int> fileMask;

    static void fields(auto &self, auto &&field)
    {
        field("entries", self.m_entries);
        field("file_mask", self.fileMask);
    }

private:
    QByteArrayList m_entries; ///< NAME=value
};

} // namespace hostler
