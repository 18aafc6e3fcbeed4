#include "net/web/assets.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>

#define ZLIB_CONST
#include <zlib.h>

namespace diamond {
namespace {

/// Comments and indentation are a large share of a first load. Only what begins a line goes: no string does.
QByteArray withoutRemarks(const QByteArray& source) {
    static const QRegularExpression remarks(R"(^(?:\s|//[^\n]*|/\*.*?\*/)+)",
                                            QRegularExpression::MultilineOption |
                                                QRegularExpression::DotMatchesEverythingOption);
    return QString::fromUtf8(source).remove(remarks).toUtf8();
}

Asset readAsset(const QFileInfo& info) {
    static const QMap<QString, QByteArray> types{{"css", "text/css; charset=utf-8"},
                                                 {"js", "text/javascript; charset=utf-8"},
                                                 {"png", "image/png"},
                                                 {"svg", "image/svg+xml"}};
    QFile file(info.filePath());
    Asset asset{types.value(info.suffix()), file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()};
    if (info.suffix() == "js" || info.suffix() == "css")
        asset.plain = withoutRemarks(asset.plain);
    asset.gzipped = gzipIfSmaller(asset.plain);
    return asset;
}

QStringList modulesNeededBy(const QString& start, const QMap<QString, Asset>& files) {
    static const QRegularExpression imports(R"re(^(?:import|\}) [^"\n]*"(\.[^"]+)";)re",
                                            QRegularExpression::MultilineOption);
    QStringList modules{start};
    for (qsizetype index = 0; index < modules.size(); ++index) {
        const QString source = QString::fromUtf8(files.value(modules[index]).plain);
        for (const QRegularExpressionMatch& match : imports.globalMatch(source))
            if (const QString path = QDir::cleanPath(modules[index] + "/../" + match.captured(1));
                !modules.contains(path))
                modules.append(path);
    }
    return modules;
}

Assets readAssets() {
    const QDir root(":/web");
    Assets assets;
    for (QDirIterator entries(root.path(), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QFileInfo info = entries.nextFileInfo();
        assets.files.insert(root.relativeFilePath(info.filePath()), readAsset(info));
    }
    assets.firstModules = modulesNeededBy("main.js", assets.files);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Asset& asset : std::as_const(assets.files))
        hash.addData(asset.plain);
    assets.version = QString::fromLatin1(hash.result().toHex().left(10));
    return assets;
}

} // namespace

QByteArray gzipIfSmaller(const QByteArray& plain) {
    constexpr int GzipFraming = 16;
    QByteArray packed(plain.size(), Qt::Uninitialized);
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(plain.data()),
                    .avail_in = static_cast<uInt>(plain.size()),
                    .next_out = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_out = static_cast<uInt>(packed.size())};
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + GzipFraming, MAX_MEM_LEVEL,
                 Z_DEFAULT_STRATEGY);
    const bool fits = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    return fits ? packed.first(static_cast<qsizetype>(stream.total_out)) : QByteArray();
}

const Assets& Assets::all() {
    static const Assets assets = readAssets();
    return assets;
}

} // namespace diamond
