#include "net/reach/tunnel.h"

#include "net/runtime/strings.h"

#include <QCryptographicHash>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QStandardPaths>
#include <QTcpServer>

namespace diamond {
namespace {

constexpr int LongestLine = 16 * 1024;
constexpr int LastWordsShown = 200;
constexpr int StatusPageMilliseconds = 5000;
constexpr int KeyMilliseconds = 5000;

QString findProgram(const QString& name) {
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
#ifdef Q_OS_MACOS
    // An app that the Finder starts does not have Homebrew on its path.
    folders << "/opt/homebrew/bin"
            << "/usr/local/bin";
#elif defined(Q_OS_WIN)
    // A game that is running does not see what an installer has added to the path.
    folders << qEnvironmentVariable("ProgramFiles") + "/cloudflared"
            << qEnvironmentVariable("ProgramFiles(x86)") + "/cloudflared"
            << qEnvironmentVariable("LOCALAPPDATA") + "/Microsoft/WinGet/Links";
#endif
    return QStandardPaths::findExecutable(name, folders);
}

quint16 freeLoopbackPort() {
    QTcpServer probe;
    probe.setProxy(QNetworkProxy::NoProxy);
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

} // namespace

QString Tunnel::keyFileName() {
    return "key-" +
           QCryptographicHash::hash(QSysInfo::machineUniqueId(), QCryptographicHash::Sha256).toHex().left(8);
}

Tunnel::Tunnel(TunnelProvider provider, quint16 port, const QDir& folder, const ReachTimes& times)
    : m_provider(std::move(provider)) {
    m_web.setProxy(QNetworkProxy::NoProxy);
    for (QTimer* timer : {&m_patience, &m_poll, &m_settling})
        timer->setSingleShot(true);
    m_patience.callOnTimeout(this, [this] { Q_EMIT ended({Setback::Kind::NoName, m_lastWords}); });
    m_patience.start(times.forName);
    m_poll.callOnTimeout(this, &Tunnel::poll);
    m_poll.setInterval(times.betweenPolls);
    m_settling.setTimerType(Qt::PreciseTimer);
    m_settling.callOnTimeout(this, [this] { Q_EMIT named(m_url); });

    connect(&m_program, &QProcess::readyReadStandardOutput, this,
            [this] { readLines(QProcess::StandardOutput); });
    connect(&m_program, &QProcess::readyReadStandardError, this,
            [this] { readLines(QProcess::StandardError); });
    connect(&m_program, &QProcess::finished, this, [this] {
        Q_EMIT ended({Setback::Kind::Stopped, m_lastWords});
    });
    connect(&m_program, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            Q_EMIT ended({Setback::Kind::Stopped, m_program.errorString()});
    });
    // Once the owner has had the chance to connect.
    QTimer::singleShot(0, this, [this, port, folder] { launch(port, folder); });
}

void Tunnel::launch(quint16 port, const QDir& folder) {
    QStringList arguments = m_provider.command;
    const QString program = findProgram(arguments.takeFirst());
    if (program.isEmpty()) {
        Q_EMIT ended({Setback::Kind::NotInstalled, m_provider.command.first()});
        return;
    }
    // Given as a program's configuration, it keeps the user's own out of it.
    QFile empty(folder.absoluteFilePath("empty.yml"));
    folder.mkpath(".");
    if (!empty.open(QIODevice::WriteOnly)) {
        Q_EMIT ended({Setback::Kind::Stopped, empty.fileName() + ": " + empty.errorString()});
        return;
    }
    empty.close();
    if (const QString key = keyFileName(); arguments.contains("{keyFile}") && !folder.exists(key)) {
        QProcess maker;
        maker.setWorkingDirectory(folder.path());
        maker.start(QStandardPaths::findExecutable("ssh-keygen", {QFileInfo(program).path()}),
                    {"-q", "-t", "ed25519", "-N", "", "-C", "diamond-game", "-f", key});
        if (!maker.waitForFinished(KeyMilliseconds) || !folder.exists(key)) {
            Q_EMIT ended({Setback::Kind::NotInstalled, "ssh-keygen"});
            return;
        }
    }
    // ssh passes over a key that others can read, as a restored one may be. This does nothing on Windows,
    // where ssh accepts both what ssh-keygen grants and what a file inherits in the user's profile.
    QFile::setPermissions(folder.filePath(keyFileName()), QFile::ReadOwner | QFile::WriteOwner);
    arguments.replaceInStrings("{keyFile}", keyFileName());
    const QString statusPort = QString::number(freeLoopbackPort());
    m_status = QUrl("http://127.0.0.1:" + statusPort);
    arguments.replaceInStrings("{port}", QString::number(port));
    arguments.replaceInStrings("{statusPort}", statusPort);
    arguments.replaceInStrings("{emptyFile}", empty.fileName());

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("SSH_AUTH_SOCK");
    m_program.setProcessEnvironment(environment);
    m_program.setWorkingDirectory(folder.path());
    m_program.launch(program, arguments);
    if (!m_provider.nameAt.isEmpty())
        m_poll.start();
}

void Tunnel::readLines(QProcess::ProcessChannel channel) {
    m_program.setReadChannel(channel);
    while (m_program.canReadLine() || m_program.bytesAvailable() >= LongestLine) {
        const QString line = QString::fromUtf8(m_program.readLine(LongestLine)).trimmed();
        if (channel == QProcess::StandardError && !line.isEmpty())
            m_lastWords = cleanText(line).left(LastWordsShown);
        if (m_provider.nameAt.isEmpty())
            findNameIn(line);
    }
}

void Tunnel::poll() {
    const auto askName = [this] {
        fetch(m_provider.nameAt, [this](const QString& page) {
            findNameIn(page);
            m_poll.start();
        });
    };
    if (m_provider.readyAt.isEmpty())
        askName();
    else
        fetch(m_provider.readyAt, [askName](const QString& /*page*/) { askName(); });
}

void Tunnel::fetch(const QString& path, const std::function<void(const QString&)>& take) {
    QNetworkRequest request(QUrl(m_status.toString() + path));
    request.setTransferTimeout(StatusPageMilliseconds);
    QNetworkReply* reply = m_web.get(request);
    connect(reply, &QNetworkReply::finished, this, [this, reply, take] {
        reply->deleteLater();
        if (reply->error() == QNetworkReply::NoError)
            take(QString::fromUtf8(reply->read(LongestLine)));
        else
            m_poll.start();
    });
}

void Tunnel::findNameIn(const QString& text) {
    const std::optional<QUrl> url = m_provider.urlIn(text);
    if (!url || *url == m_url)
        return;
    m_url = *url;
    m_patience.stop();
    // From here on the page only has to show a change of name.
    m_poll.setInterval(std::max(m_poll.intervalAsDuration(), m_provider.settle));
    m_settling.start(m_provider.settle);
}

} // namespace diamond
