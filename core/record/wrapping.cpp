#include "core/record/wrapping.h"

#include "core/record/scanned_tag.h"
#include "core/record/unicode.h"
#include <algorithm>
#include <vector>

namespace diamond {
namespace {

using WrappedLine = std::u32string_view;

WrappedLine withoutQuoting(WrappedLine line) {
    while (beginsWith(withoutLeadingBlanks(line), '>'))
        line = withoutLeadingBlanks(withoutLeadingBlanks(line).substr(1));
    return line;
}

/// Some messengers put the fence on the record's own first and last lines, and others name a language after
/// it.
WrappedLine withoutFence(WrappedLine line) {
    constexpr WrappedLine Fence = U"```";
    if (line.starts_with(Fence))
        line = line.find_first_of(U"[-") == WrappedLine::npos ? WrappedLine() : line.substr(Fence.size());
    return line.ends_with(Fence) ? line.substr(0, line.size() - Fence.size()) : line;
}

bool beginsSignature(WrappedLine line) {
    const std::string plain = plainText(line);
    return plain == "-- " || plain == "--";
}

bool isWholeTag(WrappedLine line) {
    return takeTag(line, 0).has_value();
}

/// Mail breaks long lines, such as a set-up's, at their spaces.
void mendTags(std::vector<std::u32string>& lines) {
    constexpr std::size_t MostParts = 8;
    for (std::size_t first = 0; first < lines.size(); ++first) {
        std::u32string joined = lines[first];
        if (!beginsWith(joined, '[') || isWholeTag(joined))
            continue;
        for (std::size_t last = first + 1;
             last < std::min(lines.size(), first + MostParts) && !beginsWith(lines[last], '['); ++last) {
            joined.append(joined.ends_with(' ') ? U"" : U" ").append(lines[last]);
            if (!isWholeTag(joined))
                continue;
            for (std::size_t part = first; part <= last; ++part)
                lines[part] = part == first ? joined : U"";
            break;
        }
    }
}

} // namespace

bool looksLikeWrapping(std::u32string_view line) {
    // Quoting takes a line's indentation with it.
    line = withoutLeadingBlanks(line);
    return withoutFence(withoutQuoting(line)) != line || beginsSignature(line) || beginsWith(line, '[');
}

std::u32string unwrapped(std::u32string_view text) {
    std::vector<std::u32string> lines;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find('\n'), text.size());
        const WrappedLine line = withoutFence(withoutQuoting(text.substr(0, length)));
        if (!lines.empty() && beginsSignature(line))
            break;
        lines.emplace_back(line);
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    mendTags(lines);
    std::u32string whole;
    for (const std::u32string& line : lines)
        whole.append(line).append(U"\n");
    return whole;
}

} // namespace diamond
