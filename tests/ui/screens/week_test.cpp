#include "tests/support/cable.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/ui/support/your_games.h"
#include "ui/screens/at_table.h"

#include <QApplication>
#include <QClipboard>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;
using namespace std::chrono_literals;

/// A game between two homes that are seldom at it together.
class WeekTest : public QObject {
    Q_OBJECT

    struct Home {
        QString name;
        QTemporaryDir folder = {};
        std::optional<App> app{std::in_place, name, folder.path()};

        App* operator->() { return &*app; }
        void quit() { app.reset(); }
        App& start() { return app.emplace(name, folder.path()); }
        bool hasResults(int count) {
            return eventually([&] {
                const QList<QByteArray> files = historyOf(*app).values();
                return files.size() == count && std::ranges::all_of(files, [](const QByteArray& file) {
                           return recordOf(file.constData()).match.isOver();
                       });
            });
        }
    };

    static bool move(App& app) {
        const int before = app.match().ply();
        return playOn({&app}, before + 1) && app.match().ply() > before;
    }
    static bool resign(App& app) { return chooseFromMenu(app, "Resign…") && app.click("Resign"); }
    static QSystemTrayIcon& trayOf(App& app) { return *app.application().findChild<QSystemTrayIcon*>(); }

private Q_SLOTS:
    void initTestCase() { qputenv("DIAMOND_TEST_TRAY", "1"); }

    void aMoveMadeWhileTheHostIsOffOutlastsQuitting() {
        Home host{"Aki"};
        Home guest{"Ben"};
        const QString code = codeIn(startForTwo(*host.app, *guest.app));
        QVERIFY(move(*host.app) && eventually([&] { return guest->canMove(); }));
        guest.quit();
        host.quit();
        testTime().leap(std::chrono::days(200));

        QVERIFY(resume(guest.start(), code) && eventually([&] { return guest->says("You can move."); }));
        QVERIFY(guest->match().ply() == 1 && move(*guest.app));
        const std::vector<Move> moves = guest->match().moves();
        guest.quit();
        QVERIFY(cardSays(guest.start(), code, "Not sent yet"));
        QVERIFY(resume(*guest.app, code) && guest->match().moves() == moves && !guest->canMove());
        guest.quit();

        host.start();
        guest.start();
        QVERIFY(cardSays(*guest.app, code, "Aki's turn"));
        QVERIFY(cardSays(*host.app, code, "Your turn"));
        QVERIFY(resume(*host.app, code) && host->match().moves() == moves);
    }

    void forgettingATableAsksFirst() {
        App guest("Ben");
        {
            App host("Aki");
            QVERIFY(guest.join(host.host()) && eventually([&] { return guest.isOn("RoomScreen"); }) &&
                    goHome(guest));
        }
        QVERIFY(guest.click("Return to your table") && guest.click("Try again") &&
                guest.click("Forget this table"));
        QCOMPARE(guest.services().games.all().size(), 1U);
        QVERIFY(guest.click("Give up the seat") && guest.services().games.all().empty());
    }

    void aResultReachesSomeoneWhoWasAwayWhateverBecameOfTheTable() {
        RelayProcess relay;
        Home host{"Aki"};
        Home guest{"Ben"};
        const QString link = startForTwo(*host.app, *guest.app, relay.url());
        QVERIFY(move(*host.app) && goHome(*guest.app));
        QVERIFY(eventually([&] { return host->session()->table().seats[1].away; }));
        guest.quit();
        QVERIFY(resign(*host.app) && eventually([&] { return chooseFromMenu(*host.app, "Play again"); }));
        QVERIFY(eventually([&] { return host->isOn("RoomScreen"); }));
        host->services().tables.giveUpSeat();
        QVERIFY(eventually([&] { return !host->services().shared.left.findChild<Session*>(); }));
        QVERIFY(relay.restart());
        guest.start();
        QVERIFY(guest.hasResults(1) && eventually([&] { return cards(*guest.app).isEmpty(); }));
        QCOMPARE(historyOf(*guest.app).first(), historyOf(*host.app).first());
    }

    void aRemovedPlayerGetsTheGameToo() {
        const RelayProcess relay;
        Home host{"Aki"};
        Home guest{"Ben"};
        QVERIFY(!startForTwo(*host.app, *guest.app, relay.url()).isEmpty() && move(*host.app));
        AtTable::removeGuest(host->window(), guest->session()->table().guest, "Ben");
        QVERIFY(host->click("Remove") && guest->click("OK") && cards(*guest.app).isEmpty());
        guest.quit();
        QVERIFY(resign(*host.app) && host.hasResults(1));
        guest.start();
        QVERIFY(guest.hasResults(1) && guest->services().games.awaited().empty());
        QCOMPARE(guest->standingOf("Ben").games, 0);
    }

    void soDoesOneWhoWasRemovedWhileAwayAndOnlyOnce() {
        const RelayProcess relay;
        Home host{"Aki"};
        Home guest{"Ben"};
        QVERIFY(!startForTwo(*host.app, *guest.app, relay.url()).isEmpty() &&
                playOn({&*host.app, &*guest.app}, 2));
        AtTable::removeGuest(host->window(), guest->session()->table().guest, "Ben");
        guest.quit();
        QVERIFY(host->click("Remove") &&
                eventually([&] { return host->session()->table().seats[1].kind == SeatKind::Cpu; }));
        testTime().leap(48h);
        guest.start();
        QVERIFY(eventually([&] { return historyOf(*guest.app).size() == 1; }) && cards(*guest.app).isEmpty());
        QVERIFY(resign(*host.app) && guest.hasResults(1));
    }

    void aTurnAndUnreadChatAreToldWhereverYouAre() {
        Home host{"Aki"};
        Home guest{"Ben"};
        const QString link = startForTwo(*host.app, *guest.app);
        QVERIFY(goHome(*guest.app) && host->click("Hello!") && move(*host.app));
        QVERIFY(host->click("Say it's their turn"));
        QCOMPARE(QApplication::clipboard()->text(), "It's your turn in the Diamond Game! " + link);

        QVERIFY(cardSays(*guest.app, codeIn(link), "Your turn") &&
                cardSays(*guest.app, codeIn(link), "1 new message"));
        QVERIFY(guest->says("Your games · 1 waiting for you") && guest->click("Settings"));
        QCOMPARE(guest->window().windowTitle(), "● Your turn in 1 game – Diamond Game");
        QVERIFY(eventually([&] { return trayOf(*guest.app).toolTip().contains("Your turn"); }));
        Q_EMIT trayOf(*guest.app).messageClicked();
        QVERIFY(eventually([&] { return guest->canMove(); }) && move(*guest.app) && goHome(*guest.app));
        QVERIFY(eventually([&] { return guest->window().windowTitle() == "Diamond Game"; }));
        QVERIFY(!guest->says("new message") && !guest->says("waiting for you"));
    }

    void aHostedGameStaysOpenInTheTray() {
        Home host{"Aki"};
        Home guest{"Ben"};
        QVERIFY(!startForTwo(*host.app, *guest.app).isEmpty() && move(*host.app));
        host->window().close();
        QVERIFY(host->click("Keep open in the tray") && !host->isOpen() && trayOf(*host.app).isVisible());
        QVERIFY(move(*guest.app) && eventually([&] { return !guest->session()->client().hasUnsent(); }));
        host->application().open({});
        QVERIFY(host->isOpen() && host->application().windows().size() == 1);
    }

    void aStandInIsAQuietChoiceAndItsMovesAreToldOnReturn() {
        Home host{"Aki"};
        Home guest{"Ben"};
        const QString code = codeIn(startForTwo(*host.app, *guest.app));
        QVERIFY(goHome(*guest.app) && move(*host.app));
        QVERIFY(eventually([&] { return menuOffers(*host.app, "Let a CPU stand in…"); }));
        for (const QAbstractButton* button : host->all<QAbstractButton>())
            QVERIFY(!button->text().contains("CPU"));
        QVERIFY(standIn(*host.app) && eventually([&] { return host->canMove(); }));
        QVERIFY(resume(*guest.app, code) &&
                eventually([&] { return guest->says("A CPU played 1 move for you"); }));
    }

    void aRefusalThatWasMissedIsToldOnReturn() {
        const RelayProcess relay;
        Cable cable(relay.port());
        Home host{"Aki"};
        Home guest{"Ben"};
        const QString code = codeIn(openForTwo(*host.app, cable.url()));
        QVERIFY(guest->join(Invite{relay.url(), code}.link()) && host->click("Start") &&
                eventually([&] { return host->canMove(); }));
        QVERIFY(move(*host.app) && host->click("Take back") &&
                eventually([&] { return guest->button("No") != nullptr; }));
        cable.silence();
        QVERIFY(guest->click("No") && eventually([&] { return !guest->session()->table().vote; }));
        host.quit();
        QVERIFY(resume(host.start(), code) && eventually([&] { return host->says("Ben said no."); }));
    }

    void aRelayThatIsWakingIsWaitedFor() {
        const RelayProcess relay;
        Cable front(relay.port());
        front.isHolding = true;
        App app("Aki");
        app.settings().set(setting::Relay, front.url().toString());
        QVERIFY(app.click("Invite friends") && eventually([&] { return !front.held.isEmpty(); }));
        front.isHolding = false;
        front.held.first()->write("HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n");
        QVERIFY(eventually([&] { return app.says("The server is waking up."); }));
        QVERIFY(eventually([&] { return app.session() && app.isOn("RoomScreen"); }));
    }
};

DIAMOND_TEST(WeekTest)
#include "week_test.moc"
