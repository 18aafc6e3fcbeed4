#pragma once

#include <QTest>
#include <QWidget>

namespace diamond::test {

/// With DIAMOND_SCREENSHOTS set to a folder, saves a picture of the widget there.
inline void photograph(QWidget& widget, const QString& name, const QRect& part = {0, 0, -1, -1}) {
    if (const QString folder = qEnvironmentVariable("DIAMOND_SCREENSHOTS"); !folder.isEmpty()) {
        // Layouts settle over a few turns of the event loop.
        for (int turn = 0; turn < 4; ++turn)
            QCoreApplication::processEvents();
        QVERIFY(widget.grab(part).save(folder + '/' + name + ".png", nullptr, 90));
    }
}

} // namespace diamond::test
