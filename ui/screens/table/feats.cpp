#include "ui/screens/table/feats.h"

#include "core/scene/scene.h"

namespace diamond::ui {

Feats Feats::of(const Match& match, const event::Table& table) {
    const event::Scene end = sceneOf(match, match.ply(), false, table.byCpu);
    Feats feats{.isTheirs = !table.yours.empty(),

                .margin = end.margin.value_or(0)};
    for (const std::vector<Seat>& sharing : Places(end.places.rbegin(), end.places.rend()))
        for (const Seat seat : sharing)
            feats.seat = !feats.isTheirs || has(table.yours, seat) ? seat : feats.seat;
    if (const std::optional<ChainView>& chain = end.chains[feats.seat]) {
        feats.hops = static_cast<int>(chain->path.size()) - 1;
        feats.chainPly = chain->ply;
    }
    const Lineup lineup = match.game().lineup();
    feats.hasWon = std::ranges::none_of(end.places.front(),
                                        [&](Seat first) { return lineup.areRivals(first, feats.seat); });
    feats.home = end.seats[feats.seat].home;
    feats.missing = match.board().piecesPerSeat() - feats.home;
    for (int ply = 0; ply < match.ply(); ++ply)
        feats.moves += match.moverAt(ply) == feats.seat && !has(table.byCpu, ply) ? 1 : 0;
    return feats;
}

QString Feats::cheer() const {
    if (!isTheirs)
        return tr("Good game!");
    if (hasWon)
        return tr("Congratulations!");
    if (missing > 0 && 3 * missing <= home)
        return tr("So close!");
    return home > 0 ? tr("Well played!") : tr("Nice try!");
}

} // namespace diamond::ui
