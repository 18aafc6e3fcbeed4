#include "ui/storage/history.h"

#include "ui/storage/files.h"
#include "ui/storage/record_file.h"

#include <QUuid>

#include <map>

namespace diamond::ui {
namespace {

constexpr QLatin1String TimeInName("yyyy-MM-dd_HH-mm-ss");

/// QDateTime::fromString() would take most of a second for a long History.
QDateTime timeIn(QStringView name) {
    if (name.size() <= TimeInName.size())
        return {};
    const auto number = [name](int at, int digits) { return name.sliced(at, digits).toInt(); };
    return {QDate(number(0, 4), number(5, 2), number(8, 2)),
            QTime(number(11, 2), number(14, 2), number(17, 2))};
}

} // namespace

std::vector<History::Entry> History::entries() const {
    // Names have whole seconds, so within one the files' own times decide.
    std::multimap<qint64, Entry, std::greater<>> sorted;
    for (const QFileInfo& file :
         QDir(m_folder.path()).entryInfoList({"*.diamond"}, QDir::Files, QDir::Time)) {
        const QString stem = file.completeBaseName();
        const QDateTime named = timeIn(stem);
        const Entry entry = named.isValid() ? Entry{file.filePath(), named, stem.mid(TimeInName.size() + 1)}
                                            : Entry{file.filePath(), file.lastModified(), stem};
        sorted.emplace(entry.time.toSecsSinceEpoch(), entry);
    }
    std::vector<Entry> found;
    found.reserve(sorted.size());
    for (auto& [time, entry] : sorted)
        found.push_back(std::move(entry));
    return found;
}

std::optional<QString> History::add(const Record& record, const QString& id) const {
    const QString path = pathFor(id);
    if (const Result<Record, QString> earlier = RecordFile::read(path); earlier && earlier->match.isOver())
        return std::nullopt;
    return RecordFile::write(path, record);
}

std::optional<QString> History::takeIn(const QString& path) const {
    return Files::move(path, pathFor(newId()));
}

QString History::pathFor(const QString& id) const {
    m_folder.mkpath(".");
    const QString ending = '_' + id + ".diamond";
    const QString fresh = QDateTime::currentDateTime().toString(TimeInName) + ending;
    const QStringList earlier = QDir(m_folder.path()).entryList({'*' + ending}, QDir::Files);
    return m_folder.filePath(earlier.value(0, fresh));
}

QString History::newId() {
    return QUuid::createUuid().toString(QUuid::Id128).left(8);
}

} // namespace diamond::ui
