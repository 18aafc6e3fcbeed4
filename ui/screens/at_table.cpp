#include "ui/screens/at_table.h"

#include "ui/kit/labels.h"

namespace diamond::ui {

void AtTable::playAgain(Shell& shell) {
    Tables& tables = shell.services().tables;
    if (const std::optional<Practice> practice = tables.current()->practice)
        tables.practise(*practice);
    else
        sending(shell, request::Propose{Topic::Rematch})();
}

void AtTable::offerToResign(Shell& shell) {
    const Session& session = *shell.services().tables.current();
    std::vector<Seat> seats = session.client().may().resign;
    std::erase_if(seats, [&](Seat seat) { return session.chairOf(seat) != seat; });
    Question question = risky(
        tr("Resign this game?"),
        session.lineup().hasTeams()
            ? tr("A team has resigned only when both partners have. Until then a CPU plays for whoever did.")
            : tr("Whoever resigns is placed below those who play on."),
        {});
    for (const Seat seat : seats)
        question.answers.push_back(
            {seats.size() == 1 ? tr("Resign") : literally(tr("%1 resigns").arg(session.nameOf(seat))),
             sending(shell, request::Resign{seat})});
    question.answers.push_back({tr("Play on")});
    shell.ask(question);
}

void AtTable::copyInvite(Shell& shell, Session& session) {
    session.noteInviteSent();
    shell.copy(session.invite(), tr("Link copied. Paste it to your friends."));
}

void AtTable::offerStandIn(Shell& shell) {
    const Session& session = *shell.services().tables.current();
    Question question = risky(tr("Let a CPU stand in?"),
                              tr("It plays until they are back. Its moves don't count as theirs."), {});
    for (const Seat seat : session.client().may().standIn)
        question.answers.push_back(
            {literally(tr("Play for %1").arg(session.nameOf(seat))), sending(shell, request::StandIn{seat})});
    question.answers.push_back({tr("Keep waiting")});
    shell.ask(question);
}

void AtTable::removeGuest(Shell& shell, int guest, const QString& name) {
    shell.ask(risky(tr("Remove %1?").arg(isolated(name)),
                    tr("They can't come back to this table. In a game, a CPU takes their seat."),
                    {{tr("Remove"), sending(shell, request::Remove{guest})}, {tr("Cancel")}}));
}

Action AtTable::sending(Shell& shell, const Request& request) {
    return [&shell, request] {
        if (const Session* session = shell.services().tables.current())
            session->client().send(request);
    };
}

} // namespace diamond::ui
