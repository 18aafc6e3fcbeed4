#pragma once

#include "core/messages/table_record.h"
#include "core/progress/person.h"
#include "core/rules/game.h"
#include "core/rules/match.h"
#include "net/client/link.h"

#include <QCoreApplication>

namespace diamond::ui {

/// Whether one person has both seats, as they may in a team.
inline bool isSamePerson(const Player& one, const Player& other) {
    return !one.cpu && !other.cpu && one.name == other.name && one.persona.id == other.persona.id &&
           !(one.name.empty() && one.persona.id.empty());
}

/// The game's things and its players, in the player's language.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    /// As the seat is painted just now.
    static QString colour(Seat seat);
    static QString colourName(Colour colour);
    static QString piece(Piece piece);
    static QString level(Level level);
    static QString board(BoardKind board);
    /// The board with its number of pieces.
    static QString boardInFull(BoardKind board);
    /// The name of each rule in force that makes it another game, such as teams.
    static QStringList twists(const Options& options);
    static QString timer(int seconds);
    static QString place(int index);
    static QString phrase(Phrase phrase);
    /// A CPU's character, or a person's name. Their colour stands in for a missing name, and
    /// follows a shared one.
    static QString player(const std::vector<Player>& players, Seat seat);
    /// The same without the colour that follows, for where a piece is drawn beside it.
    static QString shortName(const Player& player, Seat seat);
    /// A player, or a team.
    static QString side(const std::vector<Player>& players, Lineup lineup, Side side);
    static QString players(const std::vector<Player>& players, Lineup lineup);
    static QString person(const Person& person);
    static QString headStart(const Options& options, int steps);

    /// Why a full goal has not finished; empty if that is not so.
    static QString unfinishedGoal(const Game& game, Seat seat);
    /// How many of the reader's moves a CPU played. Empty for none.
    static QString playedByCpu(const Match& match, const event::Table& table);
};

} // namespace diamond::ui
