#include "net/protocol/newer_rules.h"

namespace diamond {
namespace {

std::vector<QString> asStrings(const std::vector<std::string_view>& keys) {
    std::vector<QString> strings;
    strings.reserve(keys.size());
    for (const std::string_view key : keys)
        strings.push_back(QString::fromUtf8(key.data(), std::ssize(key)));
    return strings;
}

} // namespace

std::vector<QString> optionsNeededBy(const Options& options) {
    return asStrings(newerOptions(options));
}

std::vector<QString> knownOptions() {
    return asStrings(newerOptions());
}

} // namespace diamond
