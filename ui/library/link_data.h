#pragma once

#include "core/record/record.h"

#include <QUrl>

namespace diamond::ui {

/// Bytes in a link's fragment, which no server is sent: `PAGE/#NAME=DATA`, as zlib and then base64url.
struct LinkData {
    static constexpr int Longest = 1 << 16;

    /// Such as `#person=`.
    QLatin1String mark;
    /// Inflating stops one byte past this, which is enough for the reader to refuse it.
    qsizetype mostBytes;

    /// Empty if it would be too long.
    QString linkOf(const QByteArray& bytes, const QUrl& page) const;
    bool isIn(const QString& text) const { return text.contains(mark); }
    /// The link may have words around it, and line breaks within. Empty if it is damaged.
    QByteArray bytesIn(const QString& text) const;
};

/// A game's record.
inline constexpr LinkData ReplayLink{QLatin1String("#replay="), MaxRecordBytes};

} // namespace diamond::ui
