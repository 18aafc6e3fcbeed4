#include "core/rules/read_error.h"

namespace diamond {
namespace {

std::string_view cause(const ReadError& error) {
    using enum ReadError::Kind;
    switch (error.kind) {
    case UnknownOption: return "not an option of the rules";
    case RepeatedOption: return "this option is given twice";
    case UnknownHole: return "no such hole on this board";
    case UnknownColour: return "not a colour in this game";
    case NotAMove: return "not a move; write one like e1-f6";
    case IllegalMove: return describe(error.why);
    case HoleUsedTwice: return "this hole is used twice";
    case NoPieces: return "this player has no piece";
    case TooManyPieces: return "this player has more than a full set";
    case TooManyKings: return "this player has more Kings than the rules allow";
    case AlreadyFinished: return "this player has already finished";
    case CannotResign: return "this player cannot resign here";
    case TooLarge: return "a record is at most 1 MiB";
    case NotText:
        return "not UTF-8 or UTF-16 text; open the file in a text editor, choose Save As, and pick the "
               "encoding UTF-8";
    case NoGame: return "no tags and no moves were found";
    case NewerFormat: return "this format is newer than the program";
    case BadTag: return "not a tag; write one like [Red \"Name\"]";
    case RepeatedTag: return "this tag is given twice";
    case TagAfterMoves: return "a tag after the moves; a record holds one game";
    case OpenComment: return "this comment has no closing }";
    case UnmetNeed: return "this option needs ";
    case OpenBracket: return "this bracket is never closed";
    case StrayBracket: return "this bracket closes nothing";
    case TooManyVariations: return "a record has at most 10,000 brackets, and as many moves in them";
    }
    return {};
}

} // namespace

std::string_view describe(Illegal why) {
    switch (why) {
    case Illegal::GameOver: return "the game is over";
    case Illegal::NoPiece: return "no piece stands there";
    case Illegal::NotYourPiece: return "that piece is another player's";
    case Illegal::SameHole: return "a move cannot end where it began";
    case Illegal::Occupied: return "that hole is taken";
    case Illegal::OtherCamp: return "a move cannot end in another colour's camp";
    case Illegal::LeavesGoal: return "a piece in its goal stays there";
    case Illegal::OverKing: return "no piece hops over a King";
    case Illegal::OverRun: return "only a King hops over several pieces at once";
    case Illegal::OutOfReach: return "no step or chain of hops leads there";
    case Illegal::UnevenGaps: return "a long hop lands as far behind the piece as it began before it";
    case Illegal::SecondBridge: return "a long hop passes over one piece only";
    }
    return {};
}

std::string describe(const ReadError& error) {
    std::string text = error.line > 0 ? "line " + std::to_string(error.line) + ": " : "";
    if (!error.text.empty())
        text += inQuotes(error.text) + ": ";
    return text.append(cause(error)).append(error.needs);
}

} // namespace diamond
