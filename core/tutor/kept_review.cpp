#include "core/tutor/kept_review.h"

#include "core/base/json.h"
#include "core/cpu/keys.h"
#include "core/rules/notation.h"

namespace diamond {
namespace {

constexpr int KeptFormat = 1;

using MoveEnds = std::pair<Hole, Hole>;

MoveEnds endsOf(Move move) {
    return {move.from, move.to};
}

std::vector<MoveEnds> endsOf(const std::vector<Move>& moves) {
    std::vector<MoveEnds> ends;
    std::ranges::transform(moves, std::back_inserter(ends), [](Move move) { return endsOf(move); });
    return ends;
}

std::vector<Move> movesWith(const std::vector<MoveEnds>& ends) {
    std::vector<Move> moves;
    std::ranges::transform(ends, std::back_inserter(moves), [](MoveEnds two) {
        return Move{two.first, two.second};
    });
    return moves;
}

struct KeptMistake {
    int ply = 0;
    Flaw flaw = Flaw::Slower;
    std::vector<MoveEnds> shown;
    std::optional<Hole> hole;
    std::optional<Seat> rival;
    std::vector<MoveEnds> asGood;
    void fields(auto& f) {
        f.required("ply", ply)
            .required("reason", flaw)
            .required("shown", shown)("hole", hole)("rival", rival);
        f.required("asGood", asGood);
    }
};

struct KeptPraise : Praise {
    void fields(auto& f) {
        f.required("ply", ply).required("reason", merit)("hops", hops)("length", length)("rival", rival);
    }
};

struct KeptReview {
    int format = 0;
    std::string game;
    std::vector<std::vector<double>> standings;
    /// The best move's ends, the cost, and whether it was checked.
    std::vector<std::tuple<Hole, Hole, double, bool>> verdicts;
    std::vector<KeptMistake> mistakes;
    std::vector<KeptPraise> praise;
    std::vector<Account> accounts;
    void fields(auto& f) {
        f("format", format)("game", game)("standings", standings)("verdicts", verdicts);
        f.required("mistakes", mistakes).required("praise", praise)("accounts", accounts);
    }
};

bool isLegalIn(const Game& game, Move move) {
    return std::max(move.from, move.to) < game.board().holeCount() && !game.whyIllegal(move);
}

bool fitsGame(const Mistake& mistake, Game game) {
    if (!std::ranges::all_of(mistake.asGood, [&](Move move) { return isLegalIn(game, move); }))
        return false;
    for (const Move move : mistake.why.shown) {
        if (!isLegalIn(game, move))
            return false;
        game.playLegal(move);
    }
    return mistake.why.hole.value_or(0) < game.board().holeCount();
}

/// Whether a client can draw and play all of it.
bool fitsMatch(const Review& review, const Match& match) {
    const auto isSeat = [&](std::optional<Seat> seat) {
        return seat.value_or(0) >= 0 && seat.value_or(0) < match.options().players;
    };
    Game game = match.start();
    for (int ply = 0; ply < match.ply(); game.playLegal(match.moves()[ply++]))
        if (!isLegalIn(game, review.verdicts[ply].best))
            return false;
    return std::ranges::all_of(review.mistakes,
                               [&](const Mistake& mistake) {
                                   return isSeat(mistake.why.rival) &&
                                          fitsGame(mistake, match.gameAt(mistake.ply));
                               }) &&
           std::ranges::all_of(review.praise, [&](const Praise& praise) {
               return isSeat(praise.rival) && praise.ply >= 0 && praise.length > 0 &&
                      praise.length <= match.ply() - praise.ply;
           });
}

} // namespace

std::string reviewId(const Match& match, const std::vector<int>& byCpu) {
    Key key = 0;
    for (const unsigned char letter : optionsText(match.options()) + setupText(match.start()))
        key = scramble(key + letter + 1);
    for (const Move move : match.moves())
        key = scramble(key + (move.from << 8) + move.to);
    for (const int ply : byCpu)
        key = scramble(key + ~static_cast<Key>(ply));
    std::string digits(16, '0');
    for (char& digit : digits)
        digit = "0123456789abcdef"[std::exchange(key, key / 16) % 16];
    return digits;
}

std::string keptForm(const Review& review, const Match& match, const std::vector<int>& byCpu) {
    KeptReview kept{.format = KeptFormat, .game = reviewId(match, byCpu), .accounts = review.accounts};
    for (const PerSeat<double>& leads : review.standings)
        kept.standings.emplace_back(leads.begin(), leads.begin() + match.options().players);
    for (const auto& [best, cost, isChecked] : review.verdicts)
        kept.verdicts.emplace_back(best.from, best.to, cost, isChecked);
    for (const auto& [ply, better, loss, why, asGood] : review.mistakes)
        kept.mistakes.push_back({ply, why.flaw, endsOf(why.shown), why.hole, why.rival, endsOf(asGood)});
    for (const Praise& praise : review.praise)
        kept.praise.push_back({praise});
    return json::textOf(json::write(kept));
}

std::optional<Review> keptReview(std::string_view text, const Match& match, const std::vector<int>& byCpu) {
    const int seats = match.options().players;
    KeptReview kept;
    if (!json::read(json::parse(text), kept) || kept.format != KeptFormat ||
        kept.game != reviewId(match, byCpu) || std::ssize(kept.standings) != match.ply() + 1 ||
        std::ssize(kept.verdicts) != match.ply() || std::ssize(kept.accounts) != seats ||
        std::ssize(kept.mistakes) > MistakesPerSeat * seats)
        return std::nullopt;
    Review review{
        .praise = {kept.praise.begin(), kept.praise.end()}, .accounts = kept.accounts, .percent = 100};
    for (const std::vector<double>& leads : kept.standings) {
        if (std::ssize(leads) != seats)
            return std::nullopt;
        std::ranges::copy(leads, review.standings.emplace_back().begin());
    }
    for (const auto& [from, to, cost, isChecked] : kept.verdicts)
        review.verdicts.push_back({{from, to}, cost, isChecked});
    for (const auto& [ply, flaw, shown, hole, rival, asGood] : kept.mistakes) {
        if (ply < 0 || ply >= match.ply())
            return std::nullopt;
        const MoveVerdict& verdict = review.verdicts[ply];
        review.mistakes.push_back(
            {ply, verdict.best, verdict.cost, {flaw, movesWith(shown), hole, rival}, movesWith(asGood)});
    }
    return fitsMatch(review, match) ? std::optional(std::move(review)) : std::nullopt;
}

} // namespace diamond
