#pragma once

#include "ui/board/scene.h"
#include "ui/screens/screen.h"

namespace diamond::ui {

/// How a game or a position goes to someone else.
class Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    /// The link holds the whole record, and opens its replay in the page or in the game.
    static void copyLink(Shell& shell, const Record& record);

    /// The board as it is shown, with the caption in a corner.
    static QImage pictureOf(const BoardScene& shown, const QString& caption);
    static void copyPicture(Shell& shell, const QImage& picture);
    static void savePicture(Shell& shell, const QImage& picture);
};

} // namespace diamond::ui
