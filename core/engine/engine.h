#pragma once

#include "core/cpu/player.h"
#include "core/rules/match.h"

#include <iosfwd>
#include <variant>

namespace diamond {

/// The rules and the CPU behind the line protocol of docs/engine.md.
class Engine {
public:
    explicit Engine(std::ostream& out);

    /// Answers commands until `quit` or the end of the input.
    void run(std::istream& in);

private:
    using Words = std::span<const std::string_view>;
    /// Why a line was bad.
    using Complaint = std::optional<std::string>;

    Complaint execute(std::string_view command, Words arguments);
    Complaint setRules(Words arguments);
    Complaint setPosition(Words arguments);
    Complaint setLevel(Words arguments);
    Complaint setSeed(Words arguments);
    Complaint countSequences(Words arguments);
    Complaint go(Words arguments);
    void listMoves();

    std::ostream& m_out;
    Match m_match;
    std::variant<Level, Rung> m_player = Level::Hard;
    std::uint64_t m_seed;
};

} // namespace diamond
