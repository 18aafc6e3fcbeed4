#include "core/scene/scene.h"

#include "core/messages/table_record.h"
#include "core/rules/path.h"
#include "core/rules/progress.h"
#include "core/rules/unfinished_goal.h"
#include "core/table/turns.h"

#include <algorithm>

namespace diamond {
namespace {

PiecesView piecesOf(const Position& position, Seat seat) {
    PiecesView view;
    for (const Hole hole : position.pieces(seat)) {
        view.pieces.push_back(hole);
        if (position.holdsKing(hole))
            view.king = hole;
    }
    return view;
}

std::string heldBy(const Position& position, Seat seat) {
    const std::optional<UnfinishedGoal> why = unfinishedGoalOf(position, seat);
    return why == UnfinishedGoal::OwnHalf ? "own-half" : why == UnfinishedGoal::Partner ? "partner" : "";
}

RacerView racerOf(const Game& game, Seat seat) {
    const Position& position = game.position();
    return {piecesOf(position, seat),    position.piecesHome(seat), progressOf(game, seat),
            game.wasSkipped(seat),       game.hasFinished(seat),    game.isOut(seat),
            position.waitsForKing(seat), game.isResting(seat),      heldBy(position, seat)};
}

ChoiceView choiceOf(const Position& position, Hole from) {
    PieceMoves moves(position, from);
    ChoiceView choice{from, std::string(position.board().holeCount(), '.')};
    for (int index = 0; index < position.board().holeCount(); ++index) {
        const auto to = static_cast<Hole>(index);
        if (const std::optional<Illegal> why = moves.whyNot(to))
            choice.refusals[index] = static_cast<char>('0' + static_cast<int>(*why));
        else
            (isStep(position.board(), {from, to}) ? choice.steps : choice.hops).push_back(moves.pathTo(to));
    }
    return choice;
}

int piecesLacking(const Game& game, Seat seat) {
    int lacking = 0;
    for (const Seat colour : game.lineup().seatsOf(game.lineup().sideOf(seat)))
        lacking += game.board().piecesPerSeat() - game.position().piecesHome(colour);
    return lacking;
}

/// The last move, and before it the last of each rival that the seat to move has not answered.
int firstPlyOnShow(const Match& match, int ply) {
    if (ply == 0)
        return 0;
    std::vector<Seat> seen{match.moverAt(ply - 1),
                           ply < match.ply() ? match.moverAt(ply) : match.game().turn()};
    int first = ply - 1;
    while (first > 0 && ply - first < match.options().players - 1 && !has(seen, match.moverAt(first - 1)))
        seen.push_back(match.moverAt(--first));
    return first;
}

/// The places, each seat's longest chain, and how many pieces the runner-up lacked when the winner finished.
void addEnding(event::Scene& scene, const Match& match, const std::vector<int>& byCpu) {
    scene.places = match.places();
    scene.stalled = match.game().movesUntilStall() <= 0;
    scene.chains.resize(scene.seats.size());
    std::vector<Seat> order;
    for (const std::vector<Seat>& sharing : scene.places)
        order.insert(order.end(), sharing.begin(), sharing.end());
    Game game = match.start();
    const Seat runnerUp =
        *std::ranges::find_if(order, [&](Seat seat) { return game.lineup().areRivals(seat, order[0]); });
    for (int ply = 0; ply < match.ply(); ++ply) {
        const Move move = match.moves()[ply];
        std::optional<ChainView>& best = scene.chains[game.turn()];
        if (Path path = pathOf(game.position(), move);
            path.size() > (best ? best->path.size() : 2) && !has(byCpu, ply)) {
            best = {ply, std::move(path)};
            for (Seat seat = 0; seat < game.seatCount(); ++seat)
                best->seats.push_back(piecesOf(game.position(), seat));
        }
        const bool wasRacing = game.isRacing(order[0]);
        game.playLegal(move);
        if (wasRacing && game.hasFinished(order[0]))
            scene.margin = piecesLacking(game, runnerUp);
    }
}

} // namespace

event::Board boardOf(const Options& options) {
    const Board& board = Board::of(options);
    event::Board view{.radius = board.radius(), .set = board.piecesPerSeat(), .longHops = options.longHops};
    if (const auto within = limits::moveShownWithin(options.players))
        view.moveMs = static_cast<int>(within->count());
    for (int index = 0; index < board.holeCount(); ++index) {
        const auto hole = static_cast<Hole>(index);
        const Cube cube = board.cube(hole);
        view.holes.emplace_back(board.name(hole), cube.x - cube.z, cube.y);
    }
    for (const Camp& camp : board.camps())
        view.camps.push_back(
            {camp.holes, camp.colour ? std::optional(static_cast<Seat>(*camp.colour)) : std::nullopt});
    for (Seat seat = 0; seat < options.players; ++seat)
        view.seats.push_back({board.holeAt(board.start(seat).tip), board.holeAt(board.goal(seat).tip),
                              board.throne(seat), board.lineup().sideOf(seat),
                              board.lineup().partnerOf(seat)});
    for (std::size_t reason = 0; reason < wireNames(Illegal{}).size(); ++reason)
        view.reasons.push_back(static_cast<Illegal>(reason));
    return view;
}

event::Scene sceneOf(const Match& match, int ply, bool withChoices, const std::vector<int>& byCpu) {
    event::Scene scene{.ply = ply};
    for (int played = 0; played < ply; ++played)
        scene.movers += static_cast<char>('0' + match.moverAt(played));
    const int first = firstPlyOnShow(match, ply);
    Game game = match.gameAt(first);
    for (int played = first; played < ply; ++played) {
        const Move move = match.moves()[played];
        (played + 1 == ply ? scene.last : scene.earlier.emplace_back()) = pathOf(game.position(), move);
        game.playLegal(move);
    }
    for (Seat seat = 0; seat < game.seatCount(); ++seat)
        scene.seats.push_back(racerOf(game, seat));

    const bool latest = ply == match.ply();
    if (latest && match.isOver()) {
        addEnding(scene, match, byCpu);
        return scene;
    }
    scene.turn = game.turn();
    if (game.roundsUntilStall() <= StallWarningRounds)
        scene.stallIn = game.roundsUntilStall();
    if (latest && withChoices)
        for (const Hole from : game.position().pieces(game.turn()))
            scene.choices.push_back(choiceOf(game.position(), from));
    return scene;
}

std::vector<Event> SceneFeed::after(const Event& event, const Table& table, const GuestKey& reader) {
    const auto* moved = std::get_if<event::Moved>(&event);
    const auto* glance = std::get_if<event::Glance>(&event);
    const auto* view = glance && glance->table ? &*glance->table : std::get_if<event::Table>(&event);
    if (!moved && !view)
        return {};
    const Match& match = table.match;
    std::vector<Event> frames;
    if (std::exchange(m_sent, match.options()) != match.options() || glance)
        frames.emplace_back(boardOf(match.options()));
    // A redo announces several moves when the table has already made them all.
    event::Scene scene = sceneOf(match, moved ? std::min(moved->ply + 1, match.ply()) : match.ply(),
                                 !whyNotMove(table, reader), table.byCpu);
    if (view && view->phase == Phase::Waiting)
        scene.turn.reset();
    if (view && view->phase == Phase::Over && !view->yours.empty())
        scene.result = GameResult::of(gameIdOf(*view), recordOf(*view, match), view->yours);
    frames.emplace_back(std::move(scene));
    return frames;
}

} // namespace diamond
