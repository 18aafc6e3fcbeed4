#include "net/web/scene_text.h"

#include "core/rules/path.h"
#include "core/rules/progress.h"
#include "net/protocol/vocabulary.h"

#include <charconv>

namespace diamond {
namespace {

/// A scene goes to every phone at every move, and building it as a QJsonObject would cost more than all the
/// rest of the move. It holds only numbers and fixed words, so nothing needs escaping.
struct SceneWriter {
    std::string text;

    void put(bool flag) { text += flag ? "true" : "false"; }
    void put(int number) {
        std::array<char, 12> digits{};
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    }
    template <typename Item>
    void put(const std::vector<Item>& items) {
        list(items, [this](const Item& item) { put(item); });
    }
    void list(const auto& items, const auto& putItem) {
        text += '[';
        for (const auto& item : items) {
            separate();
            putItem(item);
        }
        text += ']';
    }
    void separate() {
        if (text.back() != '[' && text.back() != '{')
            text += ',';
    }
    SceneWriter& key(std::string_view name) {
        separate();
        text.append(1, '"').append(name).append("\":");
        return *this;
    }

    void pieces(const Position& position, Seat seat) {
        key("pieces").list(position.pieces(seat), [this](Hole hole) { put(hole); });
        for (const Hole hole : position.pieces(seat))
            if (position.holdsKing(hole))
                key("king").put(hole);
    }

    void seat(const Game& game, Seat seat) {
        const Position& position = game.position();
        text += '{';
        pieces(position, seat);
        key("home").put(position.piecesHome(seat));
        key("progress").put(progressOf(game, seat));
        key("skipped").put(game.wasSkipped(seat));
        key("finished").put(game.hasFinished(seat));
        key("out").put(game.isOut(seat));
        if (position.waitsForKing(seat))
            key("waitsForKing").put(true);
        text += '}';
    }

    void choice(const Position& position, Hole from) {
        static_assert(wireNames(Illegal{}).size() <= 10, "A reason is sent as one digit.");
        PieceMoves moves(position, from);
        std::vector<Hole> steps;
        std::vector<Hole> hops;
        text += '{';
        key("from").put(from);
        key("refusals").text += '"';
        for (int index = 0; index < position.board().holeCount(); ++index) {
            const auto to = static_cast<Hole>(index);
            const std::optional<Illegal> why = moves.whyNot(to);
            text += why ? static_cast<char>('0' + static_cast<int>(*why)) : '.';
            if (!why)
                (isStep(position.board(), {from, to}) ? steps : hops).push_back(to);
        }
        text += '"';
        const auto putPath = [&](Hole to) { put(moves.pathTo(to)); };
        key("steps").list(steps, putPath);
        key("hops").list(hops, putPath);
        text += '}';
    }

    /// Each seat's longest chain, and how many pieces the runner-up lacked when the winner finished.
    void feats(const Match& match) {
        struct Chain {
            Path path;
            Position before;
        };
        std::vector<std::optional<Chain>> chains(static_cast<std::size_t>(match.options().players));
        std::vector<Seat> order;
        for (const std::vector<Seat>& sharing : match.places())
            order.insert(order.end(), sharing.begin(), sharing.end());
        Game game = match.start();
        for (const Move move : match.moves()) {
            std::optional<Chain>& best = chains[game.turn()];
            if (Path path = pathOf(game.position(), move); path.size() > (best ? best->path.size() : 2))
                best = Chain{std::move(path), game.position()};
            const bool wasRacing = game.isRacing(order[0]);
            game.playLegal(move);
            if (wasRacing && game.hasFinished(order[0]))
                key("margin").put(match.board().piecesPerSeat() - game.position().piecesHome(order[1]));
        }
        key("chains").list(chains, [&](const std::optional<Chain>& chain) {
            if (!chain) {
                text += "null";
                return;
            }
            text += '{';
            key("path").put(chain->path);
            key("seats").text += '[';
            for (Seat seat = 0; seat < game.seatCount(); ++seat) {
                separate();
                text += '{';
                pieces(chain->before, seat);
                text += '}';
            }
            text += "]}";
        });
    }
};

} // namespace

QString sceneText(const Match& match, int ply, bool hasBegun, bool withChoices) {
    SceneWriter out{R"({"type":"scene")"};
    out.key("ply").put(ply);
    // One move for each rival of the seat to move.
    const int first = std::max(ply - match.options().players + 1, 0);
    Game game = match.gameAt(first);
    std::vector<Path> paths;
    for (int played = first; played < ply; ++played) {
        paths.push_back(pathOf(game.position(), match.moves()[played]));
        game.playLegal(match.moves()[played]);
    }
    if (!paths.empty()) {
        out.key("last").put(paths.back());
        paths.pop_back();
    }
    if (!paths.empty())
        out.key("earlier").put(paths);
    out.key("seats").text += '[';
    for (Seat seat = 0; seat < game.seatCount(); ++seat) {
        out.separate();
        out.seat(game, seat);
    }
    out.text += ']';
    out.key("movers").text += '"';
    for (int played = 0; played < ply; ++played)
        out.text += static_cast<char>('0' + match.moverAt(played));
    out.text += '"';

    const bool latest = ply == match.ply();
    if (latest && match.isOver()) {
        out.key("places").put(match.places());
        out.key("stalled").put(game.movesUntilStall() <= 0);
        out.feats(match);
    } else if (hasBegun) {
        out.key("turn").put(game.turn());
        if (game.roundsUntilStall() <= StallWarningRounds)
            out.key("stallIn").put(game.roundsUntilStall());
        if (latest && withChoices)
            out.key("choices").list(game.position().pieces(game.turn()),
                                    [&](Hole from) { out.choice(game.position(), from); });
    }
    return QString::fromStdString(out.text.append("}"));
}

} // namespace diamond
