#include "ui/screens/home_screen.h"

#include "ui/board/picture.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/words.h"
#include "ui/screens/flows.h"
#include "ui/screens/history_screen.h"
#include "ui/screens/join_screen.h"
#include "ui/screens/learn/lesson_screen.h"
#include "ui/screens/learn/rules_screen.h"
#include "ui/screens/lobby_screen.h"
#include "ui/screens/parts/name_field.h"
#include "ui/screens/settings_screen.h"
#include "ui/screens/setup_screen.h"

namespace diamond::ui {

using Shape = Tile::Shape;

HomeScreen::HomeScreen(Shell& shell) : Screen(shell) {
    QLabel* title = label(tr("Diamond Game"), "display");
    const QString name = settings().get(setting::Name);
    QLabel* greeting = paragraph(name.isEmpty() ? tr("Hop across the star, and fill your goal first.")
                                                : tr("Hello, %1!").arg(name),
                                 "muted");
    title->setAlignment(Qt::AlignCenter);
    greeting->setAlignment(Qt::AlignCenter);
    auto* picture = new BoardPicture({Position::start({.players = 3})});

    QBoxLayout* choices = column({Stretch}, 7);
    if (name.isEmpty())
        choices->addWidget(nameCard());
    const QList<QWidget*> suggested = suggestions();
    for (QWidget* tile : suggested)
        choices->addWidget(tile);
    choices->addLayout(waysToPlay());
    choices->addSpacing(4);
    choices->addLayout(otherPlaces());
    choices->addStretch(1);
    QWidget* menu = scrolling(choices);
    menu->setFixedWidth(410);

    QBoxLayout* page = centred(row({{column({title, greeting, {picture, 1}}, 2), 1}, menu}, 20), 1300);
    page->setContentsMargins(18, 12, 18, 12);
    setLayout(page);
    setAccessibleName(tr("Home"));
    setFirstFocus(name.isEmpty() ? static_cast<QWidget*>(findChild<QLineEdit*>())
                                 : findChild<QPushButton*>());
}

QWidget* HomeScreen::nameCard() {
    return group(row({label(tr("What is your name?")), {new NameField(settings()), 1}}, 12));
}

QList<QWidget*> HomeScreen::suggestions() {
    QList<QWidget*> tiles;
    if (const std::optional<Ticket> ticket = services().profile.ticket()) {
        // Home is the bottom of the stack, so going back makes it again, without the tile.
        const Action remake = [&shell = shell()] { shell.back(); };
        tiles << new Tile(
            Shape::Highlighted, "join", tr("Return to your table"),
            [this, ticket = *ticket, remake] { Flows::returnTo(shell(), ticket, remake); },
            spacedCode(ticket->invite.code));
    }
    const auto autosave = services().profile.readAutosave();
    if (!autosave) {
        QTimer::singleShot(0, this, [this, why = autosave.error()] {
            shell().ask({tr("Your last game can't be continued"), why});
        });
    } else if (const std::optional<Record>& record = *autosave) {
        tiles << new Tile(
            Shape::Highlighted, "play", tr("Continue"),
            [this, record = *record] { services().tables.playOffline(record, true); },
            Words::players(playersOf(*record)));
    }
    if (tiles.size() < 2 && !settings().get(setting::LessonSeen))
        tiles << new Tile(
            tiles.isEmpty() ? Shape::Highlighted : Shape::Wide, "learn", tr("Learn to play"),
            [this] { shell().open<LessonScreen>(); }, tr("New here? It takes three minutes."));
    return tiles;
}

QLayout* HomeScreen::waysToPlay() {
    const auto setUp = [this](SetupScreen::Purpose purpose) {
        return [this, purpose] { shell().open<SetupScreen>(purpose); };
    };
    const auto openLobby = [this] {
        Flows::withName(shell(), [&shell = shell()] { shell.open<LobbyScreen>(); });
    };
    return column({new Tile(Shape::Wide, "cpu", tr("Play against the CPU"), setUp(SetupScreen::AgainstCpu),
                            tr("Easy, Normal or Hard")),
                   new Tile(Shape::Wide, "people", tr("Play together"), setUp(SetupScreen::Together),
                            tr("Two or three at this PC")),
                   label(tr("Online"), "small"),
                   row({new Tile(
                            Shape::Wide, "link", tr("Open a table"),
                            [this] { Flows::openTable(shell(), services().tables.homeRelay()); },
                            tr("Invite your friends")),
                        new Tile(
                            Shape::Wide, "join", tr("Join"), [this] { shell().open<JoinScreen>(); },
                            tr("Paste an invite link"))},
                       7),
                   row({new Tile(Shape::Wide, "quick", tr("Quick play"), [this] { quickPlay(); }),
                        new Tile(Shape::Wide, "lobby", tr("Lobby"), openLobby)},
                       7)},
                  7);
}

QLayout* HomeScreen::otherPlaces() {
    return row(
        {new Tile(Shape::Small, "learn", tr("Lesson"), [this] { shell().open<LessonScreen>(); }),
         new Tile(Shape::Small, "rules", tr("Rules"), [this] { shell().open<RulesScreen>(Options()); }),
         new Tile(Shape::Small, "history", tr("History"), [this] { shell().open<HistoryScreen>(); }),
         new Tile(Shape::Small, "settings", tr("Settings"), [this] { shell().open<SettingsScreen>(); })},
        7);
}

void HomeScreen::quickPlay() {
    const std::vector<QUrl> relays = services().tables.knownRelays();
    if (relays.empty())
        Flows::withName(shell(), [&shell = shell()] { shell.open<LobbyScreen>(); });
    else
        Flows::enter(shell(), {relays.front(), request::Quick{}});
}

} // namespace diamond::ui
