#include "core/cpu/search/planner.h"

#include "core/cpu/evaluation/evaluator.h"
#include "core/cpu/keys.h"
#include "core/cpu/throne.h"

#include <bit>
#include <cstring>
#include <tuple>
#include <unordered_set>

namespace diamond {
namespace {

constexpr std::size_t FirstBeam = 2;
constexpr std::size_t BeamGrowth = 3;
/// Holds the two layers of a beam and their children to about 25 MiB.
constexpr std::size_t MaxBeam = 5000;
/// Children kept for each place in the next layer, since many are the same position.
constexpr std::size_t ChildrenPerPlace = 4;
/// A beam gives up after this many layers without a better position.
constexpr int PatienceLayers = 8;

class Planner {
public:
    Planner(const Game& game, const Net& net, Retreats retreats, Budget& budget)
        : m_seat(game.turn()), m_standing(game.lineup(), racingSeats(game), m_seat, m_seat), m_budget(budget),
          m_evaluator(net, game.seatCount()),
          m_retreats(retreats), m_root{{}, game.position(), keyOf(game.position()), 0, game.legalMoves()[0]},
          m_plan{m_root.first, {}} {
        View view;
        m_evaluator.look(m_root.position, m_seat, view);
        std::memcpy(m_root.view.data(), &view, sizeof view);
    }

    Plan run() {
        for (std::size_t width = FirstBeam; width <= MaxBeam && sweep(width); width *= BeamGrowth) {
        }
        return m_plan;
    }

private:
    struct Line {
        /// A View's bytes, without the alignment that would keep glibc from reusing a layer's memory.
        std::array<std::byte, sizeof(View)> view;
        Position position;
        Key key;
        Score score;
        Move first;
    };

    struct Child {
        Score score;
        std::uint16_t parent;
        Move move;

        /// Best first, and never equal, so that every library sorts them alike.
        bool operator<(const Child& other) const {
            return std::tie(other.score, parent, move.from, move.to) <
                   std::tie(score, other.parent, other.move.from, other.move.to);
        }
    };

    /// One beam search. False if a wider one is of no use.
    bool sweep(std::size_t width) {
        m_layer.assign(1, m_root);
        m_layer.reserve(width);
        m_next.reserve(width);
        m_seen = {m_root.key};
        bool wasNarrow = false;
        Score best = std::numeric_limits<Score>::min();
        for (int length = 1, idle = 0; idle < PatienceLayers && length < m_plan.length.value_or(length + 1);
             ++length) {
            m_children.clear();
            m_cutoff = std::numeric_limits<Score>::min();
            wasNarrow = wasNarrow || m_layer.size() == width;
            for (std::size_t parent = 0; parent < m_layer.size(); ++parent) {
                // The first node is free, so that there is always a sensible answer.
                if (!m_budget.spend() && length > 1)
                    return false;
                if (const std::optional<Move> last = expand(parent, width)) {
                    m_plan = {length == 1 ? *last : m_layer[parent].first, length};
                    return wasNarrow;
                }
            }
            advance(width, length == 1);
            if (m_layer.empty())
                break;
            idle = m_layer[0].score > best ? 0 : idle + 1;
            best = std::max(best, m_layer[0].score);
            if (!m_plan.length && std::pair(best, -length) > m_bestSeen) {
                m_bestSeen = {best, -length};
                m_plan.first = m_layer[0].first;
            }
        }
        return wasNarrow;
    }

    /// Adds a line's children, unless one of its moves finishes.
    std::optional<Move> expand(std::size_t parent, std::size_t width) {
        Line& line = m_layer[parent];
        MoveList moves;
        (m_retreats == Retreats::Yes ? addMoves : addOnwardMoves)(line.position, m_seat, moves);
        m_evaluator.judge(line.position, m_seat, std::bit_cast<View>(line.view), moves, m_leads.data());
        const Board& board = line.position.board();
        const auto isEmpty = [&](Hole hole) { return line.position.isEmpty(hole); };
        const auto toFill = std::ranges::count_if(board.goal(m_seat).holes, isEmpty);
        const bool mustClearThrone = costOfClearingThrone(line.position, m_seat) > 0;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const Move move = moves[index];
            // With a rival's piece in it, a full goal may still wait for a straggler to leave its own half.
            if (toFill == board.isGoal(m_seat, move.to) - board.isGoal(m_seat, move.from) &&
                after(line.position, move).isHome(m_seat))
                return move;
            Score score = m_standing(m_leads[index]);
            if (mustClearThrone)
                score -= costOfClearingThrone(after(line.position, move), m_seat);
            if (score > m_cutoff)
                m_children.push_back({score, static_cast<std::uint16_t>(parent), move});
        }
        if (m_children.size() > 2 * ChildrenPerPlace * width + Slack)
            keepBestChildren(width);
        return std::nullopt;
    }

    static Position after(Position position, Move move) {
        position.apply(move);
        return position;
    }

    void keepBestChildren(std::size_t width) {
        const std::size_t count = ChildrenPerPlace * width + Slack;
        if (m_children.size() <= count)
            return;
        std::nth_element(m_children.begin(), m_children.begin() + count, m_children.end());
        m_cutoff = m_children[count].score;
        m_children.resize(count);
    }

    /// Makes the next layer of the best children that are new.
    void advance(std::size_t width, bool fromRoot) {
        keepBestChildren(width);
        std::sort(m_children.begin(), m_children.end());
        m_next.clear();
        for (auto child = m_children.begin(); child != m_children.end() && m_next.size() < width; ++child) {
            const Line& parent = m_layer[child->parent];
            const Key key = parent.key ^ keyChange(parent.position, m_seat, child->move);
            if (!m_seen.insert(key).second)
                continue;
            Line& line = m_next.emplace_back(parent);
            auto view = std::bit_cast<View>(line.view);
            m_evaluator.follow(view, m_seat, {m_seat, line.position.holdsKing(child->move.from)}, child->move,
                               view);
            std::memcpy(line.view.data(), &view, sizeof view);
            line.position.apply(child->move);
            line.key = key;
            line.score = child->score;
            line.first = fromRoot ? child->move : parent.first;
        }
        m_layer.swap(m_next);
    }

    /// Lets the narrowest beams get past children that they have seen before.
    static constexpr std::size_t Slack = 8;

    Seat m_seat;
    Scoring m_standing;
    Budget& m_budget;
    Evaluator m_evaluator;
    Retreats m_retreats;
    Line m_root;
    Plan m_plan;
    /// The best score so far, and how soon it was reached.
    std::pair<Score, int> m_bestSeen{std::numeric_limits<Score>::min(), 0};
    std::vector<Line> m_layer;
    std::vector<Line> m_next;
    std::vector<Child> m_children;
    Score m_cutoff = 0;
    std::unordered_set<Key> m_seen;
    std::array<Leads, MoveList::Capacity> m_leads{};
};

} // namespace

Plan planRunHome(const Game& game, const Net& net, Retreats retreats, Budget& budget) {
    return Planner(game, net, retreats, budget).run();
}

} // namespace diamond
