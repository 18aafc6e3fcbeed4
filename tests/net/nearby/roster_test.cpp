#include "net/invite/invite.h"
#include "net/nearby/roster.h"
#include "tests/support/suite.h"

using namespace diamond;
using namespace diamond::nearby;

/// What is believed of the datagrams that anyone on the network can send.
class RosterTest : public QObject {
    Q_OBJECT

    static inline const LobbyRow Table{.code = "K7MQ2XPD", .host = "Aki", .rules = "players=3", .taken = 1};
    static inline const Announcement Said{"ACDE2346", 28181, {Table}};
    static inline const QHostAddress Here{"192.168.1.5"};

private Q_SLOTS:
    void theFirstFormatIsRead() {
        QVERIFY(decodeQuery(R"({"diamond":1,"type":"query","all":true,"later":0})")->all);
        QVERIFY(
            decodeAnnouncement(R"({"diamond":1,"type":"announcement","id":"ACDE2346","port":28181,"later":0,
            "tables":[{"code":"K7MQ2XPD","host":"Aki","rules":"players=3","phase":"waiting","taken":1}]})") ==
            Said);
        QVERIFY(!decodeQuery(encode(Said)) && !decodeAnnouncement(encode(Query{})));
    }

    void aBadDatagramIsDropped() {
        const QByteArray good = encode(Said);
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(good).replace(from, to);
        };
        const QByteArray nineTables = with("[", '[' + QByteArray("{},").repeated(TablesPerHost));
        for (const QByteArray& bad :
             {QByteArray(), good.chopped(1), QByteArray(4000, '['), good.leftJustified(DatagramBytes + 1),
              nineTables, with("\"diamond\":1", "\"diamond\":2"), with("28181", "22"), with("28181", "93717"),
              with("28181", "\"28181\""), with("ACDE2346", "../x")})
            QVERIFY2(!decodeAnnouncement(bad), bad.left(300).constData());
        QVERIFY(decodeAnnouncement(good.leftJustified(DatagramBytes)) == Said);
    }

    void aTableThatMakesNoSenseIsLeftOut() {
        const auto heard = [](auto member, const auto& value) {
            Announcement said = Said;
            said.tables[0].*member = value;
            return decodeAnnouncement(encode(said))->tables;
        };
        QVERIFY(heard(&LobbyRow::code, "../../ws").empty() && heard(&LobbyRow::rules, "board=moon").empty());
        QVERIFY(heard(&LobbyRow::host, " ").empty() && heard(&LobbyRow::host, std::string(33, 'a')).empty());
        QVERIFY(heard(&LobbyRow::taken, 4).empty() && heard(&LobbyRow::taken, -1).empty());
        QVERIFY(heard(&LobbyRow::timer, 7).empty() && heard(&LobbyRow::phase, Phase::Over).empty());
        QCOMPARE(heard(&LobbyRow::host, "\u202EAki\n").at(0).host, "Aki");
    }

    void aBusyHostAnnouncesWhatFits() {
        Announcement said = Said;
        said.tables[0].host = QString("😀").repeated(32).toStdString();
        said.tables.resize(20, LobbyRow(said.tables[0]));
        QCOMPARE(std::ssize(decodeAnnouncement(encode(said))->tables), TablesPerHost);
    }

    void aHostIsKeptUntilItFallsSilent() {
        Roster roster;
        const Roster::Time start;
        QVERIFY(roster.hear(Here, encode(Said), start));
        QCOMPARE(roster.hosts().at(0).relay(), QUrl("http://192.168.1.5:28181"));
        QVERIFY(!roster.hear(Here, encode(Said), start + AskEvery));
        QVERIFY(!roster.forgetSilent(start + GoneAfter));
        QVERIFY(roster.forgetSilent(start + AskEvery + GoneAfter) && roster.hosts().empty());
    }

    void anotherAddressCannotSpeakForAHost() {
        Roster roster;
        roster.hear(Here, encode(Said), {});
        QVERIFY(!roster.hear(QHostAddress("192.168.1.66"), encode(Announcement{Said.id, 2000}), {}));
        QVERIFY(roster.hosts().size() == 1 && roster.hosts()[0].announcement == Said);
    }

    void aFloodPushesNobodyOut() {
        Roster roster;
        roster.hear(Here, encode(Said), {});
        for (int count = 0; count < 100; ++count)
            roster.hear(QHostAddress("192.168.1.66"), encode(Announcement{randomCode().toStdString(), 2000}),
                        {});
        QCOMPARE(std::ssize(roster.hosts()), 1 + Roster::MostPerAddress);
        for (quint32 address = 0x0A000001; address < 0x0A000100; ++address)
            roster.hear(QHostAddress(address), encode(Announcement{randomCode().toStdString(), 2000}), {});
        QCOMPARE(std::ssize(roster.hosts()), Roster::MostHosts);
        QVERIFY(roster.hosts()[0].announcement == Said);
    }
};

DIAMOND_TEST(RosterTest)
#include "roster_test.moc"
