#include "core/progress/standing.h"

#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace diamond {
namespace {

/// From 0 for not finishing ahead of the CPU, to 3 for doing so by a fifth of the way, with no help.
int starsAgainst(const SeatResult& person, const SeatResult& cpu) {
    constexpr int WellBehind = 80;
    if (person.place >= cpu.place)
        return 0;
    return person.helped ? 1 : cpu.progress <= WellBehind ? MostStars : 2;
}

/// A standing may come from a client, with any numbers in it.
void countUp(int& count) {
    count += count < std::numeric_limits<int>::max() ? 1 : 0;
}

int bounded(double rating) {
    return static_cast<int>(std::lround(std::clamp(rating, -1e4, 1e4)));
}

double scoreAgainst(const SeatResult& own, const SeatResult& rival) {
    return own.place < rival.place ? 1 : own.place == rival.place ? 0.5 : 0;
}

/// What their head starts gave the person over the rival.
double headStartLead(const Standing& standing, const SeatResult& own, const SeatResult& rival) {
    return stepWorth(standing.rating.value) * (0.0 + own.headStart - rival.headStart);
}

void addToRun(Earnings& earned, const Earnings& before, const GameResult& result, const SeatResult& own) {
    const auto isSame = [](const ScoreLine& a, const ScoreLine& b) {
        return a.rung == b.rung && a.key == b.key;
    };
    const auto sideOf = [&](const SeatResult& seat) -> ScoreLine& {
        const ScoreLine side{seat.name, seat.rung, seat.key()};
        const auto found =
            std::ranges::find_if(earned.score, [&](const ScoreLine& s) { return isSame(s, side); });
        return found == earned.score.end() ? earned.score.emplace_back(side) : *found;
    };
    sideOf(own);
    std::ranges::for_each(result.seats, sideOf);
    if (std::ranges::is_permutation(earned.score, before.score, isSame)) {
        for (ScoreLine& side : earned.score)
            side.wins =
                std::ranges::find_if(before.score, [&](const ScoreLine& s) { return isSame(s, side); })->wins;
        earned.run = before.run;
    }
    if (std::ranges::any_of(result.seats, &SeatResult::absent))
        return;
    countUp(earned.run);
    for (const SeatResult& seat : result.seats)
        if (result.wonAlone(seat))
            countUp(sideOf(seat).wins);
}

void addFriend(Standing& standing, const SeatResult& own, const SeatResult& rival) {
    // Two losses in a row then suggest a beginner's first step of a head start.
    constexpr double Swing = 300;
    if (own.place == rival.place || rival.key().empty() || rival.key() == own.key() || rival.absent)
        return;
    Rivalry& rivalry = standing.friends[rival.key()];
    rivalry.name = rival.name;
    countUp(own.place < rival.place ? rivalry.ahead : rivalry.behind);
    const double expected = chanceWith(rivalry.lead + headStartLead(standing, own, rival));
    rivalry.lead = bounded(rivalry.lead + Swing * (scoreAgainst(own, rival) - expected));
}

void addCpu(Standing& standing, const SeatResult& own, const SeatResult& cpu, Rung rung) {
    const int index = rung.number() - 1;
    const int stars = starsAgainst(own, cpu);
    if (Earnings& earned = standing.latest; stars > 0 && earned.beat < rung.number()) {
        earned.beat = rung.number();
        earned.stars = stars;
        earned.starsBefore = standing.stars[index];
    }
    standing.stars[index] = std::max(standing.stars[index], stars);
    if (own.place != cpu.place)
        countUp((own.place < cpu.place ? standing.ahead : standing.behind)[index]);
}

/// Only CPUs have a strength that is known, so only they move a rating.
void rate(Standing& standing, const GameResult& result, const SeatResult& own) {
    // Whoever beats an opponent unaided is hardly further below it than this.
    constexpr int Upset = 300;
    Rating& rating = standing.rating;
    std::vector<std::pair<double, double>> strengthsAndScores;
    for (const SeatResult& cpu : result.seats)
        if (cpu.rung)
            strengthsAndScores.emplace_back(ratingOf(Rung(*cpu.rung)) - headStartLead(standing, own, cpu),
                                            scoreAgainst(own, cpu));
    if (strengthsAndScores.empty())
        return;
    const bool won = result.wonAlone(own);
    const bool hadAdvice = own.helped && own.headStart == 0;
    if (won && !own.helped)
        rating.value = std::max(rating.value, bounded(std::ranges::max(strengthsAndScores).first - Upset));
    double expected = 0;
    double score = 0;
    for (const auto& [strength, against] : strengthsAndScores) {
        expected += chanceWith(rating.value - strength) / static_cast<double>(strengthsAndScores.size());
        score += against / static_cast<double>(strengthsAndScores.size());
    }
    // A loss never raises it, and a win with hints or takebacks only half as much.
    if (score > expected)
        score = !won ? expected : hadAdvice ? std::midpoint(expected, score) : score;
    rating.add(expected, score);

    standing.ratings.push_back(rating.value);
    if (standing.ratings.size() > Standing::RatingsKept)
        standing.ratings.erase(standing.ratings.begin());
    // They will most likely keep their head start.
    const SeatResult& strongest = *std::ranges::max_element(result.seats, {}, &SeatResult::rung);
    standing.suggested =
        Rating{bounded(rating.value + headStartLead(standing, own, strongest))}.nearestRung().number();
    for (const Rung rung : AllRungs)
        standing.evenStarts[rung.number() - 1] = evenHeadStart(rating.value, rating.value - ratingOf(rung));
    const bool wasAlone = strengthsAndScores.size() + 1 == result.seats.size();
    if (wasAlone && standing.suggested != strongest.rung)
        standing.latest.next = standing.suggested;
}

} // namespace

void Standing::add(const std::string& person, const GameResult& result) {
    // Someone who played two colours counts by the better.
    const SeatResult* own = nullptr;
    for (const SeatResult& seat : result.seats)
        if (seat.here && !seat.rung && seat.key() == person && (!own || seat.place < own->place))
            own = &seat;
    if (!own)
        return;
    const Earnings before = std::exchange(latest, {.practice = result.practice});
    if (result.practice)
        return;
    addToRun(latest, before, result, *own);
    longestChain = std::max(longestChain, own->chain);
    if (own->absent)
        return;
    countUp(games);
    if (result.wonAlone(*own))
        countUp(wins);
    if (own->moves && !own->helped) {
        int& fewest = fewestMoves.emplace(result.board, *own->moves).first->second;
        fewest = std::min(fewest, *own->moves);
    }
    for (const SeatResult& rival : result.seats) {
        if (rival.rung)
            addCpu(*this, *own, rival, Rung(*rival.rung));
        else
            addFriend(*this, *own, rival);
    }
    rate(*this, result, *own);
}

int Standing::totalStars() const {
    return std::accumulate(stars.begin(), stars.end(), 0);
}

int evenHeadStart(std::optional<int> rating, std::optional<int> othersRating, int lead) {
    return evenHeadStart(rating.value_or(Rating().value),
                         rating && othersRating ? bounded(0.0 + *rating - *othersRating) : lead);
}

} // namespace diamond
