#pragma once

#include "core/cpu/evaluation/net.h"
#include "core/cpu/keys.h"

#include <algorithm>
#include <bit>

namespace diamond {

/// A move, and what the net thinks of it without looking ahead.
struct Candidate {
    Move move;
    /// How much less its mover likes it than the favourite.
    std::int16_t gap;
    /// The searcher's standing after it.
    std::int16_t guess;
};

/// The transposition table. Beside a position's score it keeps its few best moves, so that the net
/// is asked about a position only once, however often the search comes back.
class Transpositions {
public:
    enum Bound : std::uint8_t { AtLeast = 1, AtMost = 2, Exact = AtLeast | AtMost };

    /// 64 bytes. Not aligned to them, because glibc fails to reuse large aligned blocks, and the
    /// process would grow by a table with every move.
    struct Entry {
        Key key = 0;
        Score score = 0;
        std::int16_t depth = 0;
        Bound bound = Exact;
        std::uint8_t count = 0;
        /// The one that searched best comes first.
        std::array<Candidate, 8> candidates{};

        bool settles(int wantedDepth, Score alpha, Score beta) const {
            return depth >= wantedDepth &&
                   (bound == Exact || (bound == AtLeast ? score >= beta : score <= alpha));
        }
    };

    explicit Transpositions(std::uint64_t nodes)
        : m_entries(std::bit_ceil(std::clamp(nodes, MinEntries, MaxEntries))) {}

    /// The key's place, which may hold another position.
    Entry& operator[](Key key) { return m_entries[key & (m_entries.size() - 1)]; }

private:
    static constexpr std::uint64_t MinEntries = 256;
    /// 16 MiB, which is cleared well within the time allowed for cancelling.
    static constexpr std::uint64_t MaxEntries = 1 << 18;

    std::vector<Entry> m_entries;
};

} // namespace diamond
