#include "core/base/text.h"

namespace diamond {

std::string inQuotes(std::string_view text) {
    constexpr std::size_t Longest = 60;
    std::string shown;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        const bool continuesCharacter = (byte & 0xC0) == 0x80;
        if (shown.size() >= Longest && !(continuesCharacter && shown.size() < Longest + 3))
            return '"' + shown + "...\"";
        shown += byte < ' ' || byte == 0x7F ? '?' : c;
    }
    return '"' + shown + '"';
}

} // namespace diamond
