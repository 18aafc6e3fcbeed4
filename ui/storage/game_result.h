#pragma once

#include "core/record/record.h"
#include "core/rules/rung.h"

#include <QString>

namespace diamond::ui {

/// How one seat did in a finished game.
struct SeatResult {
    /// A person's name, or a CPU's rung.
    QString name;
    std::optional<int> rung;
    /// Whether they played at this PC.
    bool here = false;
    /// From 0, and equal for a shared place.
    int place = 0;
    /// Had a hint, a takeback or a head start.
    bool helped = false;
    /// In percent of the way home.
    int progress = 0;
    /// Only if they filled their goal from the usual start.
    std::optional<int> moves;
    /// The most hops in one move.
    int chain = 0;

    void fields(auto& f) {
        f.sparse("name", name)("rung", rung).sparse("here", here)("place", place).sparse("helped", helped);
        f("progress", progress)("moves", moves)("chain", chain);
    }
};

/// What progress keeps of a game. It outlives the game's record.
struct GameResult {
    /// As in the History.
    QString id;
    /// The board's key in the rules.
    QString board;
    std::vector<SeatResult> seats;

    /// `here` are the seats of the people at this PC.
    static GameResult of(const QString& id, const Record& record, const std::vector<Seat>& here);

    bool wonAlone(const SeatResult& seat) const;
    /// From 0 for not finishing ahead of the CPU, to 3 for doing so by a fifth of the way, with no help.
    static int starsAgainst(const SeatResult& person, const SeatResult& cpu);

    void fields(auto& f) { f.required("id", id)("board", board)("seats", seats); }
};

} // namespace diamond::ui
