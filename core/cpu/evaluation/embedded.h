#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace diamond {

struct EmbeddedFile {
    std::string_view name;
    /// Eight bytes each, the first in the highest bits.
    const std::uint64_t* words;
    std::size_t size;
};

/// The files of resources/weights. The build writes this function.
std::vector<EmbeddedFile> embeddedFiles();

} // namespace diamond
