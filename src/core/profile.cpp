#include "core/profile.h"

#include "core/files.h"
#include "core/json.h"

#include <QDir>
#include <QRegularExpression>

namespace hostler {

Result<Profile> Profile::named(const QString &name, const Environment &environment)
{
    static const QRegularExpression valid(R"(\A([A-Za-z0-9][A-Za-z0-9._-]{0,63})?\z)");
    if (!valid.match(name).hasMatch())
        return misuse("\"%1\" cannot name a profile. Use up to 64 letters, digits, dots, hyphens and underscores.",
                      name);
    const QString home = environment.value("HOSTLER_HOME");
    Profile profile;
    profile.m_name = name == u"default" ? QString() : name;
    profile.m_home = QDir(environment.expandHome(home.isEmpty() ? "~/.hostler" : home)).absolutePath();
    return profile;
}

QString Profile::command(const QString &words) const
{
    return m_name.isEmpty() ? "hostler " + words : fill("hostler --profile %1 %2", m_name, words);
}

bool Profile::isEngineWanted() const
{
    return QFile::exists(wantedFile());
}

Result<void> Profile::wantEngine(const Environment &variables) const
{
    HOSTLER_TRY(makePrivateFolder(folder()));
    return replaceFile(wantedFile(), encodeRecord(variables));
}

void Profile::unwantEngine() const
{
    QFile::remove(wantedFile());
}

Environment Profile::engineVariables() const
{
    const auto bytes = readFile(wantedFile());
    const auto variables = decodeRecord<Environment>(bytes ? *bytes : QByteArray());
    return variables ? *variables : Environment();
}

} // namespace hostler
