#include "ui/screens/table/headline.h"

#include "ui/kit/words.h"
#include "ui/screens/parts/story.h"

namespace diamond::ui {

Headline Headline::of(const Session& session, const Game& shown, bool isLatest) {
    const TableClient& client = session.client();
    const Match& match = client.match();
    const std::vector<Player> players = session.players();
    const std::vector<Seat>& own = client.table().yours;
    if (isLatest && match.isOver()) {
        const std::vector<Seat> winners = match.places().front();
        const Lineup lineup = session.lineup();
        const bool youWon = session.hasOnePerson() && std::ranges::none_of(winners, [&](Seat first) {
                                return lineup.areRivals(first, own.front());
                            });
        return {winners.front(),
                !youWon                       ? Story::verdict(match, players)
                : own.size() < winners.size() ? tr("Your team wins!")
                                              : tr("You win!"),
                tr("The game is over.")};
    }

    const Seat turn = shown.turn();
    if (!client.isLive())
        return {turn, tr("Reconnecting…"),
                client.isMyTurn() ? tr("You can move. It is sent when the table is back.")
                                  : tr("The game may have moved on.")};
    const bool isOwn = client.holds(turn) && !match.hasResigned(turn) && !client.table().seats[turn].standIn;
    Headline headline{turn, tr("%1's turn").arg(session.nameOf(turn)), Story::skips(shown, players)};
    if (isOwn && session.hasOnePerson())
        headline.title = tr("Your turn");
    if (headline.detail.isEmpty())
        headline.detail = Words::unfinishedGoal(shown, isOwn || own.empty() ? turn : own.front());
    if (!headline.detail.isEmpty())
        return headline;
    if (isOwn)
        headline.detail = shown.variant().hasLongHops()
                              ? tr("Pick a piece. Point at a dot to see its long hops.")
                              : tr("Pick a piece. Dots are hops, rings are steps.");
    else if (own.empty())
        headline.detail = tr("You are watching.");
    else if (const SeatView& seat = client.table().seats[turn];
             seat.connected || seat.standIn || match.hasResigned(turn))
        headline.detail =
            session.hasOnePerson() && !session.lineup().areRivals(turn, own.front()) && !client.holds(turn)
                ? tr("Your partner is thinking…")
                : tr("Thinking…");
    else
        headline.detail = tr("Waiting for them to come back…");
    return headline;
}

Headline Headline::ofPast(const Match& match, int ply) {
    return {ply > 0 ? match.moverAt(ply - 1) : match.start().turn(), Story::moment(match, ply),
            tr("Click the board to return to the game.")};
}

QString Headline::excuse(const Session& session) {
    return session.table().yours.empty() ? tr("You are watching.") : tr("It isn't your turn.");
}

QString Headline::connection(const Session& session) {
    if (!session.client().isLive())
        return tr("Reconnecting…");
    const auto watchers = static_cast<int>(session.table().watchers.size());
    return watchers == 0 ? tr("Connected")
                         : tr("Connected · %n watching", "Connected · %n watching", watchers);
}

} // namespace diamond::ui
