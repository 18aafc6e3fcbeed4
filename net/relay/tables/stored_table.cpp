#include "net/relay/tables/stored_table.h"

#include "core/rules/notation.h"
#include "net/protocol/json.h"
#include "net/protocol/limits.h"

#include <QJsonDocument>

namespace diamond {
namespace {

struct StoredGuest {
    QString key;
    int number = 0;
    QString name;
    std::vector<QString> otherKeys;
    /// The newer rule options that their client knows, unless it can play by any.
    std::vector<QString> options;
    bool anyOptions = false;
    void fields(auto& f) {
        f.required("key", key).required("number", number).required("name", name);
        f.sparse("otherKeys", otherKeys).sparse("options", options).sparse("anyOptions", anyOptions);
    }
};

struct StoredClaimant {
    std::vector<QString> keys;
    QString name;
    void fields(auto& f) { f.required("keys", keys)("name", name); }
    friend bool operator==(const StoredClaimant&, const StoredClaimant&) = default;
};

/// A person's seat has a guest's number, a CPU's has a level, and an empty one has neither.
struct StoredSeat {
    std::optional<int> guest;
    std::optional<QString> name;
    std::optional<bool> standIn;
    std::optional<Level> cpu;
    /// Left out where the names tell.
    std::optional<bool> ownName;
    std::vector<StoredClaimant> claimants;
    std::optional<int> rung;
    int headStart = 0;
    bool helped = false;
    void fields(auto& f) {
        f("guest", guest)("name", name)("standIn", standIn)("cpu", cpu)("ownName", ownName)
            .sparse("claimants", claimants);
        f("rung", rung).sparse("headStart", headStart).sparse("helped", helped);
    }
};

struct StoredTable {
    QString rules;
    Phase phase = Phase::Waiting;
    QString moves;
    QString undone;
    std::vector<Seat> resigned;
    std::vector<StoredSeat> seats;
    std::vector<StoredGuest> guests;
    std::optional<int> opener;
    std::vector<QString> removed;
    int nextGuest = 1;
    bool listed = false;
    bool quick = false;
    int timer = 0;
    int epoch = 0;
    int firstEpoch = 0;
    bool stopped = false;
    /// The opener, while they are not among the guests.
    QString openerKey;
    /// The start position, where it is not the usual one.
    QString setup;
    void fields(auto& f) {
        f.required("rules", rules).required("phase", phase).required("moves", moves)("undone", undone);
        f("resigned", resigned).required("seats", seats).required("guests", guests)("opener", opener);
        f("removed", removed).required("nextGuest", nextGuest)("listed", listed)("quick", quick);
        f("timer", timer)("epoch", epoch)("firstEpoch", firstEpoch);
        f.sparse("stopped", stopped).sparse("openerKey", openerKey).sparse("setup", setup);
    }
};

QString hexOf(const GuestKey& key) {
    return QString::fromLatin1(key.toHex());
}

GuestKey keyFromHex(const QString& hex) {
    return QByteArray::fromHex(hex.toLatin1());
}

template <typename From, typename To>
std::vector<To> converted(const std::vector<From>& list, To (*convert)(const From&)) {
    std::vector<To> result;
    std::ranges::transform(list, std::back_inserter(result), convert);
    return result;
}

QString movesText(const Board& board, const std::vector<Move>& moves) {
    std::string text;
    for (const Move move : moves)
        text.append(text.empty() ? "" : " ").append(moveText(board, move));
    return QString::fromStdString(text);
}

bool restoreMatch(const StoredTable& stored, Table& table) {
    const Result<Options> options = parseOptions(stored.rules.toStdString());
    if (!options || options->players != std::ssize(stored.seats))
        return false;
    const Result<Game> start =
        stored.setup.isEmpty() ? Game(*options) : parseSetup(*options, stored.setup.toStdString());
    if (!start)
        return false;
    table.match = Match(*start);
    const std::string moves = stored.moves.toStdString();
    for (const std::string_view move : split(moves))
        if (playText(table.match, move))
            return false;
    const std::string undone = stored.undone.toStdString();
    for (const std::string_view text : split(undone)) {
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
    return table.match.isOver() == (stored.phase == Phase::Over);
}

bool restorePeople(const StoredTable& stored, Table& table) {
    QHash<int, GuestKey> keys;
    for (const StoredGuest& guest : stored.guests) {
        const GuestKey key = keyFromHex(guest.key);
        if (key.isEmpty() || table.guest(key) || keys.contains(guest.number))
            return false;
        keys[guest.number] = key;
        table.guests.push_back({.key = key,
                                .number = guest.number,
                                .name = guest.name,
                                .otherKeys = converted(guest.otherKeys, keyFromHex),
                                .knows = guest.anyOptions ? KnownOptions() : guest.options});
    }
    for (const StoredSeat& seat : stored.seats) {
        TableSeat& held = table.seats.emplace_back(TableSeat{.headStart = seat.headStart});
        if (seat.cpu)
            held.giveTo(seat.rung ? TableSeat::cpu(Rung(*seat.rung)) : TableSeat::cpu(*seat.cpu));
        if (!seat.guest)
            continue;
        if (!keys.contains(*seat.guest))
            return false;
        held.giveTo(TableSeat::person(keys[*seat.guest], seat.name.value_or(QString())));
        held.helped = seat.helped;
        held.standIn = seat.standIn.value_or(false);
        held.ownName = seat.ownName.value_or(held.name == table.guest(held.holder)->name);
        for (const StoredClaimant& claimant : seat.claimants) {
            if (claimant.keys.empty())
                return false;
            held.claimants.push_back({converted(claimant.keys, keyFromHex), claimant.name});
        }
    }
    table.opener = stored.opener ? keys.value(*stored.opener) : keyFromHex(stored.openerKey);
    table.removed = converted(stored.removed, keyFromHex);
    return stored.phase == Phase::Waiting || !table.firstEmptySeat();
}

} // namespace

QString storedForm(const Table& table) {
    StoredTable stored{.rules = QString::fromStdString(optionsText(table.match.options())),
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
                       .openerKey = table.guest(table.opener) ? QString() : hexOf(table.opener)};
    if (!isStandardStart(table.match.start()))
        stored.setup = QString::fromStdString(setupText(table.match.start()));
    for (const Guest& guest : table.guests) {
        if (guest.key == table.opener)
            stored.opener = guest.number;
        if (guest.key == table.opener || table.isSeated(guest.key))
            stored.guests.push_back({hexOf(guest.key), guest.number, guest.name,
                                     converted(guest.otherKeys, hexOf),
                                     guest.knows.value_or(std::vector<QString>()), !guest.knows});
    }
    for (const TableSeat& seat : table.seats) {
        StoredSeat& out =
            stored.seats.emplace_back(StoredSeat{.headStart = seat.headStart, .helped = seat.helped});
        if (seat.rung)
            out.rung = seat.rung->number();
        if (seat.kind == SeatKind::Cpu)
            out.cpu = seat.level;
        if (seat.kind != SeatKind::Person)
            continue;
        const Guest& holder = *table.guest(seat.holder);
        out.guest = holder.number;
        out.name = seat.name;
        out.standIn = seat.standIn;
        if (seat.ownName != (seat.name == holder.name))
            out.ownName = seat.ownName;
        for (const Claimant& claimant : seat.claimants)
            out.claimants.push_back({converted(claimant.keys, hexOf), claimant.name});
    }
    stored.removed = converted(table.removed, hexOf);
    return QString::fromUtf8(QJsonDocument(json::write(stored).toObject()).toJson(QJsonDocument::Compact));
}

std::optional<Table> tableFromStored(const QString& code, const QString& text) {
    StoredTable stored;
    json::Reader reader{QJsonDocument::fromJson(text.toUtf8()).object()};
    stored.fields(reader);
    Table table{.code = code,
                .phase = stored.phase,
                .nextGuestNumber = stored.nextGuest,
                .listed = stored.listed,
                .quick = stored.quick,
                .timer = stored.timer,
                .epoch = stored.epoch,
                .firstEpoch = stored.firstEpoch};
    if (!reader.complete || !reader.wellTyped || !limits::isTurnTimer(stored.timer) ||
        !restoreMatch(stored, table) || !restorePeople(stored, table))
        return std::nullopt;
    return table;
}

} // namespace diamond
