#include "core/training/commands.h"

#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/search/search.h"
#include "core/training/arguments.h"
#include "core/training/players.h"
#include "core/training/train.h"

#include <filesystem>
#include <fstream>
#include <iomanip>

namespace diamond {
namespace {

constexpr int DefaultNodes = 2000;

std::uint64_t seedFrom(Arguments& arguments) {
    return arguments.number("--seed", 0).value_or(1);
}

Effort effortFrom(Arguments& arguments) {
    const std::optional<int> milliseconds = arguments.number("--ms");
    const std::optional<int> nodes = arguments.number("--nodes");
    if (milliseconds)
        return {.time = std::chrono::milliseconds(*milliseconds), .nodes = nodes};
    return {.nodes = nodes.value_or(DefaultNodes)};
}

void trainInto(const std::filesystem::path& path, const Recipe& recipe, std::ostream& log) {
    const auto check = [&](const std::ostream& file) {
        if (!file)
            throw UsageError("cannot write " + inQuotes(path.string()));
    };
    // Finds a bad path before the long wait, and leaves the old weights alone until there are new.
    check(std::ofstream(path, std::ios::app));
    const auto began = std::chrono::steady_clock::now();
    const Net net = train(recipe, [&](const TrainingReport& report) {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
        const double left = spent.count() * (recipe.games - report.gamesDone) / report.gamesDone;
        log << '\r' << path.filename().string() << ": " << report.gamesDone << " of " << recipe.games
            << " games, " << std::fixed << std::setprecision(1) << report.movesPerSeat
            << " moves a seat, error " << std::setprecision(3) << report.error << ", " << std::setprecision(0)
            << left << " s left   " << std::flush;
    });
    log << '\n';
    check(std::ofstream(path, std::ios::binary) << net.toBytes() << std::flush);
}

void trainCommand(Arguments& arguments, std::ostream& log) {
    const std::filesystem::path path = arguments.word("FILE");
    const Options options = arguments.rules();
    Recipe recipe = *std::ranges::find_if(builtinRecipes(), [&](const Recipe& builtin) {
        return builtin.shape.board == options.board && builtin.shape.players == options.players;
    });
    recipe.shape.width = arguments.number("--width").value_or(recipe.shape.width);
    recipe.shape.phases = arguments.number("--phases").value_or(recipe.shape.phases);
    recipe.games = arguments.number("--games").value_or(recipe.games);
    recipe.seed = seedFrom(arguments);
    arguments.finish();
    if (!recipe.shape.isValid())
        throw UsageError("--width takes a multiple of " + std::to_string(Lanes) + " up to " +
                         std::to_string(MaxWidth) + ", and --phases at most " + std::to_string(MaxPhases));
    trainInto(path, recipe, log);
}

void remakeCommand(Arguments& arguments, std::ostream& log) {
    const std::filesystem::path folder = arguments.word("FOLDER");
    arguments.finish();
    for (const Recipe& recipe : builtinRecipes())
        trainInto(folder / weightsFileName(recipe.shape.options()), recipe, log);
}

void matchCommand(Arguments& arguments, std::ostream& out) {
    constexpr int DefaultGames = 120;
    const std::array names{arguments.word("a player"), arguments.word("the second player")};
    const Options options = arguments.rules();
    const Effort effort = effortFrom(arguments);
    const int games = arguments.number("--games").value_or(DefaultGames);
    const std::uint64_t seed = seedFrom(arguments);
    arguments.finish();
    const auto entrant = [&](std::string_view name) {
        const Result<Player, std::string> player = playerNamed(name, options);
        if (!player)
            throw UsageError(player.error());
        return Entrant{*player, effort};
    };
    const Tally tally = playMatch(options, entrant(names[0]), entrant(names[1]), games, seed);
    const auto [low, high] = tally.interval();
    out << std::fixed << std::setprecision(1) << names[0] << " won " << 100 * tally.share() << "% ("
        << 100 * low << " to " << 100 * high << ") of " << games << " games against " << names[1] << "; "
        << tally.unfinished << " unfinished; " << static_cast<double>(tally.rounds) / games
        << " moves a game\n";
}

int soakCommand(Arguments& arguments, std::ostream& out) {
    constexpr int DefaultGames = 1000;
    const Effort effort = effortFrom(arguments);
    const int games = arguments.number("--games").value_or(DefaultGames);
    const std::uint64_t seed = seedFrom(arguments);
    arguments.finish();
    const Tally tally = playMixedGames(games, effort, seed);
    out << games << " games, " << tally.unfinished << " unfinished; at most " << tally.longestLull
        << " moves in a row without progress by one seat\n";
    return tally.unfinished > 0;
}

/// Any change to the nets, the moves or the search shows in this count; a mere speed-up does not.
void fixedSearchCommand(const Arguments& arguments, std::ostream& out) {
    constexpr int Depth = 2 * OneMove;
    constexpr int Moves = 16;
    arguments.finish();
    Budget budget({.nodes = std::numeric_limits<int>::max()});
    for (const Recipe& recipe : builtinRecipes()) {
        Game game(recipe.shape.options());
        for (int move = 0; move < Moves; ++move)
            game.playLegal(Search(game, netFor(game), budget).run(0, Depth).move);
    }
    out << budget.nodes() << " nodes, with " << availableKernels().back().name << " kernels\n";
}

} // namespace

int runTrainer(std::span<const std::string_view> words, std::ostream& out, std::ostream& log) try {
    Arguments arguments(words);
    const std::string_view command = arguments.word("a command");
    if (command == "soak")
        return soakCommand(arguments, out);
    if (command == "train")
        trainCommand(arguments, log);
    else if (command == "remake")
        remakeCommand(arguments, log);
    else if (command == "match")
        matchCommand(arguments, out);
    else if (command == "fixed-search")
        fixedSearchCommand(arguments, out);
    else
        throw UsageError("unknown command " + inQuotes(command) + "; see --help");
    return 0;
} catch (const UsageError& error) {
    log << "diamond-trainer: " << error.what() << '\n';
    return 2;
}

} // namespace diamond
