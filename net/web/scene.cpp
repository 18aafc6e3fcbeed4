#include "net/web/scene.h"

#include "core/rules/path.h"
#include "core/rules/progress.h"
#include "net/table/offers.h"
#include "net/web/json.h"

#include <qrcodegen.hpp>

namespace diamond {
namespace {

QJsonObject campJson(const Camp& camp) {
    return {{"holes", arrayOf(camp.holes)}, {"colour", camp.colour ? *camp.colour : QJsonValue()}};
}

QJsonObject boardJson(const Options& options) {
    const Board& board = Board::of(options);
    QJsonArray holes;
    for (int index = 0; index < board.holeCount(); ++index) {
        const auto hole = static_cast<Hole>(index);
        const Cube cube = board.cube(hole);
        holes.append(QJsonArray{QString::fromStdString(board.name(hole)), cube.x - cube.z, cube.y});
    }
    QJsonArray seats;
    for (Seat seat = 0; seat < options.players; ++seat) {
        QJsonObject tips{{"start", board.holeAt(board.start(seat).tip)},
                         {"goal", board.holeAt(board.goal(seat).tip)}};
        if (const std::optional<Hole> throne = board.throne(seat))
            tips.insert("throne", *throne);
        seats.append(tips);
    }
    return {{"type", "board"},
            {"radius", board.radius()},
            {"holes", holes},
            {"camps", arrayOf(board.camps(), campJson)},
            {"seats", seats},
            {"set", board.piecesPerSeat()},
            {"reasons", arrayOf(wireNames(Illegal{}), stringOf)}};
}

QJsonObject seatJson(const Game& game, Seat seat) {
    const Position& position = game.position();
    QJsonObject json{{"pieces", arrayOf(position.pieces(seat))}, {"home", position.piecesHome(seat)},
                     {"progress", progressOf(game, seat)},       {"skipped", game.wasSkipped(seat)},
                     {"finished", game.hasFinished(seat)},       {"out", game.isOut(seat)}};
    for (const Hole hole : position.pieces(seat))
        if (position.holdsKing(hole))
            json.insert("king", hole);
    if (position.waitsForKing(seat))
        json.insert("waitsForKing", true);
    return json;
}

QJsonObject choiceJson(const Game& game, Hole from) {
    static_assert(wireNames(Illegal{}).size() <= 10, "A reason is sent as one digit.");
    QJsonArray steps;
    QJsonArray hops;
    QString refusals;
    for (int index = 0; index < game.board().holeCount(); ++index) {
        const auto to = static_cast<Hole>(index);
        const std::optional<Illegal> why = game.whyIllegal({from, to});
        refusals += QLatin1Char(why ? static_cast<char>('0' + static_cast<int>(*why)) : '.');
        if (!why)
            (isStep(game.board(), {from, to}) ? steps : hops)
                .append(arrayOf(pathOf(game.position(), {from, to})));
    }
    return {{"from", from}, {"steps", steps}, {"hops", hops}, {"refusals", refusals}};
}

QJsonObject sceneJson(const Table& table, int ply, bool mayMove) {
    const Match& match = table.match;
    const Game game = match.gameAt(ply);
    QJsonArray seats;
    for (Seat seat = 0; seat < game.seatCount(); ++seat)
        seats.append(seatJson(game, seat));
    QString movers;
    for (int played = 0; played < ply; ++played)
        movers += QString::number(match.moverAt(played));
    QJsonObject scene{{"type", "scene"}, {"ply", ply}, {"seats", seats}, {"movers", movers}};
    if (ply > 0)
        scene.insert("last", arrayOf(pathOf(match.gameAt(ply - 1).position(), match.moves()[ply - 1])));

    const bool latest = ply == match.ply();
    if (latest && match.isOver()) {
        scene.insert("places", arrayOf(match.places(), [](const auto& place) { return arrayOf(place); }));
        scene.insert("stalled", game.movesUntilStall() <= 0);
    } else if (table.phase != Phase::Waiting) {
        const Seat turn = game.turn();
        scene.insert("turn", turn);
        if (game.roundsUntilStall() <= StallWarningRounds)
            scene.insert("stallIn", game.roundsUntilStall());
        if (latest && mayMove)
            scene.insert("choices", arrayOf(game.position().pieces(turn),
                                            [&](Hole from) { return choiceJson(game, from); }));
    }
    return scene;
}

QJsonObject qrJson(const QString& link) {
    // As the desktop's: a longer link would give modules too small to scan.
    constexpr int MostBytes = 300;
    QJsonArray rows;
    if (const QByteArray bytes = link.toUtf8(); bytes.size() <= MostBytes) {
        const auto code = qrcodegen::QrCode::encodeText(bytes.constData(), qrcodegen::QrCode::Ecc::LOW);
        for (int y = 0; y < code.getSize(); ++y) {
            QString row;
            for (int x = 0; x < code.getSize(); ++x)
                row += QLatin1Char(code.getModule(x, y) ? '1' : '0');
            rows.append(row);
        }
    }
    return {{"type", "qr"}, {"rows", rows}};
}

} // namespace

QStringList SceneFeed::framesAfter(const Event& event, const Table& table, const GuestKey& reader) {
    if (const auto* pass = std::get_if<event::Pass>(&event))
        return {compactText(qrJson(pass->link))};
    const auto* moved = std::get_if<event::Moved>(&event);
    const bool glance = std::holds_alternative<event::Glance>(event);
    if (!moved && !glance && !std::holds_alternative<event::Table>(event))
        return {};
    QStringList frames;
    if (const Options& options = table.match.options(); std::exchange(m_sent, options) != options || glance)
        frames.append(compactText(boardJson(options)));
    // A redo announces several moves when the table has already made them all.
    const int ply = moved ? std::min(moved->ply + 1, table.match.ply()) : table.match.ply();
    frames.append(compactText(sceneJson(table, ply, !glance && offersTo(table, reader).move)));
    return frames;
}

} // namespace diamond
