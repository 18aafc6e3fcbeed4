#include "core/training/commands.h"

#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/search/fixed_search.h"
#include "core/puzzles/mining/miner.h"
#include "core/rules/options.h"
#include "core/training/climb.h"
#include "core/training/players.h"
#include "core/training/review_trial.h"
#include "core/training/run.h"

#include <cxxopts.hpp>

#include <iomanip>
#include <ostream>

namespace diamond {
namespace {

constexpr int DefaultNodes = 2000;

using Words = std::span<const std::string_view>;
using Parsed = cxxopts::ParseResult;

/// Reads what follows a command: its plain words, all of which it needs, and its `--name value` pairs.
Parsed argumentsOf(Words words, const std::vector<std::string>& plain,
                   const std::vector<std::string>& named) {
    cxxopts::Options parser("diamond-trainer");
    for (const auto* names : {&plain, &named})
        for (const std::string& name : *names)
            parser.add_option("", {name, "", cxxopts::value<std::string>()});
    parser.parse_positional(plain);
    const std::vector<std::string> owned(words.begin(), words.end());
    std::vector<const char*> argv(owned.size());
    std::ranges::transform(owned, argv.begin(), [](const std::string& word) { return word.c_str(); });
    Parsed arguments = parser.parse(static_cast<int>(argv.size()), argv.data());
    if (!arguments.unmatched().empty())
        throw UsageError("unknown argument " + inQuotes(arguments.unmatched().front()) + "; see --help");
    for (const std::string& name : plain)
        if (arguments.count(name) == 0)
            throw UsageError(name + " is missing; see --help");
    for (const std::string& name : named)
        if (arguments.count(name) > 1)
            throw UsageError("--" + name + " is given twice");
    return arguments;
}

std::string textFrom(const Parsed& arguments, const std::string& name) {
    return arguments.count(name) > 0 ? arguments[name].as<std::string>() : "";
}

std::optional<int> numberFrom(const Parsed& arguments, const std::string& name, int least = 1) {
    const std::optional<int> value = parseNumber<int>(textFrom(arguments, name));
    if (arguments.count(name) > 0 && (!value || *value < least))
        throw UsageError("--" + name + " takes a whole number, " + std::to_string(least) + " or more");
    return value;
}

Options rulesFrom(const Parsed& arguments) {
    const Result<Options> options = parseOptions(textFrom(arguments, "rules"));
    if (!options)
        throw UsageError(describe(options.error()));
    return *options;
}

std::uint64_t seedFrom(const Parsed& arguments) {
    return numberFrom(arguments, "seed", 0).value_or(1);
}

Effort effortFrom(const Parsed& arguments) {
    const std::optional<int> milliseconds = numberFrom(arguments, "ms");
    const std::optional<int> nodes = numberFrom(arguments, "nodes");
    if (milliseconds)
        return {.time = std::chrono::milliseconds(*milliseconds), .nodes = nodes};
    return {.nodes = nodes.value_or(DefaultNodes)};
}

/// The net to go on from, instead of the recipe's first games.
Net startFrom(const std::filesystem::path& path, const NetShape& shape) {
    std::optional<Net> net = readNet(path);
    if (!net)
        throw UsageError("cannot read a net from " + inQuotes(path.string()));
    if (NetShape widened = net->shape();
        std::exchange(widened.width, shape.width) > shape.width || widened != shape)
        throw UsageError(inQuotes(path.string()) +
                         " has other rules, other phases or more units than the net to train");
    return std::move(*net);
}

void trainCommand(Words words, std::ostream& log) {
    const Parsed arguments =
        argumentsOf(words, {"FILE"}, {"rules", "games", "seed", "width", "phases", "from", "legs"});
    const Options options = rulesFrom(arguments);
    Run run{textFrom(arguments, "FILE"), *std::ranges::find_if(builtinRecipes(), [&](const Recipe& builtin) {
                return builtin.shape.serves(options) && builtin.longHops == options.longHops;
            })};
    Recipe& recipe = run.recipe;
    recipe.shape.width = numberFrom(arguments, "width").value_or(recipe.shape.width);
    recipe.shape.phases = numberFrom(arguments, "phases").value_or(recipe.shape.phases);
    recipe.games = numberFrom(arguments, "games").value_or(recipe.games);
    recipe.legs = numberFrom(arguments, "legs").value_or(arguments.count("games") > 0 ? 0 : recipe.legs);
    recipe.seed = seedFrom(arguments);
    if (!recipe.shape.isValid())
        throw UsageError("--width takes a multiple of " + std::to_string(Lanes) + " up to " +
                         std::to_string(MaxWidth) + ", and --phases at most " + std::to_string(MaxPhases));
    if (arguments.count("from") > 0 && arguments.count("games") > 0)
        throw UsageError("--from takes the place of --games; give --legs");
    if (arguments.count("from") > 0)
        run.start = startFrom(textFrom(arguments, "from"), recipe.shape);
    carryOut({&run, 1}, log);
}

void remakeCommand(Words words, std::ostream& log) {
    const Parsed arguments = argumentsOf(words, {"FOLDER"}, {"from"});
    std::vector<Run> runs;
    for (const Recipe& recipe : builtinRecipes()) {
        const std::filesystem::path name = weightsFileName(recipe.options());
        runs.push_back({textFrom(arguments, "FOLDER") / name, recipe});
        // A net without legs is made from nothing.
        if (arguments.count("from") > 0 && recipe.legs > 0)
            runs.back().start = startFrom(textFrom(arguments, "from") / name, recipe.shape);
    }
    carryOut(runs, log);
}

/// The commands that go up the ladder.
void climbCommand(Words words, std::ostream& out, void (*print)(const Climb&, std::ostream&), Rung last) {
    const Parsed arguments = argumentsOf(words, {}, {"rules", "games", "seed", "first", "last"});
    const auto rung = [&](const std::string& name, Rung otherwise) {
        const std::optional<Rung> named = rungNamed(textFrom(arguments, name));
        if (arguments.count(name) > 0 && !named)
            throw UsageError("--" + name + " takes a rung from 1 to " + std::to_string(RungCount));
        return named.value_or(otherwise);
    };
    const Rung first = rung("first", AllRungs.front());
    const Climb climb{rulesFrom(arguments), first, rung("last", std::max(first, last)),
                      numberFrom(arguments, "games"), seedFrom(arguments)};
    if (climb.first > climb.last)
        throw UsageError("--first is above --last");
    print(climb, out);
}

void matchCommand(Words words, std::ostream& out) {
    constexpr int DefaultGames = 120;
    const Parsed arguments =
        argumentsOf(words, {"PLAYER", "RIVAL"}, {"rules", "games", "seed", "nodes", "ms", "rival-nodes"});
    const std::array names{textFrom(arguments, "PLAYER"), textFrom(arguments, "RIVAL")};
    const Options options = rulesFrom(arguments);
    const Effort effort = effortFrom(arguments);
    const int games = numberFrom(arguments, "games").value_or(DefaultGames);
    const std::uint64_t seed = seedFrom(arguments);
    const auto entrant = [&](std::string_view name) {
        const Result<Mover, std::string> player = playerNamed(name, options);
        if (!player)
            throw UsageError(player.error());
        return Entrant{*player, effort};
    };
    const Entrant challenger = entrant(names[0]);
    Entrant rival = entrant(names[1]);
    if (const std::optional<int> nodes = numberFrom(arguments, "rival-nodes"))
        rival.effort = {.nodes = nodes};
    const Tally tally = playMatch(options, challenger, rival, games, seed);
    const auto [low, high] = tally.interval();
    out << std::fixed << std::setprecision(1) << names[0] << " won " << 100 * tally.share() << "% ("
        << 100 * low << " to " << 100 * high << ") of " << games << " games against " << names[1] << "; "
        << tally.unfinished << " unfinished; " << static_cast<double>(tally.rounds) / games
        << " moves a game\n";
}

int soakCommand(Words words, std::ostream& out) {
    constexpr int DefaultGames = 1000;
    const Parsed arguments = argumentsOf(words, {}, {"games", "seed", "nodes", "ms"});
    const Effort effort = effortFrom(arguments);
    const int games = numberFrom(arguments, "games").value_or(DefaultGames);
    const std::uint64_t seed = seedFrom(arguments);
    const Tally tally = playMixedGames(games, effort, seed);
    out << games << " games, " << tally.unfinished << " unfinished; at most " << tally.longestLull
        << " moves in a row without progress by one seat\n";
    return tally.unfinished > 0;
}

void puzzlesCommand(Words words, std::ostream& out, std::ostream& log) {
    const Parsed arguments = argumentsOf(words, {}, {"games", "pack", "seed"});
    MiningOrder order{.seed = seedFrom(arguments), .onlyPack = textFrom(arguments, "pack")};
    order.mostGames = numberFrom(arguments, "games").value_or(order.mostGames);
    minePuzzles(order, log).write(out);
}

/// The commands that measure the review. Each has a usual rung and number of games.
void reviewCommand(Words words, std::ostream& out, void (*print)(const ReviewTrial&, std::ostream&),
                   const std::string& usualRung, int usualGames) {
    const Parsed arguments = argumentsOf(words, {}, {"rules", "games", "seed", "rung"});
    const std::optional<Rung> rung =
        rungNamed(arguments.count("rung") > 0 ? textFrom(arguments, "rung") : usualRung);
    if (!rung)
        throw UsageError("--rung takes a rung from 1 to " + std::to_string(RungCount));
    print({rulesFrom(arguments), *rung, numberFrom(arguments, "games").value_or(usualGames),
           seedFrom(arguments)},
          out);
}

void fixedSearchCommand(Words words, std::ostream& out) {
    argumentsOf(words, {}, {});
    out << fixedSearch();
}

} // namespace

int runTrainer(std::span<const std::string_view> words, std::ostream& out, std::ostream& log) try {
    if (words.empty())
        throw UsageError("a command is missing; see --help");
    const std::string_view command = words.front();
    if (command == "soak")
        return soakCommand(words, out);
    if (command == "train")
        trainCommand(words, log);
    else if (command == "remake")
        remakeCommand(words, log);
    else if (command == "match")
        matchCommand(words, out);
    else if (command == "ladder")
        climbCommand(words, out, printLadder, AllRungs.back());
    else if (command == "head-start")
        climbCommand(words, out, printHeadStarts, rungOf(Level::Normal));
    else if (command == "puzzles")
        puzzlesCommand(words, out, log);
    else if (command == "blunders")
        reviewCommand(words, out, printBlunderRanks, "13", 100);
    else if (command == "mistakes")
        reviewCommand(words, out, printMistakeRate, "hard", 3);
    else if (command == "fixed-search")
        fixedSearchCommand(words, out);
    else
        throw UsageError("unknown command " + inQuotes(command) + "; see --help");
    return 0;
} catch (const UsageError& error) {
    log << "diamond-trainer: " << error.what() << '\n';
    return 2;
} catch (const cxxopts::exceptions::exception& error) {
    const std::string_view why = error.what();
    log << "diamond-trainer: " << why.substr(0, why.find('\n')) << "; see --help\n";
    return 2;
}

} // namespace diamond
