#include "ui/window/appearance.h"

#include "ui/kit/theme.h"
#include "ui/storage/text_size.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QLibraryInfo>
#include <QScreen>
#include <QStyleHints>

namespace diamond::ui {
namespace {

QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages())
        if (const QString language = name.section('-', 0, 0); language == "ja" || language == "en")
            return language;
    return "en";
}

/// Left to itself, the system may draw kanji from a Chinese font.
QStringList japaneseFamilies() {
#if defined(Q_OS_WIN)
    return {"Yu Gothic UI", "Meiryo UI"};
#elif defined(Q_OS_MACOS)
    return {"Hiragino Sans"};
#else
    return {"Noto Sans CJK JP", "Noto Sans JP", "IPAexGothic", "VL PGothic"};
#endif
}

void applyFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    font.setFamilies(QStringList{QFontInfo(font).family()} + japaneseFamilies());
    QApplication::setFont(font);
}

/// The game's type is larger than most systems', and grows once the system's is larger still.
qreal systemTextScale() {
    return std::max(QFontInfo(QFontDatabase::systemFont(QFontDatabase::GeneralFont)).pixelSize() /
                        qreal{UsualTextPixels},
                    1.0);
}

} // namespace

qreal Appearance::scaleForScreen(QSize size) {
    // In halves, and from 4K at 125% on. A desk's monitor of 2560 x 1440 keeps the usual size.
    return std::max(std::min(size.width() / 960, size.height() / 540) / 2.0, 1.0);
}

Appearance::Appearance(Settings& settings) : m_settings(settings) {
    // One style under the style sheet, so that the game looks the same on every system.
    QApplication::setStyle("Fusion");
    // A blinking caret would keep an idle window awake.
    QApplication::setCursorFlashTime(0);
    // On macOS, Tab would skip every button.
    QApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    applyFont();
    apply();
    // Queued, since a change comes from a button on the very screen that is to be replaced.
    connect(&settings, &Settings::changed, this, &Appearance::apply, Qt::QueuedConnection);
    connect(&m_system, &SystemTheme::changed, this, &Appearance::apply);
}

void Appearance::apply() {
    const QString wanted = m_settings.get(setting::Theme);
    const bool dark = wanted == "dark" || (wanted != "light" && m_system.isDark());
    const bool themeChanges = std::exchange(m_isDark, dark) != dark;
    applyTheme(dark ? Theme::darkTheme() : Theme::lightTheme());
    const qreal scale = std::max(systemTextScale(), scaleForScreen(QApplication::primaryScreen()->size())) *
                        std::clamp(m_settings.get(setting::TextSize).toInt(), 100, 200) / 100;
    const bool sizeChanges = std::exchange(m_textScale, scale) != scale;
    applyTextScale(scale);
    if (applyLanguage() || themeChanges || sizeChanges)
        Q_EMIT changed();
}

bool Appearance::applyLanguage() {
    const QString wanted = m_settings.get(setting::Language);
    const QString language = wanted == "en" || wanted == "ja" ? wanted : systemLanguage();
    const bool isEasy = m_settings.wantsEasyKana();
    if (m_language == language && m_isEasy == isEasy)
        return false;
    m_language = language;
    m_isEasy = isEasy;
    QLocale::setDefault(language == systemLanguage() ? QLocale::system() : QLocale(language));
    const auto use = [](QTranslator& translator, bool isWanted, const QString& name, const QString& folder) {
        QApplication::removeTranslator(&translator);
        if (isWanted && translator.load(name, folder))
            QApplication::installTranslator(&translator);
    };
    use(m_qtWords, language == "ja", "qtbase_ja", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    use(m_ownWords, language == "ja", "diamond_ja", ":/translations");
    // The last one is asked first, so what easy kana leaves out shows in the standard text.
    use(m_easyWords, isEasy, "diamond_kana", ":/translations");
    return true;
}

} // namespace diamond::ui
