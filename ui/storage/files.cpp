#include "ui/storage/files.h"

#include <QDir>
#include <QSaveFile>

namespace diamond::ui {

std::optional<QString> Files::write(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Unbuffered, so that a full disk shows in write(), before anything is replaced.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) == bytes.size() &&
        file.commit())
        return std::nullopt;
    return tr("%1 can't be written: %2").arg(QDir::toNativeSeparators(path), file.errorString());
}

std::optional<QString> Files::move(const QString& from, const QString& to) {
    QFile file(from);
    if (file.rename(to))
        return std::nullopt;
    return tr("%1 can't be written: %2").arg(QDir::toNativeSeparators(to), file.errorString());
}

QString Files::setAside(const QString& path, const QString& aside) {
    return tr("The file is kept as %1").arg(QDir::toNativeSeparators(move(path, aside) ? path : aside));
}

std::unique_ptr<QLockFile> Files::lockAt(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path);
    lock->setStaleLockTime(0);
    return lock;
}

void Files::makePrivateFolder(const QString& path) {
    QDir().mkpath(path);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

} // namespace diamond::ui
