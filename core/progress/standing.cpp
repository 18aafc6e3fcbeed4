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

Contestant contestantOf(const SeatResult& seat) {
    return {seat.name, seat.rung, seat.key()};
}

/// A rematch changes the seats, so a team is named in an order of its own, the person first.
ScoreLine sideOf(const GameResult& result, const SeatResult& seat, const SeatResult& own) {
    const SeatResult* partner = result.partnerOf(seat);
    if (!partner || contestantOf(seat).is(contestantOf(*partner)))
        return {contestantOf(seat)};
    const auto order = [&](const SeatResult* one) { return std::tuple(one != &own, one->rung, one->key()); };
    const auto [first, second] =
        order(partner) < order(&seat) ? std::pair(partner, &seat) : std::pair(&seat, partner);
    return {contestantOf(*first), 0, contestantOf(*second)};
}

void addToRun(Earnings& earned, const Earnings& before, const GameResult& result, const SeatResult& own) {
    const auto isSame = [](const ScoreLine& a, const ScoreLine& b) {
        return a.is(b) && a.partner.value_or(Contestant(a)).is(b.partner.value_or(Contestant(b)));
    };
    const auto lineOf = [&](const SeatResult& seat) -> ScoreLine& {
        const ScoreLine side = sideOf(result, seat, own);
        const auto found =
            std::ranges::find_if(earned.score, [&](const ScoreLine& s) { return isSame(s, side); });
        return found == earned.score.end() ? earned.score.emplace_back(side) : *found;
    };
    lineOf(own);
    std::ranges::for_each(result.seats, lineOf);
    if (std::ranges::is_permutation(earned.score, before.score, isSame)) {
        for (ScoreLine& side : earned.score)
            side.wins =
                std::ranges::find_if(before.score, [&](const ScoreLine& s) { return isSame(s, side); })->wins;
        earned.run = before.run;
    }
    if (std::ranges::any_of(result.seats, &SeatResult::absent))
        return;
    countUp(earned.run);
    const auto winner =
        std::ranges::find_if(result.seats, [&](const SeatResult& seat) { return result.wonAlone(seat); });
    if (winner != result.seats.end())
        countUp(lineOf(*winner).wins);
}

/// The rivals whose strength is known. A team is no faster than its slower colour, so it counts as its weaker
/// CPU, and not at all if it has a person in it.
std::vector<SeatResult> cpusAgainst(const GameResult& result, const SeatResult& own) {
    std::vector<SeatResult> cpus;
    for (const SeatResult& seat : result.seats) {
        const SeatResult* partner = result.partnerOf(seat);
        if (!seat.rung || !result.areRivals(own, seat) ||
            (partner && std::pair(partner->rung, partner) < std::pair(seat.rung, &seat)))
            continue;
        cpus.push_back(seat);
        if (partner)
            cpus.back().progress = std::min(seat.progress, partner->progress);
    }
    return cpus;
}

bool holdsBoth(const GameResult& result, const SeatResult& seat) {
    const SeatResult* partner = result.partnerOf(seat);
    return partner && contestantOf(seat).is(contestantOf(*partner));
}

void addFriend(Standing& standing, const GameResult& result, const SeatResult& own, const SeatResult& rival) {
    // Two losses in a row then suggest a beginner's first step of a head start.
    constexpr double Swing = 300;
    if (own.place == rival.place || rival.key().empty() || rival.key() == own.key() || rival.absent)
        return;
    Rivalry& rivalry = standing.friends[rival.key()];
    rivalry.name = rival.name;
    countUp(own.place < rival.place ? rivalry.ahead : rivalry.behind);
    // Between teams, the result says little about any two of the players.
    if (result.teams && !(holdsBoth(result, own) && holdsBoth(result, rival)))
        return;
    const double expected = chanceWith(rivalry.lead + headStartLead(standing, own, rival));
    rivalry.lead = bounded(rivalry.lead + Swing * (scoreAgainst(own, rival) - expected));
}

/// Among four or six it is too easy to be ahead of someone, so there it takes being ahead of all on that
/// rung.
int starsFor(const GameResult& result, const SeatResult& own, const SeatResult& cpu) {
    int stars = starsAgainst(own, cpu);
    if (result.lineup().isCrowd())
        for (const SeatResult& other : cpusAgainst(result, own))
            if (other.rung == cpu.rung)
                stars = std::min(stars, starsAgainst(own, other));
    return stars;
}

void addCpu(Standing& standing, const GameResult& result, const SeatResult& own, const SeatResult& cpu) {
    const Rung rung(cpu.rung.value_or(0));
    const int index = rung.number() - 1;
    const int stars = starsFor(result, own, cpu);
    if (Earnings& earned = standing.latest; stars > 0 && earned.beat < rung.number()) {
        earned.beat = rung.number();
        earned.stars = stars;
        earned.starsBefore = standing.stars[index];
    }
    standing.stars[index] = std::max(standing.stars[index], stars);
    if (own.place != cpu.place)
        countUp((own.place < cpu.place ? standing.ahead : standing.behind)[index]);
}

/// Only CPUs have a strength that is known, so only they move a rating, and only where no partner had a
/// share.
void rate(Standing& standing, const GameResult& result, const SeatResult& own) {
    // Whoever beats an opponent unaided is hardly further below it than this.
    constexpr int Upset = 300;
    Rating& rating = standing.rating;
    std::vector<std::pair<double, double>> strengthsAndScores;
    const std::vector<SeatResult> cpus = cpusAgainst(result, own);
    strengthsAndScores.reserve(cpus.size());
    for (const SeatResult& cpu : cpus)
        strengthsAndScores.emplace_back(
            ratingOf(Rung(cpu.rung.value_or(0))) - headStartLead(standing, own, cpu), scoreAgainst(own, cpu));
    if (cpus.empty() || (result.teams && !holdsBoth(result, own)))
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
    // A loss never raises it, and a win with hints or takebacks only half as much. Among four or six, to be
    // ahead of most is no loss.
    const bool didWell = won || (result.lineup().isCrowd() && score > 0.5);
    if (score > expected)
        score = !didWell ? expected : hadAdvice ? std::midpoint(expected, score) : score;
    rating.add(expected, score);

    standing.ratings.push_back(rating.value);
    if (standing.ratings.size() > Standing::RatingsKept)
        standing.ratings.erase(standing.ratings.begin());
    // They will most likely keep their head start.
    const SeatResult& strongest = *std::ranges::max_element(cpus, {}, &SeatResult::rung);
    standing.suggested =
        Rating{bounded(rating.value + headStartLead(standing, own, strongest))}.nearestRung().number();
    for (const Rung rung : AllRungs)
        standing.evenStarts[rung.number() - 1] = evenHeadStart(rating.value, rating.value - ratingOf(rung));
    const bool wasAlone = std::ssize(cpus) + 1 == result.lineup().sides();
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
    if (!own || result.seats.size() > MaxSeats)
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
    if (own->moves && !own->helped && !result.longHops && !result.lineup().isCrowd()) {
        int& fewest = fewestMoves.emplace(result.board, *own->moves).first->second;
        fewest = std::min(fewest, *own->moves);
    }
    for (const SeatResult& cpu : cpusAgainst(result, *own))
        addCpu(*this, result, *own, cpu);
    for (const SeatResult& rival : result.seats)
        if (!rival.rung && result.areRivals(*own, rival) &&
            !(holdsBoth(result, rival) && result.partnerOf(rival) < &rival))
            addFriend(*this, result, *own, rival);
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
