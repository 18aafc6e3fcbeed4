#include "ui/storage/history.h"

#include "ui/storage/files.h"
#include "ui/storage/record_file.h"

#include <QUuid>

namespace diamond::ui {
namespace {
constexpr QLatin1String TimeInName("yyyy-MM-dd_HH-mm-ss");
}

std::vector<History::Entry> History::entries() const {
    std::vector<Entry> found;
    for (const QFileInfo& file : QDir(m_folder.path()).entryInfoList({"*.diamond"}, QDir::Files)) {
        const QDateTime named = QDateTime::fromString(file.fileName().left(TimeInName.size()), TimeInName);
        found.push_back({file.filePath(), named.isValid() ? named : file.lastModified()});
    }
    std::sort(found.begin(), found.end(), [](const Entry& a, const Entry& b) { return a.time > b.time; });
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
