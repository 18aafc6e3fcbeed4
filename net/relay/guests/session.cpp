#include "net/relay/guests/session.h"

#include "net/protocol/codec.h"
#include "net/protocol/invite.h"
#include "net/protocol/text.h"
#include "net/relay/guests/token.h"
#include "net/table/clock.h"
#include "net/table/presence.h"

namespace diamond {

Session::Session(Services& services, Arrival arrival, QObject* parent)
    : Connection(std::move(arrival), services.config.perAddress != 0, services.metrics, parent),
      m_services(services) {}

Session::~Session() {
    m_services.lobby.unfollow(this);
    if (m_table)
        m_table->detach(*this);
}

void Session::receive(const QString& frame) {
    const Result<Request, Reason> request = decodeRequest(frame);
    // The rules set the pace of moves, so only one that is not played counts against the rate.
    const bool isMove = request && std::holds_alternative<request::Play>(*request);
    const bool inTime = isMove || countMessage();
    if (!request)
        return refuse(inTime ? request.error() : Reason::TooFast);

    const int before = ply();
    m_asked = typeOf(*request);
    if (const std::optional<Reason> reason = inTime ? handle(*request) : Reason::TooFast)
        refuse(*reason, m_asked);
    m_asked.clear();
    if (isMove && ply() == before)
        countMessage();
}

std::optional<Reason> Session::handle(const Request& request) {
    if (isGreeted() == std::holds_alternative<request::Hello>(request))
        return isGreeted() ? Reason::AlreadyGreeted : Reason::HelloFirst;
    return std::visit(
        [&](const auto& body) -> std::optional<Reason> {
            if constexpr (requires { this->answer(body); }) {
                return this->answer(body);
            } else {
                if (!m_table)
                    return Reason::NotAtTable;
                m_table->handle(*this, request);
                return std::nullopt;
            }
        },
        request);
}

std::optional<Reason> Session::answer(const request::Hello& hello) {
    const Result<QString, Reason> name = checkName(hello.name);
    if (!name)
        return name.error();
    const QString token = tokenFor(hello.token);
    m_key = keyOf(token);
    m_name = *name;
    if (hello.scene)
        m_scene.emplace();
    send(encodeEvent(event::Welcome{token}));
    return std::nullopt;
}

std::optional<Reason> Session::answer(const request::Open& open, bool quick) {
    Result<Table, Reason> table = openTable({}, open);
    if (!table)
        return table.error();
    table->quick = quick;
    if (!m_services.limits.takeNewTable(arrival().household, steadyNow()))
        return Reason::TooManyTables;
    const Result<TableRunner*, Reason> runner = m_services.tables.add(std::move(*table), arrival().household);
    if (!runner)
        return runner.error();
    if (!enter(**runner, false))
        m_services.tables.remove((*runner)->table().code);
    return std::nullopt;
}

std::optional<Reason> Session::answer(const request::Join& join) {
    TableRunner* table = m_services.tables.find(parseCode(join.code).value_or(QString()));
    // Whoever belongs to the table has not guessed, whatever others at their address have been doing.
    const bool belongs = table && table->table().guest(m_key);
    if (!belongs && !m_services.limits.mayTryCode(arrival().household, steadyNow()))
        return Reason::TooManyWrongCodes;
    if (!table) {
        m_services.limits.countWrongCode(arrival().household, steadyNow());
        return Reason::UnknownCode;
    }
    enter(*table, join.watch);
    return std::nullopt;
}

std::optional<Reason> Session::answer(const request::Quick& quick) {
    const QString rules = quick.rules.value_or(QString());
    const Result<Options> options = parseOptions(rules.toStdString());
    if (!options)
        return Reason::BadRules;
    TableRunner* table =
        m_services.tables.findSeat(quick.rules ? std::optional(*options) : std::nullopt, m_key);
    if (!table)
        return answer(request::Open{.rules = rules, .listed = true}, true);
    enter(*table, false);
    return std::nullopt;
}

std::optional<Reason> Session::answer(const request::Lobby& lobby) {
    m_services.lobby.follow(this, lobby.page, [this](const QString& frame) { send(frame); });
    return std::nullopt;
}

std::optional<Reason> Session::answer(const request::Ping& /*ping*/) {
    send(encodeEvent(event::Pong{}));
    return std::nullopt;
}

bool Session::enter(TableRunner& table, bool watch) {
    const QPointer<TableRunner> before = std::exchange(m_table, &table);
    if (!table.attach(*this, m_name, watch)) {
        m_table = before;
        return false;
    }
    m_services.lobby.unfollow(this);
    if (before && before != &table)
        before->detach(*this);
    return true;
}

void Session::deliver(const Event& event) {
    if (const auto* table = std::get_if<event::Table>(&event)) {
        event::Table invited = *table;
        invited.invite = Invite{m_services.config.urlFor(arrival().relay), table->code}.link();
        send(encodeEvent(std::move(invited)));
    } else if (const auto* refused = std::get_if<event::Refused>(&event)) {
        m_services.metrics.countRefusal(refused->reason);
        event::Refused named = *refused;
        // The table takes every entry for a join.
        if (named.request && !m_asked.isEmpty())
            named.request = m_asked;
        send(encodeEvent(std::move(named)));
    } else {
        send(encodeEvent(event));
    }
    if (m_scene && m_table)
        for (const QString& frame : m_scene->framesAfter(event, m_table->table(), m_key))
            send(frame);
    if (std::holds_alternative<event::Left>(event))
        m_table.clear();
}

} // namespace diamond
