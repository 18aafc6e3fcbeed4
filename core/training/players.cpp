#include "core/training/players.h"

#include "core/cpu/casual.h"
#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/hard.h"
#include "core/cpu/player.h"
#include "core/cpu/stall.h"
#include "core/training/run.h"
#include "core/training/textbook.h"

#include <memory>

namespace diamond {
namespace {

std::optional<Net> netNamed(std::string_view name, const Options& options) {
    if (name.empty())
        return learnedNet(options);
    if (name == "geometry")
        return geometricNet(options);
    return readNet(name);
}

/// Takes its partner for one more rival.
Mover selfishPlayer(const Mover& player) {
    return [player](const Game& game, std::uint64_t seed, const Effort& effort) {
        Options alone = game.options();
        alone.teams = false;
        // Nobody can go on by themselves from a goal that only a team still has to hold or to clear.
        if (isStalling(game) || game.position().under(alone).isHome(game.turn()))
            return player(game, seed, effort);
        return player(Game(alone, game.position().under(alone), game.turn()), seed, effort);
    };
}

} // namespace

Mover levelPlayer(Level level) {
    return [level](const Game& game, std::uint64_t seed, const Effort& effort) {
        return chooseMove(game, level, seed, effort);
    };
}

Mover rungPlayer(Rung rung) {
    return
        [rung](const Game& game, std::uint64_t seed, const Effort&) { return chooseMove(game, rung, seed); };
}

Mover greedyPlayer() {
    return [](const Game& game, std::uint64_t seed, const Effort&) {
        Budget budget({.nodes = CasualNodes});
        return casualMove(game, geometricNet(game.options()), 1, seed, budget);
    };
}

Result<Mover, std::string> playerNamed(std::string_view name, const Options& options) {
    if (const std::optional<Level> level = levelNamed(name))
        return levelPlayer(*level);
    if (const std::optional<Rung> rung = rungNamed(name))
        return rungPlayer(*rung);
    if (name == "greedy")
        return greedyPlayer();
    if (constexpr std::string_view Selfish = "selfish-"; name.starts_with(Selfish)) {
        const Result<Mover, std::string> player = playerNamed(name.substr(Selfish.size()), options);
        return player ? selfishPlayer(*player) : player;
    }

    const std::string_view methodName = name.substr(0, name.find(':'));
    const std::string_view netName = name.substr(std::min(name.size(), methodName.size() + 1));
    const std::optional<Method> method = valueNamed<Method>(MethodNames, methodName);
    if (!method && methodName != levelName(Level::Hard))
        return "unknown player " + inQuotes(name);
    if (method && Variant(options).lineup().isCrowd())
        return inQuotes(methodName) + " plays only with two or three players";
    std::optional<Net> loaded = netNamed(netName, options);
    if (!loaded)
        return "cannot read a net from " + inQuotes(netName);
    if (!loaded->shape().serves(options))
        return inQuotes(netName) + " is a net for other rules";

    const auto net = std::make_shared<const Net>(std::move(*loaded));
    return Mover([net, method](const Game& game, std::uint64_t seed, const Effort& effort) {
        Budget budget(effort);
        return method && !isTimeToPlan(game) ? textbookMove(game, *net, *method, budget)
                                             : hardMove(game, *net, seed, budget);
    });
}

} // namespace diamond
