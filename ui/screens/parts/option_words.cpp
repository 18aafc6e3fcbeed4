#include "ui/screens/parts/option_words.h"

#include "core/rules/board.h"
#include "ui/kit/words.h"

namespace diamond::ui {

OptionWords OptionWords::of(const OptionSchema& option, const Options& options) {
    const Variant variant(options);
    if (option.key == "board")
        return board(options);
    if (option.key == "players")
        return players(options);
    if (option.key == "king")
        return {tr("Play with a King"), tr("It hops a whole row, and nobody hops it.")};
    if (option.key == "stuck")
        return {.title = tr("A blocked player is out"),
                .explanation = tr("Otherwise they only miss a turn."),
                .rules = {
                    variant.liftsBlockedPlayers()
                        ? tr("Nobody may pass. A player who can't move is out, and their pieces are lifted.")
                        : tr("Nobody may pass, but a player who can't move is skipped.")}};
    if (option.key == "finish")
        return {.title = tr("Play on for second place"),
                .explanation = tr("With three or more, the race goes on."),
                .rules = {variant.endsAtFirstFinish()
                              ? tr("The first to finish ends the game. The others are placed by how far they "
                                   "still have to go.")
                              : tr("After the first has finished, the others play on for their places.")}};
    if (option.key == "throne")
        return {.title = tr("The King's throne"),
                .explanation = tr("The far tip of your goal is for your King."),
                .rules = variant.hasThrone()
                             ? QStringList{tr("You have not finished while one of your ordinary pieces is on "
                                              "the throne. Pieces may leave the goal to make room.")}
                             : QStringList(),
                .suggestion = tr("Boxed sets are played this way.")};
    if (option.key == "hop")
        return {tr("Long hops"),
                tr("Hop over a faraway piece, and land as far behind it. There are no Kings.")};
    if (option.key == "teams")
        return {.title = tr("Teams"),
                .explanation = tr("Partners sit opposite each other, and win together."),
                .rules =
                    variant.lineup().hasTeams()
                        ? QStringList{tr("Your partner's pieces never count as filling your goal. A colour "
                                         "that is all home is passed over until its partner is home too.")}
                        : QStringList(),
                .isForSomeGames = true};
    return {};
}

OptionWords OptionWords::players(const Options& options) {
    const Variant variant(options);
    OptionWords words{tr("Players"),
                      variant.lineup().isCrowd() ? tr("Five people? Take six seats, and give one to a CPU.")
                                                 : tr("Red moves first. Turns go clockwise."),
                      {tr("Two players"), tr("Three players"), tr("Four players"), tr("Six players")}};
    if (variant.asksToLeaveOwnHalf())
        words.rules << tr("You have not finished while one of your pieces is still in your own half.");
    return words;
}

OptionWords OptionWords::board(const Options& options) {
    OptionWords words{tr("Board"), describe(options.board)};
    for (const BoardKind kind : AllBoards)
        words.values << Words::boardInFull(kind);
    const Variant variant(options);
    if (!variant.closesOtherCamps())
        words.rules << tr("On this board a piece may stop in any camp, and may leave its goal again.");
    if (variant.locksGoal())
        words.rules << tr("A piece that is in its goal may move only inside it.");
    if (Board::of(options).sharesGoals())
        words.rules << tr(
            "A rival's piece that stays in your goal counts as filling it, once one of your own is there.");
    return words;
}

QString OptionWords::describe(BoardKind board) {
    switch (board) {
    case BoardKind::Diamond15: return tr("The full game, on the largest board.");
    case BoardKind::Diamond10: return tr("The same game on a smaller board.");
    case BoardKind::Diamond6: return tr("A few minutes. Good for a first game.");
    case BoardKind::Boxed15: return tr("As sold in Japan: camps share their corners.");
    case BoardKind::Boxed10: return tr("The boxed set on a smaller board.");
    case BoardKind::Classic: return tr("Pieces may stop in any camp.");
    }
    return {};
}

} // namespace diamond::ui
