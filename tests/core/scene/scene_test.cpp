#include "core/messages/codec.h"
#include "core/rules/notation.h"
#include "core/scene/facts.h"
#include "core/scene/scene.h"
#include "core/table/offers.h"
#include "core/table/view.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <random>
#include <set>

using namespace diamond;

namespace {

/// Each seat is held by the guest whose key is its colour.
Table tableOf(const char* rules, const char* setup = nullptr) {
    const Options options = *parseOptions(rules);
    Table table{.phase = Phase::Playing, .match = Match(setup ? *parseSetup(options, setup) : Game(options))};
    for (Seat seat = 0; seat < options.players; ++seat) {
        table.seats.push_back(TableSeat::person(colourName(seat).data(), "Name", {}));
        table.guests.push_back({.key = colourName(seat).data(), .number = seat + 1, .connected = true});
    }
    return table;
}

QJsonObject parsed(const Event& frame) {
    return QJsonDocument::fromJson(encodeEvent(frame).c_str()).object();
}

QJsonObject sceneFor(const Table& table, const GuestKey& reader, const std::optional<Event>& event = {}) {
    return parsed(SceneFeed().after(event.value_or(viewOf(table, {reader})), table, reader).back());
}

QString spelled(const Table& table, const QJsonValue& path) {
    QStringList names;
    for (const auto& hole : path.toArray())
        names.append(QString::fromStdString(table.match.board().name(static_cast<Hole>(hole.toInt()))));
    return names.join('-');
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sendsEachBoardOnce() {
        SceneFeed feed;
        const auto typesAfter = [&](const Event& event, const char* rules) {
            QStringList types;
            for (const Event& frame : feed.after(event, tableOf(rules), "red"))
                types.append(parsed(frame)["type"].toString());
            return types.join(' ');
        };
        QCOMPARE(typesAfter(event::Table{}, "board=classic"), "board scene");
        QCOMPARE(typesAfter(event::Table{}, "board=classic"), "scene");
        QCOMPARE(typesAfter(event::Chat{}, "board=classic"), "");
        QCOMPARE(typesAfter(event::Table{}, "board=classic players=3"), "board scene");
    }

    void showsEachRivalsLastMove() {
        Table table = tableOf("players=6");
        for (int ply = 0; ply < 8; ++ply)
            QVERIFY(!table.match.play(table.match.game().legalMoves()[0]));
        const event::Scene scene = sceneOf(table.match, 8, false);
        QCOMPARE(scene.earlier.size(), 4);
        for (int ply = 3; const Path& path : scene.earlier)
            QCOMPARE((Move{path.front(), path.back()}), table.match.moves()[ply++]);
    }

    void tellsOfPartners() {
        Table table = tableOf("board=diamond6 players=4 teams=on",
                              "red=j4,k2,k3,l1,l2,m1 green=a1,b1,b2,c2,c3,d4 yellow=g2 blue=g6");
        const event::Board board = boardOf(table.match.options());
        QVERIFY(board.seats[3].partner == 1 && board.seats[3].side == 1 && board.moveMs == 900);
        for (const char* move : {"j4-k1", "g2-g3", "d4-c1"})
            QVERIFY(!playText(table.match, move));
        QVERIFY(sceneOf(table.match, 1, false).seats[0].resting);
        const event::Scene end = sceneOf(table.match, 3, false);
        QCOMPARE(end.places, (Places{{0, 2}, {1, 3}}));
        QCOMPARE(end.margin, 12);
    }

    void theFactsSayWhoSitsWhereAndWhatFollows() {
        const QJsonDocument facts = QJsonDocument::fromJson(pageFacts().c_str());
        const QJsonValue four = facts["shapes"]["classic"]["seatings"]["4"];
        QCOMPARE(four["starts"].toArray(), (QJsonArray{0, 1, 3, 4}));
        QCOMPARE(four["partners"].toArray(), (QJsonArray{2, 3, 0, 1}));
        QVERIFY(facts["shapes"]["boxed15"]["seatings"]["4"].isUndefined());
        QCOMPARE(facts["traits"]["leavesOwnHalf"]["unless"].toArray(),
                 (QJsonArray{"players=4", "players=6", "hop=long"}));
    }

    void offersExactlyTheLegalMoves() {
        std::mt19937 random(7);
        for (const BoardKind kind : AllBoards) {
            Table table = tableOf(("players=3 board=" + std::string(boardName(kind))).c_str());
            for (int ply = 0; ply < 30; ++ply) {
                const Game& game = table.match.game();
                std::multiset<std::pair<int, int>> offered;
                for (const auto& choice :
                     sceneFor(table, colourName(game.turn()).data()).value("choices").toArray())
                    for (const char* paths : {"steps", "hops"})
                        for (const auto& path : choice.toObject().value(paths).toArray())
                            offered.emplace(path.toArray().first().toInt(), path.toArray().last().toInt());
                const MoveList moves = game.legalMoves();
                std::multiset<std::pair<int, int>> legal;
                for (const Move move : moves)
                    legal.emplace(move.from, move.to);
                QVERIFY(offered == legal);
                QVERIFY(!table.match.play(moves[random() % moves.size()]));
            }
        }
    }

    void offersMovesOnlyToTheMover() {
        Table table = tableOf("players=3");
        QVERIFY(sceneFor(table, "red").contains("choices"));
        QVERIFY(!sceneFor(table, "yellow").contains("choices"));
        QVERIFY(!sceneFor(table, "watcher").contains("choices"));
        table.phase = Phase::Waiting;
        QVERIFY(!sceneFor(table, "red").contains("choices"));
        table.phase = Phase::Playing;
        table.seats[0].standIn = true;
        QCOMPARE(sceneFor(table, "red").contains("choices"), offersTo(table, "red").move);
        table.seats[0].standIn = false;
        table.match.resign(0);
        QVERIFY(!sceneFor(table, "red").contains("choices"));
    }

    void keepsEachRivalsLastMove() {
        Table table = tableOf("players=3");
        QStringList played;
        for (int ply = 0; ply < 4; ++ply) {
            QVERIFY(!table.match.play(table.match.game().legalMoves()[0]));
            const QJsonObject scene = sceneFor(table, "red");
            QCOMPARE(scene["earlier"].toArray().size(), std::min(ply, 1));
            if (ply > 0)
                QCOMPARE(spelled(table, scene["earlier"][0]), played.last());
            played.append(spelled(table, scene["last"]));
        }
    }

    void endsWithEachSeatsLongestChain() {
        Table table = tableOf("");
        const Board& board = table.match.board();
        for (const auto& [from, to] : {std::pair("e1", "f6"), {"l1", "k1"}, {"c1", "g5"}})
            QVERIFY(!table.match.play({*board.holeNamed(from), *board.holeNamed(to)}));
        QVERIFY(!sceneFor(table, "red").contains("chains"));
        QVERIFY(table.match.resign(1));
        const QJsonObject scene = sceneFor(table, "red");
        QCOMPARE(spelled(table, scene["chains"][0]["path"]), "c1-e1-g5");
        QVERIFY(spelled(table, scene["chains"][0]["seats"][0]["pieces"]).contains("c1"));
        QVERIFY(scene["chains"][1].isNull());
        QVERIFY(!scene.contains("margin"));
        table.phase = Phase::Over;
        QCOMPARE(
            sceneFor(table, "red")["result"].toObject()["seats"].toArray()[0].toObject()["chain"].toInt(), 2);
        QVERIFY(!sceneFor(table, "watcher").contains("result"));
    }

    void drawsAGlanceWithItsMovesForWhenTheHostIsOff() {
        SceneFeed feed;
        feed.after(event::Table{}, tableOf(""), "red");
        const std::vector<Event> frames =
            feed.after(event::Glance{.table = viewOf(tableOf(""), {"red"})}, tableOf(""), "red");
        QCOMPARE(frames.size(), 2);
        QCOMPARE(parsed(frames[0]).value("type"), "board");
        QCOMPARE(parsed(frames[1]).value("turn"), 0);
        QVERIFY(parsed(frames[1]).contains("choices"));
    }

    void saysWhyAHoleIsRefused() {
        const Table table = tableOf("", "red=f6 yellow=*f7,p1 turn=red");
        const std::vector<Event> frames = SceneFeed().after(event::Table{}, table, "red");
        const QJsonObject board = parsed(frames[0]);
        const QJsonObject scene = parsed(frames[1]);
        const auto reasonAt = [&](const char* name) {
            const QChar digit =
                scene["choices"][0]["refusals"].toString().at(*table.match.board().holeNamed(name));
            return board["reasons"][digit.digitValue()].toString("none");
        };
        QCOMPARE(reasonAt("f5"), "other-camp");
        QCOMPARE(reasonAt("f7"), "occupied");
        QCOMPARE(reasonAt("f8"), "over-king");
        QCOMPARE(reasonAt("k6"), "out-of-reach");
        QCOMPARE(reasonAt("e1"), "none");
    }

    void showsTheMomentOfEachAnnouncedMove() {
        Table table = tableOf("");
        for (const char* move : {"e1-f6", "l1-k1", "c1-g5"})
            QVERIFY(!playText(table.match, move));
        const QJsonObject first = sceneFor(table, "yellow", event::Moved{.ply = 0});
        QCOMPARE(spelled(table, first["last"]), "e1-f6");
        QVERIFY(!first.contains("choices"));
        const QJsonObject latest = sceneFor(table, "yellow", event::Moved{.ply = 2});
        QCOMPARE(spelled(table, latest["last"]), "c1-e1-g5");
        QCOMPARE(latest["movers"].toString(), "010");
        QVERIFY(latest["seats"][0]["progress"].toInt() > first["seats"][0]["progress"].toInt());
    }

    void tellsOfSkipsAndPlaces() {
        Table table = tableOf("players=3", "red=a1 yellow=b1,b2,c1,c3 green=k6 turn=red");
        const QJsonObject skipped = sceneFor(table, "red");
        QVERIFY(skipped["seats"][0]["skipped"].toBool());
        QVERIFY(!skipped["seats"][2]["skipped"].toBool());
        QCOMPARE(skipped["turn"].toInt(), 2);
        table.match.resign(1);
        table.match.resign(0);
        QCOMPARE(
            QJsonDocument(sceneFor(table, "red").value("places").toArray()).toJson(QJsonDocument::Compact),
            "[[2],[0],[1]]");
    }
};

DIAMOND_TEST(SceneTest)
#include "scene_test.moc"
