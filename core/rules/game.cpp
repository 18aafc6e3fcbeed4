#include "core/rules/game.h"

#include "core/rules/path.h"

#include <algorithm>
#include <map>

namespace diamond {

Game::Game(const Options& options) : Game(options, Position::start(options), 0) {}

Game::Game(const Options& options, const Position& position, Seat turn)
    : m_options(options), m_position(position), m_turn(turn) {
    for (Seat seat = 0; seat < seatCount(); ++seat)
        m_bestDistances[seat] = static_cast<std::int16_t>(position.distance(seat));
    passTurnFrom(turn);
}

Game Game::withTurn(Seat seat) const {
    Game game = *this;
    game.passTurnFrom(seat);
    return game;
}

MoveList Game::legalMoves() const {
    MoveList moves;
    if (!m_over)
        addMoves(m_position, m_turn, moves);
    return moves;
}

std::optional<Illegal> Game::whyIllegal(Move move) const {
    return m_over ? Illegal::GameOver : diamond::whyIllegal(m_position, m_turn, move);
}

std::optional<Illegal> Game::play(Move move) {
    const std::optional<Illegal> why = whyIllegal(move);
    if (!why)
        playLegal(move);
    return why;
}

void Game::playLegal(Move move) {
    m_position.apply(move);
    ++m_quietMoves;
    if (m_position.distance(m_turn) < m_bestDistances[m_turn]) {
        m_bestDistances[m_turn] = static_cast<std::int16_t>(m_position.distance(m_turn));
        m_quietMoves = 0;
    }
    for (int offset = 0; offset < seatCount(); ++offset) {
        const Seat seat = wrapped(m_turn + offset);
        if (!isRacing(seat) || !m_position.hasFinished(seat))
            continue;
        m_ranks[seat] = ++m_finishedCount;
        if (const std::optional<Seat> partner = lineup().partnerOf(seat))
            m_ranks[*partner] = m_finishedCount++;
    }
    passTurnFrom(m_turn + 1);
}

void Game::passTurnFrom(Seat first) {
    m_skipped = {};
    const bool won = m_finishedCount > 0 && variant().endsAtFirstFinish();
    if (!won && movesUntilStall() > 0) {
        const int twoSides = m_options.teams ? 4 : 2;
        for (int offset = 0; offset < seatCount() && racingCount() >= twoSides; ++offset) {
            const Seat seat = wrapped(first + offset);
            if (!isRacing(seat) || isResting(seat))
                continue;
            if (canMove(m_position, seat)) {
                m_turn = seat;
                return;
            }
            m_skipped[seat] = true;
            if (variant().liftsBlockedPlayers()) {
                m_ranks[seat] = static_cast<std::int8_t>(-++m_outCount);
                m_position.lift(seat);
            }
        }
    }
    m_over = true;
}

int Game::racingCount() const {
    return seatCount() - m_finishedCount - m_outCount;
}

int Game::moverCount() const {
    int count = 0;
    for (Seat seat = 0; seat < seatCount(); ++seat)
        count += isRacing(seat) && !isResting(seat);
    return std::max(count, 1);
}

int Game::roundsUntilStall() const {
    return (movesUntilStall() + moverCount() - 1) / moverCount();
}

int Game::quietRounds() const {
    return m_quietMoves / moverCount();
}

Places Game::places() const {
    enum Group { Finished, Racing, Out };
    std::map<std::pair<Group, int>, std::vector<Seat>> ordered;
    for (Seat seat = 0; seat < seatCount(); ++seat) {
        const std::optional<Seat> partner = lineup().partnerOf(seat);
        const int distance = m_position.distance(seat) + (partner ? m_position.distance(*partner) : 0);
        if (isRacing(seat))
            ordered[{Racing, distance}].push_back(seat);
        else
            ordered[{isOut(seat) ? Out : Finished, m_ranks[seat]}].push_back(seat);
    }
    Places places;
    for (auto& [key, seats] : ordered)
        places.push_back(std::move(seats));
    return places;
}

std::uint64_t perft(const Game& game, int depth) {
    if (depth == 0)
        return 1;
    if (depth == 1)
        return game.isOver() ? 0 : countMoves(game.position(), game.turn());
    std::uint64_t count = 0;
    for (const Move move : game.legalMoves()) {
        Game next = game;
        next.playLegal(move);
        count += perft(next, depth - 1);
    }
    return count;
}

} // namespace diamond
