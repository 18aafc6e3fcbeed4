#include "ui/kit/words.h"

#include "core/rules/head_start.h"
#include "core/rules/unfinished_goal.h"
#include "net/runtime/strings.h"
#include "ui/kit/characters.h"
#include "ui/kit/labels.h"
#include "ui/kit/theme.h"

namespace diamond::ui {

QString Words::colour(Seat seat) {
    return colourName(shownColour(seat));
}

QString Words::colourName(Colour colour) {
    return std::array{
        tr("Red"), tr("Yellow"), tr("Green"), tr("Blue"), tr("White"), tr("Purple")}[indexOf(colour)];
}

QString Words::piece(Piece piece) {
    return (piece.king ? tr("%1 King") : tr("%1 piece")).arg(colour(piece.seat));
}

QString Words::level(Level level) {
    return std::array{tr("Easy"), tr("Normal"), tr("Hard")}[static_cast<std::size_t>(level)];
}

QString Words::board(BoardKind board) {
    switch (board) {
    case BoardKind::Diamond15: return tr("Diamond Game");
    case BoardKind::Diamond10: return tr("Shorter game");
    case BoardKind::Diamond6: return tr("Small board");
    case BoardKind::Boxed15: return tr("Boxed set");
    case BoardKind::Boxed10: return tr("Small boxed set");
    case BoardKind::Classic: return tr("Chinese checkers");
    }
    return {};
}

QString Words::boardInFull(BoardKind kind) {
    return tr("%1 (%n piece)", "%1 (%n pieces)", Board::of({.board = kind}).piecesPerSeat()).arg(board(kind));
}

QStringList Words::twists(const Options& options) {
    const Variant variant(options);
    QStringList names;
    if (variant.lineup().hasTeams())
        names << tr("Teams");
    if (variant.hasLongHops())
        names << tr("Long hops");
    return names;
}

QString Words::timer(int seconds) {
    return seconds == 0 ? tr("No timer") : tr("%n second a turn", "%n seconds a turn", seconds);
}

QString Words::place(int index) {
    return std::array{tr("1st"), tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th")}[index];
}

QString Words::phrase(Phrase phrase) {
    switch (phrase) {
    case Phrase::Hello: return tr("Hello!");
    case Phrase::GoodLuck: return tr("Good luck!");
    case Phrase::NiceMove: return tr("Nice move!");
    case Phrase::Oops: return tr("Oops!");
    case Phrase::Thanks: return tr("Thanks!");
    case Phrase::OneMoment: return tr("One moment");
    case Phrase::GoodGame: return tr("Good game!");
    case Phrase::OnceMore: return tr("One more?");
    }
    return {};
}

QString Words::player(const std::vector<Player>& players, Seat seat) {
    const Player& player = players[seat];
    const std::optional<Rung> rung = player.cpu;
    const QString name = shortName(player, seat);
    if (!rung && cleanText(player.name).empty())
        return name;
    const auto isAlike = [&](const Player& other) { return other.name == player.name && other.cpu == rung; };
    return std::ranges::count_if(players, isAlike) > 1 ? tr("%1 (%2)").arg(name, colour(seat)) : name;
}

QString Words::shortName(const Player& player, Seat seat) {
    const QString name = player.cpu ? Characters::name(*player.cpu) : shownText(player.name);
    return name.isEmpty() ? colour(seat) : name;
}

QString Words::side(const std::vector<Player>& players, Lineup lineup, Side side) {
    const std::optional<Seat> partner = lineup.partnerOf(side);
    if (!partner)
        return player(players, side);
    if (isSamePerson(players[side], players[*partner]) && !players[side].name.empty())
        return shownText(players[side].name);
    return tr("%1 and %2").arg(player(players, side), player(players, *partner));
}

QString Words::players(const std::vector<Player>& players, Lineup lineup) {
    QStringList names;
    for (Side each = 0; each < lineup.sides(); ++each)
        names << side(players, lineup, each);
    return names.join(" · ");
}

QString Words::person(const Person& person) {
    return person.name.empty() ? tr("Guest") : shownText(person.name);
}

QString Words::headStart(const Options& options, int steps) {
    return steps == 0 ? tr("No head start")
                      : tr("Head start: %n piece", "Head start: %n pieces", piecesAhead(options, steps));
}

QString Words::unfinishedGoal(const Game& game, Seat seat) {
    const std::optional<UnfinishedGoal> why = unfinishedGoalOf(game.position(), seat);
    if (!why)
        return {};
    switch (*why) {
    case UnfinishedGoal::Throne: return tr("The goal is full, but the throne is for the King.");
    case UnfinishedGoal::OwnHalf: return tr("The goal is full, but a piece is still in its own half.");
    case UnfinishedGoal::Partner: return tr("The goal is full, but a partner's piece is still in it.");
    }
    return {};
}

QString Words::playedByCpu(const Match& match, const event::Table& table) {
    const auto count = static_cast<int>(std::ranges::count_if(table.byCpu, [&](int ply) {
        return ply >= 0 && ply < match.ply() && has(table.yours, match.moverAt(ply));
    }));
    if (count == 0)
        return {};
    return table.yours.size() > 1
               ? tr("A CPU played %n move for those at this PC.",
                    "A CPU played %n moves for those at this PC.", count)
               : tr("A CPU played %n move for you.", "A CPU played %n moves for you.", count);
}

} // namespace diamond::ui
