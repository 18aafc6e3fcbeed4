#pragma once

#include "core/rules/options.h"
#include "net/client/link.h"
#include "net/client/players.h"

#include <QCoreApplication>

namespace diamond::ui {

/// The enums of the layers beneath, in the player's language.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString colour(Seat seat);
    static QString piece(Piece piece);
    static QString level(Level level);
    static QString board(BoardKind board);
    /// The board with its number of pieces.
    static QString boardInFull(BoardKind board);
    static QString timer(int seconds);
    static QString place(int index);
    static QString phrase(Phrase phrase);
    /// A person's name, else their colour; or the CPU and its level.
    static QString player(const Player& player, Seat seat);
    static QString players(const std::vector<Player>& players);

    static QString illegal(Illegal why);
    static QString readError(const ReadError& error);
    static QString refusal(const event::Refused& refusal);
    static QString failure(Link::Failure failure, const QUrl& relay);

private:
    static QString cause(const ReadError& error);
};

} // namespace diamond::ui
