#include "ui/library/link_data.h"

#include <zlib.h>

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
    const QByteArray data =
        QByteArray::fromBase64(text.section(mark, 1).left(qsizetype{2} * Longest).toLatin1(), LinkEncoding);
    // qUncompress() knows no limit.
    QByteArray bytes(mostBytes + 1, Qt::Uninitialized);
    auto size = static_cast<uLongf>(bytes.size());
    const int outcome =
        ::uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                     reinterpret_cast<const Bytef*>(data.constData()), static_cast<uLong>(data.size()));
    return outcome == Z_OK || outcome == Z_BUF_ERROR ? bytes.left(static_cast<qsizetype>(size))
                                                     : QByteArray();
}

} // namespace diamond::ui
