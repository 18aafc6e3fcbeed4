#pragma once

#include "core/cpu/account.h"
#include "core/cpu/explain.h"

#include <atomic>
#include <functional>

namespace diamond {

/// How a long job tells how far it has come, and learns that it is no longer wanted.
struct Progress {
    /// Called on the thread that does the work.
    std::function<void(int done, int total)> report = {};
    const std::atomic<bool>* cancelled = nullptr;
};

/// A good move for whoever's turn it is; nothing if cancelled or if the game is over.
std::optional<Move> hint(const Game& game, const Progress& progress = {});

/// In moves. A smaller loss is within the search's own error.
constexpr double LeastMistake = 0.5;
constexpr int MistakesPerSeat = 3;

/// What the review makes of one move.
struct MoveVerdict {
    Move best{};
    /// In moves, and never negative.
    double cost = 0;
    /// Whether it has had a second look, as long as Hard's.
    bool isChecked = false;
};

struct Mistake {
    /// An index into Match::moves().
    int ply = 0;
    Move better{};
    /// In moves.
    double loss = 0;
    Explanation why = {};
    /// The other moves that a retry accepts.
    std::vector<Move> asGood = {};
};

/// It grows: first the standings and verdicts move by move, then accounts and praise, then each mistake.
struct Review {
    /// For the start and after each move: each seat's estimated lead, in moves, over its best rival.
    std::vector<PerSeat<double>> standings = {};
    /// The few worst moves of each seat, in the order of play.
    std::vector<Mistake> mistakes = {};
    /// One for each move.
    std::vector<MoveVerdict> verdicts = {};
    std::vector<Praise> praise = {};
    /// One for each seat.
    std::vector<Account> accounts = {};
    /// How much of the work is done.
    int percent = 0;

    bool isComplete() const { return percent == 100; }
};

/// Does the next piece of an incomplete review, which takes a fraction of a second. A move among `byCpu` is
/// neither blamed nor praised. If it is cancelled, the review is of no further use.
void advanceReview(Review& review, const Match& match, const std::vector<int>& byCpu,
                   const std::atomic<bool>* cancelled = nullptr);
/// All the pieces. Nothing if cancelled.
std::optional<Review> review(const Match& match, const Progress& progress = {},
                             const std::vector<int>& byCpu = {});
/// Takes that second look at one move. Its loss may turn out to be too small to call it a mistake.
Mistake examine(const Game& game, Move played, const std::atomic<bool>* cancelled = nullptr);

} // namespace diamond
