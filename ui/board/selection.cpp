#include "ui/board/selection.h"

#include "core/rules/path.h"

namespace diamond::ui {
namespace {

// In pitches. A click square on the next hole is 1 away, and gets a reason rather than a guess.
constexpr qreal NearMiss = 0.8;
constexpr qreal OnPiece = 0.46;

std::optional<Hole> nearestOf(const std::vector<Hole>& holes, const BoardLayout& layout, QPointF point) {
    const auto nearest = std::min_element(holes.begin(), holes.end(), [&](Hole a, Hole b) {
        return layout.distance(a, point) < layout.distance(b, point);
    });
    return nearest != holes.end() && layout.distance(*nearest, point) <= NearMiss ? std::optional(*nearest)
                                                                                  : std::nullopt;
}

} // namespace

Offer offerOf(const Game& game) {
    const auto pieces = game.position().pieces(game.turn());
    Offer offer{{pieces.begin(), pieces.end()}, {}, [game](Move move) { return game.whyIllegal(move); }};
    for (const Move move : game.legalMoves())
        offer.paths.push_back(pathOf(game.position(), move));
    const auto gain = [&](const Path& path) {
        return game.board().distance(game.turn(), path.front()) -
               game.board().distance(game.turn(), path.back());
    };
    std::stable_sort(offer.paths.begin(), offer.paths.end(),
                     [&](const Path& a, const Path& b) { return gain(a) > gain(b); });
    return offer;
}

bool Selection::isOwn(Hole hole) const {
    return std::find(m_offer.pieces.begin(), m_offer.pieces.end(), hole) != m_offer.pieces.end();
}

std::vector<Path> Selection::targets() const {
    std::vector<Path> paths;
    std::copy_if(m_offer.paths.begin(), m_offer.paths.end(), std::back_inserter(paths),
                 [this](const Path& path) { return path.front() == m_picked; });
    return paths;
}

Path Selection::pathTo(Hole target) const {
    for (const Path& path : m_offer.paths)
        if (path.front() == m_picked && path.back() == target)
            return path;
    return {};
}

std::vector<Hole> Selection::movablePieces() const {
    std::vector<Hole> holes;
    for (const Path& path : m_offer.paths)
        if (std::find(holes.begin(), holes.end(), path.front()) == holes.end())
            holes.push_back(path.front());
    return holes;
}

std::vector<Hole> Selection::choices() const {
    if (!m_picked)
        return movablePieces();
    std::vector<Hole> holes;
    for (const Path& path : targets())
        holes.push_back(path.back());
    return holes;
}

std::optional<Hole> Selection::aim(const BoardLayout& layout, QPointF point) const {
    if (const Hole under = layout.nearestHole(point);
        isOwn(under) && layout.distance(under, point) <= OnPiece)
        return under;
    return aimDrop(layout, point);
}

std::optional<Hole> Selection::aimDrop(const BoardLayout& layout, QPointF point) const {
    const Hole under = layout.nearestHole(point);
    const std::optional<Hole> choice = under == m_picked ? std::nullopt : nearestOf(choices(), layout, point);
    return choice ? choice : nearestOf({under}, layout, point);
}

Selection::Verdict Selection::choose(Hole hole) {
    if (hole == m_picked)
        return {Verdict::PickedAgain, hole};
    if (isOwn(hole)) {
        m_picked = hole;
        if (!targets().empty())
            return {Verdict::Picked, hole};
        unpick();
        return {Verdict::Stuck, hole};
    }
    if (m_picked)
        return drop(hole);
    const bool isRivals = m_offer.whyNot({hole, hole}) == Illegal::NotYourPiece;
    return {isRivals ? Verdict::Forbidden : Verdict::PickFirst, hole, Illegal::NotYourPiece};
}

Selection::Verdict Selection::drop(Hole hole) const {
    if (!m_picked || hole == m_picked)
        return {};
    if (!pathTo(hole).empty())
        return {Verdict::Chosen, hole};
    return {Verdict::Forbidden, hole, m_offer.whyNot({*m_picked, hole}).value_or(Illegal::OutOfReach)};
}

} // namespace diamond::ui
