#include "core/host/page_host.h"

#include "core/base/json.h"
#include "core/messages/codec.h"
#include "core/table/stored_table.h"
#include "core/table/view.h"

namespace diamond {
namespace {

template <typename Body>
constexpr bool NeedsOtherDevices =
    std::is_same_v<Body, request::Quick> || std::is_same_v<Body, request::Lobby> ||
    std::is_same_v<Body, request::Challenge> || std::is_same_v<Body, request::Pass>;

} // namespace

std::string PageHost::take(std::string_view step) {
    Step asked;
    json::read(json::parse(step), asked);
    return json::textOf(json::write(take(asked)));
}

PageHost::Report PageHost::take(const Step& step) {
    m_step = step;
    if (!m_chance)
        m_chance.emplace(step.seed);
    m_agenda.advanceTo(Time(step.now));
    if (step.frame) {
        const Result<Request, BadRequest> request = decodeRequest(*step.frame);
        if (!request)
            send(event::Refused{.reason = request.error().reason, .request = request.error().type});
        else if (const Objection reason = handle(*request))
            send(event::Refused{.reason = *reason, .request = typeOf(*request)});
    }
    if (step.again)
        m_report.frames.clear();
    if (step.think)
        m_agenda.work();
    if (m_table)
        m_report.code = m_table->table().code;
    if (std::exchange(m_hasLeft, false))
        m_table.reset();
    m_report.hasWork = m_agenda.hasWork();
    if (const std::optional<Time> alarm = m_agenda.nextAlarm())
        m_report.wakeAt = alarm->count();
    return std::exchange(m_report, {});
}

Objection PageHost::handle(const Request& request) {
    if (m_guest.has_value() == std::holds_alternative<request::Hello>(request))
        return m_guest ? Reason::AlreadyGreeted : Reason::HelloFirst;
    return std::visit(
        [&]<typename Body>(const Body& body) -> Objection {
            if constexpr (NeedsOtherDevices<Body>) {
                return Reason::UnknownType;
            } else if constexpr (requires { this->answer(body); }) {
                return this->answer(body);
            } else if constexpr (requires { m_tutor.answer(body); }) {
                return m_tutor.answer(body);
            } else {
                if (!m_table)
                    return Reason::NotAtTable;
                m_table->handle(*this, request);
                return std::nullopt;
            }
        },
        request);
}

Objection PageHost::answer(const request::Hello& hello) {
    const Result<std::string, Reason> name = checkName(hello.name);
    if (!name)
        return name.error();
    m_guest = {.name = *name, .persona = hello.persona};
    send(event::Welcome{hello.token.value_or(""), false, limits::Revision});
    return std::nullopt;
}

Objection PageHost::answer(const request::Open& open) {
    Result<Table, Reason> table = openTable(m_step.newCode, open);
    if (!table)
        return table.error();
    enter(std::move(*table), {});
    return std::nullopt;
}

Objection PageHost::answer(const request::Join& join) {
    std::optional<Table> table = tableFromStored(join.code, m_step.stored);
    if (!table || table->isAbandoned())
        return Reason::UnknownCode;
    enter(std::move(*table), join);
    return std::nullopt;
}

Objection PageHost::answer(const request::Peek& peek) {
    const std::optional<Table> table = tableFromStored(peek.code, m_step.stored);
    const event::Glance glance{peek.code, table ? glanceAt(*table, {key(), m_agenda.now()}) : std::nullopt};
    send(glance);
    if (table)
        for (const Event& frame : m_scene.after(glance, *table, key()))
            send(frame);
    return std::nullopt;
}

/// The client was there when any earlier game ended, so only the table's last is kept.
Objection PageHost::answer(const request::Games& games) {
    const std::optional<Table> table = tableFromStored(games.code, m_step.stored);
    std::vector<PastGame> past;
    if (const auto last = table ? pastGameOf(*table) : std::nullopt; last && last->epoch >= games.since)
        past.push_back(*last);
    send(gamesFor({key()}, games.code, past));
    return std::nullopt;
}

Objection PageHost::answer(const request::Ping& ping) {
    send(event::Pong{ping.id});
    return std::nullopt;
}

Objection PageHost::answer(const request::Review& review) {
    if (review.record.empty())
        return m_table ? m_tutor.review(m_table->table(), key(), {}, review) : Reason::NotAtTable;
    const std::optional<Table> past = tableOfRecord(review.record, key(), review.yours);
    return past ? m_tutor.review(*past, key(), {}, review) : Reason::BadMessage;
}

Objection PageHost::answer(const request::Analyse& analyse) {
    // A phone spares its battery the last and longest look.
    return m_tutor.analyse(analyse, MostLooks - 1);
}

void PageHost::enter(Table table, const request::Join& join) {
    const auto store = [this](const Table& changed, const std::optional<PastGame>& /*finished*/) {
        m_report.stored = storedForm(changed);
        return true;
    };
    m_table.emplace(std::move(table), m_surroundings, Runner::Hooks{store});
    // They may have changed their name since the hello.
    Newcomer newcomer = m_step.again ? Newcomer() : *m_guest;
    newcomer.join = join;
    m_hasLeft = !m_table->attach(*this, newcomer);
}

GuestKey PageHost::key() const {
    return ThisDevice;
}

void PageHost::deliver(const Event& told) {
    Event event = told;
    if (auto* table = std::get_if<event::Table>(&event))
        table->may.pass = false;
    else if (auto* may = std::get_if<event::May>(&event))
        may->may.pass = false;
    send(event);
    for (const Event& frame : m_scene.after(event, m_table->table(), key()))
        send(frame);
    m_hasLeft |= std::holds_alternative<event::Left>(event);
}

void PageHost::send(const Event& event) {
    m_report.frames.push_back(encodeEvent(event));
}

} // namespace diamond
