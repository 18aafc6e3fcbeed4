#pragma once

#include "net/web/pages.h"

#include <QMap>

namespace diamond {

struct HttpRequest {
    QByteArray method;
    /// Decoded, and without its query.
    QString path;
    /// By lower-case name. The values of a repeated header are joined with commas.
    QMap<QByteArray, QByteArray> headers;

    bool wantsWebSocket() const;
};

/// Reads a request line and its headers, without the empty line that ends them.
std::optional<HttpRequest> parseHttp(const QByteArray& head);

Page plainPage(int status, const QByteArray& text);
/// A whole response, after which the connection closes.
QByteArray httpResponse(const Page& page, bool withBody = true);

} // namespace diamond
