#include "net/web/pages.h"

#include "net/protocol/invite.h"
#include "net/web/assets.h"
#include "net/web/facts.h"
#include "net/web/json.h"

#include <QRegularExpression>

namespace diamond {
namespace {

/// Which of the offers an Accept-Language or Accept-Encoding header likes best, if any.
std::optional<QString> preferred(const QByteArray& header, const QStringList& offers) {
    std::optional<QString> best;
    double bestWeight = 0;
    for (const QString& entry : QString::fromLatin1(header).toLower().remove(' ').split(',')) {
        const QString name = entry.section(';', 0, 0).section('-', 0, 0);
        const double weight = entry.contains(";q=") ? entry.section(";q=", 1).toDouble() : 1;
        if (offers.contains(name) && weight > bestWeight) {
            best = name;
            bestWeight = weight;
        }
    }
    return best;
}

/// Fills every {{name}} in one pass, so that no value is itself read as a pattern.
QString filled(const QString& pattern, const QMap<QString, QString>& values) {
    QString text;
    for (const QString& part : pattern.split("{{")) {
        const qsizetype end = part.indexOf("}}");
        text += end < 0 ? part : values.value(part.left(end)) + part.mid(end + 2);
    }
    return text;
}

QByteArray securityPolicy(const QUrl& relay) {
    // Before 15.4, Safari's 'self' leaves out WebSockets. A policy cannot spell every host, IPv6 for one.
    static const QRegularExpression spellable(QRegularExpression::anchoredPattern("[a-z0-9.-]+(:\\d+)?"));
    const QString host = relay.authority(QUrl::FullyEncoded);
    const QByteArray sockets =
        host.contains(spellable) ? " ws://" + host.toLatin1() + " wss://" + host.toLatin1() : QByteArray();
    return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'" +
           sockets +
           "; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for "
           "'script'";
}

/// Lets the browser fetch its first modules at once, not level by level of their imports.
QString modulePreloads(const QString& folder) {
    QString links;
    for (const QString& path : Assets::all().firstModules)
        links += QStringLiteral(R"(<link rel="modulepreload" href="%1/%2">)").arg(folder, path);
    return links;
}

QString assetFolder() {
    return "assets/" + Assets::all().version;
}

bool acceptsGzip(const PageRequest& request) {
    return preferred(request.acceptEncoding, {"gzip"}).has_value();
}

void usePacked(Page& page, const QByteArray& gzipped) {
    if (gzipped.isEmpty())
        return;
    page.headers.emplace_back("Content-Encoding", "gzip");
    page.body = gzipped;
}

/// The one HTML page. `screen` tells its script where to begin, and names its words in preview.json.
Page htmlPage(int status, const QString& screen, const PageRequest& request) {
    static const QString shell = QString::fromUtf8(Assets::all().files["index.html"].plain);
    static const QJsonObject previews =
        QJsonDocument::fromJson(Assets::all().files["text/preview.json"].plain).object();
    static const QString facts = compactText(pageFacts()).toHtmlEscaped();
    const QString language = preferred(request.acceptLanguage, previews.keys()).value_or("en");
    const QString host = request.hostName.value_or(QString());
    const auto words = [&](const QString& key) {
        return filled(previews[language][key].toString(), {{"host", host}}).toHtmlEscaped();
    };
    // Relative, because a proxy may have taken off a prefix that the relay has never heard of.
    const QString root = "./" + QString("../").repeated(request.path.count('/') - 1);
    const QString html = filled(
        shell, {{"language", language},
                {"title", words(screen == "table" && host.isEmpty() ? "home.title" : screen + ".title")},
                {"description", words(screen + ".description")},
                {"noscript", words("noscript")},
                {"screen", screen},
                {"code", codeInPath(request.path).value_or(QString())},
                {"host", host.toHtmlEscaped()},
                {"facts", facts},
                {"linkOnly", request.linkOnly ? "true" : "false"},
                {"root", root},
                {"assets", root + assetFolder()},
                {"preloads", modulePreloads(root + assetFolder())},
                {"picture", request.relay.toString(QUrl::FullyEncoded).toHtmlEscaped() + '/' + assetFolder() +
                                "/icon.png"}});
    Page page{status,
              {{"Content-Type", "text/html; charset=utf-8"},
               {"Cache-Control", "no-store"},
               {"Content-Security-Policy", securityPolicy(request.relay)}},
              html.toUtf8()};
    // Packing is done anew for each request, so a wrong address is not worth it.
    if (status == 200 && acceptsGzip(request))
        usePacked(page, gzipIfSmaller(page.body));
    return page;
}

Page assetPage(const Asset& asset, const PageRequest& request) {
    const QByteArray tag = '"' + Assets::all().version.toLatin1() + '"';
    Page page{200,
              {{"Content-Type", asset.type},
               {"Cache-Control", "public, max-age=31536000, immutable"},
               {"Vary", "Accept-Encoding"},
               {"ETag", "W/" + tag}},
              asset.plain};
    if (request.ifNoneMatch.contains(tag))
        return {304, page.headers, {}};
    if (acceptsGzip(request))
        usePacked(page, asset.gzipped);
    return page;
}

Page route(const PageRequest& request) {
    const QString& path = request.path;
    if (path.isEmpty()) // The page's relative addresses need the slash.
        return {308, {{"Location", request.relay.path(QUrl::FullyEncoded).toLatin1() + '/'}}, {}};
    if (path == "/")
        return htmlPage(200, "home", request);
    if (path.startsWith("/t/", Qt::CaseInsensitive))
        return request.hostName && codeInPath(path) ? htmlPage(200, "table", request)
                                                    : htmlPage(404, "gone", request);
    if (const QString folder = '/' + assetFolder() + '/'; path.startsWith(folder))
        if (const Asset asset = Assets::all().files.value(path.mid(folder.size())); !asset.type.isEmpty())
            return assetPage(asset, request);
    return htmlPage(404, "missing", request);
}

} // namespace

Page pageAt(const PageRequest& request) {
    Page page = route(request);
    page.headers.append({{"Referrer-Policy", "no-referrer"}, {"X-Content-Type-Options", "nosniff"}});
    return page;
}

std::optional<QString> codeInPath(const QString& path) {
    static const QRegularExpression shape("^/t/((?:-?[a-z0-9]){8})(?![a-z0-9])[^/]*/?$",
                                          QRegularExpression::CaseInsensitiveOption);
    return parseCode(shape.match(path).captured(1));
}

} // namespace diamond
