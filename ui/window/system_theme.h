#pragma once

#include <QObject>

#ifdef QT_DBUS_LIB
#include <QDBusVariant>
#endif

namespace diamond::ui {

/// Whether the desktop is dark. Qt tells from 6.5 on; before that, Linux's settings portal does.
class SystemTheme : public QObject {
    Q_OBJECT

public:
    SystemTheme();
    bool isDark() const { return m_dark; }

Q_SIGNALS:
    void changed();

#ifdef QT_DBUS_LIB
private Q_SLOTS:
    void hearPortal(const QString& group, const QString& key, const QDBusVariant& value);
#endif

private:
    void setDark(bool dark);

    bool m_dark;
};

} // namespace diamond::ui
