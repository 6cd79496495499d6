#pragma once

// How each type of setting is spelt. A value comes as the file has it, or as text from a variable or a command line.

#include "core/settings.h"

namespace hostler {

/// Trimmed and in lower case.
QString wordOf(const QJsonValue &value);

Result<void> readValue(const QJsonValue &value, QString &out);
Result<void> readValue(const QJsonValue &value, QStringList &out);
Result<void> readValue(const QJsonValue &value, bool &out);
Result<void> readValue(const QJsonValue &value, int &out);
Result<void> readValue(const QJsonValue &value, std::optional<int> &out);
Result<void> readValue(const QJsonValue &value, Timeout &out);
Result<void> readValue(const QJsonValue &value, Size &out);
Result<void> readValue(const QJsonValue &value, Share &out);
Result<void> readValue(const QJsonValue &value, Path &out);
Result<void> readValue(const QJsonValue &value, ProxyUrl &out);

/// "2GB", "none"
QString sizeSettingText(Size size);

} // namespace hostler
