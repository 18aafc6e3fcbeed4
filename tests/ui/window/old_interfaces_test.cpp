#include "net/client/local_link.h"
#include "tests/support/suite.h"
#include "tests/ui/support/your_games.h"
#include "ui/kit/labels.h"
#include "ui/screens/flows.h"
#include "ui/session/keeper.h"

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

/// What a program written against release 1.0 may call, and today's game does not.
class OldInterfacesTest : public QObject {
    Q_OBJECT

    static Record begun() { return recordOf(R"([Red "Hana"] [Yellow "Ken"] 1. e1-f6)"); }

private Q_SLOTS:
    void tablesWithoutGamesKeepAConcededGame() {
        const QTemporaryDir folder;
        Settings settings(folder.filePath("settings.ini"));
        Profile profile(folder.filePath("guests"));
        const History history(folder.filePath("history"));
        Hosting hosting(settings, profile.relayFolder(), testAddresses());
        Tables tables(settings, profile, history, hosting);
        tables.playOffline(begun());
        QVERIFY(eventually([&] { return tables.current() && QFile::exists(profile.autosavePath()); }));

        bool isOver = false;
        connect(tables.current(), &Session::conceded, this,
                [&](const Record& record) { isOver = record.match.isOver(); });
        tables.current()->resignEverySeat();
        QVERIFY(isOver);
        QVERIFY(eventually([&] { return history.entries().size() == 1; }));
    }

    void aKeeperWithoutGamesAutosaves() {
        const QTemporaryDir folder;
        Profile profile(folder.filePath("guests"));
        const History history(folder.filePath("history"));
        Session session(std::make_unique<TableClient>(std::make_unique<LocalLink>(begun()), request::Join{}),
                        begun(), false);
        const Keeper keeper(session, profile, history, false);
        QVERIFY(eventually([&] { return contentsOf(profile.autosavePath()).contains("e1-f6"); }));
    }

    void aTicketLeadsBackOrIsForgotten() {
        App host;
        App guest("Ben");
        Ticket ticket{{{}, codeIn(startForTwo(host, guest))}, true};
        QVERIFY(Flows::hostingWarning(*host.session()).contains("can't play on"));
        QVERIFY(goHome(host));
        bool isForgotten = false;
        Flows::returnTo(host.window(), ticket, [&] { isForgotten = true; });
        QVERIFY(eventually([&] { return host.session() && !host.session()->table().yours.empty(); }));
        QVERIFY(goHome(host) && !isForgotten);

        ticket.invite.code = "AAAAAAAA";
        Flows::returnTo(host.window(), ticket, [&] { isForgotten = true; });
        QVERIFY(host.click("OK"));
        QVERIFY(eventually([&] { return isForgotten; }));
    }

    void aBubbleStaysInsideItsParent() {
        QWidget parent;
        parent.resize(300, 200);
        Bubble bubble(&parent);
        bubble.pop("<b>Hello</b>", {0, 0});
        QVERIFY(bubble.isVisibleTo(&parent) && parent.rect().contains(bubble.geometry()));
        QCOMPARE(bubble.textFormat(), Qt::PlainText);
    }
};

DIAMOND_TEST(OldInterfacesTest)
#include "old_interfaces_test.moc"
