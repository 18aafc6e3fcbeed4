#pragma once

#include "core/base/result.h"
#include "core/progress/person.h"

#include <QCoreApplication>
#include <QUrl>

namespace diamond::ui {

/// A person's progress as a file or a link, which docs/developers/formats.md describes.
/// Errors are worded for the player.
class Carrying {
    Q_DECLARE_TR_FUNCTIONS(Carrying)

public:
    static constexpr auto Suffix = "diamond-person";

    static QByteArray fileOf(const CarriedProgress& carried);
    /// Empty if it would be too long.
    static QString linkOf(const CarriedProgress& carried, const QUrl& page);
    static bool hasLink(const QString& text);

    static Result<CarriedProgress, QString> fromFile(const QString& path);
    /// The link may have words around it, and line breaks within.
    static Result<CarriedProgress, QString> fromLink(const QString& text);

private:
    static Result<CarriedProgress, QString> fromBytes(const QByteArray& bytes);
};

} // namespace diamond::ui
