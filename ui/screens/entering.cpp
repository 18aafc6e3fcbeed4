#include "ui/screens/entering.h"

#include "net/runtime/strings.h"
#include "ui/kit/error_words.h"
#include "ui/kit/fields.h"
#include "ui/kit/labels.h"
#include "ui/screens/firewall_notice.h"
#include "ui/screens/leaving.h"
#include "ui/screens/parts/rules_editor.h"
#include "ui/screens/people/person_fields.h"
#include "ui/session/matchmaker.h"

namespace diamond::ui {

void Entering::withName(Shell& shell, const Action& then, const QString& objection) {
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

void Entering::enter(Shell& shell, const Destination& destination, const Complaint& complain) {
    withName(shell, [&shell, destination, complain] {
        Tables& tables = shell.services().tables;
        Sheet* waiting = showConnecting(shell, destination.relay.value_or(QUrl()).authority(), complain);
        QObject::connect(&tables, &Tables::waking, waiting, [&shell, &tables, waiting, complain] {
            tables.disconnect(waiting);
            showConnecting(shell, ErrorWords::waking(), complain);
        });
        tables.enter(destination);
    });
}

Sheet* Entering::showConnecting(Shell& shell, const QString& text, const Complaint& complain) {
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

void Entering::openTable(Shell& shell, const std::optional<QUrl>& relay, bool listed) {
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

void Entering::join(Shell& shell, const Invite& invite, const Complaint& complain) {
    enter(shell,
          {invite.relay, request::Join{.code = invite.code.toStdString(), .pass = invite.pass.toStdString()}},
          complain);
}

void Entering::chooseQuickPlay(Shell& shell) {
    auto* rules = new RulesEditor;
    shell.ask(
        {tr("Quick play"),
         tr("You are seated with others who want the same rules, or any."),
         {{tr("Look for players"), [&shell, rules] { quickPlay(shell, {optionsText(rules->options())}); }},
          {tr("Cancel")}},
         rules});
}

void Entering::quickPlay(Shell& shell, const request::Quick& wish) {
    if (const std::optional<QUrl> relay = shell.services().tables.homeRelay())
        enter(shell, {relay, wish});
    else
        withName(shell, [&shell, wish] { lookNearby(shell, wish); });
}

void Entering::lookNearby(Shell& shell, const request::Quick& wish) {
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

void Entering::returnTo(Shell& shell, const KeptGame& game) {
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

void Entering::offerToRetry(Shell& shell, const KeptGame& game, const QString& why) {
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

void Entering::practise(Shell& shell, Practice practice, Seat own) {
    Services& services = shell.services();
    const Player suited{.cpu = Rung(services.scorebook.standingOf(services.who.person()).suggested)};
    std::vector<Player> players = playersOf(practice.start);
    for (Player& player : players)
        player = player.cpu ? player : suited;
    players[own] = services.who.player();
    setPlayers(practice.start, players);
    setPractice(practice.start, true);
    Leaving::table(shell, [&services, practice] { services.tables.practise(practice); });
}

} // namespace diamond::ui
