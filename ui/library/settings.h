#pragma once
#include "net/runtime/strings.h"

#include <QSettings>

namespace diamond::ui {

template <typename T>
struct Setting {
    const char* key;
    T fallback = {};
};

/// docs/developers/formats.md describes these. A released key keeps its meaning.
namespace setting {
/// The id of whoever was last chosen to play.
inline const Setting<QString> LastPerson{"person"};
inline const Setting<QString> Theme{"theme", "system"};
inline const Setting<QString> Animation{"animation", "normal"};
inline const Setting<bool> TurnBoard{"turnBoard", true};
inline const Setting<bool> HoleNames{"holeNames"};
inline const Setting<bool> Sound{"sound", true};
inline const Setting<bool> SmallLadderBoard{"shortChallenge"};
inline const Setting<QString> Relay{"relay"};
inline const Setting<QStringList> UsedRelays{"usedRelays"};
inline const Setting<QString> HostAddress{"hostAddress"};
inline const Setting<QString> LastCpuGame{"lastCpuGame"};
inline const Setting<QString> LastTogetherGame{"lastTogetherGame"};
inline const Setting<QByteArray> Window{"window"};
} // namespace setting

/// The player's choices.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(const QString& file);
    /// One window's view of them. Only what it sets for now is its own.
    explicit Settings(Settings* shared);

    template <typename T>
    T get(const Setting<T>& setting) const {
        return value(setting.key, setting.fallback).template value<T>();
    }

    template <typename T>
    void set(const Setting<T>& setting, const std::type_identity_t<T>& value) {
        store(setting.key, value);
    }

    /// For this run only, as from the command line.
    void setForNow(const Setting<QString>& setting, const QString& value) {
        m_overrides[setting.key] = value;
    }

    /// How much longer than usual animations take; 0 is off.
    qreal pace() const;
    /// The data folder, which holds the file.
    QString folder() const;

Q_SIGNALS:
    void changed(const QString& key);
    void failed(const QString& message);

private:
    QVariant value(const QString& key, const QVariant& fallback) const;
    void store(const QString& key, const QVariant& value);

    Settings* m_shared = nullptr;
    std::shared_ptr<QSettings> m_file;
    QVariantHash m_overrides;
    bool m_hasFailed = false;
};

} // namespace diamond::ui
