#include "ui/kit/theme.h"

#include <QApplication>
#include <QFile>
#include <QWidget>

namespace diamond::ui {
namespace {

const Theme* themeInForce = nullptr;
qreal textScale = 1;
PerSeat<Seat> coloursShown = UsualColours;

/// The theme in force, with each seat's camp and ink in the colour that the seat is shown in.
Theme recoloured() {
    const Theme& plain = themeInForce ? *themeInForce : Theme::lightTheme();
    Theme shown = plain;
    for (Seat seat = 0; seat < MaxSeats; ++seat) {
        shown.camp[seat] = plain.camp[coloursShown[seat]];
        shown.ink[seat] = plain.ink[coloursShown[seat]];
    }
    return shown;
}

Theme& themeShown() {
    static Theme shown = recoloured();
    return shown;
}

QString styleSheetOf(const Theme& t) {
    QFile file(":/style/window.qss");
    const QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const QHash<QString, QColor> colours{{"page", t.page},
                                         {"card", t.card},
                                         {"well", t.well},
                                         {"border", t.border},
                                         {"outline", t.outline},
                                         {"text", t.text},
                                         {"muted", t.muted},
                                         {"faint", t.faint},
                                         {"accent", t.accent},
                                         {"accentSoft", t.accentSoft},
                                         {"onAccent", t.onAccent},
                                         {"danger", t.danger},
                                         {"dangerSoft", t.dangerSoft},
                                         {"gold", t.gold}};
    // Between the at signs stand, by turns, plain text and a name or a size.
    QStringList parts = sheet.split('@');
    for (qsizetype at = 1; at < parts.size(); at += 2)
        parts[at] = colours.contains(parts[at]) ? colours[parts[at]].name()
                                                : QString::number(scaled(parts[at].toInt())) + "px";
    return parts.join(QString());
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
                             .page = 0x93cdd8,
                             .pool = 0xd3efee,
                             .card = 0xfffaee,
                             .well = 0xf2e6cd,
                             .shadow = QColor(16, 62, 80, 70),
                             .border = 0xe4d6ba,
                             .outline = 0x74654f,
                             .text = 0x2b2016,
                             .muted = 0x54483a,
                             .faint = 0x8c8474,
                             .accent = 0x1444b8,
                             .accentStrong = 0x1f5ae0,
                             .accentSoft = 0xe4edff,
                             .onAccent = 0xffffff,
                             .danger = 0x941c12,
                             .dangerSoft = 0xffe3dc,
                             .gold = 0xffcf33,
                             .board = 0xf0d5a4,
                             .rim = 0xb97f42,
                             .rimShade = 0x633a17,
                             .hole = 0x4a2a10,
                             .mark = 0x1545c9,
                             .camp = {0xf58f7c, 0xfacb3e, 0x6fc29e},
                             .ink = {0xc5281c, 0x8f6200, 0x0b6b58}};
    return light;
}

const Theme& Theme::darkTheme() {
    static const Theme dark{.dark = true,
                            .page = 0x14222e,
                            .pool = 0x2c4c61,
                            .card = 0x263c4e,
                            .well = 0x35516a,
                            .shadow = QColor(0, 6, 12, 140),
                            .border = 0x41607a,
                            .outline = 0x8098ac,
                            .text = 0xfdf6e7,
                            .muted = 0xc5d3de,
                            .faint = 0x7b8fa0,
                            .accent = 0xa3c9ff,
                            .accentStrong = 0xc8dfff,
                            .accentSoft = 0x2f4f7a,
                            .onAccent = 0x0e1c33,
                            .danger = 0xffb8ab,
                            .dangerSoft = 0x5a2620,
                            .gold = 0xffcf33,
                            .board = 0xe2c08c,
                            .rim = 0xa56d36,
                            .rimShade = 0x4f2c10,
                            .hole = 0x42240c,
                            .mark = 0x123db8,
                            .camp = {0xeb8672, 0xf0bd34, 0x66b592},
                            .ink = {0xff9585, 0xf7c94f, 0x5bd4b5}};
    return dark;
}

const Theme& theme() {
    return themeShown();
}

void showColours(const PerSeat<Seat>& colourOfSeat) {
    if (std::exchange(coloursShown, colourOfSeat) == colourOfSeat)
        return;
    themeShown() = recoloured();
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
}

Seat shownColour(Seat seat) {
    return coloursShown[seat];
}

void applyTheme(const Theme& next) {
    if (std::exchange(themeInForce, &next) == &next)
        return;
    themeShown() = recoloured();
    QApplication::setPalette(paletteOf(next));
    qApp->setStyleSheet(styleSheetOf(next));
}

void applyTextScale(qreal scale) {
    const bool changes = std::exchange(textScale, scale) != scale;
    QFont font = QApplication::font();
    font.setPixelSize(scaled(UsualTextPixels));
    if (font != QApplication::font())
        QApplication::setFont(font);
    if (changes && themeInForce)
        qApp->setStyleSheet(styleSheetOf(*themeInForce));
}

int scaled(int pixels) {
    return qRound(pixels * textScale);
}

QColor pieceColour(Seat seat) {
    constexpr PerSeat<QRgb> Colours{0xe0342a, 0xffc414, 0x0a6654};
    return Colours[shownColour(seat)];
}

bool isPale(Seat seat) {
    return qGray(pieceColour(seat).rgb()) > 160;
}

} // namespace diamond::ui
