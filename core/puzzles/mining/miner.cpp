#include "core/puzzles/mining/miner.h"

#include "core/cpu/player.h"
#include "core/cpu/random.h"
#include "core/puzzles/mining/finders.h"
#include "core/puzzles/mining/likeness.h"

#include <algorithm>
#include <numeric>
#include <ostream>

namespace diamond {
namespace {

struct Between {
    int least;
    int most;

    bool holds(int number) const { return number >= least && number <= most; }
};

/// What belongs in a pack.
struct PackRule {
    std::string_view key;
    PuzzleKind kind;
    Between moves;
    std::vector<BoardKind> boards;
    Between hops;
    /// The hardest kind of hop that a leap has.
    enum class Turn : std::uint8_t { Any, None, Sideways, Backwards } turn = Turn::Any;
    /// Its puzzles are under the rule of long hops, and need one.
    bool longHops = false;

    bool admits(const Puzzle& puzzle) const {
        const Demands demands(puzzle);
        const Turn hardest = demands.backwards > 0  ? Turn::Backwards
                             : demands.sideways > 0 ? Turn::Sideways
                                                    : Turn::None;
        return puzzle.kind == kind && moves.holds(puzzle.length()) &&
               std::ranges::count(boards, puzzle.start.options().board) > 0 && hops.holds(demands.hops) &&
               (turn == Turn::Any || turn == hardest) && longHops == (demands.longHops > 0);
    }
};

std::vector<PackRule> packRules() {
    using Kind = PuzzleKind;
    using Turn = PackRule::Turn;
    constexpr BoardKind Quick = BoardKind::Diamond6;
    constexpr BoardKind Shorter = BoardKind::Diamond10;
    constexpr BoardKind Full = BoardKind::Diamond15;
    return {
        {"first-hops", Kind::Leap, {1, 1}, {Quick, Shorter}, {1, 2}, Turn::None},
        {"last-piece", Kind::Home, {1, 2}, {Quick, Shorter, Full}, {1, 1}},
        {"long-hops", Kind::Leap, {1, 1}, {Quick, Shorter}, {3, 4}, Turn::None},
        {"flying-king", Kind::King, {1, 1}, {Quick, Shorter}, {2, 3}},
        {"home-in-2", Kind::Home, {2, 2}, {Quick, Shorter, Full}, {2, 8}},
        {"zigzags", Kind::Leap, {1, 1}, {Shorter, Full}, {4, 8}, Turn::Sideways},
        {"bridges", Kind::Bridge, {2, 2}, {Quick, Shorter}, {4, 5}},
        {"home-in-3", Kind::Home, {3, 3}, {Quick, Shorter, Full}, {3, 12}},
        {"detours", Kind::Leap, {1, 1}, {Shorter, Full, BoardKind::Classic}, {6, 14}, Turn::Backwards},
        {"royal-roads", Kind::King, {1, 1}, {Full}, {6, 9}},
        {"home-in-4", Kind::Home, {4, 4}, {Quick, Shorter, Full}, {5, 16}},
        {"great-bridges", Kind::Bridge, {2, 2}, {Full}, {8, 12}},
        {"far-leaps", Kind::Leap, {1, 1}, {Quick, Shorter, Full}, {1, 5}, Turn::Any, true},
    };
}

class Miner {
public:
    explicit Miner(const MiningOrder& order) : m_order(order), m_random(order.seed) {
        if (!order.onlyPack.empty()) {
            std::erase_if(m_rules, [&](const PackRule& rule) { return rule.key != order.onlyPack; });
            m_order.daily = 0;
            m_taken = Collection::shipped().allPacks();
        }
        for (const PackRule& rule : m_rules)
            m_found.packs.push_back({std::string(rule.key), {}});
        m_found.daily.key = Collection::DailyKey;
    }

    bool isDone() const {
        return std::ssize(m_found.daily.puzzles) == m_order.daily &&
               std::ranges::all_of(m_found.packs, [&](const Pack& pack) { return isFull(pack); });
    }

    bool hasPacks() const { return !m_rules.empty(); }

    /// Takes at most one puzzle from a game, since its positions are alike.
    void mineGame() {
        // The emptiest pack chooses first, so that common puzzles do not crowd out the rare ones.
        std::vector<std::size_t> turns(m_rules.size());
        std::iota(turns.begin(), turns.end(), 0);
        std::ranges::stable_sort(turns, {},
                                 [&](std::size_t index) { return m_found.packs[index].puzzles.size(); });
        const bool longHops = m_rules[turns.front()].longHops && !isFull(m_found.packs[turns.front()]);
        std::vector<Puzzle> candidates = playGame(longHops);
        for (std::size_t left = candidates.size(); left > 1; --left)
            std::swap(candidates[left - 1], candidates[m_random.below(left)]);
        for (const std::size_t index : turns)
            for (const Puzzle& puzzle : candidates)
                if (!isFull(m_found.packs[index]) && m_rules[index].longHops == longHops &&
                    m_rules[index].admits(puzzle) && add(puzzle, m_found.packs[index]))
                    return;
        for (const Puzzle& puzzle : candidates)
            if (!longHops && suitsNextDay(puzzle) && add(puzzle, m_found.daily))
                return;
    }

    Collection graded() const {
        Collection collection = m_found;
        for (Pack& pack : collection.packs)
            std::ranges::stable_sort(pack.puzzles, {}, &Puzzle::grade);
        return collection;
    }

private:
    bool isFull(const Pack& pack) const { return std::ssize(pack.puzzles) == m_order.perPack; }

    /// Each day of the week has its kind, and all are of middling difficulty.
    bool suitsNextDay(const Puzzle& puzzle) const {
        constexpr std::array Kinds{PuzzleKind::Leap, PuzzleKind::King, PuzzleKind::Bridge, PuzzleKind::Leap,
                                   PuzzleKind::King, PuzzleKind::Home, PuzzleKind::Bridge};
        constexpr Between Grades{14, 32};
        const auto day = std::ssize(m_found.daily.puzzles);
        return day < m_order.daily && puzzle.kind == Kinds[day % std::ssize(Kinds)] &&
               Demands(puzzle).hops >= 2 && Grades.holds(puzzle.grade);
    }

    bool add(const Puzzle& puzzle, Pack& to) {
        for (const std::vector<const Pack*>& packs : {m_taken, m_found.allPacks()})
            for (const Pack* pack : packs)
                for (const Puzzle& known : pack->puzzles)
                    if (known.id == puzzle.id || areNearCopies(known, puzzle))
                        return false;
        to.puzzles.push_back(puzzle);
        return true;
    }

    std::vector<Puzzle> playGame(bool longHops) {
        constexpr std::array Boards{BoardKind::Diamond6,  BoardKind::Diamond6,  BoardKind::Diamond10,
                                    BoardKind::Diamond10, BoardKind::Diamond15, BoardKind::Diamond15,
                                    BoardKind::Classic};
        // These rungs build ladders and cost next to nothing. Red is the better, so that it mostly gets home.
        constexpr Rung Red(8);
        constexpr Rung Rivals(6);
        const BoardKind board = Boards[m_random.below(Boards.size())];
        Game game({.board = board,
                   .players = m_random.below(3) == 0 ? 3 : 2,
                   .king = !longHops && hasKingByDefault(board),
                   .longHops = longHops});
        std::vector<Puzzle> candidates;
        while (!game.isOver()) {
            if (game.turn() == 0)
                std::ranges::move(puzzlesIn(Game(game.options(), game.position(), 0)),
                                  std::back_inserter(candidates));
            game.playLegal(chooseMove(game, game.turn() == 0 ? Red : Rivals, m_random.next()));
        }
        return candidates;
    }

    MiningOrder m_order;
    Random m_random;
    std::vector<PackRule> m_rules = packRules();
    std::vector<const Pack*> m_taken;
    Collection m_found;
};

} // namespace

Collection minePuzzles(const MiningOrder& order, std::ostream& log) {
    Miner miner(order);
    if (!miner.hasPacks())
        log << "there is no pack " << order.onlyPack << '\n';
    int games = 0;
    for (; games < order.mostGames && !miner.isDone(); ++games)
        miner.mineGame();
    log << games << " games" << (miner.isDone() ? "" : ", and not every pack is full") << '\n';
    return miner.graded();
}

} // namespace diamond
