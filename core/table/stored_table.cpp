#include "core/table/stored_table.h"

#include "core/base/json.h"
#include "core/messages/limits.h"
#include "core/record/players.h"
#include "core/rules/head_start.h"
#include "core/rules/notation.h"
#include "core/table/turns.h"

namespace diamond {
namespace {

struct StoredGuest {
    std::string key;
    int number = 0;
    std::string name;
    std::vector<std::string> otherKeys;
    /// The newer rule options that their client knows, unless it can play by any.
    std::vector<std::string> options;
    bool anyOptions = false;
    Persona persona = {};
    void fields(auto& f) {
        persona.fields(f);
        f.required("key", key).required("number", number).required("name", name);
        f.sparse("otherKeys", otherKeys).sparse("options", options).sparse("anyOptions", anyOptions);
    }
};

/// A person's seat has a guest's number, a CPU's has a level, and an empty one has neither.
struct StoredSeat {
    std::optional<int> guest;
    std::optional<std::string> name;
    std::optional<bool> standIn;
    std::optional<Level> cpu;
    /// Left out where the names tell.
    std::optional<bool> ownName;
    std::vector<Claimant> claimants;
    std::optional<int> rung;
    int headStart = 0;
    bool helped = false;
    Persona persona = {};
    void fields(auto& f) {
        persona.fields(f);
        f("guest", guest)("name", name)("standIn", standIn)("cpu", cpu)("ownName", ownName)
            .sparse("claimants", claimants);
        f("rung", rung).sparse("headStart", headStart).sparse("helped", helped);
    }
};

struct StoredTable {
    std::string rules;
    Phase phase = Phase::Waiting;
    std::string moves;
    std::string undone;
    std::vector<Seat> resigned;
    std::vector<StoredSeat> seats;
    std::vector<StoredGuest> guests;
    std::optional<int> opener;
    std::vector<std::string> removed;
    int nextGuest = 1;
    bool listed = false;
    bool quick = false;
    int timer = 0;
    int epoch = 0;
    int firstEpoch = 0;
    bool stopped = false;
    /// The opener, while they are not among the guests.
    std::string openerKey;
    /// The start position, where it is not the usual one.
    std::string setup;
    std::vector<int> byCpu;
    std::vector<GuestKey> formerPlayers;
    std::optional<Ballot> ballot;
    GuestKey denied;
    std::vector<event::Chat> chat;
    int said = 0;
    std::vector<event::Notice> recentNews;
    int news = 0;
    std::optional<FirstEnding> playedOn;
    bool practice = false;
    void fields(auto& f) {
        f.required("rules", rules).required("phase", phase).required("moves", moves)("undone", undone);
        f("resigned", resigned).required("seats", seats).required("guests", guests)("opener", opener);
        f("removed", removed).required("nextGuest", nextGuest)("listed", listed)("quick", quick);
        f("timer", timer)("epoch", epoch)("firstEpoch", firstEpoch);
        f.sparse("stopped", stopped)
            .sparse("openerKey", openerKey)
            .sparse("setup", setup)
            .sparse("byCpu", byCpu);
        f.sparse("formerPlayers", formerPlayers)("ballot", ballot).sparse("denied", denied);
        f.sparse("chat", chat).sparse("said", said).sparse("recentNews", recentNews).sparse("news", news);
        f("playedOn", playedOn).sparse("practice", practice);
    }
};

std::string movesText(const Board& board, const std::vector<Move>& moves) {
    std::string text;
    for (const Move move : moves)
        appendWord(text, moveText(board, move));
    return text;
}

bool restoreMatch(const StoredTable& stored, Table& table) {
    const Result<Options> options = parseOptions(stored.rules);
    if (!options || options->players != std::ssize(stored.seats))
        return false;
    const Result<Game> start = stored.setup.empty() ? Game(*options) : parseSetup(*options, stored.setup);
    if (!start)
        return false;
    table.match = Match(*start);
    for (const std::string_view move : split(stored.moves))
        if (playText(table.match, move))
            return false;
    for (const std::string_view text : split(stored.undone)) {
        const Result<Move> move = parseMove(table.match.board(), text);
        if (!move)
            return false;
        table.undone.push_back(*move);
    }
    for (const Seat seat : stored.resigned)
        if (seat < 0 || seat >= options->players || !table.match.resign(seat))
            return false;
    if (stored.stopped)
        table.match.stop();
    // Release 1.1 played on after one of three had finished and another had resigned.
    if (table.phase == Phase::Playing && table.match.isOver() && !stored.resigned.empty())
        table.phase = Phase::Over;
    const bool ballotFits =
        !table.ballot ||
        (table.ballot->by >= 0 && table.ballot->by < options->players && table.ballot->ply >= 0 &&
         (table.ballot->topic == Topic::Rematch || table.ballot->ply < table.match.ply()));
    const int firstEnding = table.playedOn.value_or(FirstEnding()).ply;
    return ballotFits && firstEnding >= 0 && firstEnding <= table.match.ply() &&
           table.match.isOver() == (table.phase == Phase::Over);
}

bool restorePeople(const StoredTable& stored, Table& table) {
    std::map<int, GuestKey> keys;
    for (const StoredGuest& guest : stored.guests) {
        const GuestKey& key = guest.key;
        if (key.empty() || table.guest(key) || keys.contains(guest.number))
            return false;
        keys[guest.number] = key;
        table.guests.push_back({.key = key,
                                .number = guest.number,
                                .name = guest.name,
                                .otherKeys = guest.otherKeys,
                                .knows = guest.anyOptions ? KnownOptions() : guest.options,
                                .persona = guest.persona.checked()});
    }
    for (const StoredSeat& seat : stored.seats) {
        TableSeat& held = table.seats.emplace_back(TableSeat{.headStart = seat.headStart});
        if (seat.cpu)
            held.giveTo(TableSeat::cpu(seat.rung ? Rung(*seat.rung) : rungOf(*seat.cpu)));
        if (!seat.guest)
            continue;
        if (!keys.contains(*seat.guest))
            return false;
        held.giveTo(TableSeat::person(keys[*seat.guest], seat.name.value_or(std::string()), seat.persona));
        held.helped = seat.helped;
        held.standIn = seat.standIn.value_or(false);
        held.ownName = seat.ownName.value_or(held.name == table.guest(held.holder)->name);
        held.claimants = seat.claimants;
        if (std::ranges::any_of(held.claimants, [](const Claimant& one) { return one.keys.empty(); }))
            return false;
    }
    table.opener = stored.opener ? keys[*stored.opener] : stored.openerKey;
    table.removed = stored.removed;
    return stored.phase == Phase::Waiting || !table.firstEmptySeat();
}

} // namespace

std::string storedForm(const Table& table) {
    StoredTable stored{.rules = optionsText(table.match.options()),
                       .phase = table.phase,
                       .moves = movesText(table.match.board(), table.match.moves()),
                       .undone = movesText(table.match.board(), table.undone),
                       .resigned = table.match.resigned(),
                       .nextGuest = table.nextGuestNumber,
                       .listed = table.listed,
                       .quick = table.quick,
                       .timer = table.timer,
                       .epoch = table.epoch,
                       .firstEpoch = table.firstEpoch,
                       .stopped = table.match.isStopped(),
                       .openerKey = table.guest(table.opener) ? std::string() : table.opener,
                       .byCpu = table.byCpu,
                       .formerPlayers = table.formerPlayers,
                       .ballot = table.ballot,
                       .denied = table.denied,
                       .chat = table.listed ? std::vector<event::Chat>() : table.chat,
                       .said = table.said,
                       .recentNews = table.recentNews,
                       .news = table.news,
                       .playedOn = table.playedOn,
                       .practice = table.isPractice};
    if (!isStandardStart(table.match.start()))
        stored.setup = setupText(table.match.start());
    for (const Guest& guest : table.guests) {
        if (guest.key == table.opener)
            stored.opener = guest.number;
        if (guest.key == table.opener || table.isSeated(guest.key))
            stored.guests.push_back({guest.key, guest.number, guest.name, guest.otherKeys,
                                     guest.knows.value_or(std::vector<std::string>()), !guest.knows,
                                     guest.persona});
    }
    for (const TableSeat& seat : table.seats) {
        StoredSeat& out = stored.seats.emplace_back(
            StoredSeat{.headStart = seat.headStart, .helped = seat.helped, .persona = seat.persona});
        if (seat.kind == SeatKind::Cpu) {
            out.cpu = nearestLevel(seat.rung);
            out.rung = seat.rung.number();
        }
        if (seat.kind != SeatKind::Person)
            continue;
        const Guest& holder = *table.guest(seat.holder);
        out.guest = holder.number;
        out.name = seat.name;
        out.standIn = seat.standIn;
        if (seat.ownName != (seat.name == holder.name))
            out.ownName = seat.ownName;
        out.claimants = seat.claimants;
    }
    stored.removed = table.removed;
    return json::textOf(json::write(stored));
}

std::optional<Table> tableFromStored(const std::string& code, const std::string& text) {
    StoredTable stored;
    const json::Value object = json::parse(text);
    json::Reader reader{object};
    stored.fields(reader);
    Table table{.code = code,
                .phase = stored.phase,
                .nextGuestNumber = stored.nextGuest,
                .listed = stored.listed,
                .quick = stored.quick,
                .timer = stored.timer,
                .epoch = stored.epoch,
                .firstEpoch = stored.firstEpoch,
                .byCpu = stored.byCpu,
                .formerPlayers = stored.formerPlayers,
                .playedOn = stored.playedOn,
                .isPractice = stored.practice,
                .ballot = stored.ballot,
                .denied = stored.denied,
                .chat = stored.chat,
                .said = stored.said,
                .recentNews = stored.recentNews,
                .news = std::max(stored.news, 0)};
    if (!reader.complete || !reader.wellTyped || !limits::isTurnTimer(stored.timer) ||
        !restoreMatch(stored, table) || !restorePeople(stored, table))
        return std::nullopt;
    return table;
}

Table offlineTable(const Record& record) {
    Table table{.match = record.match,
                .guests = {{.key = ThisDevice, .number = 1}},
                .opener = ThisDevice,
                .nextGuestNumber = 2,
                .byCpu = pliesByCpu(record)};
    if (const std::optional<int> ply = playedOnFrom(record))
        table.playedOn = {table.epoch, *ply};
    const PerSeat<int> steps = headStartOf(record.match.start()).value_or(PerSeat<int>());
    for (const Player& player : playersOf(record)) {
        const Seat seat = table.seatCount();
        table.seats.push_back(player.cpu ? TableSeat::cpu(*player.cpu)
                                         : TableSeat::person(ThisDevice, player.name, player.persona));
        table.seats.back().headStart = steps[seat];
        table.seats.back().helped = has(helpedSeats(record), seat);
    }
    // Someone who plays alone is the owner of this device, and their seat follows a change of name.
    if (const std::vector<Seat> people = table.seatsOf(ThisDevice);
        people.size() == 1 || (people.size() == 2 && table.otherColourOf(people.front()))) {
        for (const Seat seat : people)
            table.seats[seat].ownName = true;
        table.guests.front().name = table.seats[people.front()].name;
        table.guests.front().persona = table.seats[people.front()].persona;
    }
    beginPlay(table, {});
    return table;
}

std::optional<Table> tableOfRecord(std::string_view text, const GuestKey& guest,
                                   const std::vector<Seat>& seats) {
    const Result<Record> record = readRecord(text);
    if (!record)
        return std::nullopt;
    Table table = offlineTable(*record);
    for (Seat seat = 0; seat < table.seatCount(); ++seat)
        table.seats[seat].holder = has(seats, seat) ? guest : GuestKey();
    return table;
}

} // namespace diamond
