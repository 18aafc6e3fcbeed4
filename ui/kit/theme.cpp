#include "ui/kit/theme.h"

#include <QApplication>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QWidget>

namespace diamond::ui {
namespace {

using Colours = QHash<QString, QColor>;

Colours readColours(const QString& themeName) {
    QFile file(":/palette.json");
    const QJsonDocument palette =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    Colours colours;
    for (const QJsonObject& group : {palette["both"].toObject(), palette[themeName].toObject()}) {
        for (const QString& name : group.keys()) {
            // The file has the opacity last, as CSS does. Qt wants it first.
            const QString css = group[name].toString();
            colours[name] = QColor('#' + css.mid(7) + css.mid(1, 6));
        }
    }
    return colours;
}

const Colours& coloursOf(bool dark) {
    static const std::array<Colours, 2> themes{readColours("light"), readColours("dark")};
    return themes[dark ? 1 : 0];
}

QString keyOf(Colour colour) {
    constexpr std::array<const char*, AllColours.size()> Keys{"red",  "yellow", "green",
                                                              "blue", "white",  "purple"};
    return Keys[indexOf(colour)];
}

Theme themeOf(bool dark) {
    const Colours& colours = coloursOf(dark);
    const auto ofSeats = [&colours](const char* part) {
        PerSeat<QColor> each;
        for (Seat seat = 0; seat < MaxSeats; ++seat)
            each[seat] = colours[keyOf(Lineup::colourOf(seat)) + part];
        return each;
    };
    return {.dark = dark,
            .page = colours["page"],
            .pool = colours["pool"],
            .card = colours["card"],
            .well = colours["well"],
            .shadow = colours["shadow"],
            .border = colours["border"],
            .outline = colours["outline"],
            .text = colours["text"],
            .muted = colours["muted"],
            .faint = colours["faint"],
            .accent = colours["accent"],
            .accentStrong = colours["accent-strong"],
            .accentSoft = colours["accent-soft"],
            .onAccent = colours["on-accent"],
            .danger = colours["danger"],
            .dangerSoft = colours["danger-soft"],
            .gold = colours["gold"],
            .board = colours["board"],
            .rim = colours["rim"],
            .rimShade = colours["rim-shade"],
            .hole = colours["hole"],
            .mark = colours["mark"],
            .camp = ofSeats("-camp"),
            .ink = ofSeats("")};
}

const Theme* themeInForce = nullptr;
qreal textScale = 1;
Colouring coloursShown = UsualColours;

/// The theme in force, with each seat's camp and ink in the colour that the seat is shown in.
Theme recoloured() {
    const Theme& plain = themeInForce ? *themeInForce : Theme::lightTheme();
    Theme shown = plain;
    for (Seat seat = 0; seat < MaxSeats; ++seat) {
        shown.camp[seat] = plain.camp[indexOf(coloursShown[seat])];
        shown.ink[seat] = plain.ink[indexOf(coloursShown[seat])];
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
    const Colours& colours = coloursOf(t.dark);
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
    static const Theme light = themeOf(false);
    return light;
}

const Theme& Theme::darkTheme() {
    static const Theme dark = themeOf(true);
    return dark;
}

QColor paletteColour(const QString& name) {
    return coloursOf(theme().dark).value(name);
}

const Theme& theme() {
    return themeShown();
}

void showColours(const Colouring& colours) {
    if (std::exchange(coloursShown, colours) == colours)
        return;
    themeShown() = recoloured();
}

Colour shownColour(Seat seat) {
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

QColor pieceColour(Seat seat, const char* part) {
    return paletteColour(keyOf(shownColour(seat)) + '-' + part);
}

bool isPale(Seat seat) {
    return qGray(pieceColour(seat, "inlay").rgb()) < 128;
}

} // namespace diamond::ui
