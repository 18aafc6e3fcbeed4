#pragma once

#include "core/cpu/evaluation/kernels.h"
#include "core/rules/board.h"

namespace diamond {

constexpr int MaxWidth = 512;
constexpr int MaxPhases = 16;
constexpr int MaxLeads = 2;

struct NetShape {
    BoardKind board = BoardKind::Diamond15;
    /// 2, 3 or 6. The net for six serves four as well.
    int players = 2;
    /// Hidden units: a multiple of Lanes, up to MaxWidth.
    int width = Lanes;
    /// Stages of the game that have output weights of their own. Six and four players have half each.
    int phases = 1;

    static int playersFor(const Options& rules) { return rules.players > 3 ? MaxSeats : rules.players; }
    bool serves(const Options& rules) const { return board == rules.board && players == playersFor(rules); }

    Options options() const { return {board, players}; }
    /// The net's outputs: see Perspective::leadOver().
    int leads() const { return players == 2 ? 1 : MaxLeads; }
    int holes() const { return Board::of(options()).holeCount(); }
    /// One for each owner, kind of piece and hole.
    int inputs() const { return players * 2 * holes(); }
    bool isValid() const {
        const bool isSeated = players == 2 || players == 3 || (players == MaxSeats && phases % 2 == 0);
        return static_cast<std::size_t>(board) < AllBoards.size() && isSeated && width > 0 &&
               width <= MaxWidth && width % Lanes == 0 && phases > 0 && phases <= MaxPhases;
    }

    friend bool operator==(const NetShape&, const NetShape&) = default;
};

} // namespace diamond
