#pragma once

#include "core/cpu/player.h"
#include "core/rules/match.h"

#include <iosfwd>
#include <variant>

namespace diamond {

/// The rules and the CPU behind the line protocol of docs/developers/engine.md.
class Engine {
public:
    explicit Engine(std::uint64_t seed) : m_seed(seed) {}

    /// The lines that answer one line. Nothing for `quit`.
    std::optional<std::string> answer(std::string_view line);
    /// Answers commands until `quit` or the end of the input.
    static void run(std::istream& in, std::ostream& out);

private:
    using Words = std::span<const std::string_view>;
    /// Why a line was bad.
    using Complaint = std::optional<std::string>;

    Complaint execute(std::string_view command, Words arguments);
    Complaint setRules(Words arguments);
    Complaint setPosition(Words arguments);
    Complaint setLevel(Words arguments);
    Complaint setSeed(Words arguments);
    Complaint setLines(Words arguments);
    Complaint countSequences(Words arguments);
    Complaint go(Words arguments);
    /// Returns the first move of the best line.
    Move listLines(Effort effort);
    void listMoves();

    /// The answer so far.
    std::string m_out;
    Match m_match;
    std::variant<Level, Rung> m_player = Level::Hard;
    std::uint64_t m_seed;
    int m_lines = 0;
};

/// What `diamond-engine review` prints: a line of JSON for each move.
std::string reviewLines(const Match& match);

} // namespace diamond
