#pragma once

#include <QString>

/// Each prints its figures for one relay program, and says whether they are within the aims.
namespace diamond::bench {

bool tryCrowds(const QString& program, int guests, int seconds);
bool tryStart(const QString& program, int storedGames);
bool tryHard(const QString& program);

} // namespace diamond::bench
