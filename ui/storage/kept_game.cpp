#include "ui/storage/kept_game.h"

#include "net/client/players.h"
#include "net/protocol/invite.h"
#include "net/protocol/json.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

namespace diamond::ui {
namespace {

constexpr int SeatFileFormat = 1;

struct SeatFile {
    int format = SeatFileFormat;
    QString relay;
    QString code;
    QString token;
    QString hostedIn;
    std::optional<Phase> phase;
    std::vector<Seat> yours;
    QString record;
    void fields(auto& f) {
        f.required("format", format)("relay", relay).required("code", code).required("token", token);
        f("hostedIn", hostedIn)("phase", phase)("yours", yours).required("record", record);
    }
};

} // namespace

QString KeptSeat::id() const {
    const QByteArray hash = QCryptographicHash::hash((code + token).toUtf8(), QCryptographicHash::Sha256);
    return code + '-' + QString::fromLatin1(hash.toHex().left(8));
}

KeptGame KeptGame::offline(const Record& record) {
    KeptGame game{.record = record, .phase = Phase::Playing};
    const std::vector<Player> players = playersOf(record);
    for (Seat seat = 0; seat < std::ssize(players); ++seat)
        if (!players[seat].cpu)
            game.yours.push_back(seat);
    return game;
}

KeptGame KeptGame::online(const KeptSeat& seat, const event::Table& table, const Match& match) {
    KeptGame game{seat, {match}, table.phase, table.yours};
    setPlayers(game.record, playersOf(table.seats));
    return game;
}

Result<KeptGame, KeptGame::Unreadable> KeptGame::fromJson(const QByteArray& bytes) {
    static const QRegularExpression folderName(QRegularExpression::anchoredPattern("[0-9]*"));
    SeatFile file;
    const bool isWhole = json::read(QJsonDocument::fromJson(bytes).object(), file);
    if (file.format > SeatFileFormat)
        return Unreadable::Newer;
    const Result<Record> record = readRecord(file.record.toStdString());
    const std::optional<QUrl> relay = parseRelay(file.relay);
    const auto isSeat = [&](Seat seat) { return seat >= 0 && seat < record->match.options().players; };
    if (!isWhole || !record || parseCode(file.code) != file.code || !file.hostedIn.contains(folderName) ||
        (!relay && file.hostedIn.isEmpty()) || !std::all_of(file.yours.begin(), file.yours.end(), isSeat))
        return Unreadable::Damaged;
    return KeptGame{KeptSeat{relay.value_or(QUrl()), file.code, file.token, file.hostedIn}, *record,
                    file.phase, file.yours};
}

QByteArray KeptGame::toJson() const {
    SeatFile file{.relay = seat->isHosted() ? QString() : seat->relay.toString(),
                  .code = seat->code,
                  .token = seat->token,
                  .hostedIn = seat->hostedIn,
                  .phase = phase,
                  .yours = yours,
                  .record = QString::fromStdString(writeRecord(record))};
    return QJsonDocument(json::write(file).toObject()).toJson();
}

std::vector<Seat> KeptGame::rivals() const {
    std::vector<Seat> seats;
    const std::vector<Player> players = playersOf(record);
    // Online, everyone has a name, so a seat without one is empty.
    for (Seat other = 0; other < std::ssize(players); ++other)
        if (players[other] != Player() && std::count(yours.begin(), yours.end(), other) == 0)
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
    return phase == Phase::Playing && std::count(yours.begin(), yours.end(), turn) > 0 &&
           !record.match.hasResigned(turn);
}

QString historyIdOf(const event::Table& table) {
    // The code comes from the relay, and goes into a file's name.
    return parseCode(table.code).value_or("table") + '-' + QString::number(table.epoch);
}

} // namespace diamond::ui
