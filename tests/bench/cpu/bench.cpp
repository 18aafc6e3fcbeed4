#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/evaluation/evaluator.h"
#include "core/cpu/player.h"
#include "core/cpu/review.h"

#include <iomanip>
#include <iostream>
#include <thread>

using namespace diamond;

namespace {

using Clock = std::chrono::steady_clock;

double millisecondsSince(Clock::time_point began) {
    return std::chrono::duration<double, std::milli>(Clock::now() - began).count();
}

double millisecondsOf(const std::function<void()>& work) {
    const Clock::time_point began = Clock::now();
    work();
    return millisecondsSince(began);
}

void print(const std::string& what, std::vector<double> samples, const char* unit = "ms") {
    std::ranges::sort(samples);
    std::cout << std::fixed << std::setprecision(1) << what << ": " << samples[samples.size() / 2] << ' '
              << unit << " (" << samples.front() << " to " << samples.back() << " in " << samples.size()
              << ")\n";
}

double cancelDelay(const Game& game, std::chrono::milliseconds after) {
    std::atomic<bool> cancelled = false;
    std::thread thinker([&] { chooseMove(game, Level::Hard, 1, {.cancelled = &cancelled}); });
    std::this_thread::sleep_for(after);
    cancelled = true;
    return millisecondsOf([&] { thinker.join(); });
}

double nanosecondsPerJudgedMove(const Game& game, const Kernels& kernels) {
    constexpr int Repeats = 1000;
    const Evaluator evaluator(netFor(game), game.seatCount(), kernels);
    View view;
    evaluator.look(game.position(), game.turn(), view);
    const MoveList moves = game.legalMoves();
    std::vector<Leads> leads(moves.size());
    const Clock::time_point began = Clock::now();
    for (int repeat = 0; repeat < Repeats; ++repeat)
        evaluator.judge(game.position(), game.turn(), view, moves, leads.data());
    return millisecondsSince(began) * 1e6 / Repeats / static_cast<double>(moves.size());
}

void measureGame(const Options& options) {
    constexpr int Positions = 8;
    Match match{Game(options)};
    while (!match.isOver() && !match.play(chooseMove(match.game(), Level::Normal, 1))) {
    }
    const auto across = [&](const std::function<double(const Game&)>& measure) {
        std::vector<double> samples(Positions);
        for (int index = 0; index < Positions; ++index)
            samples[index] = measure(match.gameAt(index * match.ply() / Positions));
        return samples;
    };
    std::cout << '\n' << optionsText(options) << '\n';
    for (const Kernels& kernels : availableKernels())
        print(std::string("judging a move, ") + kernels.name,
              across([&](const Game& game) { return nanosecondsPerJudgedMove(game, kernels); }), "ns");
    print("Hard's move",
          across([](const Game& game) { return millisecondsOf([&] { chooseMove(game, Level::Hard, 1); }); }));
    for (const int after : {1, 200})
        print("stopping, cancelled after " + std::to_string(after) + " ms",
              across([&](const Game& game) { return cancelDelay(game, std::chrono::milliseconds(after)); }));
    print("hint", across([](const Game& game) { return millisecondsOf([&] { hint(game); }); }));
    print("review", {millisecondsOf([&] { review(match); })});
}

} // namespace

int main(int argc, char* argv[]) {
    const std::string_view argument = argc == 2 ? argv[1] : "";
    if (argument == "--help") {
        std::cout
            << "Usage: diamond-cpu-bench\n\nTimes the CPU players, and prints medians with their range.\n";
    } else if (argument == "--version") {
        std::cout << "diamond-cpu-bench " DIAMOND_VERSION "\n";
    } else if (argc > 1) {
        std::cerr << "diamond-cpu-bench: unknown argument; see --help\n";
        return 2;
    } else {
        const auto perftTime = [] {
            return millisecondsOf([] { perft(Game({BoardKind::Classic, 2, false}), 6); });
        };
        print("perft 6 on classic", {perftTime(), perftTime(), perftTime()});
        measureGame({.players = 2});
        measureGame({.players = 3});
    }
    return 0;
}
