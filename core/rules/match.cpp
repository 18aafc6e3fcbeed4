#include "core/rules/match.h"

#include <algorithm>

namespace diamond {

Game Match::gameAt(int ply) const {
    if (ply == this->ply())
        return m_game;
    Game game = m_start;
    for (int played = 0; played < ply; ++played)
        game.playLegal(m_moves[played]);
    return game;
}

int Match::roundOf(int ply) const {
    int rounds = 0;
    for (int earlier = 0; earlier <= ply; ++earlier)
        rounds += beginsRound(earlier) ? 1 : 0;
    return rounds;
}

bool Match::hasResigned(Seat seat) const {
    return std::find(m_resigned.begin(), m_resigned.end(), seat) != m_resigned.end();
}

bool Match::hasConceded(Seat seat) const {
    return hasResigned(seat) && hasResigned(m_game.lineup().partnerOf(seat).value_or(seat));
}

std::vector<Side> Match::concededSides() const {
    std::vector<Side> sides;
    for (const Seat seat : m_resigned) {
        // A team concedes with its second resignation.
        const Side side = m_game.lineup().sideOf(seat);
        std::erase(sides, side);
        if (hasConceded(seat))
            sides.push_back(side);
    }
    return sides;
}

bool Match::isOver() const {
    int contending = 0;
    bool conceded = false;
    for (Side side = 0; side < m_game.lineup().sides(); ++side) {
        contending += isContending(side) ? 1 : 0;
        conceded = conceded || hasConceded(side);
    }
    return m_stopped || m_game.isOver() || (conceded && contending < 2);
}

Places Match::places() const {
    Places places = m_game.places();
    for (std::vector<Seat>& place : places)
        std::erase_if(place, [this](Seat seat) { return hasConceded(seat); });
    std::erase_if(places, [](const std::vector<Seat>& place) { return place.empty(); });
    const auto unresigned = std::ssize(places);
    for (const Side side : concededSides())
        places.insert(places.begin() + unresigned, m_game.lineup().seatsOf(side));
    return places;
}

std::optional<Illegal> Match::play(Move move) {
    const Seat mover = m_game.turn();
    if (const auto why = isOver() ? Illegal::GameOver : m_game.play(move))
        return why;
    m_moves.push_back(move);
    m_movers.push_back(static_cast<std::uint8_t>(mover));
    return std::nullopt;
}

bool Match::resign(Seat seat) {
    if (hasResigned(seat) || m_game.lineup().sides() - std::ssize(concededSides()) < 2)
        return false;
    m_resigned.push_back(seat);
    return true;
}

void Match::rewindTo(int ply) {
    m_game = gameAt(ply);
    m_moves.resize(ply);
    m_movers.resize(ply);
    m_stopped = false;
}

std::optional<Match> Match::playedOn() const {
    Options all = options();
    all.finish = Finish::All;
    if (!m_game.isOver() || all == options())
        return std::nullopt;
    Match match = *this;
    match.m_game = match.m_start = Game(all, m_start.position().under(all), m_start.turn());
    for (const Move move : m_moves)
        match.m_game.playLegal(move);
    return match.isOver() ? std::nullopt : std::optional(std::move(match));
}

} // namespace diamond
