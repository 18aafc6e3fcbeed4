#include "net/relay/guests/conversation.h"

#include "core/messages/codec.h"
#include "core/table/handover.h"
#include "core/table/seating.h"
#include "core/table/stored_table.h"
#include "core/table/view.h"
#include "net/invite/proof.h"
#include "net/runtime/strings.h"
#include "net/web/qr.h"

namespace diamond {

Conversation::Conversation(Services& services, Arrival arrival, QObject* parent)
    : Connection(std::move(arrival), services.config.perAddress != 0, services.metrics, parent),
      m_services(services), m_addressed(this->arrival().relay) {}

Conversation::~Conversation() {
    m_services.lobby.unfollow(this);
    if (m_table)
        m_table->detach(*this);
}

void Conversation::receive(std::string_view frame) {
    const Result<Request, BadRequest> request = decodeRequest(frame);
    // The rules set the pace of moves, so only one that is not played counts against the rate.
    const bool isMove = request && std::holds_alternative<request::Play>(*request);
    const bool inTime = isMove || countMessage();
    if (!request)
        return refuse(inTime ? request.error().reason : Reason::TooFast, request.error().type);

    const int before = ply();
    m_asked = typeOf(*request);
    if (const Objection reason = inTime ? handle(*request) : Reason::TooFast)
        refuse(*reason, m_asked);
    m_asked.clear();
    if (isMove && ply() == before)
        countMessage();
}

Tutor& Conversation::tutor() {
    if (!m_tutor)
        m_tutor = std::make_unique<Tutor>(m_services.reviews, arrival().linkOnly,
                                          [this](const Event& answer) { send(encodeEvent(answer)); });
    return *m_tutor;
}

Objection Conversation::handle(const Request& request) {
    if (isGreeted() == std::holds_alternative<request::Hello>(request))
        return isGreeted() ? Reason::AlreadyGreeted : Reason::HelloFirst;
    if (arrival().linkOnly &&
        (std::holds_alternative<request::Open>(request) || std::holds_alternative<request::Quick>(request) ||
         std::holds_alternative<request::Lobby>(request)))
        return Reason::LinkOnly;
    return std::visit(
        [&](const auto& body) -> Objection {
            if constexpr (requires { this->answer(body); }) {
                return this->answer(body);
            } else if constexpr (requires { tutor().answer(body); }) {
                return tutor().answer(body);
            } else {
                if (!m_table)
                    return Reason::NotAtTable;
                m_table->handle(*this, request);
                if (m_table && std::holds_alternative<request::Rename>(request))
                    keepName();
                return std::nullopt;
            }
        },
        request);
}

Objection Conversation::answer(const request::Hello& hello) {
    const Result<std::string, Reason> name = checkName(hello.name);
    if (!name)
        return name.error();
    const QString token = tokenFor(qstring(hello.token.value_or("")));
    m_key = keyOf(token);
    m_name = *name;
    m_persona = hello.persona;
    constexpr int LongestAddress = 512;
    if (hello.relay.size() <= LongestAddress)
        m_addressed = parseRelay(qstring(hello.relay)).value_or(m_addressed);
    if (hello.scene)
        m_scene.emplace();
    else
        m_knows = hello.options;
    send(encodeEvent(event::Welcome{token.toStdString(), arrival().linkOnly, limits::Revision}));
    return std::nullopt;
}

Objection Conversation::answer(const request::Open& open, bool quick) {
    Result<Table, Reason> table = openTable({}, open);
    if (!table)
        return table.error();
    table->quick = quick;
    if (!m_services.limits.takeNewTable(arrival().household, now()))
        return Reason::TooManyTables;
    const Result<Runner*, Reason> runner = m_services.tables.add(std::move(*table), arrival().household);
    if (!runner)
        return runner.error();
    if (!enter(**runner))
        m_services.tables.remove(qstring((*runner)->table().code));
    return std::nullopt;
}

Runner* Conversation::find(const std::string& code) const {
    return m_services.find(parseCode(qstring(code)).value_or(QString()), arrival().linkOnly);
}

Result<Runner*, Reason> Conversation::tryCode(const std::string& code) {
    Runner* table = find(code);
    // Whoever belongs to the table has not guessed, whatever others at their address have been doing.
    const bool belongs = table && (table->table().guest(m_key) || has(memberKeys(table->table()), m_key));
    if (!belongs && !m_services.limits.mayTryCode(arrival().household, now()))
        return Reason::TooManyWrongCodes;
    if (!table) {
        m_services.limits.countWrongCode(arrival().household, now());
        return Reason::UnknownCode;
    }
    m_holdsLink = true;
    return table;
}

Objection Conversation::answer(const request::Join& join) {
    const Result<Runner*, Reason> table = tryCode(join.code);
    if (!table)
        return table.error();
    enter(**table, join);
    return std::nullopt;
}

Objection Conversation::answer(const request::Challenge& challenge) {
    const Result<Runner*, Reason> table = tryCode(challenge.code);
    if (!table)
        return table.error();
    event::Proof proof;
    for (const GuestKey& key : memberKeys((*table)->table()))
        proof.proofs.push_back(proofOf(key, challenge.nonce));
    send(encodeEvent(std::move(proof)));
    return std::nullopt;
}

/// A stranger gets the same answer for every code, so peeking is no way to guess one.
Objection Conversation::answer(const request::Peek& peek) {
    const Runner* runner = find(peek.code);
    event::Glance glance{peek.code, runner ? glanceAt(runner->table(), {m_key, now()}) : std::nullopt};
    m_holdsLink |= glance.table.has_value();
    if (glance.table)
        glance.table->invite = inviteTo(glance.table->code).link().toStdString();
    send(encodeEvent(glance));
    if (runner)
        sendScenes(glance, runner->table());
    return std::nullopt;
}

/// A stranger gets the same answer for every code here too.
Objection Conversation::answer(const request::Games& games) {
    const QString code = parseCode(qstring(games.code)).value_or(QString());
    std::vector<GuestKey> keys{m_key};
    // They may have played under another key, before their seat moved.
    if (const Runner* runner = find(games.code); runner && runner->table().guest(m_key))
        keys = runner->table().guest(m_key)->allKeys();
    event::Games answer = gamesFor(keys, code.toStdString(), m_services.tables.gamesAt(code, games.since));
    answer.code = games.code;
    m_holdsLink |= !answer.records.empty();
    send(encodeEvent(answer));
    return std::nullopt;
}

Objection Conversation::answer(const request::Quick& quick) {
    const std::string rules = quick.rules.value_or("");
    const Result<Options> options = parseOptions(rules);
    if (!options)
        return Reason::BadRules;
    learn(m_knows, *options);
    Runner* table =
        m_services.tables.findSeat(quick.rules ? std::optional(*options) : std::nullopt, m_key, m_knows);
    if (!table)
        return answer(request::Open{rules, true, limits::QuickPlayTimer}, true);
    enter(*table);
    return std::nullopt;
}

Objection Conversation::answer(const request::Lobby& lobby) {
    m_services.lobby.follow(this, lobby.page, [this](std::string_view frame) { send(frame); });
    return std::nullopt;
}

Objection Conversation::answer(const request::Ping& ping) {
    send(encodeEvent(event::Pong{ping.id}));
    return std::nullopt;
}

Objection Conversation::answer(const request::Review& review) {
    if (!review.record.empty()) {
        if (arrival().linkOnly && !m_holdsLink)
            return Reason::LinkOnly;
        const std::optional<Table> past = tableOfRecord(review.record, m_key, review.yours);
        return past ? tutor().review(*past, m_key, address(), review) : Reason::BadMessage;
    }
    return m_table ? tutor().review(m_table->table(), m_key, address(), review) : Reason::NotAtTable;
}

Objection Conversation::answer(const request::Analyse& analyse) {
    // Without a record it only stops the engine.
    if (!analyse.record.empty() && m_services.tables.isInContest(m_key))
        return Reason::InAGame;
    return tutor().analyse(analyse, MostLooksForAGuest, {address(), m_key});
}

bool Conversation::enter(Runner& table, const request::Join& join) {
    Newcomer newcomer{m_name, join, m_knows, {}, m_persona};
    for (const GuestKey& key : join.claim.empty() ? std::vector<GuestKey>() : memberKeys(table.table()))
        if (isClaimTo(key, join.claim, m_key))
            newcomer.earlierKey = key;
    Runner* const before = std::exchange(m_table, &table);
    if (!table.attach(*this, newcomer)) {
        m_table = before;
        return false;
    }
    m_services.lobby.unfollow(this);
    keepName();
    if (before && before != &table)
        before->detach(*this);
    return true;
}

void Conversation::keepName() {
    const Guest& guest = *m_table->table().guest(m_key);
    m_name = guest.name;
    m_persona = guest.persona;
}

Invite Conversation::inviteTo(const std::string& code) const {
    // Nobody outside is told an address inside the home.
    const QUrl usual = arrival().linkOnly ? m_addressed : m_services.config.urlFor(m_addressed);
    const bool isOutside =
        m_services.outsideTables.contains(qstring(code)) && !m_services.outsideUrl.isEmpty();
    return {isOutside ? m_services.outsideUrl : usual, qstring(code)};
}

void Conversation::renewLinks(const QObject& parent, const QSet<QString>& codes) {
    for (QObject* child : parent.children())
        if (auto* guest = dynamic_cast<Conversation*>(child);
            guest && guest->m_table && codes.contains(qstring(guest->m_table->table().code)))
            guest->renewLink();
}

void Conversation::renewLink() {
    if (!find(m_table->table().code))
        return refuseAndClose(Reason::UnknownCode);
    deliver(viewOf(m_table->table(), {m_key, now()}));
    const Invite invite = inviteTo(m_table->table().code);
    if (!arrival().linkOnly || std::exchange(m_addressed, invite.relay) == invite.relay)
        return;
    if (whyNotPass(m_table->table(), m_key))
        return deliver(event::Relocated{invite.link().toStdString()});
    // A browser brings nothing to a new origin but the link, so that has to carry the seat.
    m_isRelocating = true;
    m_table->handle(*this, request::Pass{});
    m_isRelocating = false;
}

void Conversation::deliver(const Event& told) {
    Event event = told;
    if (auto* table = std::get_if<event::Table>(&event)) {
        table->invite = inviteTo(table->code).link().toStdString();
    } else if (auto* pass = std::get_if<event::Pass>(&event)) {
        Invite invite = inviteTo(m_table->table().code);
        invite.pass = qstring(pass->pass);
        pass->link = invite.link().toStdString();
        if (m_isRelocating)
            event = event::Relocated{invite.link().toStdString()};
    } else if (auto* refused = std::get_if<event::Refused>(&event)) {
        m_services.metrics.countRefusal(refused->reason);
        // The table takes every entry for a join.
        if (refused->request && !m_asked.empty())
            refused->request = m_asked;
    }
    send(encodeEvent(event));
    if (m_table)
        sendScenes(event, m_table->table());
    // A move does not wait for the other guests' scenes.
    if (std::holds_alternative<event::Moved>(event))
        flush();
    if (std::holds_alternative<event::Left>(event))
        m_table = nullptr;
}

void Conversation::sendScenes(const Event& event, const Table& table) {
    if (!m_scene)
        return;
    if (const auto* pass = std::get_if<event::Pass>(&event))
        send(encodeEvent(event::Qr{qrRows(qstring(pass->link))}));
    for (const Event& frame : m_scene->after(event, table, m_key))
        send(encodeEvent(frame));
}

} // namespace diamond
