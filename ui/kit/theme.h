#pragma once

#include "core/rules/lineup.h"

#include <QColor>

namespace diamond::ui {

constexpr int UsualTextPixels = 15;

/// The colours of resources/palette.json that most screens use.
struct Theme {
    bool dark;
    /// The cloth at its edges, and where the light falls on it.
    QColor page, pool;
    /// A card, a hollow or a button on a card, and what a card casts on the cloth.
    QColor card, well, shadow;
    QColor border, outline;
    /// These read on the cloth and on cards alike.
    QColor text, muted, faint;
    QColor accent, accentStrong, accentSoft, onAccent;
    QColor danger, dangerSoft, gold;
    QColor board, rim, rimShade, hole;
    /// What a player may do, drawn on the wood.
    QColor mark;
    /// The camps' paint.
    PerSeat<QColor> camp;
    /// Each colour as a line or as text on a card.
    PerSeat<QColor> ink;

    static const Theme& lightTheme();
    static const Theme& darkTheme();
};

/// The theme in force.
const Theme& theme();
/// Any colour of the palette, in the theme in force.
QColor paletteColour(const QString& name);
inline QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}
/// Restyles the whole application.
void applyTheme(const Theme& next);
/// Makes all type this many times its usual size.
void applyTextScale(qreal scale);

/// A length that holds text, or a size of type, at the text size in force.
int scaled(int pixels);

/// The colour that each seat is shown in.
using Colouring = PerSeat<Colour>;
constexpr Colouring UsualColours = AllColours;
/// Draws each seat's pieces, camps and ink in the colour that usually belongs to another, so that a player
/// can have their favourite whatever the order of play. Only the picture changes.
void showColours(const Colouring& colours);
Colour shownColour(Seat seat);
/// Its place in AllColours, by which it is also stored.
constexpr int indexOf(Colour colour) {
    return static_cast<int>(colour);
}

/// The pieces are the same in every theme, and differ in lightness as well as in hue.
/// A marble's other parts are `light`, `deep`, `edge`, `glow` and `inlay`.
QColor pieceColour(Seat seat, const char* part = "glass");
/// Whether what is drawn on the seat's colour has to be dark.
bool isPale(Seat seat);

} // namespace diamond::ui
