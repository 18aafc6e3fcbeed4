#pragma once

#include <QTest>
#include <QWidget>

namespace diamond::test {

/// With DIAMOND_SCREENSHOTS set to a folder, saves a picture of the widget there.
inline void photograph(QWidget& widget, const QString& name) {
    if (const QString folder = qEnvironmentVariable("DIAMOND_SCREENSHOTS"); !folder.isEmpty())
        QVERIFY(widget.grab().save(folder + '/' + name + ".png", nullptr, 90));
}

} // namespace diamond::test
