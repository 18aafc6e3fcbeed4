#include "ui/library/kept_game.h"

#include "core/base/json.h"
#include "core/messages/codec.h"
#include "core/messages/table_record.h"
#include "core/table/stored_table.h"
#include "core/table/view.h"
#include "net/invite/invite.h"

#include <QCryptographicHash>

namespace diamond::ui {
namespace {

constexpr int SeatFileFormat = 2;

struct SeatFile {
    int format = SeatFileFormat;
    std::string relay;
    std::string code;
    std::string token;
    bool hosted = false;
    /// Format 1 named the folder of the window that hosted it.
    std::string hostedIn;
    std::optional<Phase> phase;
    std::vector<Seat> yours;
    std::string record;
    std::optional<int> epoch;
    int heard = 0;
    int said = 0;
    int read = 0;
    /// Each as it goes on the wire.
    std::vector<std::string> unsent;
    bool awaitsResult = false;
    void fields(auto& f) {
        f("epoch", epoch)("heard", heard)("said", said)("read", read)("unsent", unsent)
            .sparse("awaitsResult", awaitsResult);
        f.required("format", format)("relay", relay).required("code", code).required("token", token);
        f.sparse("hosted", hosted)
            .sparse("hostedIn", hostedIn)("phase", phase)("yours", yours)
            .required("record", record);
    }
};

} // namespace

QString KeptSeat::id() const {
    const QByteArray hash = QCryptographicHash::hash((code + token).toUtf8(), QCryptographicHash::Sha256);
    return code + '-' + QString::fromLatin1(hash.toHex().left(8));
}

KeptGame KeptGame::offline(const QString& id, const Record& record) {
    KeptGame game{.id = id, .record = record, .phase = Phase::Playing};
    const std::vector<Player> players = playersOf(record);
    for (Seat seat = 0; seat < std::ssize(players); ++seat)
        if (!players[seat].cpu)
            game.yours.push_back(seat);
    return game;
}

KeptGame KeptGame::online(const KeptSeat& seat, const event::Table& table, const Match& match) {
    KeptGame game{seat.id(),   seat,        recordOf(table, match),
                  table.phase, table.yours, table.epoch,
                  table.news,  table.said,  table.said};
    game.historyEpoch = table.playedOn ? table.playedOn->epoch : table.epoch;
    return game;
}

Result<KeptGame, KeptGame::Unreadable> KeptGame::fromJson(const QByteArray& bytes) {
    SeatFile file;
    const bool isWhole = json::fill(json::parse(bytes.toStdString()), file);
    if (file.format > SeatFileFormat)
        return Unreadable::Newer;
    const Result<Record> record = readRecord(file.record);
    if (!record && record.error().isFromNewerRelease())
        return Unreadable::Newer;
    const std::optional<QUrl> relay = parseRelay(qstring(file.relay));
    const auto isSeat = [&](Seat seat) { return seat >= 0 && seat < record->match.options().players; };
    const KeptSeat seat{relay.value_or(QUrl()), qstring(file.code), qstring(file.token),
                        file.hosted || !file.hostedIn.empty()};
    if (!isWhole || !record || !isCode(file.code) || (!relay && !seat.isHosted) ||
        !std::ranges::all_of(file.yours, isSeat))
        return Unreadable::Damaged;
    KeptGame game{seat.id(),  seat,       *record,   file.phase, file.yours,
                  file.epoch, file.heard, file.said, file.read};
    game.awaitsResult = file.awaitsResult;
    for (const std::string& frame : file.unsent)
        if (const Result<Request, BadRequest> request = decodeRequest(frame))
            game.unsent.push_back(*request);
    return game;
}

QByteArray KeptGame::toBytes() const {
    if (!seat)
        return QByteArray::fromStdString(writeRecord(record));
    SeatFile file{.relay = seat->isHosted ? "" : seat->relay.toString().toStdString(),
                  .code = seat->code.toStdString(),
                  .token = seat->token.toStdString(),
                  .hosted = seat->isHosted,
                  .phase = phase,
                  .yours = yours,
                  .record = writeRecord(record),
                  .epoch = epoch,
                  .heard = heard,
                  .said = said,
                  .read = read,
                  .awaitsResult = awaitsResult};
    std::ranges::transform(unsent, std::back_inserter(file.unsent), encodeRequest);
    return QByteArray::fromStdString(json::textOf(json::write(file)));
}

event::Table KeptGame::lastSeen() const {
    event::Table table = viewOf(offlineTable(record), {});
    table.code = seat.value().code.toStdString();
    table.invite = Invite{seat.value().relay, seat.value().code}.link().toStdString();
    table.phase = phase.value_or(Phase::Waiting);
    table.yours = yours;
    for (const Seat own : yours)
        table.seats[own].connected = true;
    table.you = yours.empty() ? std::nullopt : std::optional(yours.front());
    table.epoch = epoch.value();
    table.news = heard;
    table.said = read;
    table.may = {};
    table.may.move = table.may.write = phase == Phase::Playing;
    return table;
}

std::vector<Seat> KeptGame::rivals() const {
    std::vector<Seat> seats;
    const std::vector<Player> players = playersOf(record);
    // Online, everyone has a name, so a seat without one is empty.
    for (Seat other = 0; other < std::ssize(players); ++other)
        if (players[other] != Player() && !has(yours, other))
            seats.push_back(other);
    return seats;
}

bool KeptGame::hasOtherPeople() const {
    const std::vector<Seat> seats = rivals();
    const std::vector<Player> players = playersOf(record);
    return std::any_of(seats.begin(), seats.end(), [&](Seat other) { return !players[other].cpu; });
}

bool KeptGame::isYourTurn() const {
    const Seat turn = record.match.game().turn();
    return phase == Phase::Playing && has(yours, turn) && !record.match.hasResigned(turn) &&
           std::ranges::none_of(unsent, [](const Request& request) {
               return std::holds_alternative<request::Play>(request) ||
                      std::holds_alternative<request::Resign>(request);
           });
}

QString historyIdOf(const std::string& code, int epoch) {
    // The code comes from the relay, and goes into a file's name.
    return isCode(code) ? qstring(gameIdOf(code, epoch)) : "table";
}

} // namespace diamond::ui
