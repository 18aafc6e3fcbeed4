#include "core/puzzles/attempt.h"

#include "core/rules/path.h"

#include <algorithm>

namespace diamond {

Attempt::Attempt(Puzzle puzzle, int misses) : m_puzzle(std::move(puzzle)), m_misses(misses) {}

Attempt::Help Attempt::help() const {
    return static_cast<Help>(std::clamp(m_misses, 0, static_cast<int>(Help::Answer)));
}

std::optional<Move> Attempt::nextStoredMove() const {
    const std::vector<Move>& solution = m_puzzle.solution;
    if (m_verdict != Verdict::Open || m_moves.size() >= solution.size() ||
        !std::equal(m_moves.begin(), m_moves.end(), solution.begin()))
        return std::nullopt;
    return solution[m_moves.size()];
}

std::optional<Hole> Attempt::hintedPiece() const {
    const std::optional<Move> next = nextStoredMove();
    return next && help() >= Help::Hint ? std::optional(next->from) : std::nullopt;
}

Path Attempt::answer() const {
    const std::optional<Move> next = nextStoredMove();
    return next && help() == Help::Answer ? pathOf(game().position(), *next) : Path();
}

std::optional<Illegal> Attempt::play(Move move) {
    if (m_verdict != Verdict::Open || std::ssize(m_moves) == m_puzzle.length())
        return Illegal::GameOver;
    if (const std::optional<Illegal> why = game().whyIllegal(move))
        return why;
    m_moves.push_back(move);
    const Game after = game();
    if (m_puzzle.isSolvedBy(m_moves)) {
        m_verdict = Verdict::Solved;
    } else if (std::ssize(m_moves) == m_puzzle.length() || after.isOver() ||
               after.turn() != m_puzzle.solver()) {
        m_verdict = Verdict::Wrong;
        ++m_misses;
    }
    return std::nullopt;
}

void Attempt::restart() {
    m_moves.clear();
    m_verdict = Verdict::Open;
}

void Attempt::askForHelp() {
    ++m_misses;
    if (!nextStoredMove())
        restart();
}

} // namespace diamond
