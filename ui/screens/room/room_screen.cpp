#include "ui/screens/room/room_screen.h"

#include "ui/board/small_board.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/at_table.h"
#include "ui/screens/leaving.h"
#include "ui/screens/parts/chat_panel.h"
#include "ui/screens/parts/even_start.h"
#include "ui/screens/parts/rules_editor.h"
#include "ui/screens/parts/seat_grid.h"
#include "ui/screens/room/invite_card.h"
#include "ui/screens/room/seat_row.h"
#include "ui/screens/table/prompt_bar.h"
#include "ui/sound/chimes.h"

#include <QApplication>

namespace diamond::ui {
namespace {

bool isEmptySeat(const SeatView& seat) {
    return seat.kind == SeatKind::Empty;
}

} // namespace

RoomScreen::RoomScreen(Shell& shell, Session& session)
    : Screen(shell), m_session(session),
      m_board(new SmallBoard(session.client().match().start().position(), 130)), m_rules(new RulesEditor),
      m_timer(new DropDown(tr("Turn timer"))), m_listed(new Toggle(tr("List in the lobby"))),
      m_summary(paragraph({}, "muted")), m_status(paragraph({}, "muted")),
      m_start(button(
          {}, [this] { start(); }, "primary", "play")),
      m_even(button(
          tr("Make it even"), [this] { makeEven(); }, "", "head-start")),
      m_pass(button(tr("Continue on another device"), AtTable::sending(shell, request::Pass{}), "quiet",
                    "phone")) {

    for (Seat seat = 0; seat < MaxSeats; ++seat)
        m_seats.push_back(new SeatRow(shell, session, seat));
    m_grid = new SeatGrid(SeatGrid::Ground::Card, {m_seats.begin(), m_seats.end()});
    m_invite = new InviteCard(shell, session);
    m_start->setMinimumHeight(scaled(48));

    m_summary->setAlignment(Qt::AlignCenter);
    auto* tabs = new QTabWidget;
    tabs->addTab(group(column({{m_board, 1}, m_summary})), tr("Board"));
    tabs->addTab(makeOptions(), tr("Options"));
    (new ChatPanel(shell, session))->addTo(*tabs);
    m_side = group(column({{card(column({tabs}), 10), 1}, m_status, m_even}));
    m_scrolled =
        column({new PromptBar(shell, session, nullptr), m_invite, card(column({m_grid}), 10), Stretch});
    m_halves = stacking(row({{column({{scrolling(m_scrolled), 1}, m_start}), 1}, m_side}, 12), m_side, 320);
    QWidget* room = group(m_halves);
    room->setMaximumHeight(scaled(600));
    frame(tr("Table %1").arg(spacedCode(session.code())),
          centred(column({Stretch, {room, 1000}, Stretch}, 0), 980),
          [this] { Leaving::table(this->shell()); });
    setFirstFocus(m_invite);
    services().sounds.warmUp();
    connect(&session.client(), &TableClient::changed, this, &RoomScreen::refresh);
    // A refused change has to spring back.
    connect(&session.client(), &TableClient::waitingChanged, this, &RoomScreen::refresh);
    refresh();
}

void RoomScreen::setNarrow(bool isNarrow) {
    Screen::setNarrow(isNarrow);
    m_side->setMinimumHeight(isNarrow ? scaled(300) : 0);
    if (QBoxLayout* place = isNarrow ? m_scrolled : m_halves; place->indexOf(m_side) < 0)
        place->addWidget(m_side);
}

QWidget* RoomScreen::makeOptions() {
    for (const int seconds : limits::TurnTimers)
        m_timer->addItem(Words::timer(seconds), seconds);
    TableClient& client = m_session.client();
    connect(m_rules, &RulesEditor::changed, this, [&client](const QString& words) {
        client.send(request::Configure{.change = words.toStdString()});
    });
    connect(m_timer, &QComboBox::activated, this,
            [this, &client] { client.send(request::Configure{.timer = m_timer->currentData().toInt()}); });
    QPushButton* giveUp = button(
        tr("Give up the seat"), [this] { Leaving::giveUpSeat(shell()); }, "quiet", "close");
    QBoxLayout* rules = column({m_rules, m_timer, makeListing(), m_pass, giveUp, Stretch});
    rules->setContentsMargins(0, 10, 0, 0);
    return scrolling(rules);
}

QWidget* RoomScreen::makeListing() {
    connect(m_listed, &QCheckBox::clicked, this,
            [this](bool on) { m_session.client().send(request::Configure{.listed = on}); });
    const QString meaning =
        m_session.isHosted()
            ? tr("Anyone on this network can find and join a listed table, so its chat has only the phrases.")
            : tr("Anyone can join a listed table, so its chat has only the phrases.");
    return group(column({m_listed, paragraph(meaning, "small")}, 2));
}

QString RoomScreen::status() const {
    const event::Table& table = m_session.table();
    const bool isFull = std::none_of(table.seats.begin(), table.seats.end(), isEmptySeat);
    QStringList lines;
    if (table.quick && !isFull)
        lines << tr("Waiting for a rival. The game starts when the seats are full.");
    else if (!table.youHost)
        lines << tr("Waiting for the host to start.");
    else
        lines << (isFull ? tr("Everyone is here.")
                         : tr("Send the link to your friends, and they will appear here."));
    if (!table.watchers.empty())
        lines << tr("Watching: %1").arg(table.watchers.size());
    return lines.join('\n');
}

Options RoomScreen::wantedOptions() const {
    Options options = m_session.client().match().options();
    for (const Request& request : m_session.client().waiting())
        if (const auto* configure = std::get_if<request::Configure>(&request); configure && configure->change)
            if (const Result<Options> changed = changeOptions(options, *configure->change))
                options = *changed;
    return options;
}

void RoomScreen::refresh() {
    const event::Table& table = m_session.table();
    // The host is likely to be in a messenger when a friend sits down.
    const auto people = std::count_if(table.seats.begin(), table.seats.end(),
                                      [](const SeatView& seat) { return seat.kind == SeatKind::Person; });
    if (people > std::exchange(m_people, people) && isVisible()) {
        QApplication::alert(window());
        services().sounds.play(chime::yourTurn());
    }
    m_grid->arrange(m_session.lineup());
    for (Seat seat = 0; seat < std::ssize(table.seats); ++seat)
        m_seats[seat]->refresh();
    m_rules->setOptions(wantedOptions());
    m_board->setPosition(m_session.client().match().start().position(), table.you.value_or(0));
    m_timer->setCurrentIndex(m_timer->findData(table.timer));
    m_listed->setChecked(table.listed);
    const Allowed may = m_session.client().may();
    for (QWidget* control : std::initializer_list<QWidget*>{m_rules, m_timer, m_listed})
        control->setEnabled(may.configure);
    const Match& match = m_session.client().match();
    QStringList summary{Words::boardInFull(match.options().board), Words::timer(table.timer)};
    summary << Words::twists(match.options());
    if (table.listed)
        summary << tr("In the lobby");
    m_summary->setText(summary.join('\n'));
    const QString suggestion =
        may.headStart.empty() ? QString()
                              : EvenStart::suggestion(match.start(), m_session.players(), evenHeadStarts());
    m_even->setVisible(!suggestion.isEmpty());
    m_status->setText(suggestion.isEmpty() ? status() : suggestion);
    m_pass->setVisible(may.pass);
    m_start->setVisible(may.start || may.fill || !may.setSeat.empty());
    if (may.fill)
        m_start->setText(people > 1 ? tr("Start with a CPU") : tr("Play a CPU instead"));
    else
        m_start->setText(std::ranges::any_of(table.seats, isEmptySeat)
                             ? tr("Start, with CPUs in the empty seats")
                             : tr("Start"));
    // A friend who comes after the start can only watch, so the link leads until someone is here.
    const bool isReady =
        !m_start->isHidden() && (m_session.hasOthers() || std::ranges::none_of(table.seats, isEmptySeat));
    setRole(m_start, isReady ? "primary" : "");
    setGlyph(m_start, "play");
    m_invite->setMain(!isReady);
}

PerSeat<int> RoomScreen::evenHeadStarts() const {
    return services().scorebook.evenHeadStarts(m_session.players(), m_session.lineup());
}

void RoomScreen::makeEven() {
    const PerSeat<int> steps = evenHeadStarts();
    for (const Seat seat : m_session.client().may().headStart)
        m_session.client().send(request::HeadStart{seat, steps[seat]});
}

void RoomScreen::start() {
    if (m_session.client().may().fill)
        return m_session.client().send(request::Fill{});
    const std::vector<SeatView>& seats = m_session.table().seats;
    for (Seat seat = 0; seat < std::ssize(seats); ++seat)
        if (isEmptySeat(seats[seat]))
            m_session.client().send(request::SetSeat{seat, Level::Normal});
    m_session.client().send(request::Start{});
}

} // namespace diamond::ui
