#include "net/client/table_client.h"

#include "core/rules/notation.h"

namespace diamond {
namespace {

/// The game that a table describes, if the table makes sense.
std::optional<Match> matchOf(const event::Table& table) {
    const Result<Options> options = parseOptions(table.rules.toStdString());
    if (!options || options->players != std::ssize(table.seats))
        return std::nullopt;
    const auto isSeat = [&](Seat seat) { return seat >= 0 && seat < options->players; };
    const auto areSeats = [&](const std::vector<Seat>& seats) {
        return std::all_of(seats.begin(), seats.end(), isSeat);
    };
    const Result<Game> start =
        table.setup ? parseSetup(*options, table.setup->toStdString()) : Game(*options);
    if (!start || !areSeats(table.yours) || !areSeats(table.resigned) || !isSeat(table.you.value_or(0)) ||
        (table.vote && (!isSeat(table.vote->by) || !areSeats(table.vote->waitingFor))))
        return std::nullopt;
    Match match(*start);
    for (const QString& move : table.moves)
        if (playText(match, move.toStdString()))
            return std::nullopt;
    for (const Seat seat : table.resigned)
        match.resign(seat);
    return match;
}

/// Whether the same request may well be granted a little later.
bool isPassing(Reason reason) {
    return reason == Reason::TooFast || reason == Reason::TooManyWrongCodes ||
           reason == Reason::StorageFailed;
}

} // namespace

TableClient::TableClient(std::unique_ptr<Link> link, Request entry)
    : m_link(std::move(link)), m_entry(std::move(entry)) {
    m_rejoin.setSingleShot(true);
    m_rejoin.setInterval(std::chrono::seconds(2));
    m_rejoin.callOnTimeout(this, &TableClient::resync);
    connect(m_link.get(), &Link::up, this, &TableClient::resync);
    connect(m_link.get(), &Link::down, this, &TableClient::changed);
    connect(m_link.get(), &Link::received, this, [this](const Event& event) {
        std::visit(
            [this](const auto& body) {
                if constexpr (requires { this->receive(body); })
                    this->receive(body);
            },
            event);
    });
    if (m_link->isUp())
        resync();
}

bool TableClient::holds(Seat seat) const {
    return std::find(m_table.yours.begin(), m_table.yours.end(), seat) != m_table.yours.end();
}

bool TableClient::isMyTurn() const {
    const Seat turn = m_match.game().turn();
    return m_table.phase == Phase::Playing && !m_parted && !m_unconfirmed && !m_match.isOver() &&
           holds(turn) && !m_match.hasResigned(turn);
}

bool TableClient::isAsked() const {
    return m_table.vote && std::any_of(m_table.vote->waitingFor.begin(), m_table.vote->waitingFor.end(),
                                       [this](Seat seat) { return holds(seat); });
}

bool TableClient::canTakeBack() const {
    if (m_table.vote || !m_link->isUp() ||
        (m_link->isOnline() ? m_match.isOver() : !m_match.resigned().empty() && m_match.isOver()))
        return false;
    for (int ply = 0; ply < m_match.ply(); ++ply)
        if (holds(m_match.moverAt(ply)) && !m_match.hasResigned(m_match.moverAt(ply)))
            return true;
    return false;
}

std::optional<std::chrono::milliseconds> TableClient::timeLeft() const {
    return m_turnEnds.isForever() ? std::nullopt
                                  : std::optional(std::chrono::milliseconds(m_turnEnds.remainingTime()));
}

void TableClient::setTimeLeft(std::optional<int> milliseconds) {
    m_turnEnds =
        milliseconds ? QDeadlineTimer(std::max(*milliseconds, 0)) : QDeadlineTimer(QDeadlineTimer::Forever);
}

void TableClient::play(Move move) {
    if (!isMyTurn() || m_match.play(move))
        return;
    const request::Play play{m_match.ply() - 1, QString::fromStdString(moveText(m_match.board(), move)),
                             m_table.epoch};
    m_unconfirmed = play;
    setTimeLeft({});
    send(play);
    Q_EMIT moved();
}

void TableClient::resync() {
    if (!m_parted)
        send(m_entered ? Request(request::Join{m_table.code, m_table.yours.empty()}) : m_entry);
}

void TableClient::receive(const event::Table& table) {
    std::optional<Match> match = matchOf(table);
    if (!match) {
        Q_EMIT refused({.reason = Reason::UnsupportedProtocol, .request = request::Join::Type});
        return;
    }
    m_table = table;
    m_match = std::move(*match);
    if (m_table.yours.empty() && m_table.you)
        m_table.yours = {*m_table.you};
    setTimeLeft(table.timeLeft);

    // A move that the table has not seen yet stays on show. Sending it twice is harmless.
    const std::optional<request::Play> pending = std::exchange(m_unconfirmed, std::nullopt);
    if (pending && pending->epoch == table.epoch && pending->ply == m_match.ply() && isMyTurn() &&
        !playText(m_match, pending->move.toStdString())) {
        m_unconfirmed = pending;
        send(*pending);
    }
    if (!std::exchange(m_entered, true))
        Q_EMIT entered();
    Q_EMIT changed();
}

void TableClient::receive(const event::Moved& announced) {
    if (!m_entered || announced.path.size() < 2)
        return resync();
    const QString move = announced.path.front() + '-' + announced.path.back();
    setTimeLeft(announced.timeLeft);
    m_table.canRedo = announced.canRedo;
    if (m_unconfirmed && m_unconfirmed->ply == announced.ply && m_unconfirmed->move == move) {
        m_unconfirmed.reset();
        Q_EMIT changed();
        return;
    }
    rollBack();
    if (announced.ply != m_match.ply() || playText(m_match, move.toStdString()))
        return resync();
    Q_EMIT moved();
}

void TableClient::receive(const event::Refused& refusal) {
    if (refusal.request.value_or(request::Play::Type) == request::Play::Type && m_unconfirmed) {
        rollBack();
        resync();
    }
    if (m_entered && refusal.request == request::Join::Type && isPassing(refusal.reason))
        m_rejoin.start();
    Q_EMIT refused(refusal);
}

void TableClient::receive(const event::Watchers& watchers) {
    m_table.watchers = watchers.watchers;
    Q_EMIT changed();
}

void TableClient::receive(const event::Left& left) {
    m_parted = true;
    Q_EMIT parted(left.why);
}

void TableClient::rollBack() {
    if (!m_unconfirmed)
        return;
    m_match.rewindTo(m_unconfirmed->ply);
    m_unconfirmed.reset();
    Q_EMIT changed();
}

} // namespace diamond
