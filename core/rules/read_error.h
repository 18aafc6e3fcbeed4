#pragma once

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/rules/types.h"

#include <optional>
#include <string>
#include <string_view>

namespace diamond {

/// Why some text could not be read. The window words it in the player's language.
struct ReadError {
    enum class Kind {
        UnknownOption,
        RepeatedOption,
        UnknownHole,
        UnknownColour,
        NotAMove,
        IllegalMove,
        HoleUsedTwice,
        NoPieces,
        TooManyPieces,
        TooManyKings,
        AlreadyFinished,
        CannotResign,
        TooLarge,
        NotText,
        NoGame,
        NewerFormat,
        BadTag,
        RepeatedTag,
        TagAfterMoves,
        OpenComment,
        UnmetNeed,
        OpenBracket,
        StrayBracket,
        TooManyVariations,
    };

    Kind kind;
    /// The words at fault.
    std::string text = {};
    /// Set for IllegalMove.
    Illegal why = Illegal::OutOfReach;
    /// Counted from 1; 0 when the text has no lines.
    int line = 0;
    /// Set for UnmetNeed: the condition that the option needs.
    std::string_view needs = {};

    /// Whether a later release may have written the text, and could read it.
    bool isFromNewerRelease() const {
        return kind == Kind::NewerFormat || kind == Kind::UnknownOption || kind == Kind::UnmetNeed;
    }
};

/// One line of English, for the command-line programs.
std::string describe(const ReadError& error);
std::string_view describe(Illegal why);

/// Most results come of reading text.
template <typename T, typename Error = ReadError>
class Result;

} // namespace diamond
