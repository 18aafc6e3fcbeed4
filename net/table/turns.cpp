#include "net/table/turns.h"

#include "core/rules/notation.h"
#include "core/rules/path.h"

namespace diamond {
namespace {

bool isPersonsTurn(const Table& table) {
    const Seat turn = table.match.game().turn();
    return table.seats[turn].kind == SeatKind::Person && !table.seats[turn].standIn &&
           !table.match.hasResigned(turn);
}

void endIfOver(Table& table, Outcome& outcome) {
    if (!table.match.isOver())
        return;
    table.phase = Phase::Over;
    table.ballot.reset();
    outcome.resend = Outcome::Resend::Everyone;
}

/// A move from before a takeback must not be played after it, and only an epoch can tell.
bool isFromThisEpoch(const Table& table, const request::Play& play) {
    return play.epoch ? *play.epoch == table.epoch : table.epoch == table.firstEpoch;
}

} // namespace

void beginPlay(Table& table, Time now) {
    table.phase = table.match.isOver() ? Phase::Over : Phase::Playing;
    restartTimer(table, now);
}

Outcome playMove(Table& table, Move move, Time now) {
    const Path path = pathOf(table.match.game().position(), move);
    if (const std::optional<Illegal> rule = table.match.play(move)) {
        Outcome outcome = Reason::IllegalMove;
        outcome.refusal = {Reason::IllegalMove, rule};
        return outcome;
    }
    if (!table.undone.empty() && table.undone.back() == move)
        table.undone.pop_back();
    else
        table.undone.clear();
    table.denied.clear();
    restartTimer(table, now);

    Outcome outcome;
    outcome.durable = true;
    endIfOver(table, outcome);
    event::Moved moved{.ply = table.match.ply() - 1,
                       .status = QString::fromStdString(statusText(table.match)),
                       .timeLeft = millisecondsLeft(table, now),
                       .canRedo = table.canRedo()};
    for (const Hole hole : path)
        moved.path.push_back(QString::fromStdString(table.match.board().name(hole)));
    outcome.announcements.emplace_back(std::move(moved));
    return outcome;
}

Outcome apply(Table& table, const Caller& caller, const request::Play& play) {
    const Match& match = table.match;
    const Result<Move> move = parseMove(match.board(), play.move.toStdString());
    if (!move)
        return Reason::BadMove;
    if (!isFromThisEpoch(table, play))
        return Reason::StaleMove;
    if (play.ply >= 0 && play.ply < match.ply() && match.moves()[play.ply] == *move) {
        Outcome repeat;
        repeat.resend = Outcome::Resend::Caller;
        return repeat;
    }
    if (table.phase != Phase::Playing)
        return Reason::WrongPhase;
    if (!isPersonsTurn(table) || !table.seats[match.game().turn()].isHeldBy(caller.key))
        return Reason::NotYourTurn;
    if (play.ply != match.ply())
        return Reason::WrongPly;

    Outcome outcome = playMove(table, *move, caller.now);
    if (!outcome.refusal && table.ballot) {
        // Playing on is an answer too.
        table.ballot.reset();
        outcome.resend = Outcome::Resend::Everyone;
    }
    return outcome;
}

Outcome apply(Table& table, const Caller& caller, const request::Redo& /*redo*/) {
    if (!table.isSeated(caller.key))
        return Reason::NotSeated;
    if (table.phase != Phase::Playing || !table.canRedo())
        return Reason::NothingToRedo;
    Outcome outcome = playMove(table, table.undone.back(), caller.now);
    while (!table.undone.empty() && cpuToMove(table)) {
        Outcome reply = playMove(table, table.undone.back(), caller.now);
        if (reply.refusal)
            break;
        outcome.announcements.push_back(std::move(reply.announcements.front()));
        outcome.resend = reply.resend;
    }
    return outcome;
}

Outcome apply(Table& table, const Caller& caller, const request::Resign& resign) {
    if (table.phase != Phase::Playing)
        return Reason::WrongPhase;
    if (!table.isSeated(caller.key))
        return Reason::NotSeated;
    for (const Seat seat : table.seatsOf(caller.key)) {
        if (resign.seat.value_or(seat) != seat || !table.match.isContending(seat) ||
            !table.match.resign(seat))
            continue;
        Outcome outcome = Outcome::stored();
        table.ballot.reset();
        endIfOver(table, outcome);
        return outcome;
    }
    return Reason::CannotResign;
}

Outcome apply(Table& table, const Caller& caller, const request::StandIn& standIn) {
    if (table.phase != Phase::Playing)
        return Reason::WrongPhase;
    if (!table.isSeated(caller.key))
        return Reason::NotSeated;
    if (!table.hasSeat(standIn.seat))
        return Reason::NoSuchSeat;
    TableSeat& seat = table.seats[standIn.seat];
    if (seat.kind != SeatKind::Person || !table.guest(seat.holder)->away)
        return Reason::NotAway;
    seat.standIn = true;
    return Outcome::stored();
}

std::optional<Level> cpuToMove(const Table& table) {
    if (table.phase != Phase::Playing || (isPersonsTurn(table) && !table.timeIsUp))
        return std::nullopt;
    const TableSeat& seat = table.seats[table.match.game().turn()];
    return seat.kind == SeatKind::Cpu ? seat.level : StandInLevel;
}

void restartTimer(Table& table, Time now) {
    table.turnBegan = now;
    table.timeIsUp = false;
}

std::optional<Time> turnDeadline(const Table& table) {
    if (table.timer == 0 || table.phase != Phase::Playing || cpuToMove(table) || !table.anyPlayerConnected())
        return std::nullopt;
    return table.turnBegan + std::chrono::seconds(table.timer);
}

std::optional<int> millisecondsLeft(const Table& table, Time now) {
    const std::optional<Time> deadline = turnDeadline(table);
    return deadline ? std::optional(static_cast<int>(std::max(*deadline - now, Time(0)).count()))
                    : std::nullopt;
}

void noticeTimeout(Table& table, Time now) {
    if (const std::optional<Time> deadline = turnDeadline(table); deadline && now >= *deadline)
        table.timeIsUp = true;
}

} // namespace diamond
