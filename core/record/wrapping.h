#pragma once

#include <string>

namespace diamond {

/// A record without what a messenger or a mail has put around it: quoting, a code fence, a signature, and
/// line breaks within a tag. Each line keeps its number.
std::u32string unwrapped(std::u32string_view text);
/// Whether that might change this line.
bool looksLikeWrapping(std::u32string_view line);

} // namespace diamond
