#include "ui/kit/theme.h"

#include <QApplication>
#include <QFile>

namespace diamond::ui {
namespace {

const Theme* themeInForce = nullptr;
qreal textScale = 1;

QString styleSheetOf(const Theme& t) {
    QFile file(":/style/window.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // Longer names come first, so that none is mistaken for its beginning.
    const std::initializer_list<std::pair<const char*, QColor>> colours{{"@accentStrong", t.accentStrong},
                                                                        {"@accentSoft", t.accentSoft},
                                                                        {"@accent", t.accent},
                                                                        {"@dangerSoft", t.dangerSoft},
                                                                        {"@danger", t.danger},
                                                                        {"@onAccent", t.onAccent},
                                                                        {"@page", t.page},
                                                                        {"@card", t.card},
                                                                        {"@border", t.border},
                                                                        {"@outline", t.outline},
                                                                        {"@text", t.text},
                                                                        {"@muted", t.muted},
                                                                        {"@faint", t.faint}};
    for (const auto& [name, colour] : colours)
        sheet.replace(QLatin1String(name), colour.name());
    return sheet;
}

/// For what the style sheet does not reach: placeholders, check marks and Qt's own dialogs.
QPalette paletteOf(const Theme& t) {
    QPalette palette(t.card, t.page);
    palette.setColor(QPalette::Base, t.card);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(role, t.text);
    palette.setColor(QPalette::PlaceholderText, t.muted);
    palette.setColor(QPalette::Highlight, t.accent);
    palette.setColor(QPalette::HighlightedText, t.onAccent);
    return palette;
}

} // namespace

const Theme& Theme::lightTheme() {
    static const Theme light{.dark = false,
                             .page = 0xf4f1ea,
                             .card = 0xffffff,
                             .border = 0xe2ddd2,
                             .outline = 0x8f8778,
                             .text = 0x26221d,
                             .muted = 0x645d52,
                             .faint = 0xa39c8f,
                             .accent = 0x2457d6,
                             .accentStrong = 0x1a44ad,
                             .accentSoft = 0xe6edfc,
                             .onAccent = 0xffffff,
                             .danger = 0xa8261a,
                             .dangerSoft = 0xfbe3de,
                             .board = 0xfbf2df,
                             .rim = 0xc8a165,
                             .rimShade = 0xa27c45,
                             .hole = 0x8a6e42,
                             .camp = {0xf3c2b5, 0xf8e19f, 0xb3dbc9},
                             .ink = {0xc5321f, 0x976a00, 0x0b6b58}};
    return light;
}

const Theme& Theme::darkTheme() {
    static const Theme dark{.dark = true,
                            .page = 0x1c1a17,
                            .card = 0x282521,
                            .border = 0x3d3933,
                            .outline = 0x7d7568,
                            .text = 0xf1ece2,
                            .muted = 0xb3aa9b,
                            .faint = 0x726b60,
                            .accent = 0x8ab0ff,
                            .accentStrong = 0xadc7ff,
                            .accentSoft = 0x2d3547,
                            .onAccent = 0x111b30,
                            .danger = 0xffa294,
                            .dangerSoft = 0x4a2621,
                            .board = 0x3a3126,
                            .rim = 0x8a6a3c,
                            .rimShade = 0x574224,
                            .hole = 0xc4ab80,
                            .camp = {0x67382d, 0x65532a, 0x284f43},
                            .ink = {0xff8a78, 0xf2c14b, 0x4fc7aa}};
    return dark;
}

const Theme& theme() {
    return themeInForce ? *themeInForce : Theme::lightTheme();
}

void applyTheme(const Theme& next) {
    if (std::exchange(themeInForce, &next) == &next)
        return;
    QApplication::setPalette(paletteOf(next));
    qApp->setStyleSheet(styleSheetOf(next));
}

int scaled(int pixels) {
    return qRound(pixels * textScale);
}

QColor pieceColour(Seat seat) {
    constexpr PerSeat<QRgb> Colours{0xd8402f, 0xf2b824, 0x0b6b58};
    return Colours[seat];
}

} // namespace diamond::ui
