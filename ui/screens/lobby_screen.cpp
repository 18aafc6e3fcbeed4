#include "ui/screens/lobby_screen.h"

#include "net/runtime/strings.h"
#include "ui/kit/error_words.h"
#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/entering.h"
#include "ui/screens/ladder/ladder_screen.h"

#include <QListWidget>
#include <QScrollBar>

namespace diamond::ui {

LobbyScreen::LobbyScreen(Shell& shell)
    : Screen(shell), m_seeker(services().discovery.network()), m_status(paragraph({}, "muted")),
      m_tables(new QListWidget) {
    m_tables->setAccessibleName(tr("Tables"));
    m_tables->setIconSize({scaled(34), scaled(26)});
    m_tables->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_tables->setLayout(column({m_empty = makeEmptyNotice()}));
    frame(tr("Lobby"), centred(column({m_status, {card(column({m_tables}), 6), 1}, makeButtons()}, 10), 860));
    setFirstFocus(m_tables);

    connect(m_tables, &QListWidget::currentRowChanged, this, &LobbyScreen::enableButtons);
    connect(m_tables, &QListWidget::itemActivated, this, [this] { enterChosen(false); });
    connect(&m_seeker, &nearby::Seeker::changed, this, &LobbyScreen::refresh);
    if (const std::optional<QUrl> relay = services().tables.homeRelay())
        connect(&m_relay.emplace(*relay), &LobbyClient::changed, this, &LobbyScreen::refresh);
    m_firstLook.setSingleShot(true);
    m_firstLook.callOnTimeout(this, &LobbyScreen::refresh);
    m_firstLook.start(nearby::Seeker::FirstLook);
    refresh();
}

QWidget* LobbyScreen::makeEmptyNotice() {
    m_emptyTitle = paragraph({}, "heading");
    QLabel* advice =
        paragraph(Discovery::withAdvice(
                      tr("Ask your friend to switch on “List in the lobby”, or open a table yourself.")),
                  "muted");
    m_emptyTitle->setAlignment(Qt::AlignCenter);
    advice->setAlignment(Qt::AlignCenter);
    QPushButton* cpu = button(
        tr("Play a CPU"), [this] { shell().open<LadderScreen>(); }, "", "cpu");
    return group(column({Stretch, m_emptyTitle, advice,
                         stacking(row({Stretch, openButton("primary"), cpu, Stretch})), Stretch},
                        14));
}

QLayout* LobbyScreen::makeButtons() {
    const auto turning = [this](int step) {
        return [this, step] { m_relay->turnTo(m_relay->page()->page + step); };
    };
    m_page = label({}, "muted");
    m_pager = group(row({glyphButton("previous", tr("Previous page"), turning(-1)), m_page,
                         glyphButton("next", tr("Next page"), turning(1))},
                        2));
    m_watch = button(
        tr("Watch"), [this] { enterChosen(true); }, "", "eye");
    m_join = button(
        tr("Join"), [this] { enterChosen(false); }, "primary", "join");
    m_besideTables = group(stacking(row({openButton(""), {row({Stretch, m_pager, m_watch, m_join}), 1}})));
    QPushButton* quick = button(
        tr("Quick play"), [this] { Entering::quickPlay(shell()); }, "", "quick");
    return stacking(row({quick, {group(row({m_besideTables})), 1}}));
}

QPushButton* LobbyScreen::openButton(const char* role) {
    return button(
        tr("Open a table"), [this] { Entering::openTable(shell(), services().tables.homeRelay(), true); },
        role, "link");
}

std::vector<LobbyScreen::Listing> LobbyScreen::gather() const {
    std::vector<Listing> listings;
    const auto add = [&](const QUrl& relay, const std::vector<LobbyRow>& tables, bool isNearby) {
        for (const LobbyRow& table : tables)
            if (const Result<Options> options = parseOptions(table.rules))
                listings.push_back({{relay, qstring(table.code)}, table, *options, isNearby});
    };
    const event::Lobby remote = m_relay ? m_relay->page().value_or(event::Lobby()) : event::Lobby();
    if (remote.page == 0)
        for (const nearby::Host& host : m_seeker.hosts())
            add(services().discovery.relayOf(host), host.announcement.tables, true);
    // The relay that is set may be a PC on this network.
    std::erase_if(listings, [&](const Listing& listing) {
        return std::any_of(remote.tables.begin(), remote.tables.end(),
                           [&](auto& table) { return table.code == listing.table.code; });
    });
    if (m_relay)
        add(m_relay->relay(), remote.tables, false);
    std::stable_partition(listings.begin(), listings.end(), std::mem_fn(&Listing::hasRoom));
    return listings;
}

QString LobbyScreen::describe(const Listing& listing) {
    const int players = listing.options.players;
    QStringList facts{
        listing.table.phase == Phase::Waiting
            ? tr("%1 of %n seat taken", "%1 of %n seats taken", players).arg(listing.table.taken)
            : tr("%n playing", "%n playing", players),
        Words::boardInFull(listing.options.board)};
    facts << Words::twists(listing.options);
    if (listing.table.timer > 0)
        facts << Words::timer(listing.table.timer);
    if (listing.isNearby)
        facts.prepend(tr("Nearby"));
    return shownText(listing.table.host) + '\n' + facts.join(" · ");
}

void LobbyScreen::refresh() {
    const Invite formerly = chosen() ? chosen()->invite : Invite();
    const int scrolled = m_tables->verticalScrollBar()->value();
    m_tables->clear();
    m_listings = gather();
    for (const Listing& listing : m_listings) {
        const QIcon icon =
            listing.hasRoom() ? glyphIcon("join", theme().accent) : glyphIcon("play", theme().muted);
        auto* item = new QListWidgetItem(icon, describe(listing), m_tables);
        if (listing.invite == formerly || !m_tables->currentItem())
            m_tables->setCurrentItem(item);
    }
    m_tables->verticalScrollBar()->setValue(scrolled);
    enableButtons();
    showSources();
}

void LobbyScreen::showSources() {
    const std::optional<event::Lobby> page = m_relay ? m_relay->page() : std::nullopt;
    const std::optional<Link::Failure> failure = m_relay ? m_relay->failure() : std::nullopt;
    const bool isLooking = m_firstLook.isActive() || (m_relay && !page && !failure);
    const bool hasPages = page && page->pages > 1;
    m_emptyTitle->setText(isLooking ? tr("Looking for tables…") : tr("No table is listed just now."));
    m_empty->setVisible(m_listings.empty());
    m_besideTables->setVisible(!m_listings.empty() || hasPages);
    m_pager->setVisible(hasPages);
    if (page)
        m_page->setText(QString("%1 / %2").arg(page->page + 1).arg(page->pages));

    const QString status = m_relay && m_relay->isWaking() ? ErrorWords::waking()
                           : failure                      ? ErrorWords::failure(*failure, m_relay->relay())
                           : m_relay
                               ? tr("Tables on this network, and on %1").arg(m_relay->relay().authority())
                               : tr("Tables on this network");
    if (failure && status != m_status->text())
        announce(this, status);
    setRole(m_status, failure ? "error" : "muted");
    m_status->setText(status);
}

const LobbyScreen::Listing* LobbyScreen::chosen() const {
    const int index = m_tables->currentRow();
    return index >= 0 ? &m_listings[index] : nullptr;
}

void LobbyScreen::enableButtons() {
    m_watch->setEnabled(chosen() != nullptr);
    m_join->setEnabled(chosen() && chosen()->hasRoom());
}

void LobbyScreen::enterChosen(bool watch) {
    if (const Listing* listing = chosen())
        Entering::enter(shell(), {listing->invite.relay, request::Join{listing->table.code, watch}});
}

} // namespace diamond::ui
