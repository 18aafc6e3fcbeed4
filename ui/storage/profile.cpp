#include "ui/storage/profile.h"

#include "ui/storage/record_file.h"

#include <QDateTime>

namespace diamond::ui {
namespace {

constexpr int MaxCopies = 64;

/// When the folder's unfinished game or table was last touched; 0 if it has neither.
qint64 lastLeftOff(const QDir& folder) {
    qint64 time = 0;
    if (const QFileInfo autosave(folder, "autosave.diamond"); autosave.exists())
        time = autosave.lastModified().toMSecsSinceEpoch();
    if (const QFileInfo guest(folder, "guest.ini");
        guest.exists() && QSettings(guest.filePath(), QSettings::IniFormat).contains("table"))
        time = std::max(time, guest.lastModified().toMSecsSinceEpoch());
    return time;
}

QString tokenKey(const QString& relay) {
    return "tokens/" + QString::fromLatin1(QUrl::toPercentEncoding(relay));
}

} // namespace

Profile::Profile(const QString& parentFolder) {
    // Whichever copy was closed last, the next one to start finds its game.
    std::vector<std::pair<qint64, int>> candidates;
    const auto folderOf = [&](int number) { return QDir(parentFolder + '/' + QString::number(number)); };
    for (int number = 1; number <= MaxCopies; ++number)
        candidates.emplace_back(folderOf(number).exists() ? -lastLeftOff(folderOf(number)) : 0, number);
    std::sort(candidates.begin(), candidates.end());
    for (const auto& [age, number] : candidates) {
        m_folder = folderOf(number);
        m_folder.mkpath(".");
        m_lock = std::make_unique<QLockFile>(m_folder.filePath("lock"));
        m_lock->setStaleLockTime(0);
        // Where no lock can be written, nothing else can either, and each save will say so.
        if (m_lock->tryLock() || m_lock->error() != QLockFile::LockFailedError)
            break;
    }
    QFile::setPermissions(m_folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    m_guest = std::make_unique<QSettings>(m_folder.filePath("guest.ini"), QSettings::IniFormat);
}

Result<std::optional<Record>, QString> Profile::readAutosave() const {
    if (!QFileInfo(autosavePath()).isFile())
        return std::optional<Record>();
    const Result<Record, QString> record = RecordFile::read(autosavePath());
    if (record)
        return std::optional(*record);
    const QString aside = m_folder.filePath(
        QDateTime::currentDateTime().toString("'damaged_'yyyy-MM-dd_HH-mm-ss-zzz'.diamond'"));
    const QString kept = QFile::rename(autosavePath(), aside) ? aside : autosavePath();
    return record.error() + "\n\n" + tr("The file is kept as %1").arg(QDir::toNativeSeparators(kept));
}

QString Profile::token(const QString& relay) const {
    return m_guest->value(tokenKey(relay)).toString();
}

void Profile::setToken(const QString& relay, const QString& token) {
    store(tokenKey(relay), token);
}

std::optional<Ticket> Profile::ticket() const {
    const std::optional<QUrl> relay = parseRelay(m_guest->value("relay").toString());
    const std::optional<QString> code = parseCode(m_guest->value("table").toString());
    if (!relay || !code)
        return std::nullopt;
    return Ticket{{*relay, *code}, m_guest->value("hosted").toBool()};
}

void Profile::setTicket(const Ticket& ticket) {
    store("relay", ticket.invite.relay.toString());
    store("hosted", ticket.hosted);
    store("table", ticket.invite.code);
}

void Profile::forgetTicketTo(const QString& code) {
    if (m_guest->value("table") == code)
        store("table", {});
}

void Profile::store(const QString& key, const QVariant& value) {
    constexpr int Format = 1;
    if (m_guest->value(key) == value)
        return;
    m_guest->setValue("format", Format);
    if (value.isValid())
        m_guest->setValue(key, value);
    else
        m_guest->remove(key);
    m_guest->sync();
}

} // namespace diamond::ui
