#pragma once

#include <QMap>

namespace diamond {

struct Asset {
    QByteArray type;
    QByteArray plain;
    /// Empty where packing gains nothing.
    QByteArray gzipped;
};

/// Empty unless packing gains something.
QByteArray gzipIfSmaller(const QByteArray& plain);

/// The files of resources/web/, and the characters, read and packed once.
struct Assets {
    /// By path, such as `board/view.js`.
    QMap<QString, Asset> files;
    /// The script that the page starts with, and all that it imports outright. The others come on demand.
    QStringList firstModules;
    /// Changes with any file, so that browsers may keep them for good and never mix two releases.
    QString version;

    static const Assets& all();
};

} // namespace diamond
