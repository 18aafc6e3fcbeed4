#include "net/languages/languages.h"

#include <QFile>
#include <QJsonDocument>
#include <QLocale>

namespace diamond {
namespace {

/// A tag's case means nothing, but QLocale knows a script only as in `zh-Hant`.
QString withScriptCapitalised(QString tag) {
    if (tag.section('-', 1, 1).size() == 4) {
        QChar& initial = tag[tag.indexOf('-') + 1];
        initial = initial.toUpper();
    }
    return tag;
}

} // namespace

const QMap<QString, QString>& languages() {
    static const QMap<QString, QString> all = [] {
        QFile file(":/languages.json");
        const QByteArray json = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        QMap<QString, QString> names;
        const QVariantMap found = QJsonDocument::fromJson(json).toVariant().toMap();
        for (const auto& [tag, name] : found.asKeyValueRange())
            names.insert(tag, name.toString());
        return names;
    }();
    return all;
}

QString languageFor(const QStringList& wishes) {
    for (const QString& wish : wishes) {
        // The script tells zh-TW from zh-CN. A language sorts before its variants, which must be chosen.
        const QLocale wanted(withScriptCapitalised(wish));
        for (const QString& tag : languages().keys())
            if (const QLocale offered(tag);
                offered.language() == wanted.language() && offered.script() == wanted.script())
                return tag;
    }
    return "en";
}

} // namespace diamond
