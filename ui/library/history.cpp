#include "ui/library/history.h"

#include "core/record/players.h"
#include "ui/library/files.h"
#include "ui/library/record_file.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QUuid>

namespace diamond::ui {
namespace {

constexpr QLatin1String AnalysisId("analysis-");
constexpr QLatin1String TimeInName("yyyy-MM-dd_HH-mm-ss");

/// QDateTime::fromString() would take most of a second for a long History.
QDateTime timeIn(QStringView name) {
    if (name.size() <= TimeInName.size())
        return {};
    const auto number = [name](int at, int digits) { return name.sliced(at, digits).toInt(); };
    return {QDate(number(0, 4), number(5, 2), number(8, 2)),
            QTime(number(11, 2), number(14, 2), number(17, 2))};
}

bool isResult(const QString& path) {
    const Result<Record, QString> record = RecordFile::read(path);
    return record && record->match.isOver();
}

} // namespace

std::vector<History::Entry> History::entries() const {
    // Names have whole seconds, so within one the files' own times decide.
    std::vector<Entry> found;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({"*.diamond"}, QDir::Files, QDir::Time)) {
        const QDateTime named = timeIn(file.completeBaseName());
        found.push_back({file.filePath(), named.isValid() ? named : file.lastModified()});
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const Entry& entry) { return entry.time.toSecsSinceEpoch(); });
    return found;
}

QStringList History::paths() const {
    QStringList found;
    for (QDirIterator files(m_folder, QDir::Files); files.hasNext();)
        if (const QString path = files.next(); path.endsWith(".diamond"))
            found << path;
    found.sort();
    return found;
}

std::optional<QString> History::add(const Record& record, const QString& id) const {
    const QString path = pathFor(id);
    return isResult(path) && !playedOnFrom(record) ? std::nullopt : RecordFile::write(path, record);
}

QString History::pathForAnalysis() const {
    return pathFor(AnalysisId + newGameId());
}

bool History::isAnalysis(const QString& path) {
    return gameIdIn(QFileInfo(path).completeBaseName()).startsWith(AnalysisId);
}

void History::removeUnfinished(const QString& id) const {
    if (const QString path = pathFor(id); !isResult(path))
        QFile::remove(path);
}

std::optional<QString> History::takeIn(const QString& path, const QString& id) const {
    if (const Result<Record, QString> record = RecordFile::read(path);
        record && record->match.isOver() && playedOnFrom(*record)) {
        std::optional<QString> error = add(*record, id);
        if (!error)
            QFile::remove(path);
        return error;
    }
    const QString place = pathFor(id);
    return Files::move(path, QFile::exists(place) ? pathFor(newGameId()) : place);
}

QString History::pathFor(const QString& id) const {
    QDir().mkpath(m_folder);
    const QString ending = '_' + id + ".diamond";
    for (QDirIterator files(m_folder); files.hasNext();)
        if (QString path = files.next(); path.endsWith(ending))
            return path;
    return m_folder + '/' + m_clock.date().toString(TimeInName) + ending;
}

QString newGameId() {
    return QUuid::createUuid().toString(QUuid::Id128).left(8);
}

QString gameIdIn(const QString& name) {
    // A table's code with a seat or an epoch, or an offline game's eight digits.
    static const QRegularExpression id(
        R"((?:^|\d\d-\d\d_)([A-Z2-9]{8}-(?:[0-9a-f]{8}|\d+)|[0-9a-f]{8})(?![0-9A-Za-z]))");
    const QRegularExpressionMatch match = id.match(name);
    return match.hasMatch()         ? match.captured(1)
           : timeIn(name).isValid() ? name.mid(TimeInName.size() + 1)
                                    : name;
}

} // namespace diamond::ui
