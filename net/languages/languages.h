#pragma once

#include <QMap>

namespace diamond {

inline constexpr auto EasyKana = "ja-Hrkt";

/// English and the catalogues of resources/words/: each one's own name, by its tag.
const QMap<QString, QString>& languages();

/// The tag of the language for someone who reads these, given best first. English if none fits.
QString languageFor(const QStringList& wishes);

} // namespace diamond
