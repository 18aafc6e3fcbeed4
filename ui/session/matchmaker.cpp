#include "ui/session/matchmaker.h"

namespace diamond::ui {

Matchmaker::Matchmaker(Tables& tables, const Discovery& discovery, request::Quick wish)
    : QObject(&tables), m_tables(tables), m_discovery(discovery), m_wish(std::move(wish)),
      m_seeker(discovery.network()) {
    connect(&m_seeker, &nearby::Seeker::changed, this, &Matchmaker::consider);
    connect(&tables, &Tables::entered, this, &Matchmaker::arrive);
    connect(&tables, &Tables::entryFailed, this, &Matchmaker::turnBack);
    connect(&tables, &Tables::left, this, [this] {
        if (m_stage == Stage::Entering)
            m_tables.cancelEntry();
        finish();
    });
    m_firstLook.setSingleShot(true);
    m_firstLook.callOnTimeout(this, [this] { headFor(firstRival()); });
    m_firstLook.start(nearby::Seeker::FirstLook);
    // A rival who does not come may be kept out by this PC's firewall.
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::seconds(4));
    m_patience.callOnTimeout(this, [this] { headFor(firstRival()); });
}

void Matchmaker::cancel() {
    if (!m_session)
        finish();
}

std::optional<Invite> Matchmaker::firstRival() const {
    std::optional<Invite> first;
    for (const nearby::Host& host : m_seeker.hosts())
        for (const LobbyRow& table : host.announcement.tables)
            if (table.quick && table.phase == Phase::Waiting && table.taken > 0 &&
                m_wish.rules.value_or(table.rules) == table.rules && !m_tried.contains(qstring(table.code)) &&
                (!first || qstring(table.code) < first->code))
                first = {m_discovery.relayOf(host), qstring(table.code)};
    return first;
}

void Matchmaker::consider() {
    if (m_stage != Stage::Looking && m_stage != Stage::Waiting)
        return;
    const std::optional<Invite> rival = firstRival();
    // Where someone else got there first, a friend's PC is no place to wait alone.
    const bool isAtAFriends =
        m_stage == Stage::Waiting && !m_session->isHosted() &&
        std::ranges::count(m_session->table().seats, SeatKind::Person, &SeatView::kind) < 2;
    if (isAtAFriends || (rival && (m_stage == Stage::Looking || rival->code < m_session->code())))
        headFor(rival);
    else if (!rival)
        m_patience.stop();
    else if (!m_patience.isActive())
        m_patience.start();
}

void Matchmaker::headFor(const std::optional<Invite>& rival) {
    m_firstLook.stop();
    m_patience.stop();
    m_rival = rival;
    if (rival)
        m_tried.insert(rival->code);
    if (!m_session || m_session->table().yours.empty())
        return enter();
    // The table refuses this if a game has just begun, so nobody ends up in two.
    m_stage = Stage::StandingUp;
    m_session->client().send(request::Stand{m_session->table().yours.front()});
}

void Matchmaker::enter() {
    m_stage = Stage::Entering;
    m_tables.enter({m_rival ? std::optional(m_rival->relay) : std::nullopt, m_wish});
}

void Matchmaker::arrive() {
    if (m_stage != Stage::Entering)
        return finish();
    if (m_session)
        m_session->client().disconnect(this);
    m_session = m_tables.current();
    m_stage = Stage::Waiting;
    m_tried.insert(m_session->code());
    connect(&m_session->client(), &TableClient::changed, this, &Matchmaker::followTable);
    // Not from inside the signal that tells of this arrival.
    QTimer::singleShot(0, this, &Matchmaker::followTable);
}

void Matchmaker::followTable() {
    if (m_stage == Stage::Entering || m_stage == Stage::Done)
        return;
    const event::Table& table = m_session->table();
    if (!table.quick || table.phase != Phase::Waiting)
        finish();
    else if (m_stage == Stage::StandingUp && table.yours.empty())
        enter();
    else
        consider();
}

void Matchmaker::turnBack(const QString& why) {
    if (m_stage != Stage::Entering)
        return;
    if (!m_rival) {
        finish();
        Q_EMIT failed(why);
        return;
    }
    const auto& seats = m_session ? m_session->table().seats : std::vector<SeatView>();
    const auto empty =
        std::find_if(seats.begin(), seats.end(), [](auto& seat) { return seat.kind == SeatKind::Empty; });
    if (empty == seats.end() || !m_session->isHosted())
        return headFor(firstRival());
    m_stage = Stage::Waiting;
    m_session->client().send(request::Sit{static_cast<Seat>(empty - seats.begin())});
}

void Matchmaker::finish() {
    m_stage = Stage::Done;
    m_firstLook.stop();
    m_patience.stop();
    deleteLater();
}

} // namespace diamond::ui
