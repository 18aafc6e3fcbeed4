#include "core/training/run.h"

#include "core/cpu/random.h"

#include <chrono>
#include <fstream>
#include <iomanip>
#include <sstream>

namespace diamond {
namespace {

std::optional<Net> netIn(std::istream& file) {
    // More than the largest shape needs.
    constexpr std::size_t MaxFileBytes = 2 << 20;
    std::string bytes(MaxFileBytes, '\0');
    bytes.resize(file.read(bytes.data(), MaxFileBytes).gcount());
    return Net::fromBytes(bytes);
}

void checkWritten(bool written, const std::filesystem::path& path) {
    if (!written)
        throw UsageError("cannot write " + inQuotes(path.string()));
}

/// A stop at any moment leaves either the old file or the new.
void replaceFile(const std::filesystem::path& path, const std::string& bytes) {
    const std::filesystem::path draft = std::filesystem::path(path) += ".draft";
    checkWritten((std::ofstream(draft, std::ios::binary) << bytes << std::flush).good(), draft);
    std::error_code error;
    std::filesystem::rename(draft, path, error);
    checkWritten(!error, path);
}

// A checkpoint is a line that tells its run from any other, a line with the legs done, and the net.

std::filesystem::path checkpointOf(const Run& run) {
    return std::filesystem::path(run.path) += ".checkpoint";
}

std::string titleOf(const Run& run) {
    std::uint64_t start = 0;
    for (const char byte : run.start ? run.start->toBytes() : "")
        start = scramble(start + static_cast<std::uint8_t>(byte));
    const auto& [shape, games, seed, legs, longHops] = run.recipe;
    std::ostringstream title;
    title << "checkpoint 1: " << boardName(shape.board) << ' ' << shape.players << ' ' << shape.width << ' '
          << shape.phases << ' ' << games << ' ' << seed << ' ' << legs << ' ' << start
          << (longHops ? " long" : "");
    return title.str();
}

std::pair<std::optional<Net>, int> resume(const Run& run) {
    std::ifstream file(checkpointOf(run), std::ios::binary);
    std::string title;
    std::string legs;
    if (std::getline(file, title) && title == titleOf(run) && std::getline(file, legs))
        if (std::optional<Net> net = netIn(file); net && parseNumber<int>(legs))
            return {std::move(net), parseNumber<int>(legs).value_or(0)};
    return {run.start, 0};
}

Net playFirstGames(const Run& run, std::ostream& log) {
    const auto began = std::chrono::steady_clock::now();
    return train(run.recipe, [&](const TrainingReport& report) {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
        const double left = spent.count() * (run.recipe.games - report.gamesDone) / report.gamesDone;
        log << '\r' << run.path.filename().string() << ": " << report.gamesDone << " of " << run.recipe.games
            << " games, " << std::fixed << std::setprecision(1) << report.movesPerSeat
            << " moves a seat, error " << std::setprecision(3) << report.error << ", " << std::setprecision(0)
            << left << " s left   " << (report.gamesDone == run.recipe.games ? "\n" : "") << std::flush;
    });
}

void trainInto(const Run& run, std::ostream& log) {
    // Finds a bad path before the long wait, and leaves the old weights alone until there are new.
    checkWritten(std::ofstream(run.path, std::ios::app).good(), run.path);
    auto [resumed, legs] = resume(run);
    Net net = resumed ? std::move(*resumed) : playFirstGames(run, log);
    const auto save = [&](int done) {
        replaceFile(checkpointOf(run), titleOf(run) + '\n' + std::to_string(done) + '\n' + net.toBytes());
    };
    save(legs);
    while (legs < run.recipe.legs) {
        net = trainLeg(run.recipe, net, legs);
        save(++legs);
        log << run.path.filename().string() << ": leg " << legs << " of " << run.recipe.legs << '\n'
            << std::flush;
    }
    net.coarsen();
    replaceFile(run.path, net.toBytes());
}

} // namespace

std::optional<Net> readNet(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return netIn(file);
}

void carryOut(std::span<const Run> runs, std::ostream& log) {
    for (const Run& run : runs)
        trainInto(run, log);
    std::error_code ignored;
    for (const Run& run : runs)
        std::filesystem::remove(checkpointOf(run), ignored);
}

} // namespace diamond
