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

    void seat(const Game& game, Seat seat) {
        const Position& position = game.position();
        text += '{';
        key("pieces").list(position.pieces(seat), [this](Hole hole) { put(hole); });
        key("home").put(position.piecesHome(seat));
        key("progress").put(progressOf(game, seat));
        key("skipped").put(game.wasSkipped(seat));
        key("finished").put(game.hasFinished(seat));
        key("out").put(game.isOut(seat));
        for (const Hole hole : position.pieces(seat))
            if (position.holdsKing(hole))
                key("king").put(hole);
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
};

} // namespace

QString sceneText(const Match& match, int ply, bool hasBegun, bool withChoices) {
    SceneWriter out{R"({"type":"scene")"};
    out.key("ply").put(ply);
    Game game = match.gameAt(std::max(ply - 1, 0));
    if (ply > 0) {
        out.key("last").put(pathOf(game.position(), match.moves()[ply - 1]));
        game.playLegal(match.moves()[ply - 1]);
    }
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
    } else if (hasBegun) {
        out.key("turn").put(game.turn());
        if (game.roundsUntilStall() <= StallWarningRounds)
            out.key("stallIn").put(game.roundsUntilStall());
        if (latest && withChoices)
            out.key("choices").list(game.position().pieces(game.turn()), [&](Hole from) { out.choice(game.position(), from); });
    }
    return QString::fromStdString(out.text.append("}"));
}

} // namespace diamond
