#include "ui/screens/ladder/ladder_screen.h"

#include "core/rules/head_start.h"
#include "core/rules/options.h"
#include "ui/kit/characters.h"
#include "ui/kit/faces.h"
#include "ui/kit/fields.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/ladder/ladder_path.h"
#include "ui/screens/setup_screen.h"

namespace diamond::ui {

LadderScreen::LadderScreen(Shell& shell)
    : Screen(shell), m_path(new LadderPath), m_face(new Face(scaled(84))), m_name(label({}, "title")),
      m_level(label({}, "muted")), m_style(paragraph({})), m_advice(paragraph({}, "small")),
      m_board(new Segments(tr("Board"), {tr("Full", "a board"), tr("Small", "a board")})),
      m_headStart(new DropDown(tr("Head start"))), m_standing(services().scorebook.standingOf(person())) {
    QBoxLayout* ladder = column({makeLevels(), {m_path, 1}});
    QPushButton* more = button(
        tr("More options"), [&shell] { shell.open<SetupScreen>(SetupScreen::AgainstCpu); }, "quiet",
        "settings");
    QWidget* side = group(column({Stretch, makeOpponentCard(), more, Stretch}, 2));
    frame(tr("Play a CPU"), centred(stacking(row({{ladder, 1}, side}, 14), side, 270), 1500));
    m_path->present(m_standing);
    m_path->choose(Rung(m_standing.suggested));
    connect(m_path, &LadderPath::chosenChanged, this, &LadderScreen::showOpponent);
    connect(m_board, &Segments::chosen, this, &LadderScreen::showOpponent);
    connect(m_headStart, &QComboBox::activated, this, &LadderScreen::showOpponent);
    showOpponent();
}

QLayout* LadderScreen::makeLevels() {
    QLabel* total = label(QString("★ %1").arg(m_standing.totalStars()), "heading");
    total->setAccessibleName(tr("Stars: %1").arg(m_standing.totalStars()));
    QBoxLayout* levels = row({new Face(scaled(40), personFace(person().face)), total, Stretch}, 6);
    for (const Level level : AllLevels)
        levels->addWidget(button(
            Words::level(level), [this, level] { m_path->choose(rungOf(level)); }, "segment"));
    return levels;
}

QWidget* LadderScreen::makeOpponentCard() {
    for (QLabel* line : {m_name, m_level, m_style, m_advice})
        line->setAlignment(Qt::AlignCenter);
    // So that Start stays under the finger, whoever is chosen.
    m_style->setFixedHeight(scaled(66));
    m_advice->setFixedHeight(scaled(40));
    m_board->setCurrent(settings().get(setting::SmallLadderBoard) ? 1 : 0);
    m_headStart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (int steps = MaxHeadStart; steps >= -MaxHeadStart; --steps)
        m_headStart->addItem({}, steps);
    m_headStart->setCurrentIndex(m_headStart->findData(person().headStart));
    QPushButton* begin = button(
        tr("Start"), [this] { start(); }, "primary", "play");
    begin->setMinimumHeight(scaled(50));
    setFirstFocus(begin);
    return card(column({row({Stretch, m_face, Stretch}), m_name, m_level, m_style, m_advice, m_board,
                        m_headStart, begin},
                       4),
                12);
}

Options LadderScreen::options() const {
    return {.board = m_board->current() == 1 ? BoardKind::Diamond6 : BoardKind::Diamond15};
}

int LadderScreen::headStart() const {
    return m_headStart->currentData().toInt();
}

void LadderScreen::showOpponent() {
    const Rung rung = m_path->chosen();
    m_face->setKey(Characters::face(rung));
    m_name->setText(Characters::name(rung));
    m_level->setText(Characters::level(rung));
    m_style->setText(Characters::style(rung));
    const int even = m_standing.evenStarts[rung.number() - 1];
    for (int index = 0; index < m_headStart->count(); ++index) {
        const int steps = m_headStart->itemData(index).toInt();
        const QString words = steps >= 0
                                  ? Words::headStart(options(), steps)
                                  : tr("The CPU's head start: %n piece", "The CPU's head start: %n pieces",
                                       piecesAhead(options(), -steps));
        m_headStart->setItemText(index, steps == even && even != 0 ? tr("%1 (even)").arg(words) : words);
    }
    const std::array<QString, MostStars + 1> advice{
        rung.number() == m_standing.suggested ? tr("This one suits you.") : tr("Win to earn stars."),
        tr("Win with no help for another star."), tr("Win by a long way for the third star."),
        tr("You have all three stars.")};
    m_advice->setText(even > headStart() && even > 0
                          ? tr("A head start of %n piece would make it even.",
                               "A head start of %n pieces would make it even.", piecesAhead(options(), even))
                          : advice[m_standing.stars[rung.number() - 1]]);
}

void LadderScreen::start() {
    settings().set(setting::SmallLadderBoard, m_board->current() == 1);
    services().who.edit([this](Person& own) { own.headStart = headStart(); });
    play(services(), services().who.player(), m_path->chosen(), options(), headStart());
}

void LadderScreen::play(Services& services, const Player& player, Rung rung, Options options, int headStart) {
    options = *changeOptions(options, "players=2");
    Record game{Match(withHeadStart(options, {headStart, -headStart}))};
    setPlayers(game, {player, Player{.cpu = rung}});
    services.tables.playOffline(game);
}

} // namespace diamond::ui
