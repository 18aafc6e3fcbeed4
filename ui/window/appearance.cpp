#include "ui/window/appearance.h"

#include "net/languages/languages.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QScreen>
#include <QStyleHints>

namespace diamond::ui {
namespace {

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

Appearance::Appearance(const Settings& settings, const People& people)
    : m_settings(settings), m_people(people) {
    // One style under the style sheet, so that the game looks the same on every system.
    QApplication::setStyle("Fusion");
    // A blinking caret would keep an idle window awake.
    QApplication::setCursorFlashTime(0);
    // On macOS, Tab would skip every button.
    QApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    apply();
    // Queued, since a change comes from a button on the very screen that is to be replaced.
    connect(&settings, &Settings::changed, this, &Appearance::apply, Qt::QueuedConnection);
    connect(&people, &People::changed, this, &Appearance::apply, Qt::QueuedConnection);
    connect(&m_system, &SystemTheme::changed, this, &Appearance::apply);
}

void Appearance::apply() {
    const bool languageChanges = applyLanguage();
    const QString wanted = m_settings.get(setting::Theme);
    const bool dark = wanted == "dark" || (wanted != "light" && m_system.isDark());
    const bool themeChanges = std::exchange(m_isDark, dark) != dark;
    applyTheme(dark ? Theme::darkTheme() : Theme::lightTheme());
    const qreal scale = std::max(systemTextScale(), scaleForScreen(QApplication::primaryScreen()->size())) *
                        m_people.inFront().textSize / 100;
    const bool sizeChanges = std::exchange(m_textScale, scale) != scale;
    applyTextScale(scale);
    if (languageChanges || themeChanges || sizeChanges)
        Q_EMIT changed();
}

bool Appearance::applyLanguage() {
    const QString system = languageFor(QLocale::system().uiLanguages());
    const QString chosen = qstring(m_people.inFront().language);
    const QString language = languages().contains(chosen) ? chosen : system;
    if (std::exchange(m_language, language) == language)
        return false;
    QLocale::setDefault(language == system ? QLocale::system() : QLocale(language));
    m_translator.emplace(language);
    applyFont();
    return true;
}

/// Left to itself, the system may draw Han letters in another language's forms. A catalogue names its fonts.
void Appearance::applyFont() const {
#if defined(Q_OS_WIN)
    const QString families = tr("Yu Gothic UI,Meiryo UI", "fonts for this language on Windows");
#elif defined(Q_OS_MACOS)
    const QString families = tr("Hiragino Sans", "fonts for this language on macOS");
#else
    const QString families =
        tr("Noto Sans CJK JP,Noto Sans JP,IPAexGothic,VL PGothic", "fonts for this language on Linux");
#endif
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    // Behind the system's font they would not always be used: it may have Han letters of its own, and Qt
    // keeps the first fallbacks that it was given for a font.
    const bool isLatin = QLocale(m_language).script() == QLocale::LatinScript;
    const QStringList system{QFontInfo(font).family()};
    font.setFamilies(isLatin ? system + families.split(',') : families.split(',') + system);
    QApplication::setFont(font);
}

} // namespace diamond::ui
