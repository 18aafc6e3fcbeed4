#include "tests/core/table/sitting.h"
#include "tests/support/suite.h"
#include "tests/support/table_invariants.h"

#include <QRandomGenerator>

using namespace diamond;
using test::Sitting;

class RandomActionsTest : public QObject {
    Q_OBJECT

    QRandomGenerator m_random;
    /// Every move that was ever sent, to be sent again late.
    std::vector<request::Play> m_sent;

    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }

    /// Any value for each option, on the small boards. What does not go together is left out.
    std::string anyRules() {
        Options options{.board = below(3) ? BoardKind::Diamond6 : BoardKind::Boxed10};
        for (const OptionSchema& option : Variant::schema().subspan(1)) {
            const std::string_view value = option.values[below(std::ssize(option.values))];
            if (const Result<Options> chosen =
                    changeOptions(options, wordsToChoose(options, option.key, value)))
                options = *chosen;
        }
        return optionsText(options);
    }

    Request anyRequest(const Sitting& s) {
        const Seat seat = below(s.table.seatCount() + 2) - 1;
        const auto topic = static_cast<Topic>(below(2));
        if (s.table.phase == Phase::Over && below(3) == 0)
            return request::PlayOn{};
        if (s.may('A').fill && below(4) == 0)
            return request::Fill{};
        // Six seats would seldom fill by chance.
        if (const std::optional<Seat> empty = s.table.firstEmptySeat(); empty && below(3) == 0)
            return below(2) ? Request(request::SetSeat{*empty, Level::Easy})
                            : request::Sit{*empty, "Kid" + std::to_string(*empty), {}, below(2) == 0};
        if (!s.table.match.isOver() && below(3) == 0)
            return m_sent.emplace_back(s.goodMove());
        if (!s.table.undone.empty() && below(3) == 0)
            return request::Redo{};
        if (s.table.ballot && below(2) == 0)
            return request::Vote{s.table.ballot->topic, below(3) != 0};
        if (!s.table.denied.empty() && below(2) == 0)
            return request::Propose{Topic::Takeback};
        if (s.table.phase == Phase::Playing && s.table.hasSeat(seat) && s.view('?').seats[seat].away)
            return request::StandIn{seat};
        if (const Allowed may = s.may(static_cast<char>('A' + below(2)));
            !may.reseat.empty() && below(2) == 0)
            return may.reseat.front();
        switch (below(28)) {
        case 25: return request::HeadStart{seat, below(5)};
        case 26: return request::Hint{};
        case 27: return request::SetSeat{seat, {}, below(RungCount + 2)};
        case 20: return request::Pass{};
        case 21: return request::Resume{};
        case 22: return request::Fill{};
        case 23: return request::Rename{below(2) ? "Kid" : "Mum"};
        case 24: return request::Reseat{seat, below(8)};
        case 0: return request::SetSeat{seat, below(3) ? std::optional(Level::Easy) : std::nullopt};
        case 1: return request::Sit{seat, below(2) ? std::optional<std::string>("Kid") : std::nullopt};
        case 2: return request::Stand{seat};
        case 3: return request::Configure{anyRules(), below(2) == 0, 30 * below(3)};
        case 4: return request::Remove{below(60)};
        case 5: return request::Leave{};
        case 6: return request::Resign{below(4) ? std::optional(seat) : std::nullopt};
        case 7: return request::StandIn{seat};
        case 8: return request::Redo{};
        case 9:
        case 10: return request::Start{};
        case 11:
        case 12: return m_sent.empty() ? Request(request::Chat{"hi"}) : m_sent[below(std::ssize(m_sent))];
        case 13:
        case 14:
        case 15: return request::Propose{topic};
        default: return request::Vote{topic, below(5) != 0};
        }
    }

    /// What no granted request may have done.
    static const char* overreach(const Table& before, const Table& after, const GuestKey& key,
                                 const Request& asked) {
        if (const auto* play = std::get_if<request::Play>(&asked);
            play && after.match.ply() != before.match.ply()) {
            if (!before.seats[before.match.game().turn()].isHeldBy(key))
                return "someone moved for another's seat";
            if (play->epoch != before.epoch || play->ply != before.match.ply())
                return "a late move was played";
        }
        if (std::holds_alternative<request::Configure>(asked))
            for (const Guest& guest : before.guests)
                if (before.isSeated(guest.key) && !after.isSeated(guest.key))
                    return "other rules cost someone their seat";
        const bool hostsWork =
            (before.match.options() != after.match.options() && !before.playedOn && !after.playedOn) ||
            before.timer != after.timer || before.listed != after.listed || before.removed != after.removed;
        if (hostsWork && !before.isHost(key))
            return "a guest did the host's work";
        if (after.match.ply() < before.match.ply() && after.epoch == before.epoch)
            return "moves were lost within one epoch";
        if (after.match.ply() < before.match.ply() && before.phase == Phase::Playing)
            for (Seat seat = 0; seat < before.seatCount(); ++seat)
                if (const TableSeat& held = before.seats[seat];
                    held.kind == SeatKind::Person && held.holder != key && !before.match.hasResigned(seat) &&
                    !(before.ballot &&
                      std::count(before.ballot->agreed.begin(), before.ballot->agreed.end(), held.holder)))
                    return "a move was taken back without a player's consent";
        return nullptr;
    }

    /// Tries every kind of request on a copy of the table.
    static const char* falseOffer(const Sitting& s, char who) {
        const Allowed may = s.may(who);
        const Topic topic = s.table.ballot ? s.table.ballot->topic : Topic::Takeback;
        std::vector<std::pair<Request, bool>> tries{{request::Configure{.timer = 30}, may.configure},
                                                    {request::Start{}, may.start},
                                                    {request::Fill{}, may.fill},
                                                    {request::Propose{Topic::Takeback}, may.takeback},
                                                    {request::Propose{Topic::Rematch}, may.rematch},
                                                    {request::Vote{topic, true}, may.answer},
                                                    {request::Vote{topic, false}, may.answer || may.withdraw},
                                                    {request::Redo{}, may.redo},
                                                    {request::Resume{}, may.resume},
                                                    {request::Pass{}, may.pass},
                                                    {request::Hint{}, may.hint},
                                                    {request::PlayOn{}, may.playOn},
                                                    {request::Chat{"hi"}, may.write}};
        if (!s.table.match.game().isOver())
            tries.emplace_back(s.goodMove(), may.move);
        for (Seat seat = 0; seat < MaxSeats; ++seat) {
            tries.insert(tries.end(), {{request::SetSeat{seat}, has(may.setSeat, seat)},
                                       {request::Sit{seat}, has(may.sit, seat)},
                                       {request::Sit{.seat = seat, .both = true}, has(may.both, seat)},
                                       {request::HeadStart{seat, 1}, has(may.headStart, seat)},
                                       {request::Stand{seat}, has(may.stand, seat)},
                                       {request::Resign{seat}, has(may.resign, seat)},
                                       {request::StandIn{seat}, has(may.standIn, seat)}});
            for (const Guest& guest : s.table.guests)
                tries.emplace_back(request::Reseat{seat, guest.number},
                                   has(may.reseat, {seat, guest.number}));
        }
        for (const Guest& guest : s.table.guests)
            tries.emplace_back(request::Remove{guest.number}, has(may.remove, guest.number));
        for (const auto& [request, offered] : tries) {
            Table copy = s.table;
            const Outcome outcome =
                dispatch(copy, {Sitting::key(who), s.now, [] { return "secret"; }}, request);
            if (offered != (!outcome.refusal && outcome.resend != Outcome::Resend::Caller))
                return offered ? "an offer was refused" : "something was granted that was not on offer";
        }
        return nullptr;
    }

    static std::ptrdiff_t peopleResigned(const Table& table) {
        return std::ranges::count_if(table.match.resigned(),
                                     [&](Seat seat) { return table.seats[seat].kind == SeatKind::Person; });
    }

    /// Hurries a game to its end, which chance would seldom reach.
    void race(Sitting& s) {
        while (s.table.phase == Phase::Playing) {
            const Game& game = s.table.match.game();
            // Squares bring the stragglers along, and the dice end a shuffle to and fro.
            const auto gainOf = [&](Move move) {
                const int from = game.board().distance(game.turn(), move.from);
                const int to = game.board().distance(game.turn(), move.to);
                return from * from - to * to + below(2);
            };
            std::vector<int> gains;
            const MoveList moves = game.legalMoves();
            std::ranges::transform(moves, std::back_inserter(gains), gainOf);
            const Move move = moves[std::ranges::max_element(gains) - gains.begin()];
            s.change([&](Table& t) { return playCpuMove(t, move, s.now); });
        }
    }

    void playOutAtOneScreen(Sitting& s) {
        s.ask('A', request::Configure{"board=diamond6 players=4"});
        while (const std::optional<Seat> seat = s.table.firstEmptySeat())
            s.ask('A', request::Sit{*seat, "Kid"});
        s.ask('A', request::Start{});
        race(s);
    }

    static QString resultOf(const Sitting& s) { return s.status() + ' ' + s.seats(); }

    /// The number that the next watcher will get need not be stored.
    static std::string essence(Table table) {
        table.nextGuestNumber = 0;
        return storedForm(table);
    }

    const char* step(Sitting& s, int people, QSet<QString>& seen) {
        const Table before = s.table;
        const QString result = resultOf(s);
        const char who = static_cast<char>('A' + below(people));
        const Guest* guest = s.table.guest(Sitting::key(who));
        if (const int dice = below(30); dice == 0) {
            s.now += std::chrono::seconds(below(below(4) ? 45 : 400));
            s.change([&](Table& t) { return passTime(t, s.now); });
        } else if (dice == 1 && s.table.phase == Phase::Playing && !s.table.ballot && below(8) == 0) {
            race(s);
        } else if (cpuToMove(s.table) && dice < 15) {
            s.change([&](Table& t) { return playCpuMove(t, s.longestMove(), s.now); });
        } else if (!guest || !guest->connected) {
            if (below(4) != 0)
                return nullptr;
            const Guest* other = s.table.guest(Sitting::key(static_cast<char>('A' + below(people))));
            request::Join join{.watch = below(8) == 0, .again = below(4) == 0};
            GuestKey earlier;
            if (other && below(3) == 0)
                join.pass = other->pass;
            else if (other && below(8) == 0)
                earlier = other->key;
            if (const QString answer = s.join(who, join, earlier); answer != "ok") {
                seen << answer;
                return nullptr;
            }
        } else if (dice == 29) {
            s.drop(who);
        } else {
            if (const char* fault = below(4) == 0 ? falseOffer(s, who) : nullptr)
                return fault;
            const Request asked = anyRequest(s);
            const QString answer = s.ask(who, asked);
            seen << (answer == "ok" ? typeOf(asked).c_str() : answer);
            if (answer != "ok")
                return nullptr;
            if (const char* fault = overreach(before, s.table, Sitting::key(who), asked))
                return fault;
        }
        if (!s.last.durable && essence(before) != essence(s.table))
            return "a change was announced without being stored";
        if (before.phase == Phase::Over && before.epoch == s.table.epoch && resultOf(s) != result &&
            before.playedOn.has_value() == s.table.playedOn.has_value())
            return "a result has changed";
        if (s.notices(who).contains("resigned") != (peopleResigned(s.table) > peopleResigned(s.before)))
            return "a resignation and its notice disagree";
        if (s.table.phase == Phase::Over)
            for (const std::string& option : newerOptions(s.table.match.options()))
                seen << option.c_str();
        return test::brokenInvariant(s.table);
    }

private Q_SLOTS:
    void invariantsHold() {
        QSet<QString> seen;
        for (quint32 seed = 1; seed <= 48; ++seed) {
            m_random.seed(seed);
            m_sent.clear();
            Sitting s("A", {.rules = anyRules(), .listed = seed % 3 == 0});
            s.table.quick = seed % 6 == 0;
            if (seed % 7 == 0)
                playOutAtOneScreen(s);
            for (int count = 0; count < 500; ++count)
                if (const char* fault = step(s, 1 + static_cast<int>(seed % 7), seen))
                    QFAIL(qPrintable(QString("seed %1, step %2: %3").arg(seed).arg(count).arg(fault)));
        }
        // The sequences are worth something only if they get everywhere.
        for (const char* outcome : {"move",
                                    "resign",
                                    "stand-in",
                                    "redo",
                                    "vote",
                                    "remove",
                                    "leave",
                                    "sit",
                                    "configure",
                                    "stale-move",
                                    "already-declined",
                                    "not-host",
                                    "reseat",
                                    "pass",
                                    "fill",
                                    "rename",
                                    "seat-moved",
                                    "play-on",
                                    "players=4",
                                    "players=6",
                                    "teams",
                                    "hop",
                                    "throne"})
            QVERIFY2(seen.contains(outcome), outcome);
    }
};

DIAMOND_TEST(RandomActionsTest)
#include "random_actions_test.moc"
