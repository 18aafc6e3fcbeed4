#include "ui/screens/leaving.h"

namespace diamond::ui {
namespace {

Action leaving(Shell& shell, const Action& then, bool resigning = false) {
    return [&tables = shell.services().tables, then, resigning] {
        tables.leave(resigning);
        if (then)
            then();
    };
}

/// Whether people are at a table that this PC serves out of sight.
bool servesOthers(const Services& services) {
    const Session* session = services.tables.current();
    return std::ranges::any_of(services.hosting.tablesInPlay(),
                               [&](const QString& code) { return !session || session->code() != code; });
}

bool hostsUnfinished(const Games& games) {
    const auto isForOthers = [](const KeptGame& game) {
        return game.seat && game.seat->isHosted && !game.isPrivate();
    };
    return std::ranges::any_of(games.all(), isForOthers) || std::ranges::any_of(games.awaited(), isForOthers);
}

} // namespace

std::optional<Question> Leaving::warning(Shell& shell, const Action& then) {
    const Session* session = shell.services().tables.current();
    if (session && session->table().quick && session->expectsFriends())
        return closingWarning(leaving(shell, then));
    if (!session || !session->isOnline() || session->client().may().resign.empty() || !session->isUnderWay())
        return std::nullopt;
    std::vector<Answer> answers{{tr("Leave for now"), leaving(shell, then)}};
    if (session->client().isLive())
        answers.push_back({tr("Resign and leave"), leaving(shell, then, true)});
    answers.push_back({tr("Stay")});
    return risky(
        tr("Leave the game?"),
        tr("If you leave for now, the game waits in Your games, and the others can let a CPU stand in."),
        answers);
}

Question Leaving::closingWarning(const Action& close) {
    return risky(tr("Close the table?"),
                 tr("Nobody else has joined. If you close it, your invite link stops working."),
                 {{tr("Close the table"), close}, {tr("Cancel")}});
}

void Leaving::table(Shell& shell, const Action& then) {
    shell.screen()->leaveBy([&shell, then] {
        if (const std::optional<Question> question = warning(shell, then))
            shell.ask(*question);
        else
            leaving(shell, then)();
    });
}

void Leaving::whenInterrupted(Shell& shell, const QString& title, const Action& then) {
    const Session* session = shell.services().tables.current();
    const Action leave = leaving(shell, then);
    if (const std::optional<Question> question = warning(shell, then))
        shell.ask(risky(title, question->text, question->answers));
    else if (!session || session->table().phase == Phase::Over)
        shell.screen()->leaveBy(leave);
    else if (session->isOnline())
        shell.ask(risky(title, tr("You will leave this table."), {{tr("Leave"), leave}, {tr("Stay")}}));
    else
        shell.ask(risky(title, tr("The game on the board is saved, so you can come back to it."),
                        {{tr("Open"), leave}, {tr("Cancel")}}));
}

void Leaving::giveUpSeat(Shell& shell) {
    Tables& tables = shell.services().tables;
    const Session* session = tables.current();
    if (!session)
        return;
    if (!session->hasOthers() && !session->table().yours.empty())
        shell.ask(closingWarning([&tables] { tables.giveUpSeat(); }));
    else
        tables.giveUpSeat();
}

void Leaving::dismiss(Shell& shell, const KeptGame& game) {
    const Action dismiss = [&shell, game] { shell.services().tables.dismiss(game); };
    const std::vector<Answer> answers{{tr("Dismiss"), dismiss}, {tr("Cancel")}};
    if (game.isPrivate())
        shell.ask(risky(tr("Dismiss this game?"),
                        tr("It goes into History, where you can still continue it as practice."), answers));
    else if (game.phase != Phase::Waiting)
        shell.ask(risky(tr("Dismiss this game?"),
                        game.seat->isHosted
                            ? tr("This PC still holds the table for the others. You don't resign.")
                            : tr("You don't resign, and the invite link still leads back to your seat."),
                        answers));
    else if (game.hasOtherPeople())
        shell.ask(risky(tr("Give up your seat?"), tr("The others can start without you."),
                        {{tr("Give up the seat"), dismiss}, {tr("Cancel")}}));
    else
        shell.ask(closingWarning(dismiss));
}

std::optional<Question> Leaving::quitWarning(const Services& services, const Action& quit,
                                             const Action& toTray) {
    if (toTray && hostsUnfinished(services.games))
        return Question{tr("Keep your tables open?"),
                        tr("This PC holds a game that isn't finished. The others can move only while the "
                           "game runs here."),
                        {{tr("Keep open in the tray"), toTray}, {tr("Quit"), quit}, {tr("Stay")}}};
    const Session* session = services.tables.current();
    const bool hostsHere = session && session->hostsOthers();
    const std::vector<Answer> answers{{tr("Quit"), quit}, {tr("Stay")}};
    if (const bool hostsElsewhere = servesOthers(services); hostsElsewhere || hostsHere)
        return risky(tr("Quit while guests are seated?"),
                     hostsElsewhere || session->table().phase != Phase::Over
                         ? tr("This PC holds their table. They can't play on until you start the game again.")
                         : tr("This PC holds the table, so it closes for your guests too."),
                     answers);
    if (session && session->isHosted() && session->expectsFriends())
        return risky(tr("Quit while you wait for friends?"),
                     tr("Your invite link works only while the game is open."), answers);
    return std::nullopt;
}

} // namespace diamond::ui
