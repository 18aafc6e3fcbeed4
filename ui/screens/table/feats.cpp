#include "ui/screens/table/feats.h"

#include "core/rules/path.h"

namespace diamond::ui {

Feats Feats::of(const Match& match, const std::vector<Seat>& own) {
    const auto isOwn = [&own](Seat seat) { return std::ranges::count(own, seat) > 0; };
    const Places places = match.places();
    std::vector<Seat> order;
    for (const std::vector<Seat>& sharing : places)
        order.insert(order.end(), sharing.begin(), sharing.end());

    Feats feats;
    feats.isTheirs = !own.empty();
    feats.seat = feats.isTheirs ? *std::ranges::find_if(order, isOwn) : order.front();
    feats.hasWon = places.front() == std::vector{feats.seat};
    const int pieces = match.board().piecesPerSeat();
    feats.home = match.game().position().piecesHome(feats.seat);
    feats.missing = pieces - feats.home;

    Game game = match.start();
    for (int ply = 0; ply < match.ply(); ++ply) {
        const Move move = match.moves()[ply];
        const Seat mover = match.moverAt(ply);
        feats.moves += mover == feats.seat ? 1 : 0;
        if ((own.empty() || isOwn(mover)) && !isStep(match.board(), move)) {
            if (const int hops = static_cast<int>(pathOf(game.position(), move).size()) - 1;
                hops > feats.hops) {
                feats.hops = hops;
                feats.chainPly = ply;
            }
        }
        const bool wasRacing = game.isRacing(order[0]);
        game.playLegal(move);
        if (wasRacing && game.hasFinished(order[0]))
            feats.margin = pieces - game.position().piecesHome(order[1]);
    }
    return feats;
}

QString Feats::cheer() const {
    if (!isTheirs)
        return tr("Good game!");
    if (hasWon)
        return tr("Congratulations!");
    if (3 * missing <= home)
        return tr("So close!");
    return home > 0 ? tr("Well played!") : tr("Nice try!");
}

} // namespace diamond::ui
