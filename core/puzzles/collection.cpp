#include "core/puzzles/collection.h"

#include "core/base/text.h"
#include "core/cpu/random.h"
#include "core/rules/notation.h"

#include <ostream>

namespace diamond {
namespace {

constexpr std::string_view FormatLine = "format 1";
constexpr std::string_view PackPrefix = "pack ";

/// `id|kind|grade|rules|setup|solution`.
std::optional<Puzzle> readPuzzle(std::string_view line) {
    const std::vector<std::string_view> fields = split(line, "|");
    if (fields.size() != 6)
        return std::nullopt;
    const auto kind = valueNamed<PuzzleKind>(PuzzleKindNames, fields[1]);
    const auto grade = parseNumber<int>(fields[2]);
    const Result<Options> options = parseOptions(fields[3]);
    if (!kind || !grade || !options)
        return std::nullopt;
    const Result<Game> start = parseSetup(*options, fields[4]);
    if (!start)
        return std::nullopt;
    Puzzle puzzle{std::string(fields[0]), *kind, *start, {}, *grade};
    for (const std::string_view word : split(fields[5])) {
        const Result<Move> move = parseMove(start->board(), word);
        if (!move)
            return std::nullopt;
        puzzle.solution.push_back(*move);
    }
    return puzzle;
}

std::string solutionText(const Puzzle& puzzle, std::string_view separator) {
    std::string text;
    for (const Move move : puzzle.solution)
        text.append(text.empty() ? "" : separator).append(moveText(puzzle.start.board(), move));
    return text;
}

/// Only what a puzzle's rules can differ in, so that a new option changes no id.
std::string rulesText(const Puzzle& puzzle) {
    const Options& options = puzzle.start.options();
    return "board=" + std::string(boardName(options.board)) + " players=" + std::to_string(options.players) +
           (options.longHops ? " king=off hop=long" : "");
}

} // namespace

std::string idOf(const Puzzle& puzzle) {
    std::uint64_t hash = 0;
    for (const char letter : std::string(nameOf(puzzle.kind)) + rulesText(puzzle) + setupText(puzzle.start))
        hash = scramble(hash + static_cast<unsigned char>(letter));
    std::string digits;
    for (int shift = 60; shift >= 32; shift -= 4)
        digits += "0123456789abcdef"[(hash >> shift) % 16];
    return digits;
}

const Collection& Collection::shipped() {
    static const Collection collection = read(shippedPuzzleLines()).value();
    return collection;
}

std::optional<Collection> Collection::read(std::span<const std::string_view> lines) {
    if (lines.empty() || lines.front() != FormatLine)
        return std::nullopt;
    Collection collection;
    Pack* pack = nullptr;
    for (const std::string_view line : lines.last(lines.size() - 1)) {
        if (line.starts_with(PackPrefix)) {
            const std::string_view key = line.substr(PackPrefix.size());
            pack = key == DailyKey ? &collection.daily : &collection.packs.emplace_back();
            pack->key = key;
        } else if (std::optional<Puzzle> puzzle = readPuzzle(line); puzzle && pack) {
            pack->puzzles.push_back(std::move(*puzzle));
        } else {
            return std::nullopt;
        }
    }
    return collection;
}

void Collection::write(std::ostream& out) const {
    out << FormatLine << '\n';
    for (const Pack* pack : allPacks()) {
        out << PackPrefix << pack->key << '\n';
        for (const Puzzle& puzzle : pack->puzzles)
            out << puzzle.id << '|' << nameOf(puzzle.kind) << '|' << puzzle.grade << '|' << rulesText(puzzle)
                << '|' << setupText(puzzle.start) << '|' << solutionText(puzzle, " ") << '\n';
    }
}

void Collection::writeJson(std::ostream& out) const {
    // Every value is of our own notation, so nothing needs escaping.
    for (const Pack* pack : allPacks())
        for (const Puzzle& puzzle : pack->puzzles)
            out << R"({"id":")" << puzzle.id << R"(","kind":")" << nameOf(puzzle.kind) << R"(","rules":")"
                << rulesText(puzzle) << R"(","setup":")" << setupText(puzzle.start) << R"(","solution":[")"
                << solutionText(puzzle, R"(",")") << R"("],"pack":")" << pack->key << R"(","grade":)"
                << puzzle.grade << "}\n";
}

std::vector<const Pack*> Collection::allPacks() const {
    std::vector<const Pack*> all;
    all.reserve(packs.size() + 1);
    for (const Pack& pack : packs)
        all.push_back(&pack);
    all.push_back(&daily);
    return all;
}

const Puzzle* Collection::find(std::string_view id) const {
    for (const Pack* pack : allPacks())
        for (const Puzzle& puzzle : pack->puzzles)
            if (puzzle.id == id)
                return &puzzle;
    return nullptr;
}

const Puzzle& Collection::ofDay(std::int64_t julianDay) const {
    return daily.puzzles[static_cast<std::uint64_t>(julianDay) % daily.puzzles.size()];
}

} // namespace diamond
