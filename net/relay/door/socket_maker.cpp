#include "net/relay/door/socket_maker.h"

#include <QFile>
#include <QTcpServer>
#include <QTcpSocket>

#if QT_CONFIG(ssl)
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslSocket>
#endif

namespace diamond {

/// A socket that holds no write buffer while it has nothing to send. Qt's own keeps 32 KiB for good, which is
/// more than all else that a guest costs.
class LeanSocket : public QTcpSocket {
public:
    LeanSocket() { connect(this, &QIODevice::bytesWritten, this, &LeanSocket::dropEmptyBuffer); }

private:
    /// A device that cannot be written has no such buffer, and the next is made at the next write.
    void dropEmptyBuffer() {
        if (!isWritable() || bytesToWrite() > 0)
            return;
        const OpenMode mode = openMode();
        setOpenMode(ReadOnly);
        setOpenMode(mode);
    }
};
namespace {

RelayError badCertificate(const QString& file, const QString& why) {
    return {RelayError::Kind::BadCertificate, "cannot use " + file + ": " + why};
}

#if QT_CONFIG(ssl)
Result<QByteArray, RelayError> contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return badCertificate(path, file.errorString());
    return file.read(1 << 20);
}

/// Qt checks that a key belongs to its certificate only once a connected socket needs them.
bool isUsable(const QSslConfiguration& tls) {
    QTcpServer listener;
    QSslSocket probe;
    listener.listen(QHostAddress::LocalHost);
    probe.setSslConfiguration(tls);
    probe.connectToHost(QHostAddress(QHostAddress::LocalHost), listener.serverPort());
    if (probe.waitForConnected(1000))
        probe.startServerEncryption();
    return probe.error() != QAbstractSocket::SslInvalidUserDataError &&
           probe.error() != QAbstractSocket::SslInternalError;
}

Result<SocketMaker, RelayError> secureSocketMaker(const RelayConfig& config) {
    if (!QSslSocket::supportsSsl())
        return badCertificate(config.certificateFile, "Qt has found no TLS library");
    const Result<QByteArray, RelayError> chain = contentsOf(config.certificateFile);
    const Result<QByteArray, RelayError> key = contentsOf(config.keyFile);
    if (!chain || !key)
        return chain ? key.error() : chain.error();

    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setPeerVerifyMode(QSslSocket::VerifyNone); // Guests have no certificates.
    tls.setCaCertificates({});
    tls.setLocalCertificateChain(QSslCertificate::fromData(*chain));
    for (const QSsl::KeyAlgorithm algorithm : {QSsl::Rsa, QSsl::Ec})
        if (tls.privateKey().isNull())
            tls.setPrivateKey(QSslKey(*key, algorithm));
    if (tls.localCertificate().isNull())
        return badCertificate(config.certificateFile, "it holds no PEM certificate");
    if (tls.privateKey().isNull())
        return badCertificate(config.keyFile, "it holds no unencrypted RSA or EC key in PEM");
    if (tls.privateKey().algorithm() == QSsl::Ec && QSslSocket::activeBackend() != "openssl")
        return badCertificate(config.keyFile, "this system's TLS library takes only RSA keys");
    if (!isUsable(tls))
        return badCertificate(config.keyFile, "it is not the key of " + config.certificateFile +
                                                  ", or this system cannot serve with it");
    return SocketMaker([tls](qintptr descriptor) {
        auto* socket = new QSslSocket;
        socket->setSslConfiguration(tls);
        if (socket->setSocketDescriptor(descriptor))
            socket->startServerEncryption();
        return socket;
    });
}
#else
Result<SocketMaker, RelayError> secureSocketMaker(const RelayConfig& config) {
    return badCertificate(config.certificateFile, "this Qt was built without TLS");
}
#endif

} // namespace

Result<SocketMaker, RelayError> socketMakerFor(const RelayConfig& config) {
    if (!config.certificateFile.isEmpty() || !config.keyFile.isEmpty())
        return secureSocketMaker(config);
    return SocketMaker([](qintptr descriptor) {
        auto* socket = new LeanSocket;
        socket->setSocketDescriptor(descriptor);
        return socket;
    });
}

} // namespace diamond
