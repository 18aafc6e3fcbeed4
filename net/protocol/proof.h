#pragma once

#include <QByteArray>
#include <QString>

/// How a guest and a relay at a new address recognise each other, without the token being sent there.
namespace diamond {

/// Identifies a guest. On a relay it is the hash of their token.
using GuestKey = QByteArray;

/// All that a relay keeps of a token.
GuestKey keyOf(const QString& token);
/// Shows that the relay knows the key.
QString proofOf(const GuestKey& key, const QString& nonce);
/// Shows that the holder of one key wants its seats under another.
QString claimOf(const GuestKey& earlier, const GuestKey& now);

} // namespace diamond
