#pragma once

#include "ui/runs/paragraph.h"

namespace hostler::ui {

/// Renders what an agent wrote. HTML stays text, an image becomes its description, and only web links are links.
std::vector<Paragraph> renderMarkdown(const QString &text, const TextStyle &style);

} // namespace hostler::ui
