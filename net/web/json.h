#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <functional>
#include <string_view>

namespace diamond {

template <typename Range, typename Convert = std::identity>
QJsonArray arrayOf(const Range& range, Convert convert = {}) {
    QJsonArray array;
    for (const auto& element : range)
        array.append(convert(element));
    return array;
}

inline QString stringOf(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

inline QString compactText(const QJsonObject& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

} // namespace diamond
