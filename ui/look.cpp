#include "ui/look.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QPalette>
#include <QStyle>

namespace hostler::ui {
namespace {

QPalette paletteFor(Appearance appearance)
{
    const bool isDark = appearance == Appearance::Dark;
    const QColor window = isDark ? QColor(0x2d2f33) : QColor(0xf3f3f4);
    const QColor text = isDark ? QColor(0xe8eaed) : QColor(0x1f2124);
    QPalette palette(isDark ? QColor(0x2c2e32) : window, window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x8b8e92));
    }
    palette.setColor(QPalette::Base, isDark ? QColor(0x1e1f22) : QColor(Qt::white));
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, isDark ? QColor(0x9aa0a6) : QColor(0x6f7378));
    palette.setColor(QPalette::Highlight, QColor(0x2b6cc4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, isDark ? QColor(0x8ab4f8) : QColor(0x1558d6));
    return palette;
}

/// The first of the user's languages that Hostler speaks.
Language systemLanguage()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        for (const auto &spoken : namesOf(Language{})) {
            if (spoken.value != Language::System && QLocale(spoken.name).language() == QLocale(name).language())
                return spoken.value;
        }
    }
    return Language::English;
}

} // namespace

bool Look::apply(const Settings &settings)
{
    if (const Appearance before = std::exchange(m_appearance, settings.appearance); before != m_appearance) {
        if (before == Appearance::System)
            m_systemStyle = QApplication::style()->name();
        // The native styles do not all follow a palette.
        const bool isSystems = m_appearance == Appearance::System;
        if (const QString style = isSystems ? m_systemStyle : "fusion"; style != QApplication::style()->name())
            QApplication::setStyle(style);
        QApplication::setPalette(isSystems ? QPalette() : paletteFor(m_appearance));
    }
    if (std::exchange(m_language, settings.language) == settings.language)
        return false;
    speak(settings.language);
    return true;
}

void Look::speak(Language language)
{
    const QString name = nameOf(language == Language::System ? systemLanguage() : language);
    const QLocale system = QLocale::system();
    const bool keepsFormats = language == Language::System || system.language() == QLocale(name).language();
    QLocale::setDefault(keepsFormats && system.language() != QLocale::C ? system : QLocale(name));
    for (QTranslator *translator : {&m_own, &m_qt})
        QCoreApplication::removeTranslator(translator);
    if (m_qt.load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(":/i18n/hostler_" + name))
        QCoreApplication::installTranslator(&m_own);
}

} // namespace hostler::ui
