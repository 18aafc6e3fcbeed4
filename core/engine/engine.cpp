#include "core/engine/engine.h"

#include "core/cpu/analysis.h"
#include "core/cpu/review.h"
#include "core/rules/notation.h"

#include <cmath>
#include <istream>
#include <limits>
#include <ostream>
#include <random>

namespace diamond {
namespace {

constexpr std::streamsize MaxLineBytes = 1 << 20;
constexpr int MaxPerftDepth = 12;
constexpr int MaxLines = 5;

/// With so many figures after the point, in any locale.
std::string decimal(double number, int figures) {
    const long scaled = std::lround(number * std::pow(10, figures));
    std::string text = std::to_string(std::abs(scaled));
    text.insert(0, std::max<std::ptrdiff_t>(0, figures + 1 - std::ssize(text)), '0');
    text.insert(text.size() - figures, 1, '.');
    return scaled < 0 ? '-' + text : text;
}

std::string joined(std::span<const std::string_view> words) {
    std::string text;
    for (const std::string_view word : words)
        text.append(word).append(" ");
    return text;
}

template <typename Number>
std::optional<Number> onlyNumber(std::span<const std::string_view> words) {
    return words.size() == 1 ? parseNumber<Number>(words[0]) : std::nullopt;
}

} // namespace

void Engine::run(std::istream& in, std::ostream& out) {
    Engine engine(std::random_device{}());
    std::string line(MaxLineBytes + 1, '\0');
    while (in.getline(line.data(), MaxLineBytes + 1) || in.gcount() > 0) {
        if (in.fail()) {
            in.clear();
            in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
            out << "error a line is at most 1 MiB\n";
        } else if (const auto lines =
                       engine.answer({line.data(), static_cast<std::size_t>(in.gcount() - !in.eof())})) {
            out << *lines;
        } else {
            return;
        }
        out.flush();
    }
}

std::optional<std::string> Engine::answer(std::string_view line) {
    // Windows' editors and pipes put a byte-order mark before the first command.
    constexpr std::string_view Mark = "\xEF\xBB\xBF";
    line.remove_prefix(line.starts_with(Mark) ? Mark.size() : 0);
    const auto words = split(line);
    if (words.size() == 1 && words[0] == "quit")
        return std::nullopt;
    m_out.clear();
    const Complaint complaint = words.empty() ? Complaint() : execute(words[0], Words(words).subspan(1));
    return complaint ? "error " + *complaint + '\n' : m_out;
}

Engine::Complaint Engine::execute(std::string_view command, Words arguments) {
    if (command == "rules")
        return setRules(arguments);
    if (command == "position")
        return setPosition(arguments);
    if (command == "level")
        return setLevel(arguments);
    if (command == "seed")
        return setSeed(arguments);
    if (command == "lines")
        return setLines(arguments);
    if (command == "perft")
        return countSequences(arguments);
    if (command == "go")
        return go(arguments);

    constexpr std::array<std::string_view, 5> Plain{"moves", "status", "show", "ready", "quit"};
    if (!valueNamed<int>(Plain, command))
        return "unknown command " + inQuotes(command);
    if (!arguments.empty())
        return std::string(command) + " takes no arguments";
    if (command == "moves")
        listMoves();
    else if (command == "status")
        m_out = "status " + statusText(m_match) + '\n';
    else if (command == "show")
        m_out = diagram(m_match.game().position());
    else
        m_out = "ready\n";
    return std::nullopt;
}

Engine::Complaint Engine::setRules(Words arguments) {
    const Result<Options> options = parseOptions(joined(arguments));
    if (!options)
        return describe(options.error());
    m_match = Match(Game(*options));
    return std::nullopt;
}

Engine::Complaint Engine::setPosition(Words arguments) {
    const Words place =
        arguments.first(std::find(arguments.begin(), arguments.end(), "moves") - arguments.begin());
    const bool fromStart = place.size() == 1 && place[0] == "start";
    if (!fromStart && (place.empty() || place[0] != "setup"))
        return "position takes start or setup, then moves";
    const Result<Game> start =
        fromStart ? Game(m_match.options()) : parseSetup(m_match.options(), joined(place.subspan(1)));
    if (!start)
        return describe(start.error());
    Match match(*start);
    for (std::size_t at = place.size() + 1; at < arguments.size(); ++at)
        if (const auto error = playText(match, arguments[at]))
            return describe(*error);
    m_match = std::move(match);
    return std::nullopt;
}

Engine::Complaint Engine::setLevel(Words arguments) {
    const std::string_view word = arguments.size() == 1 ? arguments[0] : "";
    if (const std::optional<Level> level = levelNamed(word))
        m_player = *level;
    else if (const std::optional<Rung> rung = rungNamed(word))
        m_player = *rung;
    else
        return "level takes easy, normal, hard or a rung from 1 to " + std::to_string(RungCount);
    return std::nullopt;
}

Engine::Complaint Engine::setSeed(Words arguments) {
    const auto seed = onlyNumber<std::uint64_t>(arguments);
    if (!seed)
        return "seed takes a whole number, 0 or more";
    m_seed = *seed;
    return std::nullopt;
}

Engine::Complaint Engine::setLines(Words arguments) {
    const auto count = onlyNumber<int>(arguments);
    if (!count || *count < 0 || *count > MaxLines)
        return "lines takes a number from 0 to " + std::to_string(MaxLines);
    m_lines = *count;
    return std::nullopt;
}

Engine::Complaint Engine::countSequences(Words arguments) {
    const auto depth = onlyNumber<int>(arguments);
    if (!depth || *depth < 0 || *depth > MaxPerftDepth)
        return "perft takes a depth from 0 to " + std::to_string(MaxPerftDepth);
    m_out = "perft " + std::to_string(*depth) + ' ' + std::to_string(perft(m_match.game(), *depth)) + '\n';
    return std::nullopt;
}

Engine::Complaint Engine::go(Words arguments) {
    Effort effort;
    if (!arguments.empty()) {
        const auto milliseconds = onlyNumber<std::uint32_t>(arguments.subspan(1));
        const auto nodes = onlyNumber<std::uint64_t>(arguments.subspan(1));
        if (arguments[0] == "ms" && milliseconds)
            effort.time = std::chrono::milliseconds(*milliseconds);
        else if (arguments[0] == "nodes" && nodes)
            effort.nodes = nodes;
        else
            return "go takes nothing, ms N or nodes N";
    }
    if (m_match.isOver())
        return std::string(describe(Illegal::GameOver));
    const auto choose = [this](const Effort& allowed) {
        return std::visit([&](auto player) { return chooseMove(m_match.game(), player, m_seed, allowed); },
                          m_player);
    };
    Move move{};
    if (m_lines == 0) {
        move = choose(effort);
    } else if (m_player == decltype(m_player)(Level::Hard)) {
        move = listLines(effort);
    } else {
        // The lines are Hard's and the move is the player's own, so the two share the time.
        if (effort.time)
            *effort.time /= 2;
        listLines(effort);
        move = choose(effort);
    }
    m_out += "bestmove " + moveText(m_match.board(), move) + '\n';
    return std::nullopt;
}

Move Engine::listLines(Effort effort) {
    if (!effort.time && !effort.nodes)
        effort.nodes = studyNodes(m_match.options().players);
    const std::vector<AnalysisLine> lines = analyse(m_match.game(), m_lines, effort).lines;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        m_out +=
            "info line " + std::to_string(index + 1) + " lead " + decimal(lines[index].lead, 1) + " moves";
        for (const Move move : lines[index].moves)
            m_out += ' ' + moveText(m_match.board(), move);
        m_out += '\n';
    }
    return lines.front().moves.front();
}

void Engine::listMoves() {
    m_out = "moves";
    for (const Move move : m_match.game().legalMoves())
        m_out += ' ' + moveText(m_match.board(), move);
    m_out += '\n';
}

std::string reviewLines(const Match& match) {
    const Review found = review(match).value_or(Review());
    std::string text;
    for (int ply = 0; ply < match.ply(); ++ply) {
        text +=
            R"({"ply":)" + std::to_string(ply) + R"(,"move":")" + moveText(match.board(), match.moves()[ply]);
        text += R"(","cost":)" + decimal(found.verdicts[ply].cost, 2) + R"(,"best":")" +
                moveText(match.board(), found.verdicts[ply].best) + "\"}\n";
    }
    return text;
}

} // namespace diamond
