#include "ui/session/caretaker.h"

#include "ui/session/migration.h"

namespace diamond::ui {
namespace {

using namespace std::chrono_literals;

/// Nothing tells of a window that has closed or crashed, so its folder has to be tried.
constexpr auto LookAgainAfter = 2s;
/// As long as a relay keeps a finished table, so that a guest who was away can still learn the result.
constexpr std::chrono::seconds ServeOnFor = 24h;

} // namespace

Caretaker::Caretaker(Profile& profile, Games& games, Hosting& hosting)
    : m_profile(profile), m_games(games), m_hosting(hosting) {
    m_round.setSingleShot(true);
    m_round.callOnTimeout(this, &Caretaker::tend);
    const auto soon = [this] {
        if (m_started != 0)
            m_round.start(0);
    };
    connect(&games, &Games::changed, this, soon);
    connect(&hosting, &Hosting::changed, this, soon);
}

void Caretaker::tend() {
    const bool isFirst = m_started == 0;
    if (isFirst)
        m_started = QDateTime::currentSecsSinceEpoch();
    m_games.reload();
    std::vector<std::unique_ptr<Profile>> copies = m_profile.everyCopy();
    for (const auto& copy : copies)
        collect(*copy, isFirst);
    // Relays whose guests know a port go first, so that no other takes it.
    std::stable_partition(copies.begin(), copies.end(),
                          [](const auto& copy) { return copy->get(guestKey::Port) > 0; });
    for (const auto& copy : copies)
        serveIfWanted(*copy);
    std::erase_if(m_adopted,
                  [this](const auto& entry) { return !m_hosting.serves(entry.second->relayFolder()); });

    const auto needsAnotherWindow = [this](const KeptGame& game) {
        return m_games.isOpenElsewhere(game) ||
               (game.seat && game.seat->isHosted() && game.seat->hostedIn != m_profile.name() &&
                !m_adopted.contains(game.seat->hostedIn));
    };
    if (!m_round.isActive() && std::any_of(m_games.all().begin(), m_games.all().end(), needsAnotherWindow))
        m_round.start(LookAgainAfter);
}

void Caretaker::collect(const Profile& copy, bool isFirst) {
    // This window's own autosave is left over only when it starts.
    const bool hasAutosave =
        (isFirst || copy.name() != m_profile.name()) && QFile::exists(copy.autosavePath());
    const bool isOld = !m_migrated.contains(copy.name()) && needsMigration(copy);
    Profile* profile = hasAutosave || isOld ? lock(copy.name()) : nullptr;
    // If it cannot be moved, it is listed where it lies.
    if (profile && hasAutosave)
        std::ignore = m_games.putAway(*profile);
    if (profile && isOld) {
        m_migrated << copy.name();
        migrate(*profile, m_games);
    }
}

void Caretaker::serveIfWanted(const Profile& copy) {
    const QString name = copy.name();
    const auto isHere = [&](const KeptGame& game) { return game.seat && game.seat->hostedIn == name; };
    const auto hasGuestsHere = [&](const KeptGame& game) { return isHere(game) && game.hasOtherPeople(); };
    const std::vector<KeptGame>& games = m_games.all();
    if (!m_users.contains(name) && copy.get(guestKey::ServeUntil) < m_started &&
        std::none_of(games.begin(), games.end(), isHere))
        return m_hosting.stop(copy.relayFolder());
    Profile* profile = m_failed.contains(name) ? nullptr : lock(name);
    if (!profile)
        return;
    // In whole hours, so that it is seldom written.
    const auto until = std::chrono::ceil<std::chrono::hours>(
        std::chrono::seconds(QDateTime::currentSecsSinceEpoch()) + ServeOnFor);
    if (std::any_of(games.begin(), games.end(), hasGuestsHere))
        profile->set(guestKey::ServeUntil, std::chrono::seconds(until).count());
    if (!m_hosting.keep(profile->relayFolder()) && !relayOf(name))
        m_failed << name;
}

Profile* Caretaker::lock(const QString& name) {
    if (name == m_profile.name())
        return &m_profile;
    if (!m_adopted.contains(name)) {
        std::unique_ptr<Profile> copy = m_profile.copyNamed(name);
        if (!copy->tryLock())
            return nullptr;
        m_adopted[name] = std::move(copy);
    }
    return m_adopted[name].get();
}

Result<QUrl, QString> Caretaker::relayOf(const QString& profileName) {
    Profile* profile = lock(profileName);
    if (!profile)
        return Hosting::loopbackUrl(m_profile.copyNamed(profileName)->get(guestKey::Port));
    // Tables that are opened from now on are listed as they open.
    if (!QDir(profile->relayFolder()).exists())
        profile->set(guestKey::TablesListed, true);
    Result<QUrl, QString> relay = m_hosting.start(profile->relayFolder(), profile->get(guestKey::Port));
    if (relay) {
        m_failed.remove(profileName);
        profile->set(guestKey::Port, relay->port());
    }
    return relay;
}

void Caretaker::keepServing(const QString& profileName, QObject* user) {
    m_users.insert(profileName, user);
    connect(user, &QObject::destroyed, this, [=, this] {
        m_users.remove(profileName, user);
        m_round.start(0);
    });
}

std::optional<QUrl> Caretaker::addressOf(const KeptSeat& seat) const {
    if (!seat.isHosted())
        return seat.relay;
    const int port = m_profile.copyNamed(seat.hostedIn)->get(guestKey::Port);
    return port > 0 && !m_failed.contains(seat.hostedIn) ? std::optional(Hosting::loopbackUrl(port))
                                                         : std::nullopt;
}

QString Caretaker::profileAt(const QUrl& relay) const {
    if (m_hosting.relayAt(relay))
        for (const auto& copy : m_profile.everyCopy())
            if (m_hosting.serves(copy->relayFolder()) && copy->get(guestKey::Port) == relay.port())
                return copy->name();
    return {};
}

} // namespace diamond::ui
