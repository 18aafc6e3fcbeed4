#pragma once

#include "core/messages/vocabulary.h"
#include "core/progress/game_result.h"

/// What to draw, for a client that holds no rules. A hole is its index.
namespace diamond {

struct CampView {
    std::vector<Hole> holes;
    std::optional<Seat> colour;
    void fields(auto& f) { f("holes", holes).nullable("colour", colour); }
};

struct SeatTips {
    Hole start = 0;
    Hole goal = 0;
    std::optional<Hole> throne;
    Side side = 0;
    std::optional<Seat> partner;
    void fields(auto& f) {
        f("start", start)("goal", goal)("throne", throne)("side", side)("partner", partner);
    }
};

struct PiecesView {
    std::vector<Hole> pieces;
    std::optional<Hole> king;
    void fields(auto& f) { f("pieces", pieces)("king", king); }
};

struct RacerView : PiecesView {
    int home = 0;
    int progress = 0;
    bool skipped = false;
    bool finished = false;
    bool out = false;
    bool waitsForKing = false;
    bool resting = false;
    /// What keeps a full goal from counting, if the throne does not: `own-half` or `partner`.
    std::string heldBy = {};
    void fields(auto& f) {
        PiecesView::fields(f);
        f("home", home)("progress", progress)("skipped", skipped)("finished", finished)("out", out);
        f.sparse("waitsForKing", waitsForKing).sparse("resting", resting).sparse("heldBy", heldBy);
    }
};

/// Where one piece can go, and why nowhere else.
struct ChoiceView {
    Hole from = 0;
    /// A character for each hole: `.` if it is legal, else `0` plus the number of an Illegal.
    std::string refusals;
    std::vector<Path> steps;
    std::vector<Path> hops;
    void fields(auto& f) { f("from", from)("refusals", refusals)("steps", steps)("hops", hops); }
};

struct ChainView {
    int ply = 0;
    Path path;
    /// Before the move.
    std::vector<PiecesView> seats;
    void fields(auto& f) { f("ply", ply)("path", path)("seats", seats); }
};

namespace event {

struct Board {
    static constexpr auto Type = "board";
    int radius = 0;
    /// Name, half steps to the right of the centre, and rows above it.
    std::vector<std::tuple<std::string, int, int>> holes;
    std::vector<CampView> camps;
    std::vector<SeatTips> seats;
    int set = 0;
    std::vector<Illegal> reasons;
    bool longHops = false;
    /// limits::moveShownWithin().
    std::optional<int> moveMs;
    void fields(auto& f) {
        f("radius", radius)("holes", holes)("camps", camps)("seats", seats)("set", set)("reasons", reasons);
        f.sparse("longHops", longHops)("moveMs", moveMs);
    }
};

struct Scene {
    static constexpr auto Type = "scene";
    int ply = 0;
    /// A digit for each move: the seat that played it.
    std::string movers;
    std::vector<RacerView> seats;
    Path last;
    std::vector<Path> earlier;
    std::optional<Seat> turn;
    std::optional<int> stallIn;
    std::vector<ChoiceView> choices;
    // Once the game is over.
    std::vector<std::vector<Seat>> places;
    std::optional<bool> stalled;
    std::vector<std::optional<ChainView>> chains;
    std::optional<int> margin;
    /// For a reader who had a seat, to keep.
    std::optional<GameResult> result;
    void fields(auto& f) {
        f("ply", ply)("movers", movers)("seats", seats).sparse("last", last).sparse("earlier", earlier);
        f("turn", turn)("stallIn", stallIn).sparse("choices", choices).sparse("places", places);
        f("stalled", stalled).sparse("chains", chains)("margin", margin)("result", result);
    }
};

/// A link as a QR code.
struct Qr {
    static constexpr auto Type = "qr";
    std::vector<std::string> rows;
    void fields(auto& f) { f("rows", rows); }
};

} // namespace event
} // namespace diamond
