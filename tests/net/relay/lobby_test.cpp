#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/support/wire_guest.h"

#include <QElapsedTimer>

using namespace diamond::test;

class LobbyTest : public QObject {
    Q_OBJECT

    static inline const QJsonObject Listed{{"listed", true}};

    static QStringList codesIn(const QJsonObject& lobby) {
        QStringList codes;
        for (const auto& row : lobby["tables"].toArray())
            codes << row.toObject()["code"].toString();
        return codes;
    }

private Q_SLOTS:
    void openTablesComeBeforeGamesAndUnlistedOnesNever() {
        RelayProcess relay;
        WireGuest playing(relay.url()), waiting(relay.url()), unlisted(relay.url()), reader(relay.url());
        const QString game = playing.host(Listed);
        playing.ask("seat", {{"seat", 1}, {"cpu", "easy"}});
        playing.ask("start");
        const QString open =
            waiting.host({{"listed", true}, {"rules", "board=classic players=3"}, {"timer", 60}});
        const QString secret = unlisted.host();
        reader.hello("R");
        const QJsonObject lobby = reader.ask("lobby", {}, "lobby");
        QCOMPARE(codesIn(lobby), (QStringList{open, game}));
        const QJsonObject row = lobby["tables"].toArray()[0].toObject();
        QVERIFY(row["host"] == "Host" && row["taken"] == 1 && row["timer"] == 60 &&
                row["phase"] == "waiting");
        QVERIFY(row["rules"].toString().startsWith("board=classic players=3"));

        waiting.socket.abort();
        QCOMPARE(codesIn(reader.next("lobby")), {game});
        QVERIFY(!reader.heard.contains(secret));
        unlisted.ask("configure", Listed);
        QCOMPARE(codesIn(reader.next("lobby")), (QStringList{secret, game}));
    }

    void updatesAreBatchedAndOnlyForAChangedPage() {
        RelayProcess relay;
        WireGuest first(relay.url()), second(relay.url());
        first.hello("R");
        second.hello("R");
        QElapsedTimer clock;
        clock.start();
        first.ask("lobby", {}, "lobby");
        std::list<WireGuest> hosts;
        while (hosts.size() < 25)
            hosts.emplace_back(relay.url()).host(Listed);
        for (QJsonObject page; page["pages"] != 2;)
            QVERIFY(!(page = first.next("lobby")).isEmpty());
        QVERIFY(first.heard.count("\"lobby\"") <= 2 + clock.elapsed() / 900);

        const QJsonObject last = second.ask("lobby", {{"page", 99}}, "lobby");
        QVERIFY(last["page"] == 1 && codesIn(last).size() == 5);
        hosts.pop_back();
        QCOMPARE(codesIn(second.next("lobby")).size(), 4);
        QCOMPARE(first.ask("ping", {}, "pong")["type"].toString(), "pong");
        QCOMPARE(first.heard.count("\"pages\":2"), 1);
    }

    void quickPlayPairsEqualRulesAndStarts() {
        RelayProcess relay;
        WireGuest unlisted(relay.url()), gone(relay.url()), a(relay.url()), b(relay.url()), c(relay.url()),
            d(relay.url());
        unlisted.host();
        a.hello("A"), b.hello("B"), c.hello("C"), d.hello("D");
        a.ask("lobby", {}, "lobby");
        gone.host(Listed);
        a.next("lobby");
        gone.socket.abort();
        QVERIFY(codesIn(a.next("lobby")).isEmpty());

        const QJsonObject opened = a.ask("quick");
        QVERIFY(opened["you"] == 0 && opened["listed"] == true && opened["quick"] == true);
        QCOMPARE(a.ask("quick")["code"], opened["code"]);
        QCOMPARE(b.attempt("quick", {{"rules", "nonsense"}}), "bad-rules");
        const QJsonObject other = b.ask("quick", {{"rules", "board=classic"}});
        QVERIFY(other["code"] != opened["code"]);
        const QJsonObject paired = c.ask("quick", {{"rules", "players=2 king=on"}});
        QVERIFY(paired["code"] == opened["code"] && paired["phase"] == "playing");
        QCOMPARE(d.ask("quick")["code"], other["code"]);
    }

    void anIdleHostsListedTableSwallowsNobody() {
        RelayProcess relay;
        WireGuest idle(relay.url()), a(relay.url()), b(relay.url());
        const QString code = idle.host({{"listed", true}, {"rules", "players=3"}});
        a.hello("A"), b.hello("B");
        QVERIFY(a.ask("quick")["code"] != code);
        const QJsonObject table = b.ask("quick");
        QVERIFY(table["phase"] == "playing" && table["timer"] == 60);
        QCOMPARE(b.ask("quick")["code"], table["code"]);
    }

    void quickPlayAvoidsATableThatRemovedTheGuest() {
        RelayProcess relay;
        WireGuest host(relay.url()), guest(relay.url());
        const QString code = host.host(Listed);
        host.send("remove", {{"guest", guest.visit(code)["guest"]}});
        guest.next("left");
        const QJsonObject table = guest.ask("quick");
        QVERIFY(table["you"] == 0 && table["code"] != code);
    }
};

DIAMOND_TEST(LobbyTest)
#include "lobby_test.moc"
