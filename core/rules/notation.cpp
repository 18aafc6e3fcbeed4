#include "core/rules/notation.h"

#include "core/base/text.h"

namespace diamond {
namespace {

using Kind = ReadError::Kind;

constexpr std::array<std::string_view, AllColours.size()> ColourNames{"red",  "yellow", "green",
                                                                      "blue", "white",  "purple"};

std::optional<ReadError> putPieces(Position& position, Seat seat, std::string_view list) {
    for (const std::string_view word : split(list, ",")) {
        const bool king = word.starts_with('*');
        const std::optional<Hole> hole = position.board().holeNamed(word.substr(king ? 1 : 0));
        if (!hole)
            return ReadError{Kind::UnknownHole, std::string(word)};
        if (!position.isEmpty(*hole))
            return ReadError{Kind::HoleUsedTwice, std::string(word)};
        if (std::ssize(position.pieces(seat)) == position.board().piecesPerSeat())
            return ReadError{Kind::TooManyPieces, std::string(colourName(seat))};
        position.put(*hole, {seat, king});
    }
    return std::nullopt;
}

std::optional<Kind> faultOfArmy(const Options& options, const Position& position, Seat seat) {
    const auto army = position.pieces(seat);
    if (army.empty())
        return Kind::NoPieces;
    if (std::count_if(army.begin(), army.end(), [&](Hole h) { return position.holdsKing(h); }) >
        (Variant(options).hasKing() ? 1 : 0))
        return Kind::TooManyKings;
    if (position.isHome(seat))
        return Kind::AlreadyFinished;
    return std::nullopt;
}

} // namespace

std::string_view colourName(Seat seat) {
    return ColourNames[seat];
}

Result<Seat> parseColour(const Options& options, std::string_view word) {
    const auto seat = valueNamed<Seat>(ColourNames, word);
    if (!seat || *seat >= options.players)
        return ReadError{Kind::UnknownColour, std::string(word)};
    return *seat;
}

std::string moveText(const Board& board, Move move) {
    return board.name(move.from) + '-' + board.name(move.to);
}

Result<Move> parseMove(const Board& board, std::string_view text) {
    const auto names = split(text, "-");
    if (names.size() < 2 || std::count(text.begin(), text.end(), '-') != std::ssize(names) - 1)
        return ReadError{Kind::NotAMove, std::string(text)};
    for (const std::string_view name : names)
        if (!board.holeNamed(name))
            return ReadError{Kind::UnknownHole, std::string(text)};
    return Move{*board.holeNamed(names.front()), *board.holeNamed(names.back())};
}

std::optional<ReadError> playText(Match& match, std::string_view text) {
    const Result<Move> move = parseMove(match.board(), text);
    if (!move)
        return move.error();
    if (const auto why = match.play(*move))
        return ReadError{Kind::IllegalMove, std::string(text), *why};
    return std::nullopt;
}

std::string setupText(const Game& game) {
    std::string text;
    for (Seat seat = 0; seat < game.seatCount(); ++seat) {
        const auto pieces = game.position().pieces(seat);
        std::vector<Hole> army(pieces.begin(), pieces.end());
        std::sort(army.begin(), army.end());
        text.append(colourName(seat)).append("=");
        for (const Hole hole : army) {
            text.append(hole == army.front() ? "" : ",").append(game.position().holdsKing(hole) ? "*" : "");
            text.append(game.board().name(hole));
        }
        text += ' ';
    }
    return text.append("turn=").append(colourName(game.turn()));
}

Result<Game> parseSetup(const Options& options, std::string_view text) {
    Position position(Board::of(options));
    Seat turn = 0;
    for (const std::string_view word : split(text)) {
        const std::string_view key = word.substr(0, word.find('='));
        const std::string_view value = word.substr(std::min(key.size() + 1, word.size()));
        const Result<Seat> seat = parseColour(options, key == "turn" ? value : key);
        if (!seat)
            return seat.error();
        if (key == "turn")
            turn = *seat;
        else if (auto error = putPieces(position, *seat, value))
            return *error;
    }
    for (Seat seat = 0; seat < options.players; ++seat)
        if (const auto fault = faultOfArmy(options, position, seat))
            return ReadError{*fault, std::string(colourName(seat))};
    return Game(options, position, turn);
}

bool isStandardStart(const Game& game) {
    return game.turn() == 0 && game.position() == Position::start(game.options());
}

std::string statusText(const Match& match) {
    if (!match.isOver())
        return "turn " + std::string(colourName(match.game().turn()));
    std::string text = "over";
    for (const std::vector<Seat>& place : match.places())
        for (const Seat seat : place)
            text.append(seat == place.front() ? " " : "=").append(colourName(seat));
    return text;
}

std::string diagram(const Position& position) {
    const Board& board = position.board();
    std::vector<std::string> rows(4 * board.radius() + 1);
    for (int index = 0; index < board.holeCount(); ++index) {
        const auto hole = static_cast<Hole>(index);
        const Cube cube = board.cube(hole);
        std::string& row = rows[2 * board.radius() - cube.y];
        if (row.empty())
            row = board.name(hole).substr(0, 1);
        row.resize(2 + 3 * board.radius() + cube.x - cube.z, ' ');
        const std::optional<Piece> piece = position.at(hole);
        row += piece ? (piece->king ? "RYGBWP" : "rygbwp")[piece->seat] : '.';
    }
    std::string text;
    for (const std::string& row : rows)
        text.append(row).append("\n");
    return text;
}

} // namespace diamond
