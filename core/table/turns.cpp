#include "core/table/turns.h"

#include "core/cpu/course.h"
#include "core/rules/notation.h"
#include "core/rules/path.h"
#include "core/table/presence.h"

namespace diamond {
namespace {

bool onlyCpusRace(const Table& table) {
    const auto isPerson = [](const TableSeat& seat) { return seat.kind == SeatKind::Person; };
    for (Seat seat = 0; seat < table.seatCount(); ++seat)
        if (isPerson(table.seats[seat]) && table.isInRace(seat))
            return false;
    // A game among CPUs alone is there to be watched.
    return std::ranges::any_of(table.seats, isPerson);
}

/// Nobody is left for a CPU to play on for, and places as they stand would let a resignation win.
void resignWithPartners(Table& table) {
    for (const Seat seat : std::vector(table.match.resigned())) {
        const Seat partner = table.match.game().lineup().partnerOf(seat).value_or(seat);
        if (!table.match.isOver() && table.isInRace(partner))
            table.match.resign(partner);
    }
}

/// A move from before a takeback must not be played after it, and only an epoch can tell.
bool isFromThisEpoch(const Table& table, const request::Play& play) {
    return play.epoch ? *play.epoch == table.epoch : table.epoch == table.firstEpoch;
}

Move shortOfFinishing(const Match& match, Move chosen) {
    const Game& game = match.game();
    const auto finishes = [&game](Move move) {
        Game next = game;
        next.playLegal(move);
        return next.hasFinished(game.turn());
    };
    if (!match.hasConceded(game.turn()) || !finishes(chosen))
        return chosen;
    return std::ranges::max(game.legalMoves(), {}, [&](Move move) {
        return std::pair(!finishes(move), stepsGained(game.board(), game.turn(), move));
    });
}

/// The one gate that every move goes through, whoever made it.
Outcome playMove(Table& table, Move move, Time now, bool forPerson = false) {
    std::vector<std::string> path = pathNames(table.match.game(), move);
    if (const std::optional<Illegal> rule = table.match.play(move)) {
        Outcome outcome = Reason::IllegalMove;
        outcome.refusal = {Reason::IllegalMove, rule};
        return outcome;
    }
    if (!table.undone.empty() && table.undone.back() == move)
        table.undone.pop_back();
    else
        table.undone.clear();
    if (forPerson)
        table.byCpu.push_back(table.match.ply() - 1);
    table.denied.clear();
    table.playedForTimeout = table.timeIsUp;
    const bool wasNudged = table.delay != Table::Delay::None;
    restartTimer(table, now);

    Outcome outcome = endIfOver(table) || wasNudged || table.playedForTimeout ? Outcome::shown() : Outcome();
    outcome.durable = true;
    event::Moved moved{.ply = table.match.ply() - 1,
                       .path = std::move(path),
                       .status = statusText(table.match),
                       .timeLeft = millisecondsLeft(table, now),
                       .canRedo = table.canRedo(),
                       .byCpu = forPerson};
    outcome.announcements.emplace_back(std::move(moved));
    return outcome;
}

} // namespace

void beginPlay(Table& table, Time now) {
    table.phase = Phase::Playing;
    endIfOver(table);
    restartTimer(table, now);
}

bool endIfOver(Table& table) {
    if (!table.match.isOver() && onlyCpusRace(table)) {
        resignWithPartners(table);
        if (!table.match.isOver())
            table.match.stop();
    }
    if (!table.match.isOver())
        return false;
    table.phase = Phase::Over;
    table.ballot.reset();
    return true;
}

bool isPersonsTurn(const Table& table) {
    const Seat turn = table.match.game().turn();
    return table.seats[turn].kind == SeatKind::Person && !table.seats[turn].standIn &&
           !table.match.hasResigned(turn);
}

Objection whyNotMove(const Table& table, const GuestKey& key) {
    if (table.phase != Phase::Playing)
        return Reason::WrongPhase;
    if (!isPersonsTurn(table) || !table.seats[table.match.game().turn()].isHeldBy(key))
        return Reason::NotYourTurn;
    return {};
}

Objection whyNotResign(const Table& table, const GuestKey& key, Seat seat) {
    if (table.phase != Phase::Playing)
        return Reason::WrongPhase;
    if (!table.isSeated(key))
        return Reason::NotSeated;
    if (!table.hasSeat(seat) || !table.seats[seat].isHeldBy(key) || !table.isInRace(seat))
        return Reason::CannotResign;
    return {};
}

Objection whyNotHint(const Table& table, const GuestKey& key) {
    if (const Objection reason = whyNotMove(table, key))
        return reason;
    return table.isSolo() ? Objection() : Reason::NoHints;
}

Outcome apply(Table& table, const Caller& caller, const request::Hint& /*hint*/) {
    if (const Objection reason = whyNotHint(table, caller.key))
        return *reason;
    Outcome outcome =
        std::exchange(table.seats[table.match.game().turn()].helped, true) ? Outcome() : Outcome::stored();
    outcome.wantsHint = true;
    return outcome;
}

Objection whyNotRedo(const Table& table, const GuestKey& key) {
    if (!table.isSeated(key))
        return Reason::NotSeated;
    if (table.phase != Phase::Playing || !table.canRedo())
        return Reason::NothingToRedo;
    return {};
}

Objection whyNotPlayOn(const Table& table, const GuestKey& key) {
    if (table.phase != Phase::Over)
        return Reason::WrongPhase;
    if (!table.isSeated(key))
        return Reason::NotSeated;
    if (!table.isSolo())
        return Reason::NotAlone;
    const bool hasWayToGo =
        std::ranges::any_of(table.seatsOf(key), [&](Seat seat) { return table.isInRace(seat); });
    return hasWayToGo && table.match.playedOn() ? Objection() : Reason::NobodyToFinish;
}

Outcome apply(Table& table, const Caller& caller, const request::PlayOn& /*playOn*/) {
    if (const Objection reason = whyNotPlayOn(table, caller.key))
        return *reason;
    table.playedOn = {table.epoch, table.match.ply()};
    table.match = table.match.playedOn().value();
    table.ballot.reset();
    beginPlay(table, caller.now);
    showNames(table);
    return Outcome::stored();
}

std::vector<std::string> pathNames(const Game& game, Move move) {
    std::vector<std::string> names;
    for (const Hole hole : pathOf(game.position(), move))
        names.push_back(game.board().name(hole));
    return names;
}

Outcome playCpuMove(Table& table, Move move, Time now) {
    const bool forPerson = table.seats[table.match.game().turn()].kind == SeatKind::Person;
    return playMove(table, shortOfFinishing(table.match, move), now, forPerson);
}

Outcome apply(Table& table, const Caller& caller, const request::Play& play) {
    const Match& match = table.match;
    const Result<Move> move = parseMove(match.board(), play.move);
    if (!move)
        return Reason::BadMove;
    if (!isFromThisEpoch(table, play))
        return Reason::StaleMove;
    if (play.ply >= 0 && play.ply < match.ply() && match.moves()[play.ply] == *move)
        return Outcome::repeated();
    if (const Objection reason = whyNotMove(table, caller.key))
        return *reason;
    if (play.ply != match.ply())
        return Reason::WrongPly;

    table.timeIsUp = false; // They got in ahead of the CPU.
    Outcome outcome = playMove(table, *move, caller.now);
    if (!outcome.refusal && table.ballot) {
        // Playing on is an answer too.
        table.ballot.reset();
        outcome.resend = Outcome::Resend::Everyone;
    }
    return outcome;
}

Outcome apply(Table& table, const Caller& caller, const request::Redo& /*redo*/) {
    if (const Objection reason = whyNotRedo(table, caller.key))
        return *reason;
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
    const std::vector<Seat> held = table.seatsOf(caller.key);
    const auto racing = std::ranges::find_if(held, [&](Seat seat) { return table.isInRace(seat); });
    const Seat seat = resign.seat.value_or(racing == held.end() ? -1 : *racing);
    if (const Objection reason = whyNotResign(table, caller.key, seat))
        return *reason;
    for (const Seat colour : {seat, table.otherColourOf(seat).value_or(seat)}) {
        table.match.resign(colour);
        table.seats[colour].standIn = false;
    }
    table.ballot.reset();
    endIfOver(table);
    return Outcome::stored();
}

std::optional<Rung> cpuToMove(const Table& table) {
    if (table.phase != Phase::Playing || (isPersonsTurn(table) && !table.timeIsUp))
        return std::nullopt;
    const TableSeat& seat = table.seats[table.match.game().turn()];
    return seat.kind == SeatKind::Cpu ? seat.rung : StandInRung;
}

void restartTimer(Table& table, Time now) {
    table.turnBegan = now;
    table.timeIsUp = false;
    table.delay = Table::Delay::None;
    table.delaySince = now;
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
