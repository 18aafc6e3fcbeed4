#pragma once

#include "net/protocol/vocabulary.h"

#include <QJsonArray>
#include <QJsonObject>

#include <limits>

/// JSON for any struct that lists its members in `fields(auto& f)`.
namespace diamond::json {

template <typename T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;
template <typename T>
concept Vector = std::is_same_v<T, std::vector<typename T::value_type>>;

template <typename T>
QJsonValue write(T& value);
template <typename T>
bool read(const QJsonValue& json, T& value);

struct Writer {
    QJsonObject object;

    template <typename T>
    Writer& operator()(const char* key, T& value) {
        if constexpr (Optional<T>)
            return value ? (*this)(key, *value) : *this;
        else
            return put(key, write(value));
    }
    Writer& required(const char* key, auto& value) { return (*this)(key, value); }
    /// Writes null where another optional field would be left out.
    Writer& nullable(const char* key, auto& value) { return put(key, value ? write(*value) : QJsonValue()); }
    /// Leaves out what is false or empty.
    template <typename T>
    Writer& sparse(const char* key, T& value) {
        return value == T{} ? *this : (*this)(key, value);
    }
    Writer& put(const char* key, const QJsonValue& value) {
        object.insert(QLatin1String(key), value);
        return *this;
    }
};

/// A field that is missing or null keeps its default, as does one that cannot be read.
struct Reader {
    QJsonObject object;
    bool complete = true;
    bool wellTyped = true;

    Reader& operator()(const char* key, auto& value) {
        const QJsonValue json = object.value(QLatin1String(key));
        if (!json.isUndefined() && !json.isNull() && !read(json, value))
            wellTyped = false;
        return *this;
    }
    Reader& required(const char* key, auto& value) {
        if (!read(object.value(QLatin1String(key)), value))
            complete = false;
        return *this;
    }
    Reader& nullable(const char* key, auto& value) { return (*this)(key, value); }
    Reader& sparse(const char* key, auto& value) { return (*this)(key, value); }
};

template <typename T>
QJsonValue write(T& value) {
    if constexpr (std::is_enum_v<T>) {
        const std::string_view name = wireName(value);
        return QLatin1String(name.data(), std::ssize(name));
    } else if constexpr (Vector<T>) {
        QJsonArray array;
        for (auto& element : value)
            array.append(write(element));
        return array;
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        return value;
    } else {
        Writer writer;
        value.fields(writer);
        return writer.object;
    }
}

template <typename T>
bool read(const QJsonValue& json, T& value) {
    const auto take = [&value](bool fits, T found) {
        if (fits)
            value = std::move(found);
        return fits;
    };
    if constexpr (std::is_same_v<T, bool>) {
        return take(json.isBool(), json.toBool());
    } else if constexpr (std::is_same_v<T, QString>) {
        return take(json.isString(), json.toString());
    } else if constexpr (std::is_integral_v<T>) {
        // Only a whole number is the same whatever the fallback.
        const qint64 number = json.toInteger(0);
        return take(number == json.toInteger(1) && std::in_range<T>(number), static_cast<T>(number));
    } else if constexpr (std::is_enum_v<T>) {
        const std::optional<T> named = valueNamed<T>(wireNames(value), json.toString().toStdString());
        return take(named.has_value(), named.value_or(value));
    } else if constexpr (Optional<T>) {
        typename T::value_type inner{};
        const bool fits = read(json, inner);
        return take(fits, std::move(inner));
    } else if constexpr (Vector<T>) {
        T elements;
        bool fits = json.isArray();
        for (const auto& element : json.toArray())
            fits = fits && read(element, elements.emplace_back());
        return take(fits, std::move(elements));
    } else {
        Reader reader{json.toObject()};
        value.fields(reader);
        return json.isObject() && reader.complete;
    }
}

} // namespace diamond::json
