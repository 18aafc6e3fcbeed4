#include "core/engine/engine.h"
#include "core/puzzles/collection.h"
#include "core/record/record.h"
#include "core/rules/notation.h"

#include <filesystem>
#include <fstream>
#include <iostream>

using namespace diamond;

namespace {

constexpr std::string_view Usage = R"(Usage: diamond-engine [replay FILE | review FILE | puzzles]

The Diamond Game's rules and CPU, on standard input and output.

  replay FILE  Read a .diamond record; print its number of moves and its status
  review FILE  Read a record; print what each move cost, one JSON object a line
  puzzles      Print every puzzle, one JSON object a line
  --help       Show this text
  --version    Show the version

Commands, one a line:
  rules OPTIONS, position start|setup ... [moves ...], moves, status, perft N, show,
  level easy|normal|hard|N, seed N, lines K, go [ms N|nodes N], ready, quit
)";

int fail(const std::string& message, int status = 1) {
    std::cerr << "diamond-engine: " << message << '\n';
    return status;
}

std::string replayLines(const Match& match) {
    return "played " + std::to_string(match.ply()) + "\nstatus " + statusText(match) + '\n';
}

int printAbout(std::string_view path, std::string (*lines)(const Match&)) {
    // Said to be UTF-8, which MinGW would not assume.
    std::ifstream file{std::filesystem::path(std::u8string(path.begin(), path.end())), std::ios::binary};
    // One byte past the limit is enough to have a larger file refused.
    std::string bytes(MaxRecordBytes + 1, '\0');
    file.read(bytes.data(), std::ssize(bytes));
    if (!file.is_open() || file.bad())
        return fail("cannot read " + inQuotes(path) + ": " + std::generic_category().message(errno));
    bytes.resize(file.gcount());
    const Result<Record> record = readRecord(bytes);
    if (!record)
        return fail(describe(record.error()));
    std::cout << lines(record->match);
    return 0;
}

} // namespace

int main(int argc, char* argv[]) {
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    if (arguments.empty()) {
        std::ios::sync_with_stdio(false);
        Engine::run(std::cin, std::cout);
    } else if (arguments[0] == "replay") {
        return arguments.size() == 2 ? printAbout(arguments[1], replayLines)
                                     : fail("replay takes one FILE", 2);
    } else if (arguments[0] == "review") {
        return arguments.size() == 2 ? printAbout(arguments[1], reviewLines)
                                     : fail("review takes one FILE", 2);
    } else if (arguments[0] == "puzzles") {
        if (arguments.size() > 1)
            return fail("puzzles takes no arguments", 2);
        Collection::shipped().writeJson(std::cout);
    } else if (arguments[0] == "--help" || arguments[0] == "-h") {
        std::cout << Usage;
    } else if (arguments[0] == "--version") {
        std::cout << "diamond-engine " DIAMOND_VERSION "\n";
    } else {
        return fail("unknown argument " + inQuotes(arguments[0]) + "; see --help", 2);
    }
    return 0;
}
