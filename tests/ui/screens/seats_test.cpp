#include "core/messages/codec.h"
#include "tests/support/cable.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/ui/support/your_games.h"
#include "ui/kit/error_words.h"
#include "ui/screens/entering.h"
#include "ui/screens/opening.h"

#include <QLineEdit>
#include <QWebSocket>
#include <QWebSocketServer>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

/// A seat at a relay's table is never lost.
class SeatsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<RelayProcess> m_relay;

    /// Ends the relay, and starts one with its data on another port.
    QUrl moveRelay() {
        auto moved = std::make_unique<RelayProcess>();
        moved->kill();
        m_relay->kill();
        QDir(moved->dataDir()).removeRecursively();
        QDir().rename(m_relay->dataDir(), moved->dataDir());
        m_relay = std::move(moved);
        return m_relay->restart() ? m_relay->url() : QUrl();
    }

    static bool isDown(App& app) {
        return eventually([&] { return !app.session()->client().link().isUp(); });
    }

    static QByteArray recordAt(App& app) { return withoutIds(writeRecord(app.session()->record()).c_str()); }

private Q_SLOTS:
    void init() { m_relay = std::make_unique<RelayProcess>(); }

    void aSecondTableLeavesTheFirstInTheListAndLive() {
        App aki("Aki");
        App ben("Ben");
        App cho("Cho");
        const QString first = codeIn(startForTwo(ben, aki, m_relay->url()));
        QVERIFY(goHome(aki) && !startForTwo(cho, aki, m_relay->url()).isEmpty() && goHome(aki));
        QCOMPARE(cards(aki).size(), 2);
        QVERIFY(cardSays(aki, "Ben", "Ben's turn") && cardSays(aki, "Cho", "Cho's turn"));
        QVERIFY(playOn({&ben}, 1) && cardSays(aki, first, "Your turn"));
        QCOMPARE(cardOf(aki, first)->game().record.match.moves(), ben.match().moves());
        QVERIFY(!ben.session()->table().seats[1].connected);
        QVERIFY(resume(aki, first) && playOn({&aki, &ben}, 4));
    }

    void theWayThatWasLeftDoesNotTakeTheSeatFromTheWayBack() {
        Cable cable(m_relay->port());
        App aki("Aki");
        App ben("Ben");
        const QString code = codeIn(startForTwo(aki, ben, cable.url()));
        cable.isHolding = true;
        cable.cut();
        QVERIFY(isDown(aki) && playOn({&aki}, 1) && goHome(aki));
        // The way that was left still has a move to send, and Your games wants to look. Both get through
        // last.
        QVERIFY(eventually([&] { return cable.held.size() >= 2; }));
        cable.isHolding = false;
        QTest::mouseClick(cardOf(aki, code), Qt::LeftButton);
        QVERIFY(eventually([&] { return aki.says("Connecting…") || aki.session(); }));
        for (QTcpSocket* earlier : std::as_const(cable.held))
            cable.passOn(earlier);
        QVERIFY(eventually([&] { return aki.session() != nullptr; }) && playOn({&aki, &ben}, 4));
    }

    void aGameThatEndsWhileAwayGoesIntoTheHistory() {
        const QTemporaryDir folder;
        App ben("Ben");
        {
            App aki("Aki", folder.path());
            QVERIFY(!startForTwo(ben, aki, m_relay->url()).isEmpty() && playOn({&aki, &ben}, 2));
        }
        QVERIFY(chooseFromMenu(ben, "Resign…") && ben.click("Resign"));
        App aki("Aki", folder.path());
        QVERIFY(eventually([&] { return cards(aki).isEmpty() && ben.match().isOver(); }));
        QCOMPARE(historyOf(aki).values(), QList{recordAt(ben)});
    }

    void aGameOutlastsItsRelaysAbsenceUntilItHasExpired() {
        App aki("Aki");
        App ben("Ben");
        const QString code = codeIn(startForTwo(ben, aki, m_relay->url()));
        QVERIFY(playOn({&aki, &ben}, 2) && goHome(aki));
        const QByteArray played = recordAt(ben);
        m_relay->kill();
        QVERIFY(cardSays(aki, code, "Can't be reached"));
        QVERIFY(QDir(m_relay->dataDir()).removeRecursively() && m_relay->restart());
        QVERIFY(cardSays(aki, code, "Not found"));

        QFile kept(cardOf(aki, code)->game().path);
        QVERIFY(kept.open(QIODevice::Append) &&
                kept.setFileTime(aki.services().clock.date().addDays(-31), QFile::FileModificationTime));
        // Windows removes no file that is open.
        kept.close();
        aki.services().games.reload();
        QVERIFY(eventually([&] { return cards(aki).isEmpty(); }));
        QCOMPARE(historyOf(aki).values(), QList{played});
    }

    void aWaitingRoomKeepsTheSeatUntilItIsGivenUp() {
        App aki("Aki");
        App ben("Ben");
        const QString link = openForTwo(aki, m_relay->url());
        QVERIFY(goHome(aki) && cardSays(aki, codeIn(link), "Waiting to start"));
        QVERIFY(ben.join(link) && cardSays(aki, codeIn(link), "Ben") && goHome(ben));
        QVERIFY(resume(aki, "Ben") && aki.session()->table().youHost && aki.session()->nameOf(1) == "Ben");
        QVERIFY(ben.click("Dismiss") && ben.click("Give up the seat") && cards(ben).isEmpty());
        QVERIFY(eventually([&] { return aki.session()->table().seats[1].kind == SeatKind::Empty; }));

        QVERIFY(chooseFromMenu(aki, "Leave this table for good") &&
                aki.says("your invite link stops working"));
        QVERIFY(aki.click("Close the table") && aki.isOn("HomeScreen") && cards(aki).isEmpty());
        QVERIFY(eventually([&] { return aki.services().shared.left.children().isEmpty(); }));
        QVERIFY(ben.join(link) && eventually([&] { return ben.says("No table has this code."); }));
    }

    void waitingForAStrangerIsNotKept() {
        App aki("Aki");
        Entering::enter(aki.window(), {m_relay->url(), request::Quick{}});
        QVERIFY(eventually([&] { return aki.isOn("RoomScreen"); }) && goHome(aki));
        QVERIFY(cards(aki).isEmpty());
    }

    void oneWindowHasTheSeatsOfTwoThatWereClosed() {
        const QTemporaryDir folder;
        QString link;
        {
            App first("Aki", folder.path());
            App second("Ben", folder.path());
            link = startForTwo(first, second, m_relay->url());
            QVERIFY(playOn({&first, &second}, 1));
        }
        App app("Aki", folder.path());
        QCOMPARE(cards(app).size(), 2);
        QVERIFY(resume(app, "Ben's game") && playOn({&app}, 2));
        QCOMPARE(app.session()->table().yours, std::vector{1});

        // The new window's own token is the one that the first is using.
        App other("Ben", folder.path());
        QVERIFY(other.join(link) && playOn({&app, &other}, 4));
        QCOMPARE(other.session()->table().yours, std::vector{0});
        App third("Cho", folder.path());
        QVERIFY(third.join(link) && eventually([&] { return third.board() != nullptr; }));
        QVERIFY(third.session()->table().yours.empty() && app.session() && other.session());
    }

    void aCardTakesItsSeatFromAnotherWindow() {
        const QTemporaryDir folder;
        App first("Aki", folder.path());
        App second("Aki", folder.path());
        App ben("Ben");
        const QString code = codeIn(startForTwo(first, ben, m_relay->url()));
        QVERIFY(resume(second, code) && playOn({&second, &ben}, 2));
        QVERIFY(first.click("OK") && cards(first).size() == 1);
    }

    void theNewLinkOfARelayThatMovedGivesTheSeatsBack() {
        App aki("Aki");
        App ben("Ben");
        const QString code = codeIn(startForTwo(aki, ben, m_relay->url()));
        QVERIFY(playOn({&aki, &ben}, 2) && goHome(ben));
        const QString link = Invite{moveRelay(), code}.link();
        QVERIFY(isDown(aki));
        Opening::fromDesktop(aki.window(), link);
        QVERIFY(ben.join(link) && eventually([&] { return aki.session()->client().link().isUp(); }));
        QVERIFY(playOn({&aki, &ben}, 6));
        for (App* app : {&aki, &ben}) {
            QVERIFY(goHome(*app) && cards(*app).size() == 1);
            QCOMPARE(cards(*app).first()->game().seat->relay, m_relay->url());
        }
    }

    void aRelayThatOnlyClaimsToBeTheOldOneGetsNothing() {
        App aki("Aki");
        App ben("Ben");
        const QString code = codeIn(startForTwo(aki, ben, m_relay->url()));
        event::Table copied = aki.session()->table();
        QVERIFY(goHome(aki));
        const KeptSeat seat = *cardOf(aki, code)->game().seat;

        QString heard;
        QWebSocketServer pretender({}, QWebSocketServer::NonSecureMode);
        QVERIFY(pretender.listen(QHostAddress::LocalHost));
        connect(&pretender, &QWebSocketServer::newConnection, this, [&] {
            QWebSocket* caller = pretender.nextPendingConnection();
            caller->setParent(&pretender);
            connect(caller, &QWebSocket::textMessageReceived, caller, [&, caller](const QString& frame) {
                heard += frame;
                const Request request = *decodeRequest(frame.toStdString());
                if (std::holds_alternative<request::Hello>(request))
                    caller->sendTextMessage(
                        qstring(encodeEvent(event::Welcome{std::string(32, 'a'), false, limits::Revision})));
                if (std::holds_alternative<request::Challenge>(request))
                    caller->sendTextMessage(qstring(encodeEvent(event::Proof{{std::string(64, 'b')}})));
                if (std::holds_alternative<request::Join>(request))
                    caller->sendTextMessage(qstring(encodeEvent(copied)));
            });
        });
        QVERIFY(aki.join(Invite{Hosting::loopbackUrl(pretender.serverPort()), code}.link()));
        QVERIFY(eventually([&] { return aki.session() != nullptr; }) && goHome(aki));
        QVERIFY(heard.contains("challenge") && !heard.contains(seat.token) && !heard.contains("claim"));
        const std::vector<KeptGame> kept = aki.services().games.seatsAt(code);
        QVERIFY(
            std::any_of(kept.begin(), kept.end(), [&](const KeptGame& game) { return game.seat == seat; }));
    }

    void aLinkFromAnotherDeviceBringsTheSeatOnce() {
        App aki("Aki");
        App ben("Ben");
        App laptop("Aki");
        App late("Cho");
        const QString code = codeIn(startForTwo(aki, ben, m_relay->url()));
        QString link;
        connect(&aki.session()->client().link(), &Link::received, this, [&](const Event& event) {
            if (const auto* pass = std::get_if<event::Pass>(&event))
                link = qstring(pass->link);
        });
        QVERIFY(chooseFromMenu(aki, "Continue on another device…") &&
                eventually([&] { return !link.isEmpty(); }));
        Opening::fromDesktop(laptop.window(), "diamond-game:" + link);
        QVERIFY(playOn({&laptop, &ben}, 2));
        QVERIFY(late.join(link) &&
                eventually([&] { return late.says(ErrorWords::refusal({Reason::BadPass})); }));

        QVERIFY(eventually([&] { return !aki.session(); }) && aki.click("OK"));
        QVERIFY(playOn({&laptop, &ben}, 3) && cardSays(aki, code, "Ben's turn"));
        QVERIFY(resume(aki, code) && playOn({&aki, &ben}, 6));
    }

    void aResignationOnADeadLinkIsRecordedOnlyOnceItIsDelivered() {
        Cable cable(m_relay->port());
        const QTemporaryDir folder;
        App ben("Ben");
        const QString code = codeIn(openForTwo(ben, m_relay->url()));
        {
            App aki("Aki", folder.path());
            QVERIFY(aki.join(Invite{cable.url(), code}.link()) && ben.click("Start") &&
                    playOn({&aki, &ben}, 2));
            cable.pauseAccepting();
            cable.silence();
            QVERIFY(chooseFromMenu(aki, "Home") && aki.click("Resign and leave"));
            cable.cut();
        }
        App aki("Aki", folder.path());
        QVERIFY(cardSays(aki, code, "Not sent yet") && historyOf(aki).isEmpty() && !ben.match().isOver());

        cable.resumeAccepting();
        QVERIFY(eventually([&] { return cards(aki).isEmpty() && ben.match().isOver(); }));
        QCOMPARE(historyOf(aki).values(), QList{recordAt(ben)});
    }

    void aNewNameReachesTheSeatAndOutlastsADrop() {
        App aki("Aki");
        App ben("Ben");
        QVERIFY(!startForTwo(aki, ben, m_relay->url()).isEmpty() && chooseFromMenu(aki, "Settings"));
        QTest::keyClicks(aki.find<QLineEdit>("Your name"), "ko");
        QVERIFY(eventually([&] { return ben.session()->nameOf(0) == "Akiko"; }));
        m_relay->kill();
        QVERIFY(isDown(aki) && m_relay->restart() && aki.click("Back") && playOn({&aki, &ben}, 2));
        QCOMPARE(ben.session()->nameOf(0), "Akiko");
    }

    void theMenusOfferWhatTheTableAllows() {
        App aki("Aki");
        App ben("Ben");
        App cho("Cho");
        const auto offered = [](App& app, const QStringList& wanted) {
            return eventually([&] {
                QStringList items{"Undo", "Resign…", "Play again", "Withdraw my request",
                                  "Continue on another device…"};
                items.removeIf([&](const QString& item) { return !menuOffers(app, item); });
                return items == wanted;
            });
        };
        const QString move = "Continue on another device…";
        QVERIFY(offered(aki, {}));
        QVERIFY(cho.join(startForTwo(aki, ben, m_relay->url())) && playOn({&aki, &ben, &cho}, 1));
        QVERIFY(offered(aki, {"Undo", "Resign…", move}) && offered(ben, {"Resign…", move}) &&
                offered(cho, {}));
        QVERIFY(chooseFromMenu(aki, "Undo") && offered(aki, {"Resign…", "Withdraw my request", move}));
        QVERIFY(chooseFromMenu(aki, "Withdraw my request") && offered(aki, {"Undo", "Resign…", move}));
        QVERIFY(chooseFromMenu(aki, "Resign…") && aki.click("Resign"));
        QVERIFY(offered(aki, {"Play again"}) && offered(cho, {}));
    }
};

DIAMOND_TEST(SeatsTest)
#include "seats_test.moc"
