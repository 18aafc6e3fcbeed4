#include "net/table/dispatch.h"

#include "net/protocol/text.h"
#include "net/table/presence.h"
#include "net/table/seating.h"
#include "net/table/turns.h"
#include "net/table/votes.h"

namespace diamond {
namespace {

Outcome apply(Table& table, const Caller& caller, const request::Chat& chat) {
    const Guest& guest = *table.guest(caller.key);
    event::Chat said{.guest = guest.number, .name = guest.name, .phrase = chat.phrase};
    if (const std::vector<Seat> seats = table.seatsOf(caller.key); !seats.empty())
        said.seat = seats.front();
    if (!chat.phrase) {
        if (table.listed)
            return Reason::PhrasesOnly;
        const Result<QString, Reason> text = checkChat(chat.text.value_or(QString()));
        if (!text)
            return text.error();
        said.text = *text;
    }
    Outcome outcome;
    outcome.announcements.emplace_back(std::move(said));
    return outcome;
}

} // namespace

Outcome dispatch(Table& table, const Caller& caller, const Request& request) {
    if (!table.guest(caller.key))
        return Reason::NotAtTable;
    return std::visit(
        [&](const auto& body) -> Outcome {
            if constexpr (requires { apply(table, caller, body); })
                return apply(table, caller, body);
            else
                return Reason::UnknownType;
        },
        request);
}

Outcome passTime(Table& table, Time now) {
    noticeTimeout(table, now);
    return noticeAbsences(table, now);
}

std::optional<Time> nextDue(const Table& table) {
    const std::optional<Time> deadline = turnDeadline(table);
    const std::optional<Time> absence = nextAbsence(table);
    if (deadline && absence)
        return std::min(*deadline, *absence);
    return deadline ? deadline : absence;
}

} // namespace diamond
