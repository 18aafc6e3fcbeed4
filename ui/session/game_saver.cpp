#include "ui/session/game_saver.h"

#include "net/invite/invite.h"

namespace diamond::ui {

GameSaver::GameSaver(Session& session, Games& games, Attendance& attendance, int window, const QString& id)
    : QObject(&session), m_session(session), m_games(games), m_attendance(attendance), m_window(window) {
    use(id);
    connect(&session.client(), &TableClient::moved, this, &GameSaver::save);
    connect(&session.client(), &TableClient::changed, this, &GameSaver::save);
    connect(&session.client(), &TableClient::waitingChanged, this, &GameSaver::save);
    connect(&session.client(), &TableClient::chatted, this, &GameSaver::save);
    connect(&session.client(), &TableClient::toldOfGames, this, [this](const event::Games& finished) {
        if (const std::optional<QString> error = m_games.note(m_session.seat(), finished))
            Q_EMIT failed(*error);
    });
    connect(&session, &Session::left, this, &GameSaver::leave);
    connect(&session, &Session::givenUp, this, [this] { m_session.client().disconnect(this); });
    connect(&session.client(), &TableClient::relocated, this, [this](const QUrl& relay) {
        // From this PC, the way to its own tables is always the same.
        if (!m_session.isHosted()) {
            m_session.socket()->moveTo(relay);
            save();
        }
    });
}

void GameSaver::save() {
    if (!m_session.client().hasEntered())
        return;
    const std::optional<QString> error = m_session.isOnline() ? saveSeat() : saveOffline();
    if (const bool wasFailing = std::exchange(m_isFailing, error.has_value()); error && !wasFailing)
        Q_EMIT failed(*error);
}

std::optional<QString> GameSaver::saveOffline() {
    const Record record = m_session.record();
    const bool isOver = record.match.isOver();
    // A game begins with its first move.
    if (m_id.isEmpty() && !isOver && record.match.ply() == 0) {
        m_endings.clear();
        return std::nullopt;
    }
    const std::string ending = isOver ? writeRecord({record.match}) : std::string();
    if (m_endings.contains(ending)) {
        m_games.forget(m_id);
    } else {
        if (m_id.isEmpty())
            use(playedOnFrom(record) && !m_endedId.isEmpty() ? m_endedId : newGameId());
        if (std::optional<QString> error = m_games.note(m_id, record); error || !isOver)
            return error;
        m_endings.insert(ending);
        m_endedId = m_id;
    }
    use({});
    return std::nullopt;
}

std::optional<QString> GameSaver::saveSeat() {
    const TableClient& client = m_session.client();
    const event::Table& table = client.table();
    // Waiting for a stranger is no game to come back to.
    if (!isCode(table.code) || (table.quick && table.phase == Phase::Waiting))
        return std::nullopt;
    const KeptSeat seat = m_session.seat();
    // It has been dismissed since, and this only sends what was left to send.
    if (m_hasLeft && std::ranges::count(m_games.awaited(), seat.id(), &KeptGame::id) > 0)
        return std::nullopt;
    std::optional<KeptGame> before = m_games.find(seat.id());
    if (!m_hasLeft && (before || client.isLive()))
        use(seat.id());
    if (!client.isLive()) {
        if (!before)
            return std::nullopt;
        before->unsent = client.unsent();
        return m_games.keep(*before);
    }
    KeptGame game = KeptGame::online(seat, table, client.confirmedMatch());
    game.unsent = client.unsent();
    if (m_hasLeft && before)
        std::tie(game.heard, game.read) = std::pair(before->heard, before->read);
    std::optional<QString> error = m_games.note(game, table.youHost);
    if (const QString& earlier = client.regainedWith(); !error && !earlier.isEmpty())
        m_games.forget(KeptSeat{{}, seat.code, earlier}.id());
    return error;
}

void GameSaver::use(const QString& id) {
    if (id != m_id)
        m_attendance.release(std::exchange(m_id, id), m_window);
    if (!id.isEmpty())
        m_attendance.hold(id, m_window);
}

void GameSaver::leave() {
    m_hasLeft = true;
    // Whoever waits on Home for a second window to join is still using the seat.
    if (m_session.table().phase == Phase::Waiting && m_attendance.windowOf(m_id) == m_window)
        m_attendance.hold(m_id, m_window, Attendance::Use::Reserved);
    else
        use({});
}

} // namespace diamond::ui
