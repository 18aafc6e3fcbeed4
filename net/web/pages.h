#pragma once

#include <QList>
#include <QUrl>

#include <optional>

namespace diamond {

struct PageRequest {
    /// Without the relay's prefix, and without a query.
    QString path;
    QByteArray acceptLanguage;
    QByteArray acceptEncoding;
    QByteArray ifNoneMatch;
    /// The relay as this guest reaches it, prefix included.
    QUrl relay;
    /// For /t/CODE: set when the table exists.
    std::optional<QString> hostName;
    /// This guest's way in leads to one table only, so the page offers no front page.
    bool linkOnly = false;
};

struct Page {
    int status = 200;
    /// All but Content-Length and Connection, which are the server's.
    QList<std::pair<QByteArray, QByteArray>> headers;
    QByteArray body;
};

/// Answers any GET from what is compiled into the program.
Page pageAt(const PageRequest& request);
/// The code in a /t/CODE path, also where a messenger has glued punctuation to it.
std::optional<QString> codeInPath(const QString& path);

} // namespace diamond
