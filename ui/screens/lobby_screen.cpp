#include "ui/screens/lobby_screen.h"

#include "net/protocol/text.h"
#include "ui/kit/fields.h"
#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/flows.h"

#include <QListWidget>
#include <QScrollBar>

namespace diamond::ui {
namespace {
enum LobbyRole { CodeRole = Qt::UserRole, HasRoomRole };
}

LobbyScreen::LobbyScreen(Shell& shell)
    : Screen(shell), m_address(new DropDown(tr("Relay"))), m_status(paragraph({}, "muted")) {
    auto* field = new TextField(tr("A relay's address"));
    m_address->setLineEdit(field);
    m_address->setInsertPolicy(QComboBox::NoInsert);
    m_address->setCompleter(nullptr);
    m_address->setFocusPolicy(Qt::StrongFocus);
    for (const QUrl& relay : services().tables.knownRelays())
        m_address->addItem(relay.toString());
    const auto visitTyped = [this] { visit(m_address->currentText()); };
    connect(field, &QLineEdit::returnPressed, this, visitTyped);
    connect(m_address, &QComboBox::activated, this, visitTyped);

    QBoxLayout* addressRow = row({label(tr("Relay")), {m_address, 1}, button(tr("Connect"), visitTyped)}, 10);
    m_invitation = makeInvitation();
    m_listing = makeListing();
    frame(tr("Lobby"), centred(column({addressRow, m_status, {m_invitation, 1}, {m_listing, 1}}, 10), 860));
    m_listing->hide();
    m_status->hide();
    setFirstFocus(m_address);
    if (m_address->count() > 0)
        visitTyped();
}

QWidget* LobbyScreen::makeInvitation() {
    return group(column({card(column({paragraph(tr("A lobby lives on a relay"), "heading"),
                                      paragraph(tr("Type a relay's address above. Or host a table on this "
                                                   "PC, for people on your own network.")),
                                      row({button(
                                               tr("Host on this PC"),
                                               [this] { Flows::openTable(shell(), {}); }, "primary", "link"),
                                           Stretch})},
                                     10),
                              20),
                         Stretch}));
}

QWidget* LobbyScreen::makeListing() {
    m_tables = new QListWidget;
    m_tables->setAccessibleName(tr("Tables"));
    m_tables->setIconSize({34, 26});
    m_tables->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_page = label({}, "muted");
    m_pager = group(row({glyphButton("previous", tr("Previous page"), [this] { turnTo(m_lobby.page - 1); }),
                         m_page, glyphButton("next", tr("Next page"), [this] { turnTo(m_lobby.page + 1); })},
                        2));
    m_enter = button(
        tr("Sit down"), [this] { enterChosen(); }, "", "join");
    connect(m_tables, &QListWidget::itemActivated, this, &LobbyScreen::enterChosen);
    connect(m_tables, &QListWidget::currentRowChanged, this, [this](int index) {
        m_enter->setEnabled(index >= 0);
        m_enter->setText(index >= 0 && !m_tables->item(index)->data(HasRoomRole).toBool() ? tr("Watch")
                                                                                          : tr("Sit down"));
    });
    return group(column(
        {{card(column({m_tables}), 6), 1},
         row({button(
                  tr("Quick play"),
                  [this] {
                      Flows::enter(shell(), {m_link->relay(), request::Quick{}});
                  },
                  "primary", "quick"),
              button(
                  tr("Open a table"), [this] { Flows::openTable(shell(), m_link->relay()); }, "", "link"),
              Stretch, m_pager, m_enter})},
        10));
}

void LobbyScreen::visit(const QString& address) {
    const std::optional<Invite> invite = findInvite(address);
    const std::optional<QUrl> relay = invite ? invite->relay : parseRelay(address);
    if (!relay)
        return say(tr("That is not an address. One looks like relay.example.org, or 192.168.0.5:28181."),
                   true);
    m_lobby = {};
    m_listing->hide();
    m_invitation->show();
    say(tr("Connecting…"));
    m_link = std::make_unique<SocketLink>(*relay, settings().get(setting::Name), QString());
    connect(m_link.get(), &Link::up, this, [this] {
        services().tables.rememberRelay(m_link->relay());
        turnTo(m_lobby.page);
    });
    connect(m_link.get(), &Link::down, this, [this] { say(tr("Connection lost. Reconnecting…"), true); });
    connect(m_link.get(), &Link::failed, this,
            [this](Link::Failure failure) { say(Words::failure(failure, m_link->relay()), true); });
    connect(m_link.get(), &Link::received, this, [this](const Event& event) {
        if (const auto* lobby = std::get_if<event::Lobby>(&event))
            list(*lobby);
    });
}

void LobbyScreen::turnTo(int page) {
    if (page >= 0 && page < std::max(m_lobby.pages, 1))
        m_link->send(request::Lobby{page});
}

void LobbyScreen::list(const event::Lobby& lobby) {
    m_lobby = lobby;
    const QVariant chosen = m_tables->currentItem() ? m_tables->currentItem()->data(CodeRole) : QVariant();
    const int scrolled = m_tables->verticalScrollBar()->value();
    m_tables->clear();
    for (const LobbyRow& table : lobby.tables) {
        const Result<Options> options = parseOptions(table.rules.toStdString());
        if (!options)
            continue;
        const bool hasRoom = table.phase == Phase::Waiting && table.taken < options->players;
        QStringList facts{table.phase == Phase::Waiting
                              ? tr("%1 of %2 seats taken").arg(table.taken).arg(options->players)
                              : tr("%1 playing").arg(options->players),
                          Words::boardInFull(options->board)};
        if (table.timer > 0)
            facts << Words::timer(table.timer);
        auto* item = new QListWidgetItem(
            glyphIcon(hasRoom ? "join" : "play", hasRoom ? theme().accent : theme().muted),
            cleanText(table.host) + '\n' + facts.join(" · "), m_tables);
        item->setData(CodeRole, table.code);
        item->setData(HasRoomRole, hasRoom);
        if (chosen == table.code || !m_tables->currentItem())
            m_tables->setCurrentItem(item);
    }
    m_tables->verticalScrollBar()->setValue(scrolled);
    m_enter->setEnabled(m_tables->count() > 0);
    m_page->setText(QString("%1 / %2").arg(lobby.page + 1).arg(lobby.pages));
    m_pager->setVisible(lobby.pages > 1);
    m_invitation->hide();
    m_listing->show();
    say(lobby.tables.empty() ? tr("No table is listed just now. Quick play opens one, and waits for a rival.")
                             : tr("Sit down at an open table, or watch a game."));
}

void LobbyScreen::say(const QString& status, bool isError) {
    setRole(m_status, isError ? "error" : "muted");
    m_status->setText(status);
    m_status->show();
    if (isError)
        announce(this, status);
}

void LobbyScreen::enterChosen() {
    if (const QListWidgetItem* item = m_tables->currentItem())
        Flows::enter(shell(), {m_link->relay(), request::Join{item->data(CodeRole).toString()}});
}

} // namespace diamond::ui
