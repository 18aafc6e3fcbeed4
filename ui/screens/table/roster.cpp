#include "ui/screens/table/roster.h"

#include "ui/kit/buttons.h"
#include "ui/kit/faces.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/parts/seat_grid.h"
#include "ui/screens/table/race.h"
#include "ui/session/colours.h"

#include <QTime>

namespace diamond::ui {

Roster::Roster(const Session& session, People& people)
    : m_session(session), m_people(people), m_race(new Race(session.lineup().sides())) {
    const Lineup lineup = session.lineup();
    for (Seat seat = 0; seat < lineup.seats(); ++seat)
        m_cards.push_back(new PlayerCard(seat, lineup, colourButton(seat)));
    auto* cards = new SeatGrid(SeatGrid::Ground::Cloth, {m_cards.begin(), m_cards.end()});
    cards->arrange(lineup);
    cards->setMaximumHeight(rows() * (m_cards.front()->maximumHeight() + 6) - 6);
    setLayout(column({{cards, rows()}, {m_race, lineup.sides() > 3 ? 2 : 1}}, 6));
    setCompact(false);
    m_tick.setSingleShot(true);
    m_tick.setTimerType(Qt::PreciseTimer);
    connect(&m_tick, &QTimer::timeout, this, &Roster::refresh);
}

QWidget* Roster::colourButton(Seat seat) {
    QPushButton* made = glyphButton("palette", tr("Change colour"), [this, seat] {
        chooseColour(m_people, m_session.players(), seat,
                     AllColours[(indexOf(shownColour(seat)) + 1) % AllColours.size()]);
    });
    made->setProperty("tight", true);
    return made;
}

int Roster::rows() const {
    const Lineup lineup = m_session.lineup();
    return lineup.isCrowd() ? lineup.seats() / 2 : lineup.seats();
}

void Roster::setCompact(bool compact) {
    m_race->setHidden(compact);
    setMaximumHeight(layout()->maximumSize().height());
}

void Roster::present(const Game& shown, bool isOver) {
    m_shown = shown;
    m_isOver = isOver;
    refresh();
}

void Roster::refresh() {
    const event::Table& table = m_session.table();
    const Lineup lineup = m_session.lineup();
    const std::optional<Side> leader = Race::leaderOf(m_shown, m_session.client().match());
    m_race->present(m_shown, leader, leader ? Words::side(m_session.players(), lineup, *leader) : QString());
    for (Seat seat = 0; seat < std::ssize(m_cards) && seat < std::ssize(table.seats); ++seat) {

        const Player player = m_session.players()[seat];
        const QString name = lineup.isCrowd() ? Words::shortName(player, seat) : m_session.nameOf(seat);
        const bool isYou = m_session.isOnline() && m_session.hasOnePerson() && has(table.yours, seat);
        PlayerCard::Facts facts{
            .face = faceOf(player),
            .name = isYou ? tr("%1 (you)").arg(name) : name,
            .hasTurn = !m_isOver && m_shown.turn() == seat,
            .home = m_shown.position().piecesHome(seat),
            .pieces = m_shown.board().piecesPerSeat(),
            .isAhead = lineup.sideOf(seat) == leader,
            .choosesColour = !m_session.isOnline() && m_session.client().holds(seat) &&
                             (!table.seats[seat].name.empty() || !table.seats[seat].persona.id.empty())};
        setStatus(facts, seat);
        m_cards[seat]->present(facts);
    }
    if (const auto left = m_session.client().timeLeft(); left && left->count() > 0)
        m_tick.start(static_cast<int>(left->count() % 1000 + 1));
}

void Roster::setStatus(PlayerCard::Facts& facts, Seat seat) const {
    constexpr int HurrySeconds = 10;
    const TableClient& client = m_session.client();
    const SeatView& view = client.table().seats[seat];
    const auto say = [&facts](const QString& status, bool isAlarming = false) {
        facts.status = status;
        facts.isAlarming = isAlarming;
    };
    if (client.match().hasResigned(seat))
        return say(tr("Resigned"));
    if (!m_shown.isRacing(seat))
        return say(m_shown.isOut(seat) ? tr("Out") : tr("Finished"));
    if (m_shown.isResting(seat))
        return say(tr("All home"));
    if (m_shown.wasSkipped(seat))
        return say(tr("Skipped"), true);
    if (view.standIn)
        return say(tr("CPU stands in"));
    if (!view.connected)
        return say(tr("Away"), true);
    if (const auto left = client.timeLeft(); left && client.match().game().turn() == seat) {
        const auto seconds = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(*left).count());
        return say(QTime(0, 0).addSecs(seconds).toString("m:ss"), seconds <= HurrySeconds);
    }
    if (facts.hasTurn)
        say(tr("To move"));
}

} // namespace diamond::ui
