#include "ui/screens/table/reward.h"

#include "ui/kit/characters.h"
#include "ui/kit/labels.h"
#include "ui/kit/words.h"
#include "ui/screens/ladder/ladder_screen.h"
#include "ui/screens/parts/story.h"

namespace diamond::ui {
namespace {

struct Rewards {
    Q_DECLARE_TR_FUNCTIONS(Rewards)
};

void addScore(Reward& reward, const Earnings& earned) {
    constexpr std::size_t MostScored = 4;
    if (earned.run < 2 || earned.score.size() < 2 || earned.score.size() > MostScored)
        return;
    const auto nameOf = [](const Contestant& one) {
        return one.rung           ? Characters::name(Rung(*one.rung))
               : one.name.empty() ? Rewards::tr("Guest")
                                  : isolated(qstring(one.name));
    };
    QStringList counts;
    QStringList names;
    for (const ScoreLine& side : earned.score) {
        counts << QString::number(side.wins);
        names << (side.partner ? nameOf(side) + " + " + nameOf(*side.partner) : nameOf(side));
    }
    reward.score = counts.join(" – ");
    reward.scoreCaption = names.join(" – ");
}

/// `name` is empty where "you" is clear.
void addStars(Reward& reward, const Earnings& earned, const QString& name) {
    if (!earned.beat)
        return;
    reward.stars = earned.stars;
    const QString cpu = Characters::name(Rung(*earned.beat));
    const std::array<QString, MostStars> advice{
        Rewards::tr("With a hint, an undo or a head start, a win earns one star."),
        Rewards::tr("Win by a longer way for the third star."), Rewards::tr("And by a long way!")};
    reward.news =
        (name.isEmpty() ? Rewards::tr("You beat %1!").arg(cpu) : Rewards::tr("%1 beat %2!").arg(name, cpu)) +
        ' ' + advice[earned.stars - 1];
}

} // namespace

Reward rewardOf(Shell& shell, const Session& session) {
    Reward reward;
    const std::vector<Seat>& here = session.table().yours;
    if (session.table().phase != Phase::Over || here.empty())
        return reward;
    const GameResult game = GameResult::of({}, session.record(), here);
    if (game.practice)
        return {.news = Story::ending(session.client().match()) + '\n' +
                        Rewards::tr("This was practice, so it earns nothing.")};
    // Of several people at this PC, it speaks to the best placed.
    const Seat best = std::ranges::min(here, {}, [&](Seat seat) { return game.seats[seat].place; });
    Services& services = shell.services();
    const Person* known = services.people.takerOf(session.players()[best]);
    if (!known)
        return reward;
    const Person person = *known;
    const Earnings earned = services.scorebook.standingOf(person).latest;
    addStars(reward, earned,
             !session.hasOnePerson() || person.id != services.who.person().id ? Words::person(person)
                                                                              : QString());
    addScore(reward, earned);
    if (const QString told = Words::playedByCpu(session.client().match(), session.table()); !told.isEmpty())
        reward.news = (reward.news + '\n' + told).trimmed();
    if (earned.next && !session.isOnline() && !session.lineup().isCrowd()) {
        const Rung next(*earned.next);
        reward.nextFace = Characters::face(next);
        reward.nextText = Rewards::tr("Play %1").arg(Characters::name(next));
        reward.next = [&services, person, next, options = session.client().match().options()] {
            LadderScreen::play(services, {person.name, {}, person.persona()}, next, options,
                               person.headStart);
        };
    }
    return reward;
}

} // namespace diamond::ui
