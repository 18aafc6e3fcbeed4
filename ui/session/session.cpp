#include "ui/session/session.h"

#include "ui/hosting/lan.h"
#include "ui/kit/words.h"

namespace diamond::ui {

Session::Session(std::unique_ptr<TableClient> client, Record origin, bool hosted)
    : m_client(std::move(client)), m_origin(std::move(origin)), m_hosted(hosted) {
    // Going on from a result is practice, and a rematch or letting the others finish is not.
    const auto notePractice = [this, wasOver = false]() mutable {
        const Match& match = m_client->match();
        if (!std::exchange(wasOver, match.isOver()) || match.isOver() || isOnline() || table().playedOn)
            return;
        setPractice(m_origin, match.ply() > 0);
        if (match.ply() == 0)
            m_origin.notes.reset();
    };
    connect(m_client.get(), &TableClient::changed, this, notePractice);
    connect(m_client.get(), &TableClient::recalled, this, &Session::keep);
    connect(m_client.get(), &TableClient::chatted, this, [this](const event::Chat& chat) {
        keep(chat);
        if (!isMuted(chat.guest))
            Q_EMIT heard(chat);
    });
}

bool Session::isNearby() const {
    const LanAddress host{QHostAddress(QUrl(invite()).host()), {}};
    return !m_hosted && !host.isPublic();
}

bool Session::hasTheSeatOf(const Session& later) const {
    if (!isOnline() || !later.isOnline() || m_client->code().isEmpty() ||
        m_client->code() != later.client().code())
        return false;
    return socket()->token() == later.socket()->token() || later.client().mayClaim(socket()->token());
}

bool Session::isOther(const SeatView& seat) const {
    return seat.kind == SeatKind::Person && seat.guest != table().guest;
}

bool Session::hasOthers() const {
    return std::ranges::any_of(table().seats, [this](const SeatView& seat) { return isOther(seat); });
}

bool Session::isUnderWay() const {
    return table().timer > 0 ||
           (m_client->isLive() && std::ranges::any_of(table().seats, [this](const SeatView& seat) {
                return isOther(seat) && seat.connected;
            }));
}

bool Session::hostsOthers() const {
    return m_hosted && std::ranges::any_of(table().seats, [this](const SeatView& seat) {
               return isOther(seat) && (seat.connected || table().phase != Phase::Over);
           });
}

void Session::retire() {
    m_client->blockSignals(true);
    m_client->link().blockSignals(true);
    deleteLater();
}

bool Session::expectsFriends() const {
    return m_inviteSent && table().phase == Phase::Waiting && !hasOthers();
}

Record Session::record() const {
    return recordOf(table(), m_client->match(), m_origin);
}

QString Session::nameOf(Seat seat) const {
    return seat >= 0 && seat < std::ssize(table().seats) ? Words::player(players(), seat) : QString();
}

bool Session::hasOnePerson() const {
    const std::vector<Seat>& own = table().yours;
    return !own.empty() &&
           std::ranges::all_of(own, [&](Seat seat) { return chairOf(seat) == chairOf(own.front()); });
}

Seat Session::chairOf(Seat seat) const {
    return table().seats[seat].both ? lineup().sideOf(seat) : seat;
}

std::vector<event::Chat> Session::chat() const {
    std::vector<event::Chat> lines(m_chat.begin(), m_chat.end());
    std::erase_if(lines, [this](const event::Chat& line) { return isMuted(line.guest); });
    return lines;
}

void Session::keep(const event::Chat& chat) {
    constexpr std::size_t LinesKept = 200;
    if (m_chat.size() == LinesKept)
        m_chat.pop_front();
    m_chat.push_back(chat);
}

std::vector<request::Chat> Session::unsentChat() const {
    std::vector<request::Chat> lines;
    for (const Request& request : m_client->isLive() ? std::vector<Request>() : m_client->waiting())
        if (const auto* chat = std::get_if<request::Chat>(&request))
            lines.push_back(*chat);
    return lines;
}

void Session::setMuted(int guest, bool muted) {
    if (muted)
        m_muted.insert(guest);
    else
        m_muted.remove(guest);
    Q_EMIT mutingChanged();
}

void Session::setAllMuted(bool muted) {
    m_allMuted = muted;
    Q_EMIT mutingChanged();
}

} // namespace diamond::ui
