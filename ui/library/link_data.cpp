#include "ui/library/link_data.h"

namespace diamond::ui {
namespace {

constexpr auto LinkEncoding = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;
/// Qt puts the length before zlib's data.
constexpr int LengthBytes = 4;

} // namespace

QString LinkData::linkOf(const QByteArray& bytes, const QUrl& page) const {
    const QByteArray data = qCompress(bytes, 9).mid(LengthBytes).toBase64(LinkEncoding);
    return data.size() > Longest ? QString()
                                 : page.toString(QUrl::FullyEncoded | QUrl::StripTrailingSlash) + '/' + mark +
                                       QLatin1String(data);
}

QByteArray LinkData::bytesIn(const QString& text) const {
    // Qt skips what is not base64, and zlib whatever follows its end.
    const QByteArray data = text.section(mark, 1).left(qsizetype{2} * Longest).toLatin1();
    return qUncompress(QByteArray(LengthBytes, 0) + QByteArray::fromBase64(data, LinkEncoding));
}

} // namespace diamond::ui
