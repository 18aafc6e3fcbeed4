#pragma once

#include "core/cpu/player.h"
#include "core/rules/notation.h"

#include <QTest>

namespace diamond::test {

inline Options rulesOf(const QString& text) {
    return *parseOptions(text.toStdString());
}

inline Game setUp(const QString& rules, const char* pieces) {
    return *parseSetup(rulesOf(rules), pieces);
}

/// A row for each board and number of players, in the column "rules".
inline void addEveryBoard() {
    QTest::addColumn<QString>("rules");
    for (const BoardKind board : AllBoards) {
        for (const int players : {2, 3}) {
            const QString rules = QString("board=%1 players=%2").arg(boardName(board).data()).arg(players);
            QTest::newRow(qPrintable(rules)) << rules;
        }
    }
}

/// The same for four and six players, and for long hops.
inline void addEveryNewerNet() {
    QTest::addColumn<QString>("rules");
    for (const BoardKind board : AllBoards) {
        for (const int players : {2, 3, 4, 6}) {
            for (const char* hop : {"", " king=off hop=long"}) {
                const QString rules =
                    QString("board=%1 players=%2%3").arg(boardName(board).data()).arg(players).arg(hop);
                if ((players > 3 || *hop != 0) && parseOptions(rules.toStdString()))
                    QTest::newRow(qPrintable(rules)) << rules;
            }
        }
    }
}

/// Every seat plays at one level or rung, for a number of moves or to the end.
template <typename LevelOrRung>
Match played(const Game& start, LevelOrRung level, std::uint64_t seed, int moves = 1000) {
    constexpr int Nodes = 200;
    Match match(start);
    while (!match.isOver() && match.ply() < moves)
        if (match.play(chooseMove(match.game(), level, seed, {.nodes = Nodes})))
            qFatal("a CPU chose an illegal move");
    return match;
}

} // namespace diamond::test
