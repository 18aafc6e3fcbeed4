#include "net/protocol/text.h"

#include "net/protocol/limits.h"

#include <QList>

namespace diamond {
namespace {

bool steersDirection(char32_t c) {
    return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0x200E || c == 0x200F ||
           c == 0x061C;
}

bool showsNothing(const QString& text) {
    const QList<uint> characters = text.toUcs4();
    return std::all_of(characters.begin(), characters.end(), [](char32_t c) {
        return QChar::isSpace(c) || QChar::category(c) == QChar::Other_Format;
    });
}

Result<QString, Reason> check(const QString& text, int longest, Reason empty, Reason tooLong) {
    const QString clean = cleanText(text);
    if (showsNothing(clean))
        return empty;
    if (codePointCount(clean) > longest)
        return tooLong;
    return clean;
}

} // namespace

QString cleanText(const QString& text) {
    std::u32string kept;
    for (const char32_t c : text.toUcs4()) {
        const QChar::Category category = QChar::category(c);
        if (QChar::isSpace(c) && category != QChar::Separator_Space)
            kept += U' ';
        else if (category != QChar::Other_Control && !steersDirection(c) && c != QChar::ByteOrderMark)
            kept += c;
    }
    return QString::fromStdU32String(kept).trimmed();
}

qsizetype codePointCount(const QString& text) {
    return text.toUcs4().size();
}

QString shortened(const QString& text, qsizetype count) {
    return QString::fromStdU32String(text.toStdU32String().substr(0, count));
}

Result<QString, Reason> checkName(const QString& name) {
    return check(name, limits::NameLength, Reason::BadName, Reason::NameTooLong);
}

Result<QString, Reason> checkChat(const QString& text) {
    return check(text, limits::ChatLength, Reason::ChatEmpty, Reason::ChatTooLong);
}

QString cpuName(Level level) {
    return QString::fromStdString(cpuLabel(level));
}

} // namespace diamond
