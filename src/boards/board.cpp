#include "boards/board.h"

#include "core/files.h"

namespace hostler {

QString promptFrom(const QString &name, const QMap<QString, QString> &values)
{
    return substitute(QString::fromUtf8(readResource(fill(":/prompts/%1.txt", name))).trimmed(), values);
}

} // namespace hostler
