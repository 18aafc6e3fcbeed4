#pragma once

#include "core/rules/rung.h"
#include "core/rules/types.h"

/// The protocol's enums. wireNames() lists each one's stable spellings, in the order of its values.
namespace diamond {

template <typename... Names>
constexpr auto spellings(Names... names) {
    return std::array<std::string_view, sizeof...(Names)>{names...};
}

enum class Phase { Waiting, Playing, Over };
constexpr auto wireNames(Phase /*tag*/) {
    return spellings("waiting", "playing", "over");
}

enum class SeatKind { Empty, Person, Cpu };
constexpr auto wireNames(SeatKind /*tag*/) {
    return spellings("empty", "person", "cpu");
}

enum class Topic { Takeback, Rematch };
constexpr auto wireNames(Topic /*tag*/) {
    return spellings("takeback", "rematch");
}

/// Each guest reads a phrase in their own language.
enum class Phrase { Hello, GoodLuck, NiceMove, Oops, Thanks, OneMoment, GoodGame, OnceMore };
constexpr auto wireNames(Phrase /*tag*/) {
    return spellings("hello", "good-luck", "nice-move", "oops", "thanks", "one-moment", "good-game",
                     "once-more");
}

/// Why a socket is no longer at its table.
enum class Parting { Left, Removed, Replaced };
constexpr auto wireNames(Parting /*tag*/) {
    return spellings("left", "removed", "replaced");
}

/// What a notice tells of.
enum class Happening {
    Timeout,
    Takeback,
    Resigned,
    Departed,
    Returned,
    NewHost,
    StandIn,
    Resumed,
    Skipped,
    Out,
    Nudge,
    Reseated,
    Removed,
    Stopped,
    GameBegun,
    NoSeat,
    Declined,
    Resting
};
constexpr auto wireNames(Happening /*tag*/) {
    return spellings("timeout", "takeback", "resigned", "departed", "returned", "new-host", "stand-in",
                     "resumed", "skipped", "out", "nudge", "reseated", "removed", "stopped", "game-begun",
                     "no-seat", "declined", "resting");
}

constexpr auto wireNames(Level /*tag*/) {
    return LevelNames;
}

constexpr auto wireNames(Illegal /*tag*/) {
    return spellings("game-over", "no-piece", "not-your-piece", "same-hole", "occupied", "other-camp",
                     "leaves-goal", "over-king", "over-run", "out-of-reach", "uneven-gaps", "second-bridge");
}

// One list gives the enum and its codes, so that the two cannot drift apart.
#define DIAMOND_REASONS(X)                                                                                   \
    X(Unknown, "unknown")                                                                                    \
    X(BadMessage, "bad-message")                                                                             \
    X(UnknownType, "unknown-type")                                                                           \
    X(HelloFirst, "hello-first")                                                                             \
    X(AlreadyGreeted, "already-greeted")                                                                     \
    X(UnsupportedProtocol, "unsupported-protocol")                                                           \
    X(BadName, "bad-name")                                                                                   \
    X(NameTooLong, "name-too-long")                                                                          \
    X(BadRules, "bad-rules")                                                                                 \
    X(BadTimer, "bad-timer")                                                                                 \
    X(UnknownCode, "unknown-code")                                                                           \
    X(NotAtTable, "not-at-table")                                                                            \
    X(TableFull, "table-full")                                                                               \
    X(Removed, "removed")                                                                                    \
    X(NotHost, "not-host")                                                                                   \
    X(NotSeated, "not-seated")                                                                               \
    X(NoSuchSeat, "no-such-seat")                                                                            \
    X(NoSuchGuest, "no-such-guest")                                                                          \
    X(SeatTaken, "seat-taken")                                                                               \
    X(SeatsEmpty, "seats-empty")                                                                             \
    X(WrongPhase, "wrong-phase")                                                                             \
    X(NotYourTurn, "not-your-turn")                                                                          \
    X(WrongPly, "wrong-ply")                                                                                 \
    X(StaleMove, "stale-move")                                                                               \
    X(BadMove, "bad-move")                                                                                   \
    X(IllegalMove, "illegal-move")                                                                           \
    X(CannotResign, "cannot-resign")                                                                         \
    X(NotAway, "not-away")                                                                                   \
    X(NothingToTakeBack, "nothing-to-take-back")                                                             \
    X(NothingToRedo, "nothing-to-redo")                                                                      \
    X(NoVote, "no-vote")                                                                                     \
    X(VoteOpen, "vote-open")                                                                                 \
    X(AlreadyDeclined, "already-declined")                                                                   \
    X(ChatEmpty, "chat-empty")                                                                               \
    X(ChatTooLong, "chat-too-long")                                                                          \
    X(PhrasesOnly, "phrases-only")                                                                           \
    X(StorageFailed, "storage-failed")                                                                       \
    X(TooLarge, "too-large")                                                                                 \
    X(TooFast, "too-fast")                                                                                   \
    X(TooManySockets, "too-many-sockets")                                                                    \
    X(TooManyTables, "too-many-tables")                                                                      \
    X(TooManyWrongCodes, "too-many-wrong-codes")                                                             \
    X(RelayFull, "relay-full")                                                                               \
    X(CannotRemove, "cannot-remove")                                                                         \
    X(FriendsOnly, "friends-only")                                                                           \
    X(NotAlone, "not-alone")                                                                                 \
    X(NoStandIn, "no-stand-in")                                                                              \
    X(BadPass, "bad-pass")                                                                                   \
    X(SeatMoved, "seat-moved")                                                                               \
    X(OlderGuest, "older-guest")                                                                             \
    X(LinkOnly, "link-only")                                                                                 \
    X(NoSuchRung, "no-such-rung")                                                                            \
    X(BadHeadStart, "bad-head-start")                                                                        \
    X(NoHints, "no-hints")                                                                                   \
    X(NobodyToFinish, "nobody-to-finish")                                                                    \
    X(InAGame, "in-a-game")                                                                                  \
    X(NotSent, "not-sent")

/// Why a request was refused. A client reads a code that it does not know as Unknown.
enum class Reason {
#define DIAMOND_REASON_VALUE(value, code) value,
    DIAMOND_REASONS(DIAMOND_REASON_VALUE)
};

constexpr auto wireNames(Reason /*tag*/) {
#define DIAMOND_REASON_CODE(value, code) std::string_view(code),
    return std::array{DIAMOND_REASONS(DIAMOND_REASON_CODE)};
}

template <typename Enum>
constexpr std::string_view wireName(Enum value) {
    return wireNames(value)[static_cast<std::size_t>(value)];
}

} // namespace diamond
