#include "core/training/train.h"

#include "core/training/learner.h"

#include <cmath>

namespace diamond {
namespace {

/// A longer run puts more games into each step, since a step costs as much as dozens of games.
constexpr int Steps = 8000;
constexpr int MinGamesPerStep = 64;
/// In moves. Steps shrink from this to nothing in a straight line.
constexpr float FirstStep = 0.05F;
constexpr int Reports = 50;
constexpr int GamesPerLegStep = 256;

} // namespace

std::span<const Recipe> builtinRecipes() {
    using enum BoardKind;
    static constexpr std::array<Recipe, 32> Recipes{{
        {{Diamond15, 2, 512, 8}, 1'500'000, 1, 32},
        {{Diamond15, 3, 384, 8}, 350'000, 1, 16},
        {{Diamond10, 2, 512, 8}, 250'000, 1, 14},
        {{Diamond10, 3, 512, 8}, 180'000, 1, 12},
        {{Diamond6, 2, 512, 8}, 400'000, 1, 40},
        {{Diamond6, 3, 512, 8}, 300'000, 1, 48},
        {{Boxed15, 2, 512, 8}, 200'000, 1, 14},
        {{Boxed15, 3, 512, 8}, 140'000, 1, 40},
        {{Boxed10, 2, 512, 8}, 300'000, 1, 32},
        {{Boxed10, 3, 512, 8}, 220'000, 1, 96},
        {{Classic, 2, 512, 8}, 450'000, 1, 16},
        {{Classic, 3, 512, 8}, 170'000, 1, 14},
        {{Diamond15, 6, 256, 16}, 200'000},
        {{Diamond10, 6, 256, 16}, 120'000},
        {{Diamond6, 6, 192, 16}, 150'000},
        {{Classic, 6, 256, 16}, 200'000},
        {{Diamond15, 2, 384, 8}, 400'000, 1, 0, true},
        {{Diamond15, 3, 192, 8}, 100'000, 1, 0, true},
        {{Diamond15, 6, 160, 16}, 60'000, 1, 0, true},
        {{Diamond10, 2, 256, 8}, 150'000, 1, 0, true},
        {{Diamond10, 3, 192, 8}, 100'000, 1, 0, true},
        {{Diamond10, 6, 128, 16}, 60'000, 1, 0, true},
        {{Diamond6, 2, 192, 8}, 150'000, 1, 0, true},
        {{Diamond6, 3, 128, 8}, 100'000, 1, 0, true},
        {{Diamond6, 6, 128, 16}, 60'000, 1, 0, true},
        {{Boxed15, 2, 192, 8}, 100'000, 1, 0, true},
        {{Boxed15, 3, 192, 8}, 70'000, 1, 0, true},
        {{Boxed10, 2, 192, 8}, 100'000, 1, 0, true},
        {{Boxed10, 3, 128, 8}, 100'000, 1, 0, true},
        {{Classic, 2, 384, 8}, 500'000, 1, 0, true},
        {{Classic, 3, 192, 8}, 100'000, 1, 0, true},
        {{Classic, 6, 160, 16}, 60'000, 1, 0, true},
    }};
    return Recipes;
}

Net train(const Recipe& recipe, const std::function<void(const TrainingReport&)>& report) {
    Net net(recipe.shape);
    Learner learner(net, !recipe.longHops, recipe.seed);
    SelfPlay selfPlay(net, recipe.longHops, ~recipe.seed);
    const int gamesPerStep = std::max(MinGamesPerStep, recipe.games / Steps);
    int games = 0;
    int seats = 0;
    double turns = 0;
    double errors = 0;
    for (int done = 1; done <= recipe.games; ++done) {
        selfPlay.playGame();
        learner.study(selfPlay);
        if (done % gamesPerStep == 0)
            learner.step(FirstStep * (1 - static_cast<float>(done) / static_cast<float>(recipe.games)));

        ++games;
        seats += selfPlay.perspective().players();
        turns += static_cast<double>(selfPlay.turns().size());
        for (const Turn& turn : selfPlay.turns())
            errors += std::abs(turn.errors[0]);
        if (report && (games * Reports >= recipe.games || done == recipe.games)) {
            report({done, turns / seats, errors / turns});
            turns = errors = games = seats = 0;
        }
    }
    return net;
}

Net trainLeg(const Recipe& recipe, const Net& earlier, int leg) {
    const std::uint64_t seed = scramble(recipe.seed) + leg;
    Net net(recipe.shape);
    Learner learner(net, !recipe.longHops, earlier, seed);
    SelfPlay selfPlay(net, recipe.longHops, ~seed);
    for (int game = 0; game < GamesPerLegStep; ++game) {
        selfPlay.playGame();
        learner.survey(selfPlay);
    }
    const auto gamesBy = [](int legs, int games) {
        return static_cast<float>(std::int64_t{legs} * GamesPerLeg + games);
    };
    for (int done = 1; done <= GamesPerLeg; ++done) {
        selfPlay.playGame();
        learner.study(selfPlay);
        if (done % GamesPerLegStep == 0)
            learner.step(FirstStep * (1 - gamesBy(leg, done) / gamesBy(recipe.legs, 0)));
    }
    return net;
}

} // namespace diamond
