#include "ui/screens/flows.h"

#include "net/protocol/text.h"
#include "ui/kit/fields.h"

#include <QApplication>
#include <QClipboard>

namespace diamond::ui {
namespace {

Action leaving(Shell& shell, const Action& then, bool resigning = false) {
    return [&tables = shell.services().tables, then, resigning] {
        tables.leave(resigning);
        if (then)
            then();
    };
}

} // namespace

void Flows::withName(Shell& shell, const Action& then) {
    Settings& settings = shell.services().settings;
    if (checkName(settings.get(setting::Name)))
        return then();
    auto* field = new TextField(tr("Your name"));
    field->limitTo(limits::NameLength);
    const auto accept = [&shell, &settings, field, then] {
        settings.set(setting::Name, cleanText(field->text()));
        withName(shell, then);
    };
    shell.ask({tr("What is your name?"),
               tr("The others at the table will see it. A nickname is fine."),
               {{tr("OK"), accept}, {tr("Cancel")}},
               field});
}

void Flows::enter(Shell& shell, const Destination& destination, const Complaint& complain) {
    withName(shell, [&shell, destination, complain] {
        Tables& tables = shell.services().tables;
        Sheet* waiting = shell.ask({tr("Connecting…"),
                                    destination.relay.value_or(QUrl()).authority(),
                                    {{tr("Cancel"), [&tables] { tables.cancelEntry(); }}}});
        QObject::connect(
            &tables, &Tables::entryFailed, waiting,
            [&shell, waiting, complain](const QString& why) {
                waiting->dismiss();
                if (complain)
                    complain(why);
                else
                    shell.ask({tr("Couldn't get to the table"), why});
            },
            Qt::SingleShotConnection);
        tables.enter(destination);
    });
}

void Flows::openTable(Shell& shell, const std::optional<QUrl>& relay) {
    const auto offerToHost = [&shell](const QString& why) {
        shell.ask({tr("Couldn't open a table"),
                   why,
                   {{tr("Host on this PC"), [&shell] { openTable(shell, {}); }}, {tr("Cancel")}}});
    };
    enter(shell, {relay, request::Open{.rules = "players=3"}}, relay ? offerToHost : Complaint());
}

std::optional<Question> Flows::leavingWarning(Shell& shell, const Action& then) {
    const Session* session = shell.services().tables.current();
    if (!session)
        return std::nullopt;
    const std::vector<Answer> leaveOrStay{{tr("Leave"), leaving(shell, then)}, {tr("Stay")}};
    if (session->hostsOthers())
        return risky(tr("Leave the table?"), hostingWarning(*session), leaveOrStay);
    if (session->expectsFriends())
        return risky(tr("Leave the table?"),
                     tr("Nobody has joined yet. If you leave, your invite link stops working."), leaveOrStay);
    if (!session->isOnline() || session->racingSeats().empty())
        return std::nullopt;
    std::vector<Answer> answers{{tr("Leave for now"), leaving(shell, then)}};
    if (session->client().link().isUp())
        answers.push_back({tr("Resign and leave"), leaving(shell, then, true)});
    answers.push_back({tr("Stay")});
    return risky(tr("Leave the game?"),
                 tr("If you leave for now, your seat is kept, and the others can let a CPU stand in."),
                 answers);
}

QString Flows::hostingWarning(const Session& session) {
    return session.table().phase == Phase::Over
               ? tr("This PC holds the table, so it closes for your guests too.")
               : tr("This PC holds the table. Your guests can't play on until you return to it.");
}

void Flows::leaveTable(Shell& shell, const Action& then) {
    if (const std::optional<Question> warning = leavingWarning(shell, then))
        shell.ask(*warning);
    else
        leaving(shell, then)();
}

void Flows::interruptGame(Shell& shell, const QString& title, const Action& then) {
    const Session* session = shell.services().tables.current();
    const Action leave = leaving(shell, then);
    if (const std::optional<Question> warning = leavingWarning(shell, then))
        shell.ask(risky(title, warning->text, warning->answers));
    else if (!session || session->table().phase == Phase::Over)
        leave();
    else if (session->isOnline())
        shell.ask(risky(title, tr("You will leave this table."), {{tr("Leave"), leave}, {tr("Stay")}}));
    else
        shell.ask(risky(title, tr("The game on the board is saved, so you can come back to it."),
                        {{tr("Open"), leave}, {tr("Cancel")}}));
}

void Flows::returnTo(Shell& shell, const Ticket& ticket, const Action& forgotten) {
    const auto forget = [&shell, code = ticket.invite.code, forgotten] {
        shell.services().profile.forgetTicketTo(code);
        forgotten();
    };
    const auto complain = [&shell, ticket, forget, forgotten](const QString& why) {
        Question question{tr("Couldn't get to the table"), why, {{tr("OK"), forgotten}}};
        // A relay that is out of reach may be back later, so only the player can give the table up.
        if (shell.services().profile.ticket())
            question.answers = {
                {tr("Try again"), [&shell, ticket, forgotten] { returnTo(shell, ticket, forgotten); }},
                {tr("Forget this table"), forget},
                {tr("Cancel")}};
        shell.ask(question);
    };
    enter(shell,
          {ticket.hosted ? std::nullopt : std::optional(ticket.invite.relay),
           request::Join{ticket.invite.code}},
          complain);
}

void Flows::copyInvite(Shell& shell, Session& session) {
    QApplication::clipboard()->setText(session.table().invite);
    session.noteInviteSent();
    shell.notify(tr("Link copied. Paste it to your friends."));
}

void Flows::removeGuest(Shell& shell, int guest, const QString& name) {
    shell.ask(risky(tr("Remove %1?").arg(name),
                    tr("They can't come back to this table. In a game, a CPU takes their seat."),
                    {{tr("Remove"), sending(shell, request::Remove{guest})}, {tr("Cancel")}}));
}

Action Flows::sending(Shell& shell, const Request& request) {
    return [&shell, request] {
        if (const Session* session = shell.services().tables.current())
            session->client().send(request);
    };
}

} // namespace diamond::ui
