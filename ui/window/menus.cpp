#include "ui/window/menus.h"

#include "ui/screens/at_table.h"
#include "ui/screens/learn/lesson_screen.h"
#include "ui/screens/learn/rules_screen.h"
#include "ui/screens/leaving.h"
#include "ui/screens/opening.h"
#include "ui/screens/review/editor_screen.h"
#include "ui/screens/review/review_screen.h"
#include "ui/screens/review/sharing.h"
#include "ui/screens/room/invite_card.h"
#include "ui/screens/settings_screen.h"

#include <QApplication>
#include <QClipboard>

namespace diamond::ui {

template <typename Kind, typename... Arguments>
void Menus::visit(Arguments... arguments) {
    if (!qobject_cast<Kind*>(m_shell.screen()))
        m_shell.open<Kind>(arguments...);
}

Menus::Menus(Shell& shell, const Action& goHome) : m_shell(shell) {
    const Condition hasRecord = [&shell] { return shell.screen()->record().has_value(); };
    Settings& settings = shell.services().settings;

    QMenu* game = menu(tr("&Game"));
    item(game, tr("&Home"), QKeySequence::New, [&shell, goHome] { Leaving::table(shell, goHome); });
    // The way to a second guest where the desktop only raises the running copy, as macOS does.
    item(game, tr("New &window"), {}, [&shell] { shell.openWindow(); });
    item(game, tr("&Open…"), QKeySequence::Open, [&shell] { Opening::chooseFileToOpen(shell); });
    item(
        game, tr("&Save as…"), QKeySequence::Save,
        [&shell] { Opening::chooseFileToSave(shell, *shell.screen()->record()); }, hasRecord);
    game->addSeparator();
    item(game, tr("&Analysis board"), {}, [&shell] { ReviewScreen::open(shell, {}); });
    item(game, tr("Set &up a position"), {}, [&shell] { EditorScreen::open(shell, Game()); });
    game->addSeparator();
    item(game, tr("Se&ttings"), Qt::CTRL | Qt::Key_Comma, [this] {
        visit<SettingsScreen>();
    })->setMenuRole(QAction::PreferencesRole);
    game->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, [] { QApplication::closeAllWindows(); })
        ->setMenuRole(QAction::QuitRole);

    QMenu* edit = menu(tr("&Edit"));
    command(edit, tr("&Undo"), QKeySequence::Undo, Command::Undo);
    command(edit, tr("&Redo"), QKeySequence::Redo, Command::Redo);
    edit->addSeparator();
    item(
        edit, tr("&Copy the game"), QKeySequence::Copy,
        [&shell] {
            shell.copy(QString::fromStdString(writeRecord(*shell.screen()->record())),
                       tr("The game's record is copied."));
        },
        hasRecord);
    item(
        edit, tr("Copy a &link to the game"), {},
        [&shell] { Sharing::copyLink(shell, *shell.screen()->record()); }, hasRecord);
    item(edit, tr("&Paste a game or an invite link"), QKeySequence::Paste,
         [&shell] { Opening::text(shell, QApplication::clipboard()->text()); });

    addTableMenu();

    QMenu* view = menu(tr("&View"));
    command(view, tr("&Hint"), Qt::CTRL | Qt::Key_I, Command::Hint);
    command(view, tr("&Previous move"), Qt::CTRL | Qt::Key_Left, Command::PreviousMove);
    command(view, tr("&Next move"), Qt::CTRL | Qt::Key_Right, Command::NextMove);
    view->addSeparator();
    QAction* sound = view->addAction(tr("&Sounds"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, this,
                                     [&settings](bool on) { settings.set(setting::Sound, on); });
    sound->setCheckable(true);
    sound->setChecked(settings.get(setting::Sound));
    connect(&settings, &Settings::changed, sound,
            [sound, &settings] { sound->setChecked(settings.get(setting::Sound)); });
    item(view, tr("&Full screen"), QKeySequence::keyBindings(QKeySequence::FullScreen).value(0, Qt::Key_F11),
         [this] { window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen); });

    QMenu* help = menu(tr("&Help"));
    item(help, tr("&Lesson"), {}, [this] { visit<LessonScreen>(); });
    item(help, tr("Lesson: long &hops"), {}, [this] { visit<LessonScreen>(Course::LongHops); });
    item(help, tr("&Rules"), Qt::Key_F1, [this] {
        const Session* session = m_shell.services().tables.current();
        visit<RulesScreen>(session ? session->client().match().options()
                                   : m_shell.screen()->record().value_or(Record()).match.options());
    });
    item(help, tr("&About"), {}, [this] { showAbout(); })->setMenuRole(QAction::AboutRole);
}

void Menus::addTableMenu() {
    Shell& shell = m_shell;
    const Tables& tables = shell.services().tables;
    const auto when = [&tables](auto holds) -> Condition {
        return [&tables, holds] { return tables.current() && holds(*tables.current()); };
    };
    const auto may = [when](bool Allowed::*action) {
        return when([action](const Session& session) { return session.client().may().*action; });
    };

    QMenu* table = menu(tr("&Table"));
    item(
        table, tr("&Resign…"), {}, [&shell] { AtTable::offerToResign(shell); },
        when([](const Session& session) { return !session.client().may().resign.empty(); }));
    item(
        table, tr("&Play again"), {}, [&shell] { AtTable::playAgain(shell); }, may(&Allowed::rematch));
    item(
        table, tr("&Withdraw my request"), {},
        [&tables] {
            TableClient& client = tables.current()->client();
            if (client.table().vote)
                client.send(request::Vote{client.table().vote->topic, false});
        },
        may(&Allowed::withdraw));
    item(
        table, tr("Let a CPU &stand in…"), {}, [&shell] { AtTable::offerStandIn(shell); },
        when([](const Session& session) { return !session.client().may().standIn.empty(); }));
    table->addSeparator();
    item(
        table, tr("Copy the &invite link"), {},
        [&shell, &tables] { AtTable::copyInvite(shell, *tables.current()); },
        when([](const Session& session) { return session.isOnline(); }));
    item(
        table, tr("Show the link and its &QR code…"), {},
        [&shell, &tables] { InviteCard::showOver(shell, *tables.current()); },
        when([](const Session& session) { return session.isOnline(); }));
    item(table, tr("&Continue on another device…"), {}, AtTable::sending(shell, request::Pass{}),
         may(&Allowed::pass));
    item(
        table, tr("&Leave this table for good"), {}, [&shell] { Leaving::giveUpSeat(shell); },
        when([](const Session& session) { return session.table().phase == Phase::Waiting; }));
}

QMenu* Menus::menu(const QString& title) {
    QMenu* made = addMenu(title);
    // Items are greyed out only while they can be seen, so that a shortcut is never left disabled.
    const auto enable = [this, made](bool all) {
        for (QAction* action : made->actions())
            action->setEnabled(all || !m_conditions.contains(action) || m_conditions[action]());
    };
    connect(made, &QMenu::aboutToShow, this, [enable] { enable(false); });
    connect(made, &QMenu::aboutToHide, this, [enable] { enable(true); });
    return made;
}

QAction* Menus::item(QMenu* menu, const QString& text, const QKeySequence& keys, const Action& action,
                     const Condition& possible) {
    // While a question is being asked, the screen is disabled and so are its commands.
    const Condition allowed = [this, possible] {
        return m_shell.screen()->isEnabled() && (!possible || possible());
    };
    QAction* made = menu->addAction(text, keys, this, [allowed, action] {
        if (allowed())
            action();
    });
    m_conditions[made] = allowed;
    return made;
}

void Menus::command(QMenu* menu, const QString& text, const QKeySequence& keys, Command command) {
    const auto target = [this, command] { return m_shell.screen()->buttonFor(command); };
    item(
        menu, text, keys, [target] { target()->click(); }, [target] { return target() != nullptr; });
}

void Menus::showAbout() {
    m_shell.ask({tr("Diamond Game %1").arg(QApplication::applicationVersion()),
                 tr("Free software under the MIT licence. Made with Qt %1.").arg(qVersion())});
}

} // namespace diamond::ui
