#include "ui/storage/settings.h"

#include "ui/storage/files.h"

#include <QDir>

namespace diamond::ui {

Settings::Settings(const QString& file) : m_file(file, QSettings::IniFormat) {}

qreal Settings::pace() const {
    const QHash<QString, qreal> paces{{"off", 0}, {"fast", 0.5}, {"slow", 1.7}};
    return paces.value(get(setting::Animation), 1);
}

QString Settings::folder() const {
    return QFileInfo(m_file.fileName()).path();
}

void Settings::store(const QString& key, const QVariant& value) {
    constexpr int Format = 1;
    if (!m_overrides.remove(key) && m_file.value(key) == value)
        return;
    if (!m_file.contains("format"))
        m_file.setValue("format", Format);
    m_file.setValue(key, value);
    m_file.sync();
    if (m_file.status() == QSettings::AccessError && !std::exchange(m_hasFailed, true))
        // QSettings does not tell why.
        Q_EMIT failed(Files::obstacleTo(m_file.fileName())
                          .value_or(tr("Your settings can't be saved to %1.")
                                        .arg(QDir::toNativeSeparators(m_file.fileName()))));
    Q_EMIT changed(key);
}

} // namespace diamond::ui
