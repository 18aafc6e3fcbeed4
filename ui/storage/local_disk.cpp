#include "ui/storage/local_disk.h"

#include <algorithm>

namespace diamond::ui {

QString LocalDisk::placeOf(const QString& folder) const {
    const QString twin = twinOf(folder);
    return QFileInfo::exists(folder) && !QFileInfo::exists(twin) ? folder : twin;
}

void LocalDisk::takeIn(const QString& folder) const {
    const QString twin = twinOf(folder);
    if (placeOf(folder) == twin)
        return;
    // Copied aside and then renamed, so that the twin never holds a database without its log.
    QDir copy(twin + ".moving");
    const QFileInfoList files = QDir(folder).entryInfoList(QDir::Files | QDir::Hidden);
    const auto copies = [&copy](const QFileInfo& file) {
        return QFile::copy(file.filePath(), copy.filePath(file.fileName()));
    };
    if (!copy.removeRecursively() || !QDir().mkpath(copy.path()) ||
        !std::all_of(files.begin(), files.end(), copies) || !QDir().rename(copy.path(), twin))
        return;
    for (const QFileInfo& file : files)
        QFile::remove(file.filePath());
    QDir().rmdir(folder);
}

QString LocalDisk::twinOf(const QString& folder) const {
    const QString inside = roaming.relativeFilePath(folder);
    const bool roams = roaming != local && !inside.startsWith("..") && QDir::isRelativePath(inside);
    return roams ? local.filePath(inside) : folder;
}

} // namespace diamond::ui
