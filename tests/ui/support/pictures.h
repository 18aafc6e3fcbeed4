#pragma once

#include <QTest>
#include <QWidget>

namespace diamond::test {

/// Nested layouts settle one turn of the event loop after another, however long a turn takes.
inline void settleLayouts() {
    for (int turn = 0; turn < 8; ++turn)
        QCoreApplication::processEvents();
}

/// With DIAMOND_SCREENSHOTS set to a folder, saves a picture of the widget there.
inline void photograph(QWidget& widget, const QString& name, const QRect& part = {0, 0, -1, -1}) {
    if (const QString folder = qEnvironmentVariable("DIAMOND_SCREENSHOTS"); !folder.isEmpty()) {
        settleLayouts();
        QVERIFY(widget.grab(part).save(folder + '/' + name + ".png", nullptr, 90));
    }
}

} // namespace diamond::test
