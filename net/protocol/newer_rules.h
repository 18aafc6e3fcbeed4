#pragma once

#include "core/rules/options.h"

#include <QString>

/// Rule options that release 1.0 does not know, by their keys.
namespace diamond {

/// Those that these rules use.
std::vector<QString> optionsNeededBy(const Options& options);
/// Those that this release knows.
std::vector<QString> knownOptions();

} // namespace diamond
