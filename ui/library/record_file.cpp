#include "ui/library/record_file.h"

#include "ui/kit/error_words.h"
#include "ui/library/files.h"

#include <QDir>

namespace diamond::ui {

Result<Record, QString> RecordFile::read(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return tr("%1 can't be read: %2").arg(QDir::toNativeSeparators(path), file.errorString());
    // One byte past the limit is enough to have a larger file refused.
    return parse(file.read(file.isSequential() ? MaxRecordBytes + 1
                                               : std::min<qint64>(file.size(), MaxRecordBytes) + 1));
}

Result<Record, QString> RecordFile::parse(const QByteArray& bytes) {
    const Result<Record> record = readRecord({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    if (!record)
        return ErrorWords::readError(record.error());
    return *record;
}

std::optional<QString> RecordFile::write(const QString& path, const Record& record) {
    return Files::write(path, QByteArray::fromStdString(writeRecord(record)));
}

} // namespace diamond::ui
