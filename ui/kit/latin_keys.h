#pragma once

#include <QObject>

namespace diamond::ui {

/// Makes shortcuts work where the only keyboard layout is not Latin: with Ctrl or Alt held, such a key counts
/// as the letter that a US keyboard has in its place. Windows and macOS do this themselves.
class LatinKeys : public QObject {
public:
    LatinKeys();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace diamond::ui
