#pragma once

#include "core/rules/lineup.h"

#include <compare>
#include <optional>
#include <span>
#include <string_view>

namespace diamond {

enum class BoardKind : std::uint8_t { Diamond15, Diamond10, Diamond6, Boxed15, Boxed10, Classic };
/// What happens to a player with no legal move.
enum class Stuck : std::uint8_t { Skip, Out };
/// Whether the first finisher ends the game, or the others play on.
enum class Finish : std::uint8_t { First, All };

inline constexpr std::array<BoardKind, 6> AllBoards{BoardKind::Diamond15, BoardKind::Diamond10,
                                                    BoardKind::Diamond6,  BoardKind::Boxed15,
                                                    BoardKind::Boxed10,   BoardKind::Classic};

/// What the players have chosen. A Variant says what it means.
struct Options {
    BoardKind board = BoardKind::Diamond15;
    int players = 2;
    bool king = true;
    Stuck stuck = Stuck::Skip;
    Finish finish = Finish::First;
    bool throne = false;
    bool longHops = false;
    bool teams = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied `< 0` for a pointer.
    friend auto operator<=>(const Options&, const Options&) = default;
};

/// One option, as text, editors and rules pages know it. A *word* is a key with a value: `king=on`. A
/// *condition* is words that all have to hold, each of which may give a choice: `players=4|6 stuck=skip`.
struct OptionSchema {
    std::string_view key;
    /// The default comes first.
    std::vector<std::string_view> values;
    /// Reads and writes the option's member of Options, as an index into `values`.
    struct Field {
        std::size_t (*get)(const Options&);
        void (*set)(Options&, std::size_t);
    } field;
    /// A condition without which only the plain values are valid.
    std::string_view needs = {};
    /// A word that the other values need as well, and that an editor sets along with them.
    std::string_view brings = {};
    /// How many of the values, from the first, need nothing.
    int plainValues = 1;
    /// Conditions with any of which the option makes no difference.
    std::vector<std::string_view> idleWith = {};
    /// The boards on which the second value is the default.
    std::vector<std::string_view> defaultsOtherwiseOn = {};
    /// The boards for which an editor proposes the second value.
    std::vector<std::string_view> suggestedOn = {};
    /// Editors fold it away.
    bool rare = false;
    /// Other programs reject an option that they do not know, so a newer one is left out at its default.
    bool alwaysWritten = false;

    std::string_view valueIn(const Options& options) const { return values[field.get(options)]; }
    /// False, and no change, if the option has no such value.
    bool set(Options& options, std::string_view value) const;
    std::string_view defaultOn(BoardKind board) const;
    /// The suggestion for the board, or else its default.
    std::string_view usualOn(BoardKind board) const;
    bool isSuggested(const Options& options) const;
    bool isPlain(std::string_view value) const;
    /// The condition that keeps the option from having this value; empty if there is none.
    std::string_view unmetNeed(const Options& options, std::string_view value) const;
    /// Whether an editor lets the player choose this value.
    bool offers(const Options& options, std::string_view value) const;
    /// Whether it offers a choice, and that makes a difference.
    bool isOffered(const Options& options) const;
};

class Position;

/// What one hop passes over: a neighbour, a run of pieces, or one piece at any distance.
enum class Hop : std::uint8_t { OverOne, OverRun, Long };

/// The rules of a game: which options there are, and what those chosen mean for the board, a move
/// and a finish. The rest of the code asks it, and does not interpret an option itself.
class Variant {
public:
    /// Every option, in the order of their text.
    static std::span<const OptionSchema> schema();
    /// Null if there is no such option.
    static const OptionSchema* option(std::string_view key);

    explicit Variant(const Options& options) : m_options(options) {}
    const Options& options() const { return m_options; }
    /// Whether a condition such as `king=on` is true of these rules. An empty one is.
    bool holds(std::string_view condition) const;

    // The board.

    struct Star {
        /// Of the central hexagon, in steps.
        int radius;
        int campRows;
    };
    Star star() const;
    Lineup lineup() const { return {m_options.players, m_options.teams, isClassic()}; }
    bool hasKing() const { return m_options.king; }
    /// Whether the far tip of a goal is kept for the King.
    bool hasThrone() const { return m_options.throne; }

    // A move.

    bool hasLongHops() const { return m_options.longHops; }
    Hop hopOf(bool king) const { return king ? Hop::OverRun : hasLongHops() ? Hop::Long : Hop::OverOne; }
    /// Whether a move may not end in another colour's point.
    bool closesOtherCamps() const { return !isClassic(); }
    /// Whether a piece that has reached its goal has to stay there. With a throne, a goal that was
    /// filled in the wrong order could then never be mended.
    bool locksGoal() const { return !isClassic() && !hasThrone(); }

    // Turns and the end.

    bool liftsBlockedPlayers() const { return m_options.stuck == Stuck::Out; }
    /// Whether a seat has to have left its own half. Otherwise one leap into a camp that its owner has just
    /// begun to leave would win.
    bool asksToLeaveOwnHalf() const { return lineup().isCrowd() || hasLongHops(); }
    /// Whether a seat is home, given that its goal is full and holds one of its pieces.
    bool acceptsGoal(const Position& position, Seat seat) const;
    bool endsAtFirstFinish() const { return m_options.finish == Finish::First; }

private:
    bool isClassic() const { return m_options.board == BoardKind::Classic; }

    Options m_options;
};

std::string_view boardName(BoardKind board);
bool hasKingByDefault(BoardKind board);

} // namespace diamond
