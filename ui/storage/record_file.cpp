#include "ui/storage/record_file.h"

#include "ui/kit/words.h"

#include <QDir>
#include <QSaveFile>

namespace diamond::ui {

Result<Record, QString> RecordFile::read(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return tr("%1 can't be read: %2").arg(QDir::toNativeSeparators(path), file.errorString());
    // One byte past the limit is enough to have a larger file refused.
    return parse(file.read(MaxRecordBytes + 1));
}

Result<Record, QString> RecordFile::parse(const QByteArray& bytes) {
    const Result<Record> record = readRecord({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    if (!record)
        return Words::readError(record.error());
    return *record;
}

std::optional<QString> RecordFile::write(const QString& path, const Record& record) {
    const QByteArray bytes = QByteArray::fromStdString(writeRecord(record));
    QSaveFile file(path);
    // Unbuffered, so that a full disk shows in write(), before anything is replaced.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) == bytes.size() &&
        file.commit())
        return std::nullopt;
    return tr("%1 can't be written: %2").arg(QDir::toNativeSeparators(path), file.errorString());
}

} // namespace diamond::ui
