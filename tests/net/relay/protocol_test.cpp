#include "core/cpu/player.h"
#include "core/rules/notation.h"
#include "net/invite/proof.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/support/wire_guest.h"

#include <QMessageAuthenticationCode>

using namespace diamond;
using namespace diamond::test;

/// The conversation as other programs see it.
class ProtocolTest : public QObject {
    Q_OBJECT

    RelayProcess* m_relay = nullptr;

    QUrl url() const { return m_relay->url(); }

private Q_SLOTS:
    void aClaimFitsOnlyTheKeyThatItWasMadeFor() {
        const RelayProcess relay;
        WireGuest host(relay.url());
        WireGuest moved(relay.url());
        WireGuest thief(relay.url());
        const QString code = host.host();
        QVERIFY(moved.hello("Host") == "ok" && thief.hello("Thief") == "ok");
        const QJsonObject join{{"code", code}, {"claim", claimOf(host.token, keyOf(moved.token)).c_str()}};
        QCOMPARE(thief.ask("join", join)["you"].toInt(), 1);
        QCOMPARE(moved.ask("join", join)["you"].toInt(-1), 0);
    }

    void aCopyOfTheDatabaseTakesNoSeat() {
        const RelayProcess relay;
        WireGuest host(relay.url());
        WireGuest thief(relay.url());
        const QString code = host.host();
        QCOMPARE(thief.hello("Thief"), "ok");
        const QByteArray stored = QByteArray::fromHex(keyOf(host.token).c_str());
        const QByteArray own = QByteArray::fromHex(keyOf(thief.token).c_str());
        const auto signature = [&](const QByteArray& prefix) {
            return QMessageAuthenticationCode::hash(prefix + own, stored, QCryptographicHash::Sha256).toHex();
        };
        for (const QByteArray& claim : {signature("guest:"), signature("claim:"),
                                        QByteArray(claimOf(stored.toHex(), keyOf(thief.token)).c_str())})
            QCOMPARE(thief.ask("join", {{"code", code}, {"claim", QString(claim)}})["you"].toInt(), 1);
    }

    void initTestCase() { m_relay = new RelayProcess; }
    void cleanupTestCase() { delete m_relay; }

    void theCoreMessagesPlayAWholeGameAtFullSpeed() {
        WireGuest red(url());
        WireGuest yellow(url());
        QCOMPARE(red.hello("Host"), "ok");
        const QJsonObject opened = red.ask("open", {{"rules", "players=3"}});
        const QString code = opened["code"].toString();
        QCOMPARE(opened["invite"].toString(), url().toString() + "/t/" + code);
        QVERIFY(opened["rules"].toString().startsWith("board=diamond15 players=3"));
        QVERIFY(opened["phase"] == "waiting" && opened["you"] == 0);
        QCOMPARE(yellow.visit(code.toLower().insert(4, '-'))["you"].toInt(), 1);
        red.next("table");
        QCOMPARE(red.ask("seat", {{"seat", 2}, {"cpu", "easy"}})["seats"]
                     .toArray()[2]
                     .toObject()["kind"]
                     .toString(),
                 "cpu");
        QCOMPARE(red.ask("start")["phase"].toString(), "playing");

        Match match(Game({.players = 3}));
        while (!match.isOver()) {
            const Move move = chooseMove(match.game(), Level::Easy, match.ply());
            if (const Seat turn = match.game().turn(); turn != 2)
                (turn == 0 ? red : yellow)
                    .send("move", {{"ply", match.ply()}, {"move", moveText(match.board(), move).c_str()}});
            const QJsonObject moved = red.next("moved");
            QCOMPARE(yellow.next("moved"), moved);
            QCOMPARE(moved["ply"].toInt(-1), match.ply());
            QVERIFY(!playText(match, moved["path"].toVariant().toStringList().join('-').toStdString()));
            QCOMPARE(moved["status"].toString().toStdString(), statusText(match));
        }
        const QJsonObject over = yellow.next("table");
        QVERIFY(over["phase"] == "over" && over["moves"].toArray().size() == match.ply());
        QVERIFY(!red.heard.contains(yellow.token) && !yellow.heard.contains(red.token));
    }

    void sixPlayInTeamsWithLongHopsThroughADropAndAResignation() {
        const std::string rules = "board=diamond6 players=6 king=off hop=long teams=on";
        const auto greet = [](WireGuest& guest, const QJsonArray& options, const QString& token = {}) {
            const QJsonObject hello{{"protocol", 1}, {"name", "N"}, {"options", options}, {"token", token}};
            guest.token = guest.ask("hello", hello, "welcome")["token"].toString();
        };
        const QJsonArray all{"throne", "hop", "teams", "players=4", "players=6"};
        WireGuest host(url());
        WireGuest rival(url());
        WireGuest partial(url());
        WireGuest returned(url());
        greet(host, all);
        greet(rival, all);
        greet(partial, {"throne", "hop", "teams", "players=4"});
        const QJsonObject join{{"code", host.ask("open", {{"rules", rules.c_str()}})["code"]}};
        QCOMPARE(partial.attempt("join", join), "unsupported-protocol");
        QCOMPARE(host.attempt("sit", {{"seat", 3}, {"both", true}}), "ok");
        QCOMPARE(rival.attempt("join", join), "ok");
        for (const int seat : {2, 4, 5})
            host.send("seat", {{"seat", seat}, {"rung", 4}});
        host.catchUp();
        QCOMPARE(host.attempt("start"), "ok");

        Match match(Game(*parseOptions(rules)));
        while (!match.isOver()) {
            const Seat turn = match.game().turn();
            const Move move = chooseMove(match.game(), Rung(4), 1);
            const QJsonObject play{{"ply", match.ply()}, {"move", moveText(match.board(), move).c_str()}};
            if (turn == 0 || turn == 3) {
                host.send("move", play);
            } else if (match.ply() == 1) {
                rival.socket.abort();
                greet(returned, all, rival.token);
                QCOMPARE(returned.ask("join", join)["you"].toInt(), 1);
                returned.send("move", play);
            } else if (turn == 1 && match.resign(1)) {
                returned.send("resign");
            }
            const QJsonObject moved = host.next("moved");
            QVERIFY(!playText(match, moved["path"].toVariant().toStringList().join('-').toStdString()));
        }
        QCOMPARE(host.next("table")["status"].toString().toStdString(), statusText(match));
        const QJsonObject games = host.ask("games", join, "games");
        QVERIFY(games["records"][0].toString().contains("[Blue \"N\"]"));
        QVERIFY(games["facts"][0]["result"]["teams"].toBool());
    }

    void helloComesFirstAndOnce() {
        WireGuest guest(url());
        QCOMPARE(guest.attempt("open"), "hello-first");
        QCOMPARE(guest.attempt("hello", {{"protocol", 2}, {"name", QJsonArray{}}}), "unsupported-protocol");
        QCOMPARE(guest.hello(""), "bad-name");
        QCOMPARE(guest.hello(QString(33, 'a')), "name-too-long");
        QCOMPARE(guest.hello("<b>A</b>\n"), "ok");
        QCOMPARE(guest.hello("B"), "already-greeted");
        QCOMPARE(guest.attempt("start"), "not-at-table");
        QCOMPARE(guest.attempt("dance"), "unknown-type");
        QCOMPARE(guest.attempt("open", {{"rules", "players=9"}}), "bad-rules");
        QCOMPARE(guest.attempt("join", {{"code", "'; DROP TABLE tables"}}), "unknown-code");
        QCOMPARE(guest.ask("open")["seats"].toArray()[0].toObject()["name"].toString(), "<b>A</b>");
    }

    void onlyAWellFormedTokenIsKept() {
        const QString wellFormed(32, 'a');
        WireGuest returning(url());
        returning.hello("A", wellFormed);
        QCOMPARE(returning.token, wellFormed);
        WireGuest first(url());
        WireGuest second(url());
        first.hello("A", "password");
        second.hello("A", "password");
        QVERIFY(first.token.size() == 32 && first.token != second.token);
    }

    void aSocketIsAtOneTableAtATime() {
        WireGuest host(url());
        WireGuest guest(url());
        guest.visit(host.host());
        host.catchUp();
        QCOMPARE(guest.attempt("join", {{"code", "AAAAAAAA"}}), "unknown-code");
        QCOMPARE(guest.ask("chat", {{"text", "still here"}}, "chat")["text"].toString(), "still here");
        QCOMPARE(guest.attempt("open"), "ok");
        QVERIFY(host.next("table")["seats"].toArray()[1].toObject()["connected"] == false);
        host.ask("chat", {{"text", "behind your back"}}, "chat");
        guest.catchUp();
        QVERIFY(!guest.heard.contains("behind your back"));
    }

    void aRemovedGuestIsToldAndKeptOut() {
        WireGuest host(url());
        WireGuest guest(url());
        const QString code = host.host();
        host.send("remove", {{"guest", guest.visit(code)["guest"]}});
        QCOMPARE(guest.next("left")["why"].toString(), "removed");
        QCOMPARE(guest.attempt("start"), "not-at-table");
        QCOMPARE(guest.attempt("join", {{"code", code}}), "removed");
    }

    void anAbandonedTableGoesAtOnce() {
        WireGuest host(url());
        WireGuest watcher(url());
        const QString code = host.host();
        watcher.hello("W");
        watcher.ask("join", {{"code", code}, {"watch", true}});
        host.ask("leave", {}, "left");
        watcher.ask("leave", {}, "left");
        QCOMPARE(host.attempt("join", {{"code", code}}), "unknown-code");
    }

    void scenesGoOnlyToThoseWhoAsk() {
        WireGuest plain(url());
        WireGuest phone(url());
        phone.ask("hello", {{"protocol", 1}, {"name", "P"}, {"scene", true}}, "welcome");
        phone.send("join", {{"code", plain.host()}});
        QVERIFY(phone.next("board")["type"] == "board" && phone.next("scene")["type"] == "scene");
        plain.catchUp();
        QVERIFY(!plain.heard.contains("\"scene\""));
    }
};

DIAMOND_TEST(ProtocolTest)
#include "protocol_test.moc"
