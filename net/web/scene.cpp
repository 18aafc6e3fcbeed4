#include "net/web/scene.h"

#include "net/table/turns.h"
#include "net/web/json.h"
#include "net/web/scene_text.h"

#include <qrcodegen.hpp>

namespace diamond {
namespace {

QJsonObject campJson(const Camp& camp) {
    return {{"holes", arrayOf(camp.holes)}, {"colour", camp.colour ? *camp.colour : QJsonValue()}};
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
    frames.append(
        sceneText(table.match, ply, table.phase != Phase::Waiting, !glance && !whyNotMove(table, reader)));
    return frames;
}

} // namespace diamond
