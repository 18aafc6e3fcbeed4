#include "net/web/assets.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QtEndian>

namespace diamond {
namespace {

QByteArray littleEndian(quint32 number) {
    QByteArray bytes(sizeof number, 0);
    qToLittleEndian(number, bytes.data());
    return bytes;
}

quint32 checksumOf(const QByteArray& bytes) {
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1) ^ ((crc & 1) ? 0xEDB88320 : 0);
    }
    return ~crc;
}

/// Qt packs only in zlib's format, which holds the same stream as gzip's between other ends.
QByteArray gzip(const QByteArray& plain) {
    constexpr int LengthAndHeader = 6;
    constexpr int Trailer = 4;
    return QByteArray::fromHex("1f8b08000000000002ff") +
           qCompress(plain, 9).mid(LengthAndHeader).chopped(Trailer) + littleEndian(checksumOf(plain)) +
           littleEndian(static_cast<quint32>(plain.size()));
}

Asset readAsset(const QFileInfo& info) {
    static const QMap<QString, QByteArray> types{{"css", "text/css; charset=utf-8"},
                                                 {"js", "text/javascript; charset=utf-8"},
                                                 {"png", "image/png"},
                                                 {"svg", "image/svg+xml"}};
    QFile file(info.filePath());
    Asset asset{types.value(info.suffix()), file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()};
    if (asset.plain.isEmpty())
        return asset;
    if (const QByteArray packed = gzip(asset.plain); packed.size() < asset.plain.size())
        asset.gzipped = packed;
    return asset;
}

Assets readAssets() {
    const QDir root(":/web");
    Assets assets;
    for (QDirIterator entries(root.path(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QFileInfo info = entries.nextFileInfo();
        assets.files.insert(root.relativeFilePath(info.filePath()), readAsset(info));
    }
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Asset& asset : std::as_const(assets.files))
        hash.addData(asset.plain);
    assets.version = QString::fromLatin1(hash.result().toHex().left(10));
    return assets;
}

} // namespace

const Assets& Assets::all() {
    static const Assets assets = readAssets();
    return assets;
}

} // namespace diamond
