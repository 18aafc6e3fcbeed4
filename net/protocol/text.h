#pragma once

#include "core/rules/read_error.h"
#include "net/protocol/vocabulary.h"

#include <QString>

namespace diamond {

/// One trimmed line without control or direction-override characters.
QString cleanText(const QString& text);
qsizetype codePointCount(const QString& text);
/// The first `count` code points.
QString shortened(const QString& text, qsizetype count);

/// The cleaned text, or why it cannot be used.
Result<QString, Reason> checkName(const QString& name);
Result<QString, Reason> checkChat(const QString& text);

/// Only to be shown: a seat's kind and level travel beside its name.
QString cpuName(Level level);

} // namespace diamond
