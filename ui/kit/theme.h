#pragma once

#include "core/rules/types.h"

#include <QColor>

namespace diamond::ui {

struct Theme {
    bool dark;
    QColor page, card, border, outline;
    QColor text, muted, faint;
    QColor accent, accentStrong, accentSoft, onAccent;
    QColor danger, dangerSoft;
    QColor board, rim, rimShade, hole;
    /// The camps' paint.
    PerSeat<QColor> camp;
    /// Each colour as a line or as text, on the board or on a card.
    PerSeat<QColor> ink;

    static const Theme& lightTheme();
    static const Theme& darkTheme();
};

/// The theme in force.
const Theme& theme();
/// Restyles the whole application.
void applyTheme(const Theme& next);

/// A length that holds text, or a size of type, at the text size in force.
int scaled(int pixels);

/// The pieces are the same in every theme, and differ in lightness as well as in hue.
QColor pieceColour(Seat seat);

} // namespace diamond::ui
