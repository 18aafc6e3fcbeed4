#include "ui/screens/review/review_words.h"

#include "core/puzzles/study.h"
#include "ui/kit/words.h"

#include <cmath>

namespace diamond::ui {

ReviewWords::Reason ReviewWords::of(const Explanation& why, const std::vector<Player>& players, bool isOwn) {
    const QString rival = Words::player(players, why.rival.value_or(0));
    const QString toTheBulb = tr("The better move leads to the light bulb.");
    switch (why.flaw) {
    case Flaw::Slower: return {tr("Another move gets the pieces home sooner."), toTheBulb};
    case Flaw::Shorter: return {tr("Another move went farther."), toTheBulb};
    case Flaw::LongerChain: return {tr("A longer chain was there."), toTheBulb};
    case Flaw::WentBack: return {tr("This move went backwards."), toTheBulb};
    case Flaw::LeftBehind: return {tr("This left a piece behind."), tr("It is the one in the red ring.")};
    case Flaw::BrokeLadder:
        return {isOwn ? tr("This broke your own ladder.") : tr("This broke their own ladder."),
                tr("A long chain needed the piece in the red ring.")};
    case Flaw::MissedLadder:
        return {tr("There was a ladder to build first."),
                tr("A piece at the light bulb makes a long chain.")};
    case Flaw::GaveBridge:
        return {tr("This gave %1 a bridge.").arg(rival), tr("Their chain hops over the red ring.")};
    case Flaw::OpenedWay:
        return {tr("This opened the way for %1.").arg(rival),
                tr("Their chain needs the hole in the red ring.")};
    case Flaw::MissedBlock: return {tr("There was a way to stop %1's chain.").arg(rival), toTheBulb};
    case Flaw::BlockedGoal:
        return {isOwn ? tr("This blocked your goal.") : tr("This blocked their own goal."),
                tr("Another piece needed the hole in the red ring.")};
    case Flaw::TookThrone:
        return {tr("This took the King's throne."), tr("The piece will have to make room again.")};
    }
    return {};
}

ReviewWords::Reason ReviewWords::of(const Praise& praise, const std::vector<Player>& players) {
    switch (praise.merit) {
    case Merit::LongChain:
        return {tr("A great hop!", "A great chain of %n hops!", praise.hops), tr("Well played!")};
    case Merit::BuiltLadder:
        return {tr("A clever ladder! It made way for a long chain."), tr("Well played!")};
    case Merit::Blocked:
        return {tr("A good block! It stopped %1's long chain.")
                    .arg(Words::player(players, praise.rival.value_or(0))),
                tr("Well played!")};
    }
    return {};
}

QString ReviewWords::cost(const Mistake& mistake) {
    const int moves = movesSaved(mistake);
    return moves == 0 ? tr("about half a move") : tr("about a move", "about %n moves", moves);
}

ReviewWords::Reason ReviewWords::of(const Account& account) {
    const int moves = std::abs(account.margin);
    QString title = tr("Neck and neck.");
    if (account.margin > 0)
        title = account.isCounted
                    ? tr("Won by a move", "Won by %n moves", moves)
                    : tr("About a move ahead at the end", "About %n moves ahead at the end", moves);
    else if (account.margin < 0)
        title = account.isCounted
                    ? tr("Lost by a move", "Lost by %n moves", moves)
                    : tr("About a move behind at the end", "About %n moves behind at the end", moves);
    QStringList parts;
    const auto add = [&parts](const QString& part, int gain) {
        parts << part + QChar(QChar::Nbsp) + signedNumber(gain, 0);
    };
    if (account.start != 0)
        add(tr("Starting position"), account.start);
    add(tr("Opening"), account.opening);
    add(tr("Crossing"), account.crossing);
    add(tr("Homecoming"), account.homecoming);
    return {title, parts.join(" · ")};
}

QString ReviewWords::lead(const PerSeat<double>& standings, const std::vector<Player>& players,
                          Lineup lineup) {
    constexpr double Level = 0.05;
    const auto best = std::max_element(standings.begin(), standings.begin() + lineup.sides());
    if (*best < Level)
        return tr("Neck and neck.");
    return tr("Ahead by %1 moves: %2")
        .arg(QLocale().toString(*best, 'f', 1),
             Words::side(players, lineup, static_cast<Side>(best - standings.begin())));
}

QString ReviewWords::signedNumber(double number, int decimals) {
    const QString digits = QLocale().toString(std::abs(number), 'f', decimals);
    return digits == QLocale().toString(0.0, 'f', decimals) ? digits : (number > 0 ? "+" : "−") + digits;
}

QString ReviewWords::of(const SetupRemark& remark) {
    using enum SetupRemark::Kind;
    const QString colour = Words::colour(remark.seat);
    switch (remark.kind) {
    case NoPieces: return tr("%1 needs at least one piece.").arg(colour);
    case TooManyPieces: return tr("%1 has no more pieces. Take one away first.").arg(colour);
    case AlreadyFinished: return tr("%1 has already finished.").arg(colour);
    case CannotMove: return tr("It is %1's turn, but no move is possible.").arg(colour);
    case FewerPieces:
        return tr("%1 has less than a full set, so the engine's lead is only rough.").arg(colour);
    case NoKing: return tr("%1 has no King.").arg(colour);
    case InOtherCamp:
        return tr("%1 has a piece in another colour's camp, where no move can end.").arg(colour);
    }
    return {};
}

} // namespace diamond::ui
