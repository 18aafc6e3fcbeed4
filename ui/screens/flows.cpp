#include "ui/screens/flows.h"

#include "net/runtime/strings.h"
#include "ui/kit/fields.h"
#include "ui/kit/labels.h"
#include "ui/kit/words.h"
#include "ui/screens/firewall_notice.h"
#include "ui/screens/leaving.h"
#include "ui/screens/parts/rules_editor.h"
#include "ui/screens/people/person_fields.h"
#include "ui/session/matchmaker.h"

#include <QApplication>
#include <QClipboard>

namespace diamond::ui {

void Flows::withName(Shell& shell, const Action& then, const QString& objection) {
    Services& services = shell.services();
    if (!services.who.player().name.empty())
        return then();
    auto* field = new TextField(tr("Your name"));
    field->limitTo(limits::NameLength);
    const auto accept = [&shell, &services, field, then] {
        const std::string name = cleanText(field->text().toStdString());
        if (const Person* known = services.people.named(name))
            services.who.choose(known->id);
        else if (checkName(name))
            services.who.edit([&](Person& person) { person.name = name; });
        withName(shell, then, NameField::objectionTo(field->text(), services.people));
    };
    shell.ask(
        {tr("What is your name?"),
         objection.isEmpty() ? tr("The others at the table will see it. A nickname is fine.") : objection,
         {{tr("OK"), accept}, {tr("Cancel")}},
         field});
}

void Flows::enter(Shell& shell, const Destination& destination, const Complaint& complain) {
    withName(shell, [&shell, destination, complain] {
        Tables& tables = shell.services().tables;
        Sheet* waiting = showConnecting(shell, destination.relay.value_or(QUrl()).authority(), complain);
        QObject::connect(&tables, &Tables::waking, waiting, [&shell, &tables, waiting, complain] {
            tables.disconnect(waiting);
            showConnecting(shell, Words::waking(), complain);
        });
        tables.enter(destination);
    });
}

Sheet* Flows::showConnecting(Shell& shell, const QString& text, const Complaint& complain) {
    Tables& tables = shell.services().tables;
    Sheet* waiting =
        shell.ask({tr("Connecting…"), text, {{tr("Cancel"), [&tables] { tables.cancelEntry(); }}}});
    const auto fail = [&shell, waiting, complain](const QString& why) {
        waiting->dismiss();
        if (complain)
            complain(why);
        else
            shell.ask({tr("Couldn't get to the table"), why});
    };
    QObject::connect(&tables, &Tables::entryFailed, waiting, fail, Qt::SingleShotConnection);
    return waiting;
}

void Flows::openTable(Shell& shell, const std::optional<QUrl>& relay, bool listed) {
    const auto offerToHost = [&shell, listed](const QString& why) {
        shell.ask(
            {tr("Couldn't open a table"),
             why,
             {{tr("Host on this PC"), [&shell, listed] { openTable(shell, {}, listed); }}, {tr("Cancel")}}});
    };
    const Destination table{relay, request::Open{.rules = "players=3", .listed = listed}};
    if (relay)
        enter(shell, table, offerToHost);
    else
        FirewallNotice().before(shell, [&shell, table] { enter(shell, table); });
}

void Flows::join(Shell& shell, const Invite& invite, const Complaint& complain) {
    enter(shell,
          {invite.relay, request::Join{.code = invite.code.toStdString(), .pass = invite.pass.toStdString()}},
          complain);
}

void Flows::chooseQuickPlay(Shell& shell) {
    auto* rules = new RulesEditor;
    shell.ask(
        {tr("Quick play"),
         tr("You are seated with others who want the same rules, or any."),
         {{tr("Look for players"), [&shell, rules] { quickPlay(shell, {optionsText(rules->options())}); }},
          {tr("Cancel")}},
         rules});
}

void Flows::quickPlay(Shell& shell, const request::Quick& wish) {
    if (const std::optional<QUrl> relay = shell.services().tables.homeRelay())
        enter(shell, {relay, wish});
    else
        withName(shell, [&shell, wish] { lookNearby(shell, wish); });
}

void Flows::lookNearby(Shell& shell, const request::Quick& wish) {
    Tables& tables = shell.services().tables;
    Sheet* looking = shell.ask({tr("Looking for a rival on this network…"), {}, {{tr("Cancel"), [&tables] {
                                                                                      tables.cancelEntry();
                                                                                  }}}});
    auto* matchmaker = new Matchmaker(tables, shell.services().discovery, wish);
    QObject::connect(looking, &QObject::destroyed, matchmaker, &Matchmaker::cancel);
    QObject::connect(matchmaker, &Matchmaker::failed, matchmaker, [&shell](const QString& why) {
        shell.ask({tr("Couldn't open a table"), why});
    });
}

void Flows::returnTo(Shell& shell, const KeptGame& game) {
    Services& services = shell.services();
    if (game.seat)
        return enter(shell, Destination::of(*game.seat),
                     [&shell, game](const QString& why) { offerToRetry(shell, game, why); });
    services.tables.cancelEntry();
    if (const int window = services.shared.attendance.windowOf(game.id).value_or(services.window);
        window != services.window) {
        shell.notify(tr("This game is open in another window."));
        shell.raiseWindow(window);
    } else {
        services.tables.playOffline(game.record, game.id);
    }
}

void Flows::offerToRetry(Shell& shell, const KeptGame& game, const QString& why) {
    Question question{tr("Couldn't get to the table"), why};
    // A relay that is out of reach may be back later, so only the player can give the table up.
    if (shell.services().games.find(game.id)) {
        if (!game.seat->isHosted)
            question.text +=
                "\n\n" + tr("If the table has a new link, open that, and you get your seat back.");
        question.answers = {{tr("Try again"), [&shell, game] { returnTo(shell, game); }},
                            {tr("Forget this table"), [&shell, game] { Leaving::dismiss(shell, game); }},
                            {tr("Cancel")}};
    }
    shell.ask(question);
}

void Flows::playAgain(Shell& shell) {
    Tables& tables = shell.services().tables;
    if (const std::optional<Practice> practice = tables.current()->practice)
        tables.practise(*practice);
    else
        sending(shell, request::Propose{Topic::Rematch})();
}

void Flows::practise(Shell& shell, Record from, Seat own, const Action& goBack) {
    Services& services = shell.services();
    const Player suited{.cpu = Rung(services.scorebook.standingOf(services.who.person()).suggested)};
    std::vector<Player> players = playersOf(from);
    for (Player& player : players)
        player = player.cpu ? player : suited;
    players[own] = services.who.player();
    setPlayers(from, players);
    setPractice(from, true);
    Leaving::table(shell, [&services, from, goBack] { services.tables.practise({from, goBack}); });
}

void Flows::offerToResign(Shell& shell) {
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

void Flows::copyInvite(Shell& shell, Session& session) {
    QApplication::clipboard()->setText(session.invite());
    session.noteInviteSent();
    shell.notify(tr("Link copied. Paste it to your friends."));
}

void Flows::offerStandIn(Shell& shell) {
    const Session& session = *shell.services().tables.current();
    Question question = risky(tr("Let a CPU stand in?"),
                              tr("It plays until they are back. Its moves don't count as theirs."), {});
    for (const Seat seat : session.client().may().standIn)
        question.answers.push_back(
            {literally(tr("Play for %1").arg(session.nameOf(seat))), sending(shell, request::StandIn{seat})});
    question.answers.push_back({tr("Keep waiting")});
    shell.ask(question);
}

void Flows::removeGuest(Shell& shell, int guest, const QString& name) {
    shell.ask(risky(tr("Remove %1?").arg(isolated(name)),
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
