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

} // namespace

std::span<const Recipe> builtinRecipes() {
    using enum BoardKind;
    static constexpr std::array<Recipe, 2 * AllBoards.size()> Recipes{{
        {{Diamond15, 2, 256, 8}, 1'500'000},
        {{Diamond15, 3, 128, 8}, 350'000},
        {{Diamond10, 2, 128, 8}, 250'000},
        {{Diamond10, 3, 128, 8}, 180'000},
        {{Diamond6, 2, 128, 8}, 400'000},
        {{Diamond6, 3, 128, 8}, 300'000},
        {{Boxed15, 2, 128, 8}, 200'000},
        {{Boxed15, 3, 128, 8}, 140'000},
        {{Boxed10, 2, 128, 8}, 300'000},
        {{Boxed10, 3, 128, 8}, 220'000},
        {{Classic, 2, 128, 8}, 450'000},
        {{Classic, 3, 128, 8}, 170'000},
    }};
    return Recipes;
}

Net train(const Recipe& recipe, const std::function<void(const TrainingReport&)>& report) {
    Net net(recipe.shape);
    Learner learner(net, recipe.seed);
    SelfPlay selfPlay(net, ~recipe.seed);
    const int gamesPerStep = std::max(MinGamesPerStep, recipe.games / Steps);
    int games = 0;
    double turns = 0;
    double errors = 0;
    for (int done = 1; done <= recipe.games; ++done) {
        selfPlay.playGame();
        learner.study(selfPlay);
        if (done % gamesPerStep == 0)
            learner.step(FirstStep * (1 - static_cast<float>(done) / static_cast<float>(recipe.games)));

        ++games;
        turns += static_cast<double>(selfPlay.turns().size());
        for (const Turn& turn : selfPlay.turns())
            errors += std::abs(turn.errors[0]);
        if (report && (games * Reports >= recipe.games || done == recipe.games)) {
            report({done, turns / games / recipe.shape.players, errors / turns});
            turns = errors = games = 0;
        }
    }
    return net;
}

} // namespace diamond
