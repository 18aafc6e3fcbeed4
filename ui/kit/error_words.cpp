#include "ui/kit/error_words.h"

#include "net/client/proxy.h"
#include "net/runtime/strings.h"

#include <QUrl>

namespace diamond::ui {

QString ErrorWords::illegal(Illegal why) {
    switch (why) {
    case Illegal::GameOver: return tr("The game is over.");
    case Illegal::NoPiece: return tr("There is no piece there.");
    case Illegal::NotYourPiece: return tr("That piece is another player's.");
    case Illegal::SameHole: return tr("A move can't end where it began.");
    case Illegal::Occupied: return tr("That hole is taken.");
    case Illegal::OtherCamp: return tr("You can't stop in another colour's camp.");
    case Illegal::LeavesGoal: return tr("A piece in its goal stays there.");
    case Illegal::OverKing: return tr("Nobody hops over a King.");
    case Illegal::OverRun: return tr("Only a King hops several pieces at once.");
    case Illegal::OutOfReach: return tr("No step or hop leads there.");
    case Illegal::UnevenGaps: return tr("A long hop lands as far behind the piece as it began before it.");
    case Illegal::SecondBridge: return tr("A long hop passes over only one piece.");
    }
    return {};
}

QString ErrorWords::cause(const ReadError& error) {
    using enum ReadError::Kind;
    switch (error.kind) {
    case UnknownOption: return tr("This is not an option of the rules.");
    case RepeatedOption:
    case RepeatedTag: return tr("This is given twice.");
    case UnknownHole: return tr("This board has no such hole.");
    case UnknownColour: return tr("This colour is not in the game.");
    case NotAMove: return tr("This is not a move. A move looks like e1-f6.");
    case IllegalMove: return illegal(error.why);
    case HoleUsedTwice: return tr("This hole is used twice.");
    case NoPieces: return tr("This player has no piece.");
    case TooManyPieces: return tr("This player has too many pieces.");
    case TooManyKings: return tr("This player has too many Kings.");
    case AlreadyFinished: return tr("This player has already finished.");
    case CannotResign: return tr("This player can't resign here.");
    case TooLarge: return tr("It is too large. A record is at most 1 MiB.");
    case NotText:
        return tr("It is not UTF-8 or UTF-16 text. Open it in a text editor, choose Save As, and pick the "
                  "encoding UTF-8.");
    case NoGame: return tr("There is no game in it.");
    case NewerFormat: return tr("A newer version of the game wrote it. Update to open it.");
    case BadTag: return tr("This is not a tag. A tag looks like [Red \"Name\"].");
    case TagAfterMoves: return tr("A tag follows the moves. A record holds one game.");
    case OpenComment: return tr("A comment has no closing }.");
    case UnmetNeed: return tr("This option doesn't go with the others.");
    case OpenBracket: return tr("This bracket is never closed.");
    case StrayBracket: return tr("This bracket closes nothing.");
    case TooManyVariations: return tr("A record has at most 10,000 brackets, and as many moves in them.");
    }
    return {};
}

QString ErrorWords::readError(const ReadError& error) {
    const QString text = shortened(cleanText(QString::fromStdString(error.text)), 60);
    const QString line = QString::number(error.line);
    if (error.line == 0)
        return cause(error);
    return text.isEmpty() ? tr("Line %1: %2").arg(line, cause(error))
                          : tr("Line %1, “%2”: %3").arg(line, text, cause(error));
}

QString ErrorWords::refusal(const event::Refused& refusal) {
    switch (refusal.reason) {
    case Reason::IllegalMove: return illegal(refusal.rule.value_or(Illegal::OutOfReach));
    case Reason::UnknownCode:
        return tr("No table has this code. The link may be mistyped, or the table has closed.");
    case Reason::UnsupportedProtocol: return failure(Link::Failure::OtherProtocol, {});
    case Reason::BadName:
    case Reason::NameTooLong: return tr("That name can't be used. Try another.");
    case Reason::TableFull: return tr("This table has no room for another guest.");
    case Reason::Removed: return tr("The host has removed you from this table.");
    case Reason::NotHost: return tr("Only the host can do that.");
    case Reason::SeatTaken:
        return refusal.request == request::Configure::Type ? tr("Too many people are seated for that.")
                                                           : tr("Someone is sitting there.");
    case Reason::SeatsEmpty: return tr("Every seat needs a player first.");
    case Reason::NotYourTurn: return tr("It isn't your turn.");
    case Reason::WrongPly:
    case Reason::StaleMove: return tr("The game moved on before your move arrived.");
    case Reason::NotAway: return tr("Give them a moment to come back.");
    case Reason::AlreadyDeclined: return tr("They have already said no.");
    case Reason::ChatTooLong: return tr("That message is too long.");
    case Reason::PhrasesOnly: return tr("A listed table allows only the phrases.");
    case Reason::StorageFailed:
        return tr("The server can't save the game, so nothing has changed. Its disk may be full.");
    case Reason::TooFast: return tr("That was too fast. Wait a moment.");
    case Reason::TooManyTables: return tr("Too many tables are open from your network. Try again later.");
    case Reason::TooManyWrongCodes:
        return tr("Too many wrong codes came from your network. Try again in a minute.");
    case Reason::TooManySockets:
    case Reason::RelayFull: return failure(Link::Failure::Busy, {});
    case Reason::CannotRemove: return tr("They can't be removed from this game.");
    case Reason::FriendsOnly: return tr("That works only at a table that isn't listed.");
    case Reason::NotAlone: return tr("Someone has just sat down.");
    case Reason::BadPass:
        return tr("This link has been used, or is too old. Ask for a new one on your other device.");
    case Reason::SeatMoved: return tr("You are playing this game on another device.");
    case Reason::OlderGuest:
        return tr("Someone here has an older version of the game, which doesn't know this rule.");
    case Reason::LinkOnly: return tr("This address works only with a table's invite link.");
    case Reason::NotSent: return tr("That was not sent: the game moved on while you were offline.");
    default: return tr("That can't be done just now.");
    }
}

QString ErrorWords::waking() {
    return tr("The server is waking up. This can take a minute.");
}

QString ErrorWords::failure(Link::Failure failure, const QUrl& relay) {
    switch (failure) {
    case Link::Failure::Unreachable:
        if (const QString proxy = proxyNameFor(relay); !proxy.isEmpty())
            return tr("%1 can't be reached through the proxy %2. Check this PC's proxy settings.")
                .arg(relay.authority(), proxy);
        if (relay.scheme() == "https")
            return tr("%1 can't be reached. Check your connection. A table on a friend's PC needs their game "
                      "open, so try again later.")
                .arg(relay.authority());
        return tr("%1 can't be reached. Check your connection. A table on a friend's PC needs their game "
                  "open, and you both on the same network.")
            .arg(relay.authority());
    case Link::Failure::BadCertificate:
        return tr("The certificate of %1 can't be trusted.").arg(relay.authority());
    case Link::Failure::NotARelay:
        return tr("%1 answers, but it is not a Diamond Game server.").arg(relay.authority());
    case Link::Failure::Busy:
        // A tunnel's service gives the same answer while the PC behind it is off.
        if (relay.scheme() == "https")
            return tr("The PC that holds this table is off, or its server is too busy. Try again later.");
        return tr("The server is too busy. Try again in a moment.");
    case Link::Failure::OtherProtocol:
        return tr("This table needs a newer version of the game. Update it to play there.");
    case Link::Failure::OldRelay:
        return tr("%1 runs an older version of the game. Ask its owner to update it.").arg(relay.authority());
    }
    return {};
}

} // namespace diamond::ui
