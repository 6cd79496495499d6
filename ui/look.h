#pragma once

#include "core/settings.h"

#include <QTranslator>

namespace hostler::ui {

/// The application's language and colours.
class Look {
public:
    /// Returns whether the language has changed. Widgets do not follow that: they have to be built again.
    bool apply(const Settings &settings);

private:
    void speak(Language language);

    std::optional<Language> m_language;
    Appearance m_appearance = Appearance::System;
    QString m_systemStyle;
    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace hostler::ui
