#include "ui/screens/setup_screen.h"

#include "net/protocol/text.h"
#include "ui/board/picture.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/words.h"
#include "ui/screens/parts/rules_editor.h"

namespace diamond::ui {

SetupScreen::SetupScreen(Shell& shell, Purpose purpose)
    : Screen(shell), m_memory(purpose == AgainstCpu ? &setting::LastCpuGame : &setting::LastTogetherGame) {
    if (const Result<Record> last = readRecord(settings().get(*m_memory).toStdString()))
        m_record = *last;
    else if (purpose == AgainstCpu)
        setPlayers(m_record, {{}, {.cpu = Level::Easy}});
    else
        m_record.match = Match(Game({.players = 3}));
    build(purpose == AgainstCpu ? tr("Play against the CPU") : tr("Play together"));
}

SetupScreen::SetupScreen(Shell& shell, Record from) : Screen(shell), m_record(std::move(from)) {
    build(tr("Play from here"));
}

void SetupScreen::build(const QString& title) {
    std::vector<Player> players = playersOf(m_record);
    const QString ownName = settings().get(setting::Name);
    const auto isNameless = [](const Player& player) { return !player.cpu && player.name.isEmpty(); };
    if (const auto first = std::find_if(players.begin(), players.end(), isNameless);
        first != players.end() && std::count(players.begin(), players.end(), Player{ownName}) == 0)
        first->name = ownName;
    players.resize(MaxSeats, players.back().cpu ? players.back() : Player());

    QBoxLayout* seats = column({}, 10);
    for (Seat seat = 0; seat < MaxSeats; ++seat)
        seats->addWidget(m_seats.emplace_back(makeSeatRow(seat, players[seat])).whole);
    m_rules = new RulesEditor;
    m_rules->setOptions(m_record.match.options());
    m_rules->setEnabled(m_memory != nullptr);
    connect(m_rules, &RulesEditor::edited, this, [this] {
        m_record.match = Match(Game(m_rules->options()));
        refresh();
    });
    m_picture = new BoardPicture({m_record.match.game().position()});
    QPushButton* startButton = button(
        tr("Start"), [this] { start(); }, "primary", "play");
    startButton->setMinimumHeight(48);

    QWidget* choices = scrolling(column({Stretch, card(column({m_rules})), card(seats), Stretch}, 10));
    choices->setFixedWidth(500);
    frame(title, centred(row({choices, {column({{m_picture, 1}, startButton}), 1}}, 18), 1150));
    setFirstFocus(startButton);
    refresh();
}

SetupScreen::SeatRow SetupScreen::makeSeatRow(Seat seat, const Player& player) {
    QStringList kinds{tr("Person")};
    for (const Level level : AllLevels)
        kinds << Words::level(level);
    auto* kind = new Segments(tr("%1: a person, or a CPU of this level").arg(Words::colour(seat)), kinds);
    kind->setCurrent(player.cpu ? 1 + static_cast<int>(*player.cpu) : 0);
    auto* name = new TextField(tr("Name for %1").arg(Words::colour(seat)));
    name->limitTo(limits::NameLength);
    name->setText(player.name);
    connect(kind, &Segments::chosen, this, &SetupScreen::refresh);
    connect(name, &QLineEdit::returnPressed, this, &SetupScreen::start);
    QLabel* cpuMark = label(tr("CPU"), "heading");
    return {group(row({new PieceBadge(34, Piece{seat}), {name, 1}, {cpuMark, 1}, kind})), kind, name,
            cpuMark};
}

void SetupScreen::refresh() {
    for (Seat seat = 0; seat < MaxSeats; ++seat) {
        const SeatRow& seatRow = m_seats[seat];
        const bool isPerson = seatRow.kind->current() == 0;
        seatRow.whole->setVisible(seat < m_record.match.options().players);
        seatRow.name->setVisible(isPerson);
        seatRow.cpuMark->setVisible(!isPerson);
    }
    m_picture->setContent({m_record.match.game().position()});
}

void SetupScreen::start() {
    std::vector<Player> players;
    for (Seat seat = 0; seat < m_record.match.options().players; ++seat) {
        const int kind = m_seats[seat].kind->current();
        players.push_back(kind == 0 ? Player{cleanText(m_seats[seat].name->text())}
                                    : Player{.cpu = AllLevels[kind - 1]});
    }
    Record game = m_record;
    setPlayers(game, players);
    if (m_memory) {
        // The player's own name is left out, so that a later change of it shows here too.
        std::replace(players.begin(), players.end(), Player{settings().get(setting::Name)}, Player());
        setPlayers(m_record, players);
        settings().set(*m_memory, QString::fromStdString(writeRecord(m_record)));
    }
    services().tables.playOffline(game);
}

} // namespace diamond::ui
