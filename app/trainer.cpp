#include "core/training/commands.h"

#include <iostream>
#include <vector>

namespace {

constexpr std::string_view Usage = R"(Usage: diamond-trainer COMMAND [OPTIONS]

Trains the nets of the Diamond Game's CPU players, and measures how they play.

  remake FOLDER  Train all the built-in nets into FOLDER [--from]
  train FILE     Train one net      [--rules --games --from --legs --seed --width --phases]
  match A B      Play A against B   [--rules --games --seed --nodes --ms --rival-nodes]
  ladder         Play each rung against the one below    [--rules --games --seed --first --last]
  head-start     Find what each step is worth, in rungs  [--rules --games --seed --first --last]
  soak           Check that games of mixed rungs all finish [--games --seed --nodes --ms]
  puzzles        Mine a set of puzzles from CPU games [--games --pack --seed]
  blunders       Count the games whose planted blunder the review ranks worst [--rules --games --seed --rung]
  mistakes       Count the moves that the review calls mistakes [--rules --games --seed --rung]
  fixed-search   Print a node count that changes whenever the search's behaviour does

Training that was stopped goes on from its last whole leg when the command is given again.

  --rules TEXT   Such as "board=classic players=3"
  --games N      Default: as for the built-in net; 120 for match; 1000 for soak; by cost for the rest
  --from PATH    A net, or for remake a folder of them, to go on from instead of the first games
  --legs N       Legs of 32,768 games after those. Default: as for the built-in net; none with --games
  --seed N       Default: 1
  --width N      Hidden units, a multiple of 32 up to 512
  --phases N     Stages of the game with output weights of their own, up to 16
  --nodes N      Work for each move. Default: 2000
  --ms N         Time for each move
  --rival-nodes N  B's work, where it differs
  --first N, --last N  The rungs to measure
  --rung N       Who plays the games to review. Default: 13 for blunders, hard for mistakes
  --help         Show this text
  --version      Show the version

A player is easy, normal, a rung's number, greedy or METHOD[:NET]. With selfish- before it,
it takes its partner for a rival.
  METHOD  hard, or a plain search: paranoid, best-reply or maxn (two or three players)
  NET     geometry, or a file from train. Default: the built-in net
)";

} // namespace

int main(int argc, char* argv[]) {
    const std::vector<std::string_view> words(argv + 1, argv + argc);
    if (!words.empty() && (words.back() == "--help" || words.back() == "-h"))
        std::cout << Usage;
    else if (words.size() == 1 && words[0] == "--version")
        std::cout << "diamond-trainer " DIAMOND_VERSION "\n";
    else
        return diamond::runTrainer(words, std::cout, std::cerr);
    return 0;
}
