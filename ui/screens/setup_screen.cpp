#include "ui/screens/setup_screen.h"

#include "core/rules/head_start.h"
#include "net/runtime/strings.h"
#include "ui/board/small_board.h"
#include "ui/kit/faces.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/parts/even_start.h"
#include "ui/screens/parts/rules_editor.h"
#include "ui/screens/parts/seat_choice.h"
#include "ui/session/colours.h"

namespace diamond::ui {

SetupScreen::SetupScreen(Shell& shell, Purpose purpose)
    : Screen(shell), m_memory(purpose == AgainstCpu ? &setting::LastCpuGame : &setting::LastTogetherGame) {
    const Result<Record> last = readRecord(settings().get(*m_memory).toStdString());
    if (last)
        m_record = *last;
    else if (purpose == AgainstCpu)
        setPlayers(m_record, {{}, {.cpu = rungOf(Level::Easy)}});
    else
        m_record.match = Match(Game({.players = 3}));
    build(purpose == AgainstCpu ? tr("Play a CPU") : tr("Play together"));
    if (!last) {
        seatTheFamily(0);
        refresh();
    }
}

std::vector<Player> SetupScreen::rememberedPlayers() const {
    std::vector<Player> players = playersOf(m_record);
    const People& people = services().people;
    for (Player& player : players) {
        const Person* known = people.takerOf(player);
        player = known ? Player{known->name, {}, known->persona()}
                       : Player{people.wasRemoved(player.persona.id) ? "" : player.name, player.cpu};
    }
    // The person at this window takes a free seat, or that of the one person who played last time.
    const bool isAlone = isSolo(players);
    const auto isFree = [&](const Player& player) { return !player.cpu && (player == Player() || isAlone); };
    if (const auto first = std::ranges::find_if(players, isFree);
        first != players.end() && !has(players, services().who.player()))
        *first = services().who.player();
    return players;
}

void SetupScreen::build(const QString& title) {
    std::vector<Player> players = rememberedPlayers();
    const Lineup lineup = m_record.match.game().lineup();
    std::vector<Seat> followers;
    for (Seat seat = lineup.sides(); seat < lineup.seats(); ++seat)
        if (isSamePerson(players[seat], players[lineup.sideOf(seat)]))
            players[followers.emplace_back(seat)] = {};
    players.resize(MaxSeats, players.back().cpu ? players.back() : Player());

    QBoxLayout* seats = column({}, 6);
    const PerSeat<int> steps = headStartOf(m_record.match.start()).value_or(PerSeat<int>());
    for (Seat seat = 0; seat < MaxSeats; ++seat) {
        auto* choice =
            m_seats.emplace_back(new SeatChoice(services().people, seat, players[seat], steps[seat]));
        connect(choice, &SeatChoice::changed, this, &SetupScreen::layOut);
        connect(choice, &SeatChoice::colourChosen, this, [this, seat](int colour) {
            chooseColour(services().people, this->players(), seat, AllColours[colour]);
            refresh();
        });
        connect(choice, &SeatChoice::personChosen, this,
                [this, seat](const QString& name) { seatPerson(seat, name); });
        connect(choice, &SeatChoice::entered, this, &SetupScreen::start);
        if (has(followers, seat))
            choice->followPartner();
        seats->addWidget(m_cards.emplace_back(card(column({choice}, 4), 8)));
    }
    m_rules = new RulesEditor;
    m_rules->setOptions(m_record.match.options());

    connect(m_rules, &RulesEditor::edited, this, &SetupScreen::layOut);
    m_picture = new SmallBoard(m_record.match.game().position());
    m_note = paragraph({}, "muted");
    m_note->setAlignment(Qt::AlignCenter);
    m_even = button(
        tr("Make it even"), [this] { makeEven(); }, "", "head-start");
    m_start = button(
        {}, [this] { start(); }, "primary", "play");
    m_start->setMinimumHeight(scaled(48));

    QWidget* choices = scrolling(column({Stretch, seats, card(column({m_rules})), Stretch}, 8));
    QBoxLayout* halves = row({{choices, 1000}, {column({{m_picture, 1}, m_note, m_even, m_start}), 1}}, 14);
    frame(title, centred(stacking(halves, choices, 510), 1150));
    setFirstFocus(m_start);
    refresh();
}

void SetupScreen::setNarrow(bool isNarrow) {
    Screen::setNarrow(isNarrow);
    m_picture->setHidden(isNarrow);
}

std::vector<Player> SetupScreen::players() const {
    std::vector<Player> players;
    players.reserve(m_seats.size());
    const Lineup lineup = m_record.match.game().lineup();
    for (Seat seat = 0; seat < lineup.seats(); ++seat)
        players.push_back(m_seats[m_seats[seat]->followsPartner() ? lineup.sideOf(seat) : seat]->player());
    return services().people.cast(players);
}

void SetupScreen::seatTheFamily(Seat from) {
    const People& people = services().people;
    std::vector<const Person*> seated;
    for (Seat seat = 0; seat < m_record.match.options().players; ++seat) {
        SeatChoice& choice = *m_seats[seat];
        const Person* person = people.at(choice.player());
        if (seat >= from && !choice.followsPartner() &&
            (choice.player() == Player() || (person && has(seated, person)))) {
            const auto next = std::ranges::find_if(
                people.all(), [&](const Person& one) { return !one.name.empty() && !has(seated, &one); });
            person = next == people.all().end() ? nullptr : &*next;
            const QSignalBlocker quiet(choice);
            choice.setName(person ? qstring(person->name) : QString());
            if (!person && seat == MaxSeats - 1 && !has(seated, nullptr))
                choice.setCpu(rungOf(Level::Easy));
        }
        seated.push_back(person);
    }
}

void SetupScreen::seatPerson(Seat seat, const QString& name) {
    const QString former = qstring(m_seats[seat]->player().name);
    for (SeatChoice* other : m_seats)
        if (qstring(other->player().name) == name)
            other->setName(former);
    m_seats[seat]->setName(name);
}

void SetupScreen::layOut() {
    const Seat firstNew = m_record.match.options().players;
    PerSeat<int> steps{};
    for (Seat seat = 0; seat < m_rules->options().players; ++seat)
        steps[seat] = m_seats[seat]->headStart();
    m_record.match = Match(withHeadStart(m_rules->options(), steps));
    seatTheFamily(firstNew);
    refresh();
}

void SetupScreen::dealCards(Lineup lineup) {
    const int padding = lineup.isCrowd() ? 4 : 8;
    for (Seat seat = 0; seat < MaxSeats; ++seat) {
        if (QWidget* own = m_cards[seat < lineup.seats() ? lineup.sideOf(seat) : seat];
            m_seats[seat]->parentWidget() != own)
            own->layout()->addWidget(m_seats[seat]);
        m_cards[seat]->layout()->setContentsMargins(8, padding, 8, padding + 2);
        m_cards[seat]->setVisible(seat < lineup.sides());
    }
}

void SetupScreen::refresh() {
    const Lineup lineup = m_record.match.game().lineup();
    dealCards(lineup);
    const std::vector<Player> chosen = players();
    std::vector<Seat> people;
    for (Seat seat = 0; seat < std::ssize(chosen); ++seat)
        if (!chosen[seat].cpu)
            people.push_back(seat);
    const Colouring colours = coloursFor(services().people, chosen);
    shell().paintIn(colours);
    for (Seat seat = 0; seat < lineup.seats(); ++seat)
        m_seats[seat]->present(m_record.match.options(), colours[seat], chosen[seat]);
    m_picture->setPosition(m_record.match.game().position(), people.empty() ? 0 : people.front());
    const QString suggestion = EvenStart::suggestion(m_record.match.start(), chosen,
                                                     services().scorebook.evenHeadStarts(chosen, lineup));
    m_note->setText(people.empty() ? tr("Nobody here is a person. You can watch the CPUs play.")
                                   : suggestion);
    m_note->setHidden(m_note->text().isEmpty());
    m_even->setVisible(!suggestion.isEmpty());
    m_start->setText(people.empty() ? tr("Watch") : tr("Start"));
}

void SetupScreen::makeEven() {
    const PerSeat<int> steps = services().scorebook.evenHeadStarts(players(), m_record.match.game().lineup());
    for (Seat seat = 0; seat < MaxSeats; ++seat)
        m_seats[seat]->setHeadStart(steps[seat]);
    m_start->setFocus();
    layOut();
}

void SetupScreen::start() {
    // Whoever is named is a person of this PC from now on.
    for (const Player& player : players())
        if (!player.cpu && !player.name.empty())
            services().people.admit(player);
    setPlayers(m_record, players());
    settings().set(*m_memory, QString::fromStdString(writeRecord(m_record)));
    services().tables.playOffline(m_record);
}

} // namespace diamond::ui
