#include "ui/session/tables.h"

#include "net/client/local_link.h"
#include "ui/hosting/discovery.h"
#include "ui/kit/error_words.h"
#include "ui/session/game_saver.h"

namespace diamond::ui {

Tables::Tables(Shared& shared, Settings& settings, const WhoPlays& who, int window)
    : m_shared(shared), m_games(shared.library.games), m_people(shared.library.people), m_settings(settings),
      m_who(who), m_window(window) {
    connect(&shared.watcher, &TableWatcher::readyForUnsent, this, &Tables::sendUnsent);
    m_typing.setSingleShot(true);
    m_typing.callOnTimeout(this, &Tables::sendName);
    connect(&m_people, &People::changed, this, [this] { m_typing.start(std::chrono::milliseconds(400)); });
}

Tables::~Tables() {
    m_shared.attendance.releaseAll(m_window);
}

std::optional<QUrl> Tables::homeRelay() const {
    const std::optional<QUrl> chosen = parseRelay(m_settings.get(setting::Relay));
    return chosen ? chosen : parseRelay(m_shared.environment.defaultRelay);
}

std::vector<QUrl> Tables::knownRelays() const {
    std::vector<QUrl> relays;
    const std::optional<QUrl> home = homeRelay();
    if (home)
        relays.push_back(*home);
    for (const QString& text : m_settings.get(setting::UsedRelays))
        if (const std::optional<QUrl> used = parseRelay(text); used && used != home)
            relays.push_back(*used);
    return relays;
}

void Tables::rememberRelay(const QUrl& relay) {
    constexpr int Kept = 10;
    QStringList used = m_settings.get(setting::UsedRelays);
    used.removeAll(relay.toString());
    used.prepend(relay.toString());
    m_settings.set(setting::UsedRelays, used.mid(0, Kept));
}

void Tables::playOffline(const Record& record, const QString& id) {
    cancelEntry();
    std::vector<Player> players = playersOf(record);
    const bool isAlone = isSolo(players);
    for (Player& player : players) {
        const Person* taker = id.isEmpty() ? nullptr : m_people.takerOf(player);
        if (!taker && isAlone && player == Player())
            taker = id.isEmpty() ? &m_who.person() : &m_people.all().front();
        if (taker)
            player.persona = taker->persona();
    }
    Record game = record;
    setPlayers(game, m_people.cast(players));
    auto client = std::make_unique<TableClient>(
        std::make_unique<LocalLink>(game, m_shared.runtime.surroundings), request::Join{});
    approach(new Session(std::move(client), game, false), id);
}

void Tables::practise(const Practice& practice) {
    playOffline(practice.start);
    m_arriving->practice = practice;
}

Player Tables::playerFor(const KeptSeat& seat) const {
    const std::optional<KeptGame> game = m_games.find(seat.id());
    if (!game || game->yours.empty() || game->record.players[game->yours.front()].name.empty())
        return m_who.player();
    const Player& seated = game->record.players[game->yours.front()];
    const Person* taker = m_people.takerOf(seated);
    if (!taker || taker->name.empty())
        return seated;
    // The table knows them by the id that they sat down with, or else by that name.
    const bool isRecognised = !seated.persona.id.empty() || taker->name == seated.name;
    return {taker->name,
            {},
            {!seated.persona.id.empty() ? seated.persona.id
             : isRecognised             ? taker->id
                                        : "",
             taker->face}};
}

void Tables::enter(const Destination& destination) {
    cancelEntry();
    const Result<WayIn, QString> way = WayIn::to(destination, m_shared, m_window);
    if (!way) {
        Q_EMIT entryFailed(way.error());
        return;
    }
    Session* session = way->dial(destination.entry, playerFor(way->seat), m_games);
    SocketLink* link = session->socket();
    if (way->seat.relay == homeRelay())
        link->awaitWaking();
    connect(link, &SocketLink::waking, this, &Tables::waking);
    // A token that came with another window's game stays that window's.
    if (const QString name = way->tokenName();
        way->seat.token.isEmpty() && m_shared.library.tokens.of(m_window, name).isEmpty())
        connect(link, &Link::up, this,
                [=, this] { m_shared.library.tokens.set(m_window, name, link->token()); });
    if (!way->seat.isHosted)
        connect(&session->client(), &TableClient::entered, this, [=, this] { rememberRelay(link->relay()); });
    m_shared.left.yieldTo(*session);
    if (m_current && m_current->hasTheSeatOf(*session))
        m_current->client().yieldTo(session->client());
    watchForTrouble(session);
    approach(session);
}

void Tables::sendUnsent(const KeptGame& game) {
    const KeptSeat& seat = game.seat.value();
    const Result<WayIn, QString> way = WayIn::to(Destination::of(seat), m_shared, m_window);
    if (!way || m_shared.left.holds(seat) || (m_arriving && m_arriving->client().code() == seat.code))
        return;
    Session* session = way->dial(request::Join{.code = seat.code.toStdString(), .again = true},
                                 playerFor(way->seat), m_games);
    new GameSaver(*session, m_games, m_shared.attendance, m_window);
    Q_EMIT session->left();
    m_shared.left.add(session, game.phase != Phase::Waiting);
}

void Tables::watchForTrouble(Session* session) {
    SocketLink* link = session->socket();
    connect(link, &Link::failed, this, [=, this](Link::Failure failure) {
        // A tunnel's service answers in many ways for a PC that is off.
        const bool mayPass = failure != Link::Failure::OtherProtocol && failure != Link::Failure::OldRelay &&
                             failure != Link::Failure::BadCertificate;
        if (mayPass && session == m_arriving && session->table().phase == Phase::Playing) {
            link->persist();
            return session->client().enterUnlinked();
        }
        const QString why = ErrorWords::failure(failure, link->relay());
        abandon(session, failure == Link::Failure::Unreachable ? Discovery::withAdvice(why) : why);
    });
    connect(link, &Link::down, this, [=, this] {
        if (session == m_arriving)
            abandon(session, ErrorWords::failure(Link::Failure::Unreachable, link->relay()));
    });
    connect(&session->client(), &TableClient::refused, this, [=, this](const event::Refused& refusal) {
        const Reason reason = refusal.reason;
        if (reason == Reason::UnknownCode)
            m_games.noteMissing(session->seat());
        if (reason == Reason::Removed)
            m_games.setAside(session->seat().id());
        if (session == m_arriving || reason == Reason::UnknownCode || reason == Reason::Removed ||
            reason == Reason::UnsupportedProtocol)
            abandon(session, ErrorWords::refusal(refusal));
    });
    connect(&session->client(), &TableClient::parted, this, [=, this](Parting why) {
        if (why == Parting::Removed)
            m_games.setAside(session->seat().id());
        abandon(session, why == Parting::Removed ? ErrorWords::refusal({Reason::Removed})
                                                 : tr("You have joined this table from somewhere else."));
    });
}

void Tables::approach(Session* session, const QString& id) {
    m_arriving = session;
    session->setParent(this);
    connect(new GameSaver(*session, m_games, m_shared.attendance, m_window, id), &GameSaver::failed, this,
            &Tables::saveFailed);
    connect(&session->client(), &TableClient::entered, this, &Tables::arrive);
}

void Tables::arrive() {
    Session* former = std::exchange(m_current, std::exchange(m_arriving, nullptr));

    Q_EMIT entered();
    if (former)
        depart(former);
    m_shared.left.endThoseReplacedBy(*m_current);
}

void Tables::sendName() {
    // A rename could not tell several people's seats apart.
    if (!m_current || (!m_current->table().yours.empty() && !m_current->hasOnePerson()))
        return;
    const std::optional<Seat> seat = m_current->table().you;
    const Player seated = seat ? m_current->players()[*seat] : Player();
    const Person* person = seat ? m_people.takerOf(seated) : &m_who.person();
    if (!person || person->name.empty() ||
        (person->name == seated.name && person->face == seated.persona.face))
        return;
    const Persona persona{seated.persona.id.empty() ? person->id : seated.persona.id, person->face};
    if (m_current->isOnline())
        m_current->socket()->introduce({person->name, {}, persona});
    m_current->client().send(request::Rename{person->name, persona});
}

void Tables::cancelEntry() {
    retire(std::exchange(m_arriving, nullptr));
}

void Tables::abandon(Session* session, const QString& why) {
    if (session == m_arriving) {
        cancelEntry();
        Q_EMIT entryFailed(why);
    } else if (session == m_current) {
        m_current = nullptr;
        retire(session);
        Q_EMIT left(why);
    }
}

void Tables::leave(bool resigning) {
    if (!m_current)
        return;
    for (const Seat seat : resigning ? m_current->client().may().resign : std::vector<Seat>())
        m_current->client().send(request::Resign{seat});
    const std::optional<Practice> practice = m_current->practice;
    depart(std::exchange(m_current, nullptr));
    Q_EMIT left({});
    if (practice)
        practice->goBack();
}

void Tables::giveUpSeat() {
    if (Session* session = std::exchange(m_current, nullptr)) {
        depart(session, true);
        Q_EMIT left({});
    }
}

void Tables::dismiss(const KeptGame& game) {
    if (!game.isPrivate()) {
        m_games.setAside(game.id);
    } else if (const std::optional<QString> error = m_games.moveToHistory(game)) {
        Q_EMIT saveFailed(*error);
        return;
    }
    if (game.phase == Phase::Waiting) {
        const Destination back = Destination::of(*game.seat);
        if (const Result<WayIn, QString> way = WayIn::to(back, m_shared, m_window))
            m_shared.left.add(way->dial(back.entry, playerFor(way->seat), m_games), true);
    } else if (game.seat && game.seat->isHosted) {
        m_shared.hosting.closeIfSolo(*game.seat);
    }
}

void Tables::depart(Session* session, bool givesUpSeat) {
    if (!session->isOnline())
        return retire(session);
    const event::Table& table = session->table();
    const bool isAmongStrangers = table.quick || (table.listed && !table.youHost);
    const bool forGood = table.phase == Phase::Waiting && (givesUpSeat || isAmongStrangers);
    Q_EMIT session->left();
    // In quick play the game may begin at this very moment, and is then kept after all.
    if (forGood && !table.quick) {
        Q_EMIT session->givenUp();
        m_games.forget(session->seat().id());
    }
    const bool staysSeated = table.phase == Phase::Waiting && !forGood;
    const bool isWorthTheWait = session->client().isLive() || session->isHeldUp() || forGood;
    m_shared.left.add(session, !staysSeated && isWorthTheWait);
}

void Tables::retire(Session* session) {
    if (!session)
        return;
    Q_EMIT session->left();
    session->retire();
}

} // namespace diamond::ui
