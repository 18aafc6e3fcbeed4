#include "ui/screens/puzzles/puzzle_words.h"

#include <map>

namespace diamond::ui {

QString PuzzleWords::pack(std::string_view key) {
    const std::map<std::string_view, QString> names{{"first-hops", tr("First hops")},
                                                    {"last-piece", tr("Nearly home")},
                                                    {"long-hops", tr("Hop chains")},
                                                    {"flying-king", tr("The flying King")},
                                                    {"home-in-2", tr("Home in 2")},
                                                    {"zigzags", tr("Hop sideways")},
                                                    {"bridges", tr("Bridges")},
                                                    {"home-in-3", tr("Home in 3")},
                                                    {"detours", tr("Detours")},
                                                    {"royal-roads", tr("Royal roads")},
                                                    {"home-in-4", tr("Home in 4")},
                                                    {"great-bridges", tr("Great bridges")},
                                                    {"far-leaps", tr("Long hops")},
                                                    {"daily", tr("Today's puzzle")},
                                                    {"mistakes", tr("Learn from your mistakes")}};
    return names.at(key);
}

QString PuzzleWords::title(const Puzzle& puzzle) {
    switch (puzzle.kind) {
    case PuzzleKind::Leap: return tr("The longest leap");
    case PuzzleKind::King: return tr("The King's leap");
    case PuzzleKind::Bridge: return tr("Build a bridge");
    case PuzzleKind::Home: return tr("Home in one move", "Home in %n moves", puzzle.length());
    default: return tr("Find a better move");
    }
}

QString PuzzleWords::task(const Puzzle& puzzle) {
    if (puzzle.kind == PuzzleKind::Leap && puzzle.start.variant().hasLongHops())
        return tr(
            "Find the move that goes farthest. You may hop over a faraway piece, and land as far behind it.");
    switch (puzzle.kind) {
    case PuzzleKind::Leap: return tr("Find the move that goes farthest towards your goal.");
    case PuzzleKind::King: return tr("Take your King as far as it can go.");
    case PuzzleKind::Bridge: return tr("Go as far as you can in two moves. The others stand still.");
    case PuzzleKind::Home: return tr("Fill your goal. The others stand still.");
    default: return tr("The trail shows the move in your game. Can you do better?");
    }
}

QString PuzzleWords::nudge(PuzzleKind kind) {
    switch (kind) {
    case PuzzleKind::Leap: return tr("Try each of your pieces. Which one can keep on hopping?");
    case PuzzleKind::King: return tr("The King can hop over a whole row, and then hop again.");
    case PuzzleKind::Bridge: return tr("Use the first move to give another piece something to hop over.");
    case PuzzleKind::Home: return tr("Look at the empty holes in your goal. How could a piece hop there?");
    default: return tr("Look for a long chain, or a move that makes one for your next turn.");
    }
}

} // namespace diamond::ui
