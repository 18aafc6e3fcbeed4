#include "core/cpu/evaluation/net.h"

#include <algorithm>
#include <numeric>

namespace diamond {
namespace {

// A file is a mark, whose last character is the format's version, and a byte each for board, players,
// width / Lanes and phases. The weights follow in rows of `width`, each after a byte that is its grain:
// 0 if the row is all zeros and left out, Fine for 16-bit numbers with the low byte first, and else what
// each of its signed bytes is to be multiplied by. In version 1 all rows are fine, and lack that byte.
constexpr std::string_view FileMark = "DGN2";
constexpr std::string_view FirstFileMark = "DGN1";
constexpr int Fine = 255;

int largestIn(std::span<const std::int16_t> row) {
    return std::max(-std::ranges::min(row), int{std::ranges::max(row)});
}

int grainOf(std::span<const std::int16_t> row) {
    const int grain = std::accumulate(row.begin(), row.end(), 0, std::gcd<int, int>);
    return grain < Fine && largestIn(row) <= INT8_MAX * grain ? grain : Fine;
}

} // namespace

std::optional<Net> Net::fromBytes(std::string_view bytes) {
    const bool hasGrains = bytes.starts_with(FileMark);
    if (!hasGrains && !bytes.starts_with(FirstFileMark))
        return std::nullopt;
    std::size_t at = FileMark.size();
    const auto next = [&] { return static_cast<std::uint8_t>(at++ < bytes.size() ? bytes[at - 1] : 0); };
    const NetShape shape{static_cast<BoardKind>(next()), next(), next() * Lanes, next()};
    if (!shape.isValid())
        return std::nullopt;
    Net net(shape);
    for (int first = 0; first < net.layout().size; first += shape.width) {
        const int grain = hasGrains ? next() : Fine;
        if (grain == 0)
            continue;
        for (std::int16_t& weight :
             std::span(net.weights() + first, std::min(shape.width, net.layout().size - first))) {
            const std::uint8_t low = next();
            weight = static_cast<std::int16_t>(grain == Fine ? low | next() << 8
                                                             : static_cast<std::int8_t>(low) * grain);
        }
    }
    if (at != bytes.size())
        return std::nullopt;
    return net;
}

std::string Net::toBytes() const {
    std::string bytes(FileMark);
    for (const int field :
         {static_cast<int>(m_shape.board), m_shape.players, m_shape.width / Lanes, m_shape.phases})
        bytes += static_cast<char>(field);
    for (int first = 0; first < m_layout.size; first += m_shape.width) {
        const std::span row(weights() + first, std::min(m_shape.width, m_layout.size - first));
        const int grain = grainOf(row);
        bytes += static_cast<char>(grain);
        if (grain == 0)
            continue;
        for (const std::int16_t weight : row) {
            bytes += static_cast<char>(grain == Fine ? weight : weight / grain);
            if (grain == Fine)
                bytes += static_cast<char>(weight >> 8);
        }
    }
    return bytes;
}

void Net::coarsen() {
    for (int first = 0; first < m_layout.outputs; first += m_shape.width) {
        const std::span row(weights() + first, m_shape.width);
        const int grain = largestIn(row) / INT8_MAX + 1;
        for (std::int16_t& weight : row)
            weight = static_cast<std::int16_t>((weight + (weight < 0 ? -grain : grain) / 2) / grain * grain);
    }
}

} // namespace diamond
