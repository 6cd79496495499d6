#pragma once

// Everything that the command line prints goes through here, so no text can send a terminal control characters.

#include "core/result.h"

#include <QJsonValue>
#include <QStringList>

namespace hostler::cli {

enum class Style { Plain, Bold, Dim, Good, Warning, Bad };

/// A style shows only on a terminal, and never under NO_COLOR.
void print(const QString &text, Style style = Style::Plain);
void printErrors(const QString &text, Style style = Style::Plain);

enum class JsonLayout { Indented, OneLine };
void printJson(const QJsonValue &value, JsonLayout layout = JsonLayout::Indented);

/// Coloured and made safe on a terminal; byte for byte elsewhere, so that it can be applied.
void printPatch(const QByteArray &patch);

/// Aligns all columns but the last. Each cell is one line.
QString table(const std::vector<QStringList> &rows, const QString &indent = {});

/// A line at the bottom of the terminal that the next print replaces. It shows nowhere else.
void showStatusLine(const QString &text);

/// Reads UTF-8 text from standard input, up to `limit` bytes.
Result<QString> readInput(qsizetype limit);
/// False when there is nobody to ask.
bool confirm(const QString &question);

} // namespace hostler::cli
