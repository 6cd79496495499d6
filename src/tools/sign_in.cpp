#include "tools/sign_in.h"

#include "core/files.h"

#include <QCryptographicHash>

namespace hostler {

QStringList credentialFiles(const InstalledTool &installed)
{
    const SignInMethod &method = installed.tool.signIn;
    const QString chosen = installed.environment.value(method.folderVariable);
    const QString folder = installed.environment.expandHome(chosen.isEmpty() ? method.folder : chosen);
    QStringList paths;
    for (const QString &file : method.files)
        paths << folder + u'/' + file;
    return paths;
}

QString credentialsDigest(const InstalledTool &installed)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QString &path : credentialFiles(installed)) {
        if (const auto content = readFile(path))
            hash.addData(*content);
    }
    for (const QString &name : installed.tool.signIn.variables)
        hash.addData(installed.environment.value(name).toUtf8() + '\n');
    hash.addData(installed.settings.env.entries().join('\n') + installed.settings.args.join(u'\n').toUtf8());
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace hostler
