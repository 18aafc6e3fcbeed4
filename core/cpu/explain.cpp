#include "core/cpu/explain.h"

#include "core/base/text.h"
#include "core/cpu/course.h"
#include "core/rules/path.h"
#include "core/rules/progress.h"

#include <map>

namespace diamond {
namespace {

/// In steps. A smaller difference between two moves explains nothing.
constexpr int Noticeable = 2;

/// A move with all that it touched.
struct Trace {
    Move move{};
    Seat seat = 0;
    /// Its place in its line.
    std::size_t index = 0;
    int gain = 0;
    Path path = {};
    /// The pieces that it hopped over.
    std::vector<Hole> bridges = {};

    int hops() const { return bridges.empty() ? 0 : static_cast<int>(path.size()) - 1; }
    bool isChain() const { return hops() >= 2; }
};

Trace traceOf(const Position& position, Seat seat, Move move, std::size_t index = 0) {
    const Board& board = position.board();
    Trace trace{move, seat, index, stepsGained(board, seat, move), pathOf(position, move)};
    for (std::size_t hop = 1; hop < trace.path.size(); ++hop) {
        const Cube from = board.cube(trace.path[hop - 1]);
        const Cube way = board.cube(trace.path[hop]) + -from;
        const int length = stepsBetween({}, way);
        for (int step = 1; step < length; ++step) {
            const Cube part{way.x / length * step, way.y / length * step, way.z / length * step};
            if (const Hole hole = board.holeAt(from + part); !position.isEmpty(hole) && hole != move.from)
                trace.bridges.push_back(hole);
        }
    }
    return trace;
}

/// A line, taken apart.
struct Sequel {
    Sequel(Game game, std::span<const Move> line) : moves(line) {
        const Seat mover = game.turn();
        for (std::size_t index = 0; index < line.size(); ++index) {
            const Trace trace = traceOf(game.position(), game.turn(), line[index], index);
            if (trace.seat == mover)
                own.push_back(trace);
            else if (own.size() == 1 && game.lineup().areRivals(mover, trace.seat))
                replies.push_back(trace);
            game.playLegal(line[index]);
        }
    }

    std::vector<Move> through(const Trace& last) const {
        return {moves.begin(), moves.begin() + last.index + 1};
    }
    int ownGain(std::size_t turn) const { return turn < own.size() ? own[turn].gain : 0; }
    int replyGain(Seat seat) const {
        const auto reply = std::ranges::find(replies, seat, &Trace::seat);
        return reply == replies.end() ? 0 : reply->gain;
    }

    std::span<const Move> moves;
    std::vector<Trace> own;
    /// The rivals' answers to the first move.
    std::vector<Trace> replies;
};

/// Tries each reason, and keeps the one that accounts for the most steps.
class Explainer {
public:
    Explainer(const Game& game, std::span<const Move> played, std::span<const Move> better)
        : m_game(game), m_board(game.board()), m_seat(game.turn()), m_worse(game, played),
          m_better(game, better),
          m_played(played.front()), m_found{Flaw::Slower,
                                            m_better.through(m_better.own[m_better.own.size() > 1 ? 1 : 0])} {
    }

    Explanation run() {
        lookAtTheMove();
        lookAtReplies();
        lookAtLadders();
        lookAtTheGoal();
        lookAtTheLastPiece();
        return m_found;
    }

private:
    /// For what is plainly wrong, whatever else is.
    static constexpr int Decisive = 100;

    void offer(double steps, Explanation explanation) {
        if (steps > m_steps) {
            m_steps = steps;
            m_found = std::move(explanation);
        }
    }

    void lookAtTheMove() {
        const Trace& better = m_better.own[0];
        const int lost = better.gain - m_worse.ownGain(0);
        if (m_worse.ownGain(0) < 0 && better.gain >= 0)
            offer(Decisive, {Flaw::WentBack, {better.move}});
        else if (better.isChain() && better.hops() > m_worse.own[0].hops() && lost > 0)
            offer(lost, {Flaw::LongerChain, {better.move}});
        else if (lost > 0)
            offer(lost - 0.75, {Flaw::Shorter, {better.move}});
    }

    void lookAtReplies() {
        const Move better = m_better.own[0].move;
        for (const Trace& reply : m_worse.replies) {
            const int gift = reply.gain - m_better.replyGain(reply.seat);
            if (gift < Noticeable)
                continue;
            const std::vector<Move> shown = m_worse.through(reply);
            if (has(reply.bridges, m_played.to))
                offer(gift + 0.5, {Flaw::GaveBridge, shown, m_played.to, reply.seat});
            else if (has(reply.path, m_played.from))
                offer(gift + 0.5, {Flaw::OpenedWay, shown, m_played.from, reply.seat});
            else if (reply.isChain() && has(reply.path, better.to))
                offer(gift, {Flaw::MissedBlock, shown, better.to, reply.seat});
            else if (reply.isChain() && has(reply.bridges, better.from))
                offer(gift, {Flaw::MissedBlock, shown, better.from, reply.seat});
        }
    }

    void lookAtLadders() {
        const Move better = m_better.own[0].move;
        for (std::size_t turn = 1; turn < m_better.own.size(); ++turn) {
            const Trace& chain = m_better.own[turn];
            const int lost = chain.gain - std::max(m_worse.ownGain(1), m_worse.ownGain(turn));
            if (!chain.isChain() || lost < Noticeable)
                continue;
            if (has(chain.bridges, m_played.from) && m_played.from != better.from)
                offer(lost + 0.5, {Flaw::BrokeLadder, m_better.through(chain), m_played.from});
            else if (turn == 1 && has(chain.bridges, better.to))
                offer(lost - 0.5, {Flaw::MissedLadder, m_better.through(chain), better.to});
        }
    }

    void lookAtTheGoal() {
        constexpr int Steps = 4;
        if (m_board.throne(m_seat) == m_played.to && !m_game.position().holdsKing(m_played.from))
            offer(2 * Decisive, {Flaw::TookThrone, m_found.shown, m_played.to});
        if (!m_board.isGoal(m_seat, m_played.to))
            return;
        // Another piece would have come in through that hole, and gone on deeper.
        for (const Trace& entry : m_better.own)
            if (entry.move.from != m_played.from && entry.move.from != m_played.to &&
                has(entry.path, m_played.to) &&
                stepsGained(m_board, m_seat, {m_played.to, entry.move.to}) > 0)
                offer(Steps, {Flaw::BlockedGoal, m_better.through(entry), m_played.to});
    }

    void lookAtTheLastPiece() {
        constexpr int LeastGap = 3;
        constexpr int UnderWay = 20;
        const Position& position = m_game.position();
        const auto distance = [&](Hole hole) { return m_board.distance(m_seat, hole); };
        const std::span<const Hole> pieces = position.pieces(m_seat);
        const int farthest = distance(std::ranges::max(pieces, {}, distance));
        const int gap = farthest - position.distance(m_seat) / static_cast<int>(pieces.size());
        if (gap < LeastGap || progressOf(m_game, m_seat) < UnderWay || distance(m_played.from) == farthest)
            return;
        for (const Trace& rescue :
             std::span(m_better.own).first(std::min<std::size_t>(2, m_better.own.size()))) {
            const Hole piece = rescue.move.from;
            const auto keepsCompany = [&](Hole other) {
                return other != m_played.from && isStep(m_board, {piece, other});
            };
            const bool isDeserted =
                has(rescue.bridges, m_played.from) && std::ranges::none_of(pieces, keepsCompany);
            if (distance(piece) == farthest && rescue.gain > 0 && !position.isEmpty(piece) &&
                (rescue.index == 0 || isDeserted))
                offer(isDeserted ? rescue.gain + 1 : Noticeable + 0.25,
                      {Flaw::LeftBehind, m_better.through(rescue), piece});
        }
    }

    const Game& m_game;
    const Board& m_board;
    Seat m_seat;
    Sequel m_worse;
    Sequel m_better;
    Move m_played;
    Explanation m_found;
    double m_steps = 0;
};

Trace longestMove(const Position& position, Seat seat) {
    MoveList moves;
    addMoves(position, seat, moves);
    const auto gain = [&](Move move) { return stepsGained(position.board(), seat, move); };
    return moves.empty() ? Trace{} : traceOf(position, seat, std::ranges::max(moves, {}, gain));
}

} // namespace

Explanation explain(const Game& game, std::span<const Move> played, std::span<const Move> better) {
    return Explainer(game, played, better).run();
}

std::vector<Praise> bestMoments(const Match& match, const std::vector<bool>& sound) {
    // In steps.
    const int remarkable = match.board().radius() + 1;
    std::map<std::pair<Seat, Merit>, std::pair<int, Praise>> best;
    const auto offer = [&](int steps, const Praise& praise) {
        if (steps < remarkable || praise.hops < 2 || !sound[praise.ply])
            return;
        auto& [most, kept] = best[{match.moverAt(praise.ply), praise.merit}];
        if (steps > most)
            std::tie(most, kept) = std::pair(steps, praise);
    };
    PerSeat<std::optional<int>> lastPlies{};
    Game game = match.start();
    for (int ply = 0; ply < match.ply(); ++ply) {
        const Position before = game.position();
        const Trace trace = traceOf(before, game.turn(), match.moves()[ply]);
        game.playLegal(trace.move);
        offer(trace.gain, {ply, Merit::LongChain, trace.hops()});
        if (const std::optional<int> last = std::exchange(lastPlies[trace.seat], ply);
            last && has(trace.bridges, match.moves()[*last].to))
            offer(trace.gain, {*last, Merit::BuiltLadder, trace.hops(), ply - *last + 1});
        for (Seat rival = 0; rival < game.seatCount() && sound[ply]; ++rival) {
            if (!game.lineup().areRivals(rival, trace.seat) || !game.isRacing(rival))
                continue;
            if (const Trace threat = longestMove(before, rival); has(threat.path, trace.move.to))
                offer(threat.gain - longestMove(game.position(), rival).gain,
                      {ply, Merit::Blocked, threat.hops(), 1, rival});
        }
    }
    std::vector<Praise> moments;
    for (const auto& [key, found] : best)
        if (std::ranges::count(moments, found.second.ply, &Praise::ply) == 0)
            moments.push_back(found.second);
    std::ranges::sort(moments, {}, &Praise::ply);
    return moments;
}

} // namespace diamond
