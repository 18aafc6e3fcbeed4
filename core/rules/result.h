#pragma once

#include "core/rules/types.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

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
    };

    Kind kind;
    /// The words at fault.
    std::string text = {};
    /// Set for IllegalMove.
    Illegal why = Illegal::OutOfReach;
    /// Counted from 1; 0 when the text has no lines.
    int line = 0;
};

/// One line of English, for the command-line programs.
std::string describe(const ReadError& error);
std::string_view describe(Illegal why);
/// Quotes a user's words so that they can neither flood nor steer a terminal.
std::string inQuotes(std::string_view text);

/// A value, or the reason that there is none.
template <typename T, typename Error = ReadError>
class Result {
public:
    Result(T value) : m_content(std::move(value)) {}
    Result(Error error) : m_content(std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    T& operator*() { return std::get<0>(m_content); }
    const T& operator*() const { return std::get<0>(m_content); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<T, Error> m_content;
};

} // namespace diamond
