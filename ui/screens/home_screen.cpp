#include "ui/screens/home_screen.h"

#include "net/languages/languages.h"
#include "ui/board/small_board.h"
#include "ui/kit/characters.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/screens/entering.h"
#include "ui/screens/history_screen.h"
#include "ui/screens/home/game_list.h"
#include "ui/screens/join_screen.h"
#include "ui/screens/ladder/ladder_screen.h"
#include "ui/screens/learn/lesson_screen.h"
#include "ui/screens/people/people_row.h"
#include "ui/screens/people/person_fields.h"
#include "ui/screens/people/progress_screen.h"
#include "ui/screens/puzzles/puzzles_screen.h"
#include "ui/screens/settings_screen.h"
#include "ui/screens/setup_screen.h"

namespace diamond::ui {

namespace {

using Shape = Tile::Shape;

/// As the last game was set up, since the next will most likely be the same.
Position nextBoard(const Settings& settings) {
    for (const Setting<QString>* last : {&setting::LastCpuGame, &setting::LastTogetherGame})
        if (const Result<Record> record = readRecord(settings.get(*last).toStdString()))
            return record->match.start().position();
    return Position::start({.players = 3});
}

QPushButton* easyKanaButton(WhoPlays& who) {
    return button(
        languages()[EasyKana], [&who] { who.edit([](Person& own) { own.language = EasyKana; }); }, "",
        "chat");
}

} // namespace

HomeScreen::HomeScreen(Shell& shell)
    : Screen(shell), m_picture(new SmallBoard(nextBoard(settings()))), m_games(new GameList(shell)) {
    QLabel* title = label(tr("Diamond Game"), "display");
    const QString name = qstring(person().name);
    QLabel* greeting = paragraph(name.isEmpty() ? tr("Hop across the board, and fill your goal first.")
                                                : tr("Hello, %1!").arg(isolated(name)),
                                 "muted");
    title->setAlignment(Qt::AlignCenter);
    greeting->setAlignment(Qt::AlignCenter);

    QBoxLayout* choices = column({Stretch, new PeopleRow(shell)}, 7);
    auto* nameField = name.isEmpty() ? new NameField(services()) : nullptr;
    if (nameField)
        choices->addLayout(row({label(tr("What is your name?")), {nameField, 1}}, 12));
    choices->addSpacing(10);
    choices->addLayout(waysToPlay());
    choices->addSpacing(10);
    choices->addLayout(otherPlaces());
    choices->addStretch(1);
    QWidget* menu = scrolling(choices);

    m_games->setMaximumWidth(scaled(560));
    m_shelf = group(row({Stretch, {m_games, 1000}, Stretch}, 0));
    QBoxLayout* heading = column({title, greeting}, 2);
    // A child who cannot read kanji would not find it in Settings.
    if (QLocale().language() == QLocale::Japanese && person().language != EasyKana && person().lesson.empty())
        heading->addLayout(row({Stretch, easyKanaButton(services().who), Stretch}));
    m_heading = group(heading);
    m_heading->setContentsMargins(0, 0, 0, 6);
    m_halves =
        stacking(row({{column({m_heading, {m_picture, 1}, {m_shelf, 1000}}, 2), 1}, menu}, 20), menu, 410);
    QBoxLayout* page = centred(m_halves, 1300);
    page->setContentsMargins(18, 4, 18, 0);
    setLayout(page);
    setAccessibleName(tr("Home"));
    QWidget* firstChoice = nameField ? nameField : m_leading;
    setFirstFocus(m_games->firstOwn() ? m_games->firstOwn() : firstChoice);
    connect(m_games, &GameList::steppedOut, firstChoice, qOverload<>(&QWidget::setFocus));
    connect(m_games, &GameList::countChanged, this, &HomeScreen::shareRoom);
    shareRoom();
}

void HomeScreen::setNarrow(bool isNarrow) {
    Screen::setNarrow(isNarrow);
    m_isNarrow = isNarrow;
    shareRoom();
}

void HomeScreen::resizeEvent(QResizeEvent* /*event*/) {
    shareRoom();
}

void HomeScreen::shareRoom() {
    // The title, and a picture that is still worth showing.
    constexpr int RoomForTheRest = 320;
    const int wanted = m_games->fullHeight();
    m_shelf->setVisible(wanted > 0);
    m_shelf->setMaximumHeight(wanted > 0 && height() - wanted < scaled(RoomForTheRest) ? QWIDGETSIZE_MAX
                                                                                       : wanted);
    m_picture->setVisible(m_shelf->maximumHeight() == wanted && !m_isNarrow);
    m_heading->setHidden(m_isNarrow);
    constexpr int OneGame = 130;
    m_shelf->setMinimumHeight(m_isNarrow ? std::min(wanted, scaled(OneGame)) : 0);
    m_halves->setStretch(0, m_isNarrow && wanted == 0 ? 0 : 1);
    m_halves->setStretch(1, m_isNarrow ? 1 : 0);
}

QLayout* HomeScreen::waysToPlay() {
    const bool isNew = person().lesson.empty();
    const auto shapeIf = [this](bool leads) {
        return leads && !m_games->firstOwn() ? Shape::Highlighted : Shape::Wide;
    };
    auto* cpu = new Tile(
        shapeIf(!isNew), "cpu", tr("Play a CPU"), [this] { shell().open<LadderScreen>(); }, "…");
    const auto showNext = [this, cpu] {
        const Rung suits(services().scorebook.standingOf(person()).suggested);
        cpu->setAccessibleDescription(tr("Next: %1").arg(Characters::name(suits)));
        cpu->update();
    };
    connect(&services().scorebook, &Scorebook::loaded, cpu, showNext);
    if (services().scorebook.isReady())
        showNext();
    auto* learn = new Tile(
        shapeIf(isNew), "learn", tr("Learn"), [this] { shell().open<LessonScreen>(); },
        isNew ? tr("New? Start here") : tr("The lesson and the rules"));
    m_leading = isNew ? learn : cpu;
    return column(
        {cpu,
         new Tile(
             Shape::Wide, "people", tr("Play together"),
             [this] { shell().open<SetupScreen>(SetupScreen::Together); }, tr("Up to six at this PC")),
         row({new Tile(
                  Shape::Wide, "link", tr("Invite friends"),
                  [this] { Entering::openTable(shell(), services().tables.homeRelay()); },
                  tr("Send them a link")),
              new Tile(
                  Shape::Wide, "join", tr("Join"), [this] { shell().open<JoinScreen>(); },
                  tr("A link, or the lobby"))},
             7),
         row({new Tile(
                  Shape::Wide, "puzzle", tr("Puzzles"), [this] { shell().open<PuzzlesScreen>(); },
                  tr("A new one every day")),
              learn},
             7)},
        7);
}

QLayout* HomeScreen::otherPlaces() {
    return row(
        {new Tile(Shape::Small, "review", tr("Progress"), [this] { shell().open<ProgressScreen>(); }),
         new Tile(Shape::Small, "history", tr("History"), [this] { shell().open<HistoryScreen>(); }),
         new Tile(Shape::Small, "settings", tr("Settings"), [this] { shell().open<SettingsScreen>(); })},
        7);
}

} // namespace diamond::ui
