#include "core/table/dispatch.h"

#include "core/table/chat.h"
#include "core/table/handover.h"
#include "core/table/presence.h"
#include "core/table/removal.h"
#include "core/table/seating.h"
#include "core/table/stand_in.h"
#include "core/table/turns.h"
#include "core/table/votes.h"

namespace diamond {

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

Outcome passTime(Table& table, Time now, Time wokeAt) {
    // Nobody could move while the table's machine slept.
    const bool hasSlept = table.turnBegan < wokeAt && !table.timeIsUp;
    if (hasSlept)
        restartTimer(table, now);
    noticeTimeout(table, now);
    Outcome outcome = noticeAbsences(table, now);
    if (noticeDelay(table, now) || hasSlept)
        outcome.resend = Outcome::Resend::Everyone;
    return outcome;
}

std::optional<Time> nextDue(const Table& table) {
    std::optional<Time> next;
    for (const std::optional<Time> due : {turnDeadline(table), nextAbsence(table), nextDelay(table)})
        if (due)
            next = std::min(*due, next.value_or(*due));
    return next;
}

} // namespace diamond
