#pragma once

#include "core/rules/notation.h"
#include "core/table/dispatch.h"
#include "core/table/notices.h"
#include "core/table/offers.h"
#include "core/table/presence.h"
#include "core/table/runner.h"
#include "core/table/turns.h"
#include "core/table/view.h"

#include <QStringList>

namespace diamond::test {

/// A table and its clock. Guests are named by a letter, and each call gives `ok` or the refusal's code.
struct Sitting {
    Table table;
    Time now{1'000'000};
    int secrets = 0;
    Outcome last;
    /// The table before the last change.
    Table before;

    /// The guests arrive in the order of their letters.
    explicit Sitting(const std::string& guests, const request::Open& open = {})
        : table(*openTable("K7MQ2XPD", open)) {
        for (const char who : guests)
            join(who);
    }
    static Sitting started(const std::string& guests, int timer = 0) {
        Sitting sitting(guests, {.rules = "players=" + std::to_string(guests.size()), .timer = timer});
        sitting.ask(guests[0], request::Start{});
        return sitting;
    }

    static GuestKey key(char who) { return std::string("the secret of ") + who; }

    QString change(const std::function<Outcome(Table&)>& how) {
        Table next = table;
        last = how(next);
        if (last.refusal)
            return std::string(wireName(last.refusal->reason)).c_str();
        before = std::exchange(table, std::move(next));
        return "ok";
    }
    QString join(char who, bool watch = false) {
        return change([&](Table& t) {
            return arrive(t, {key(who), now}, {std::string(1, who), {.watch = watch}});
        });
    }
    QString join(char who, const request::Join& how, const GuestKey& earlierKey = {}) {
        return change([&](Table& t) {
            return arrive(t, {key(who), now}, {std::string(1, who), how, {}, earlierKey});
        });
    }
    QString drop(char who) {
        return change([&](Table& t) { return disconnect(t, {key(who), now}); });
    }
    QString ask(char who, const Request& request) {
        return change([&](Table& t) {
            return dispatch(t, {key(who), now, [this] { return "secret-" + std::to_string(++secrets); }},
                            request);
        });
    }
    /// Wakes the table when it asks to be woken, and at no other time.
    void wait(Time span) {
        const Time end = now + span;
        for (auto due = nextDue(table); due && *due <= end; due = nextDue(table)) {
            now = std::max(now, *due);
            change([&](Table& t) { return passTime(t, now); });
        }
        now = end;
    }

    /// Not a CPU's choice, so that seeded sequences stay the same when the CPUs change.
    Move longestMove() const {
        const Game& game = table.match.game();
        const MoveList moves = game.legalMoves();
        return *std::ranges::max_element(moves, {}, [&](Move move) {
            return game.board().distance(game.turn(), move.from) -
                   game.board().distance(game.turn(), move.to);
        });
    }
    request::Play goodMove() const {
        const Move move = longestMove();
        return {table.match.ply(), moveText(table.match.board(), move), table.epoch};
    }
    /// Each of these guests moves in turn.
    QString play(const std::string& guests) {
        for (const char who : guests)
            if (QString answer = ask(who, goodMove()); answer != "ok")
                return answer;
        return "ok";
    }

    event::Table view(char who) const { return viewOf(table, {key(who), now}); }
    Allowed may(char who) const { return offersTo(table, key(who)); }
    /// What the guest was told of the last change.
    QString notices(char who) const {
        QStringList all;
        for (const event::Notice& notice : noticesOf(before, table, key(who)))
            all << QStringList{std::string(wireName(notice.what)).c_str(), notice.name.c_str(),
                               notice.you ? "(you)" : "", notice.move.c_str()}
                       .join(' ')
                       .simplified();
        return all.join(", ");
    }
    /// The names in the seats, with a dash for an empty one.
    QString seats() const {
        QStringList names;
        for (const SeatView& seat : view('?').seats)
            names << (seat.kind == SeatKind::Empty ? "-" : seat.name.c_str());
        return names.join(' ');
    }
    QString host() const { return table.host() ? table.host()->name.c_str() : QString(); }
    QString status() const { return view('?').status.c_str(); }
};

} // namespace diamond::test
