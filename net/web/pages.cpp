#include "net/web/pages.h"

#include "core/cpu/evaluation/builtin.h"
#include "core/puzzles/lesson.h"
#include "core/scene/facts.h"
#include "net/invite/invite.h"
#include "net/languages/languages.h"
#include "net/web/assets.h"
#include "net/web/preview.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace diamond {
namespace {

/// What an Accept-Language or Accept-Encoding header accepts, best first.
QStringList accepted(const QByteArray& header) {
    constexpr qsizetype MostEntries = 32;
    const auto weightOf = [](const QString& entry) {
        return entry.contains(";q=") ? entry.section(";q=", 1).toDouble() : 1;
    };
    QStringList entries = QString::fromLatin1(header).toLower().remove(' ').split(',').mid(0, MostEntries);
    entries.removeIf([&](const QString& entry) { return !(weightOf(entry) > 0); });
    std::ranges::stable_sort(entries, std::greater(), weightOf);
    for (QString& entry : entries)
        entry = entry.section(';', 0, 0);
    return entries;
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

/// As much as a page can ask for itself, where the server sends no policy.
QByteArray ownPolicy(const QByteArray& sockets) {
    return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
           "manifest-src 'self'; connect-src 'self'" +
           sockets + "; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";
}

QByteArray securityPolicy(const QUrl& relay) {
    // Before 15.4, Safari's 'self' leaves out WebSockets. A policy cannot spell every host, IPv6 for one.
    static const QRegularExpression spellable(QRegularExpression::anchoredPattern("[a-z0-9.-]+(:\\d+)?"));
    const QString host = relay.authority(QUrl::FullyEncoded);
    const QByteArray sockets =
        host.contains(spellable) ? " ws://" + host.toLatin1() + " wss://" + host.toLatin1() : QByteArray();
    return ownPolicy(sockets) + "; frame-ancestors 'none'";
}

bool acceptsGzip(const PageRequest& request) {
    return accepted(request.acceptEncoding).contains("gzip");
}

void usePacked(Page& page, const QByteArray& gzipped) {
    if (gzipped.isEmpty())
        return;
    page.headers.emplace_back("Content-Encoding", "gzip");
    page.body = gzipped;
}

/// The one HTML page. `screen` tells its script where to begin.
QString htmlText(const QString& screen, const PageRequest& request, bool isStatic = false) {
    static const QString facts = QString::fromStdString(pageFacts()).toHtmlEscaped();
    const Assets& assets = Assets::all();
    const QString language = languageFor(accepted(request.acceptLanguage));
    const QString host = request.hostName.value_or(QString());
    const Preview preview = previewOf(screen, host, language);
    // Relative, because a proxy may have taken off a prefix that the relay has never heard of.
    const QString root = "./" + QString("../").repeated(request.path.count('/') - 1);
    const auto flag = [](bool isSet) { return isSet ? "true" : "false"; };
    return filled(assets.html, {{"language", language},
                                {"title", preview.title.toHtmlEscaped()},
                                {"description", preview.description.toHtmlEscaped()},
                                {"noscript", preview.withoutScript.toHtmlEscaped()},
                                {"screen", screen},
                                {"code", codeInPath(request.path).value_or(QString())},
                                {"host", host.toHtmlEscaped()},
                                {"facts", facts},
                                {"linkOnly", flag(request.linkOnly)},
                                {"static", flag(isStatic)},
                                {"languages", isStatic ? languages().keys().join(' ') : QString()},
                                {"module", flag(assets.hasModule())},
                                {"nets", assets.netsVersion},
                                {"root", root},
                                {"assets", root + assets.folder().chopped(1)},
                                {"picture", request.relay.toString(QUrl::FullyEncoded).toHtmlEscaped() + '/' +
                                                assets.folder() + "icon.png"}});
}

Page htmlPage(int status, const QString& screen, const PageRequest& request) {
    Page page{status,
              {{"Content-Type", "text/html; charset=utf-8"},
               {"Cache-Control", "no-store"},
               {"Content-Security-Policy", securityPolicy(request.relay)}},
              htmlText(screen, request).toUtf8()};
    // Packing is done anew for each request, so a wrong address is not worth it.
    if (status == 200 && acceptsGzip(request))
        usePacked(page, gzipIfSmaller(page.body));
    return page;
}

/// It is told what flight mode needs: the release, and the nets of the usual board and of the lesson's game.
/// The other nets can come later.
QByteArray serviceWorker() {
    const Assets& assets = Assets::all();
    QJsonArray files;
    for (const QString& name : assets.files.keys())
        files << assets.folder() + name;
    if (assets.hasModule())
        for (const Options& options :
             {Options(), Options{.players = 3}, Options{.players = 6}, FirstGameRules})
            files << assets.netsFolder() + QString::fromStdString(weightsFileName(options));
    QJsonArray later;
    for (const QString& path : assets.paths())
        if (!files.contains(path))
            later << path;
    const QJsonDocument release(QJsonObject{
        {"folder", assets.folder()}, {"nets", assets.netsFolder()}, {"files", files}, {"later", later}});
    return assets.serviceWorker.toUtf8().replace("@release@", release.toJson(QJsonDocument::Compact));
}

QByteArray mediaTypeOf(const QString& path) {
    static const QMap<QString, QByteArray> types{
        {"css", "text/css; charset=utf-8"}, {"js", "text/javascript; charset=utf-8"},
        {"json", "application/json"},       {"png", "image/png"},
        {"svg", "image/svg+xml"},           {"wasm", "application/wasm"}};
    return types.value(path.section('.', -1), "application/octet-stream");
}

Page assetPage(const QByteArray& bytes, const PageRequest& request) {
    const QByteArray tag = '"' + Assets::all().version.toLatin1() + '"';
    Page page{200,
              {{"Content-Type", mediaTypeOf(request.path)},
               {"Cache-Control", "public, max-age=31536000, immutable"},
               {"Vary", "Accept-Encoding"},
               {"ETag", "W/" + tag}},
              bytes};
    if (request.ifNoneMatch.contains(tag))
        return {304, page.headers, {}};
    if (acceptsGzip(request))
        usePacked(page, Assets::all().gzippedAt(request.path.mid(1)));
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
    if (path == "/worker.js")
        return {200, {{"Content-Type", mediaTypeOf(path)}, {"Cache-Control", "no-cache"}}, serviceWorker()};
    if (const QByteArray bytes = Assets::all().at(path.mid(1)); !bytes.isEmpty())
        return assetPage(bytes, request);
    return htmlPage(404, "missing", request);
}

} // namespace

Page pageAt(const PageRequest& request) {
    Page page = route(request);
    page.headers.append({{"Referrer-Policy", "no-referrer"}, {"X-Content-Type-Options", "nosniff"}});
    return page;
}

QMap<QString, QByteArray> staticSite(const QUrl& address) {
    const QByteArray title = "<title>";
    const QByteArray headers = R"(<meta http-equiv="Content-Security-Policy" content=")" + ownPolicy({}) +
                               R"(" /><meta name="referrer" content="no-referrer" />)";
    QByteArray html = htmlText("home", {.path = "/", .relay = address}, true).toUtf8();
    QMap<QString, QByteArray> files{{"index.html", html.replace(title, headers + title)},
                                    {"worker.js", serviceWorker()}};
    for (const QString& path : Assets::all().paths())
        files[path] = Assets::all().at(path);
    return files;
}

std::optional<QString> codeInPath(const QString& path) {
    static const QRegularExpression shape("^/t/((?:-?[a-z0-9]){8})(?![a-z0-9])[^/]*/?$",
                                          QRegularExpression::CaseInsensitiveOption);
    return parseCode(shape.match(path).captured(1));
}

} // namespace diamond
