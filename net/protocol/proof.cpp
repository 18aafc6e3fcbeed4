#include "net/protocol/proof.h"

#include <QMessageAuthenticationCode>

namespace diamond {
namespace {

QString signature(const GuestKey& key, const QByteArray& message) {
    return QString::fromLatin1(
        QMessageAuthenticationCode::hash(message, key, QCryptographicHash::Sha256).toHex());
}

} // namespace

GuestKey keyOf(const QString& token) {
    return QCryptographicHash::hash(token.toUtf8(), QCryptographicHash::Sha256);
}

QString proofOf(const GuestKey& key, const QString& nonce) {
    return signature(key, "relay:" + nonce.toUtf8());
}

QString claimOf(const GuestKey& earlier, const GuestKey& now) {
    return signature(earlier, "guest:" + now);
}

} // namespace diamond
