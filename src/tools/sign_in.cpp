#include "tools/sign_in.h"

#include "core/files.h"

#include <QCryptographicHash>

namespace hostler {

QString credentialsFolder(const InstalledTool &installed)
{
    const SignInMethod &method = installed.tool.signIn;
    const QString chosen = installed.environment.value(method.folderVariable);
    return installed.environment.expandHome(chosen.isEmpty() ? method.folder : chosen);
}

QStringList credentialFiles(const InstalledTool &installed)
{
    QStringList paths;
    for (const QString &file : installed.tool.signIn.files)
        paths << credentialsFolder(installed) + u'/' + file;
    return paths;
}

QStringList credentialVariables(const Tool &tool, const Environment &environment)
{
    // A tool that names none takes the key of whichever provider it is set to.
    QStringList names =
        tool.signIn.variables.isEmpty() ? environment.names().filter("_API_KEY") : tool.signIn.variables;
    if (tool.signIn.variables.isEmpty())
        names.sort();
    return names;
}

QString credentialsDigest(const InstalledTool &installed)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString &path : credentialFiles(installed)) {
        if (const auto content = readFile(path))
            hash.addData(*content);
    }
    for (const QString &name : credentialVariables(installed.tool, installed.environment))
        hash.addData(installed.environment.value(name).toUtf8() + '\n');
    hash.addData(installed.settings.env.entries().join('\n') + installed.settings.args.join(u'\n').toUtf8());
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace hostler
