#pragma once

#include "ui/storage/settings.h"
#include "ui/window/kana_translator.h"
#include "ui/window/system_theme.h"

namespace diamond::ui {

/// Keeps the application's language, type and theme in step with the settings and the system.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(Settings& settings);

    /// On a large screen that the system does not scale, such as a 4K television, the game does it.
    static qreal scaleForScreen(QSize size);

Q_SIGNALS:
    /// Whatever is on screen has to be made again.
    void changed();

private:
    void apply();
    bool applyLanguage();

    Settings& m_settings;
    SystemTheme m_system;
    QTranslator m_ownWords;
    KanaTranslator m_easyWords;
    QTranslator m_qtWords;
    QString m_language;
    bool m_isEasy = false;
    bool m_isDark = false;
    qreal m_textScale = 1;
};

} // namespace diamond::ui
