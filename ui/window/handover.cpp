#include "ui/window/handover.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QFileOpenEvent>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalSocket>
#include <QWidget>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace diamond::ui {
namespace {

/// Holds the time at which the folder's copy last came to the front.
constexpr auto FrontFile = "front";
/// Wayland lets a window raise itself only with the token that the desktop gave the new process.
constexpr auto ActivationVariable = "XDG_ACTIVATION_TOKEN";
constexpr qint64 MaxOfferBytes = 256 * 1024;
/// A window that takes longer has hung, and the player is better served by a new one.
constexpr int AnswerMilliseconds = 5000;

/// Not a path inside the folder, which may be too long for a socket.
QString socketNameFor(const QDir& profile) {
    const QByteArray hash =
        QCryptographicHash::hash(profile.canonicalPath().toUtf8(), QCryptographicHash::Sha256);
    const QString name = "diamond-game-" + QString::fromLatin1(hash.toHex().left(20));
    const QFileInfo runtime(qEnvironmentVariable("XDG_RUNTIME_DIR"));
    return runtime.isDir() && runtime.isWritable() ? QDir(runtime.filePath()).filePath(name) : name;
}

QString activationToken() {
    // Launchers before GLib 2.76 give the same token only under X11's name for it.
    return qEnvironmentVariable(ActivationVariable, qEnvironmentVariable("DESKTOP_STARTUP_ID"));
}

qint64 lastInFront(const QDir& profile) {
    QFile file(profile.filePath(FrontFile));
    return file.open(QIODevice::ReadOnly) ? file.readLine(32).toLongLong() : 0;
}

bool sendOffer(const QDir& profile, const QByteArray& line) {
    QLocalSocket socket;
    socket.connectToServer(socketNameFor(profile));
    return socket.waitForConnected(AnswerMilliseconds) && socket.write(line) == line.size() &&
           socket.waitForReadyRead(AnswerMilliseconds);
}

} // namespace

Handover::Handover(const QDir& profile, QWidget& window) : m_profile(profile), m_window(window) {
    // The folder is locked by this copy, so a socket of its name can only be left from a crash.
    const QString name = socketNameFor(profile);
    QLocalServer::removeServer(name);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    // If this fails, a link simply opens a window of its own.
    m_server.listen(name);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* sender = m_server.nextPendingConnection()) {
            connect(sender, &QLocalSocket::readyRead, this, [this, sender] { receive(*sender); });
            connect(sender, &QLocalSocket::disconnected, sender, &QObject::deleteLater);
        }
    });
    qApp->installEventFilter(this);
    markAsFront();
}

bool Handover::offer(const QDir& profiles, const QString& argument) {
    std::multimap<qint64, QDir, std::greater<>> copies;
    for (const QFileInfo& folder : profiles.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        copies.emplace(lastInFront(folder.filePath()), folder.filePath());
    // The other copy has another working folder.
    const QFileInfo file(argument);
    const QJsonObject offer{{"open", file.exists() ? file.absoluteFilePath() : argument},
                            {"activation", activationToken()}};
    const QByteArray line = QJsonDocument(offer).toJson(QJsonDocument::Compact) + '\n';
#ifdef Q_OS_WIN
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    return std::any_of(copies.begin(), copies.end(),
                       [&](const auto& copy) { return sendOffer(copy.second, line); });
}

void Handover::raise(const QDir& profile) {
#ifdef Q_OS_WIN
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    auto* socket = new QLocalSocket(qApp);
    connect(socket, &QLocalSocket::connected, socket, [socket] { socket->write("{\"raise\":true}\n"); });
    connect(socket, &QLocalSocket::errorOccurred, socket, &QObject::deleteLater);
    socket->connectToServer(socketNameFor(profile));
}

void Handover::receive(QLocalSocket& sender) {
    if (sender.bytesAvailable() > MaxOfferBytes)
        return sender.abort();
    if (!sender.canReadLine())
        return;
    const QJsonObject offer = QJsonDocument::fromJson(sender.readLine()).object();
    if (offer["raise"].toBool())
        comeToFront();
    const QString argument = offer["open"].toString();
    // A sender that can no longer be answered has given up, and opened it in a window of its own.
    if (argument.isEmpty() || sender.write("\n") < 0 || (!sender.flush() && !sender.isValid()))
        return sender.abort();
    if (const QString token = offer["activation"].toString(); !token.isEmpty())
        qputenv(ActivationVariable, token.toUtf8());
    deliver(argument);
}

void Handover::deliver(const QString& argument) {
    comeToFront();
    Q_EMIT arrived(argument);
}

void Handover::comeToFront() {
    m_window.setWindowState(m_window.windowState() & ~Qt::WindowMinimized);
    m_window.raise();
    m_window.activateWindow();
}

bool Handover::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::WindowActivate && watched == &m_window)
        markAsFront();
    if (event->type() != QEvent::FileOpen)
        return false;
    const auto* opened = static_cast<QFileOpenEvent*>(event);
    deliver(opened->file().isEmpty() ? opened->url().toString() : opened->file());
    return true;
}

void Handover::markAsFront() const {
    QFile file(m_profile.filePath(FrontFile));
    if (file.open(QIODevice::WriteOnly))
        file.write(QByteArray::number(QDateTime::currentMSecsSinceEpoch()));
}

} // namespace diamond::ui
