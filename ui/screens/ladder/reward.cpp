#include "ui/screens/ladder/reward.h"

#include "ui/kit/characters.h"

namespace diamond::ui {
namespace {

struct Rewards {
    Q_DECLARE_TR_FUNCTIONS(Rewards)
};

void addScore(Reward& reward, const Session& session, const std::vector<int>& wins) {
    if (wins.size() != session.table().seats.size())
        return;
    QStringList counts;
    QStringList names;
    for (std::size_t offset = 0; offset < wins.size(); ++offset) {
        const auto seat = static_cast<Seat>((session.table().you.value_or(0) + offset) % wins.size());
        counts << QString::number(wins[seat]);
        names << session.nameOf(seat);
    }
    reward.score = counts.join(" – ");
    reward.scoreCaption = names.join(" – ");
}

/// For the best that anyone here did against a CPU.
void addStars(Reward& reward, const GameResult& game) {
    std::pair<int, int> best;
    for (const SeatResult& person : game.seats) {
        for (const SeatResult& cpu : game.seats) {
            if (!person.here || !cpu.rung)
                continue;
            const int stars = GameResult::starsAgainst(person, cpu);
            if (stars > 0)
                best = std::max(best, {*cpu.rung, stars});
        }
    }
    const auto [rung, stars] = best;
    if (stars == 0)
        return;
    reward.stars = stars;
    const std::array<QString, 3> news{
        Rewards::tr("You beat %1! With a hint, an undo or a head start, a win earns one star."),
        Rewards::tr("You beat %1! Win by a longer way for the third star."),
        Rewards::tr("You beat %1 by a long way!")};
    reward.news = news[stars - 1].arg(Characters::name(Rung(rung)));
}

} // namespace

Reward rewardOf(Shell& shell, const Session& session) {
    Reward reward;
    const std::vector<Seat>& here = session.table().yours;
    if (!session.client().match().isOver() || here.empty())
        return reward;
    const GameResult game = GameResult::of({}, session.record(), here);
    addStars(reward, game);
    if (session.table().phase != Phase::Over)
        return reward;

    Services& services = shell.services();
    addScore(reward, session, runningScore(services.scorebook.results()));
    if (session.isOnline() || here.size() != 1 || game.seats.size() != 2)
        return reward;
    const QString person = game.seats[here.front()].name;
    const Rung next =
        services.scorebook.standingOf(person.isEmpty() ? services.settings.get(setting::Name) : person)
            .suggested;
    if (next.number() != game.seats[1 - here.front()].rung) {
        reward.nextFace = Characters::face(next);
        reward.nextText = Rewards::tr("Play %1").arg(Characters::name(next));
        reward.next = [&services, person, next, options = session.client().match().options()] {
            challenge(services, person, next, options);
        };
    }
    return reward;
}

void challenge(Services& services, const QString& person, Rung rung, Options options) {
    options.players = 2;
    Record game{Match(Game(options))};
    setPlayers(game, {{person}, Player::on(rung)});
    services.tables.playOffline(game);
}

} // namespace diamond::ui
