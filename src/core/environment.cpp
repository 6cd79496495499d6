#include "core/environment.h"

#include "platform/programs.h"
#include "platform/this_process.h"

#include <QDir>
#include <QStandardPaths>

namespace hostler {
namespace {

QString nameIn(const QByteArray &entry)
{
    return QString::fromUtf8(entry.left(entry.indexOf('=')));
}

QString valueIn(const QByteArray &entry)
{
    return QString::fromUtf8(entry.mid(entry.indexOf('=') + 1));
}

auto isNamed(const QString &name)
{
    return [wanted = name.toStdString()](const QByteArray &entry) {
        return platform::setsVariable({entry.begin(), entry.end()}, wanted);
    };
}

} // namespace

Environment Environment::current()
{
    Environment environment;
    for (const std::string &entry : platform::environmentEntries())
        environment.m_entries.append(QByteArray::fromStdString(entry));
    return environment;
}

QString Environment::value(const QString &name) const
{
    const auto found = std::ranges::find_if(m_entries, isNamed(name));
    return found == m_entries.end() ? QString() : valueIn(*found);
}

QStringList Environment::names() const
{
    QStringList all;
    for (const QByteArray &entry : m_entries)
        all.append(nameIn(entry));
    return all;
}

void Environment::set(const QString &name, const QString &value)
{
    remove(name);
    m_entries.append(name.toUtf8() + '=' + value.toUtf8());
}

void Environment::remove(const QString &name)
{
    m_entries.removeIf(isNamed(name));
}

void Environment::merge(const Environment &other)
{
    if (!m_entries.isEmpty()) {
        for (const QString &name : other.names())
            remove(name);
    }
    m_entries += other.m_entries;
}

QString Environment::home() const
{
    const QString folder = value("HOME");
    return folder.isEmpty() ? QDir::homePath() : folder;
}

QString Environment::expandHome(const QString &path) const
{
    return path == u"~" || path.startsWith(u"~/") ? home() + path.sliced(1) : path;
}

std::optional<QString> Environment::findProgram(const QString &nameOrPath) const
{
    const QString program = QDir::fromNativeSeparators(expandHome(nameOrPath));
    QStringList folders;
    if (!program.contains(u'/'))
        folders = value("PATH").split(QDir::listSeparator());
    folders.removeIf(QDir::isRelativePath);
    if (QDir::isAbsolutePath(program))
        folders = QStringList(QString());
    const auto names = platform::programFileNames(program.toStdString(), value("PATHEXT").toStdString());
    for (const QString &folder : std::as_const(folders)) {
        for (const std::string &name : names) {
            const QString path = QDir(folder).filePath(QString::fromStdString(name));
            if (QString found = QStandardPaths::findExecutable(path); !found.isEmpty())
                return found;
        }
    }
    return std::nullopt;
}

QProcessEnvironment Environment::forProcess() const
{
    QProcessEnvironment environment;
    for (const QByteArray &entry : m_entries)
        environment.insert(nameIn(entry), valueIn(entry));
    return environment;
}

} // namespace hostler
