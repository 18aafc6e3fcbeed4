#pragma once

#include "ui/library/people.h"
#include "ui/window/system_theme.h"
#include "ui/window/translator.h"

#include <optional>

namespace diamond::ui {

/// Keeps the application's language, type and theme in step with the person in front, the settings and the
/// system.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance(const Settings& settings, const People& people);

    /// On a large screen that the system does not scale, such as a 4K television, the game does it.
    static qreal scaleForScreen(QSize size);

Q_SIGNALS:
    /// Whatever is on screen has to be made again.
    void changed();

private:
    void apply();
    bool applyLanguage();
    void applyFont() const;

    const Settings& m_settings;
    const People& m_people;
    SystemTheme m_system;
    std::optional<Translator> m_translator;
    QString m_language;
    bool m_isDark = false;
    qreal m_textScale = 1;
};

} // namespace diamond::ui
