#pragma once

#include "core/result.h"
#include "platform/files.h"

#include <QByteArray>

namespace hostler {

using platform::Durability;

/// The system's words for the error, with the next step where there is an obvious one.
QString causeOf(std::error_code error);
/// In our words or the system's, which git and the keeper pass on.
bool blamesFullDisk(const Error &error);

Result<void> makePrivateFolder(const QString &path);
/// For this user only. Readers see the old content or the new, never a part.
Result<void> replaceFile(const QString &path, const QByteArray &content, Durability durability = Durability::Cached);
Result<QByteArray> readFile(const QString &path);
/// A file that people write by hand, in UTF-8 and of up to 1 MiB.
Result<QString> readSettingsText(const QString &path);
/// A file that is compiled into the program.
QByteArray readResource(const QString &path);
/// Also true for one that does not exist.
bool isEmptyFolder(const QString &path);
/// Removes a file or folder if it exists. Links are removed, never followed.
Result<void> removeAll(const QString &path);

/// With links resolved as far as the path exists. Empty for a link that leads nowhere.
QString resolvedPath(const QString &path);
/// Whether `path`, with links resolved, lies below `folder`.
bool isInside(const QString &path, const QString &folder);

} // namespace hostler
