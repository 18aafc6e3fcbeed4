#include "core/tutor/exploring.h"

#include "core/record/analysis_board.h"
#include "core/record/arrangement.h"
#include "core/record/players.h"
#include "core/rules/notation.h"
#include "core/scene/scene.h"
#include "core/tutor/answers.h"

namespace diamond {
namespace {

/// Ids do not outlast a record's text, so a client names a node by its row, from 1. The root is 0.
class Numbering {
public:
    explicit Numbering(const GameTree& tree) : m_rows(tree.rows()) {}

    const std::vector<GameTree::Row>& rows() const { return m_rows; }
    int of(NodeId node) const {
        const auto row = std::ranges::find(m_rows, node, &GameTree::Row::node);
        return row == m_rows.end() ? 0 : static_cast<int>(row - m_rows.begin()) + 1;
    }
    std::optional<NodeId> node(int number) const {
        if (number < 0 || number > std::ssize(m_rows))
            return std::nullopt;
        return number == 0 ? GameTree::Root : m_rows[number - 1].node;
    }

private:
    std::vector<GameTree::Row> m_rows;
};

Result<AnalysisBoard, Reason> boardAt(const std::string& text, int ply, std::optional<int> at) {
    Result<Record> record = readRecord(text);
    if (!record) {
        const ReadError::Kind kind = record.error().kind;
        const bool isTooLarge =
            kind == ReadError::Kind::TooLarge || kind == ReadError::Kind::TooManyVariations;
        return isTooLarge                            ? Reason::TooLarge
               : record.error().isFromNewerRelease() ? Reason::BadRules
                                                     : Reason::BadMessage;
    }
    AnalysisBoard board(std::move(*record), ply);
    const std::optional<NodeId> node = at ? Numbering(board.tree()).node(*at) : board.at();
    if (!node)
        return Reason::BadMessage;
    board.goTo(*node);
    return board;
}

std::optional<Reason> carryOut(AnalysisBoard& board, const request::Explore& explore) {
    constexpr std::size_t MostMovesAtOnce = 32;
    if (explore.play.size() > MostMovesAtOnce)
        return Reason::TooLarge;
    for (const auto& [from, to] : explore.play) {
        if (std::max(from, to) >= board.tree().start().board().holeCount())
            return Reason::BadMessage;
        if (!board.play({from, to}))
            return board.match().game().whyIllegal({from, to}) ? Reason::IllegalMove : Reason::TooLarge;
    }
    if (explore.comment && !board.setComment(*explore.comment))
        return Reason::TooLarge;
    if (explore.promote)
        board.promote();
    if (explore.remove)
        board.remove();
    return std::nullopt;
}

std::vector<PiecesView> piecesIn(const Arrangement& arrangement) {
    std::vector<PiecesView> seats;
    for (Seat seat = 0; seat < arrangement.options().players; ++seat) {
        PiecesView& view = seats.emplace_back(PiecesView{arrangement.pieces(seat)});
        for (const Hole hole : view.pieces)
            if (arrangement.at(hole) == Piece{seat, true})
                view.king = hole;
    }
    return seats;
}

} // namespace

Result<event::Explored, Reason> explored(const request::Explore& explore) {
    Result<AnalysisBoard, Reason> board = boardAt(explore.record, explore.ply, explore.at);
    if (!board)
        return board.error();
    if (const std::optional<Reason> refusal = carryOut(*board, explore))
        return *refusal;
    const GameTree& tree = board->tree();
    const Numbering numbering(tree);
    const Record record = board->record();
    const Match match = board->match();
    const auto after = [&](AnalysisBoard::Step step) {
        const std::optional<NodeId> node = board->after(step);
        return node ? std::optional(numbering.of(*node)) : std::nullopt;
    };
    using enum AnalysisBoard::Step;
    event::Explored answer{.record = writeRecord(record),
                           .at = numbering.of(board->at()),
                           .rules = optionsText(match.options()),
                           .setup = setupText(match.start()),
                           .board = boardOf(match.options()),
                           .scene = sceneOf(match, match.ply(), true),
                           .intro = tree[GameTree::Root].comment,
                           .back = after(Back),
                           .forward = after(Forward),
                           .end = after(End),
                           .above = after(PreviousVariation),
                           .below = after(NextVariation),
                           .isOver = record.match.isOver(),
                           .shared = explore.share ? writeSharedRecord(record) : ""};
    for (const Move move : match.moves())
        answer.moves.push_back(moveText(match.board(), move));
    for (const Player& player : playersOf(record))
        answer.players.push_back({player.name,
                                  player.cpu ? std::optional(player.cpu->number()) : std::nullopt,
                                  player.persona.face});
    for (const GameTree::Row& row : numbering.rows()) {
        const GameTree::Node& node = tree[row.node];
        answer.rows.push_back(
            {moveText(match.board(), node.move), node.mover, row.depth, row.opens, row.number, node.comment});
    }
    return answer;
}

Result<event::Arranged, Reason> arranged(const request::Arrange& arrange) {
    const Result<Options> options = parseOptions(arrange.rules);
    if (!options)
        return Reason::BadRules;
    const auto isSeat = [&](Seat seat) { return seat >= 0 && seat < options->players; };
    const auto isHole = [&](Hole hole) { return hole < Board::of(*options).holeCount(); };
    Arrangement arrangement = arrange.seats ? Arrangement(*options) : Arrangement(Game(*options));
    for (Seat seat = 0; arrange.seats && seat < std::ssize(*arrange.seats); ++seat) {
        const auto& [pieces, king] = (*arrange.seats)[seat];
        if (!isSeat(seat) || !std::ranges::all_of(pieces, isHole))
            return Reason::BadMessage;
        for (const Hole hole : pieces)
            arrangement.put(hole, Piece{seat, hole == king});
    }
    if (!isSeat(arrange.turn) || !isSeat(arrange.seat.value_or(0)) || !isHole(arrange.tap.value_or(0)))
        return Reason::BadMessage;
    arrangement.setTurn(arrange.turn);
    if (arrange.tap && arrange.seat)
        arrangement.toggle(*arrange.tap, {*arrange.seat, arrange.king});
    else if (arrange.tap)
        arrangement.put(*arrange.tap, std::nullopt);

    event::Arranged answer{optionsText(*options), boardOf(*options), piecesIn(arrangement), arrange.turn};
    for (const SetupRemark& remark : arrangement.remarks())
        answer.remarks.push_back({std::string(SetupRemark::Names[static_cast<std::size_t>(remark.kind)]),
                                  remark.seat, remark.count, remark.holes, remark.isFault()});
    if (const std::optional<Game> game = arrangement.game()) {
        answer.setup = setupText(*game);
        answer.record = writeRecord({Match(*game)});
    }
    return answer;
}

Result<Game, Reason> gameToAnalyse(const request::Analyse& analyse) {
    const Result<AnalysisBoard, Reason> board = boardAt(analyse.record, 0, analyse.at);
    if (!board)
        return board.error();
    return board->match().game();
}

event::Analysis analysed(const Game& game, const Findings& found, int id) {
    event::Analysis answer{.id = id,
                           .standings = leadsIn(found.standings, game.seatCount()),
                           .looks = found.looks,
                           .isFinal = found.isFinal};
    for (const AnalysisLine& line : found.lines)
        answer.lines.push_back({inTenths(line.lead), viewsOf(game, line.moves)});
    for (const Threat& threat : found.threats)
        answer.threats.push_back(viewsOf(game.withTurn(threat.seat), {&threat.move, 1}).front());
    return answer;
}

} // namespace diamond
