#include "net/reach/tunnel.h"
#include "tests/net/reach/stand_ins.h"
#include "tests/support/suite.h"
#include "tests/support/wire_guest.h"
#include "tests/ui/support/your_games.h"
#include "ui/screens/anywhere/host_command.h"
#include "ui/screens/anywhere/reach_words.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QLineEdit>
#include <QProcess>
#include <QSignalSpy>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

/// Inviting from anywhere, as the host sees it. The tunnels are stand-ins on loopback.
class AnywhereTest : public QObject {
    Q_OBJECT

    struct Home {
        explicit Home(const QStringList& installed = {"ssh"})
            : standIns(folder.filePath("reach"), installed) {}

        /// Empty while none is shown.
        QString shownLink() const {
            const auto* field = app->find<QLineEdit>("Invite link");
            return field ? field->text() : QString();
        }
        QString nextLink(const QString& before) const {
            eventually([&] { return !shownLink().isEmpty() && shownLink() != before; });
            return shownLink();
        }
        QString inviteAnywhere() {
            const QString nearby = app->host();
            return app->click("Anywhere") && app->click(Agree) ? nextLink(nearby) : QString();
        }
        bool tunnelEnds() const {
            return eventually([this] { return !standIns.isRunning("ssh"); });
        }

        QTemporaryDir folder;
        StandIns standIns;
        std::optional<App> app{std::in_place, "Aki", folder.path()};
    };

    static constexpr auto Agree = "I'm an adult, and I agree";

    static bool startGame(App& host, App& guest, const QString& link) {
        return guest.join(link) && eventually([&] { return host.session()->table().seats[1].connected; }) &&
               host.click("Start, with CPUs in the empty seats") && playOn({&host, &guest}, 3);
    }

public Q_SLOTS:
    void noteOpened(const QUrl& url) { m_opened = url; }

private Q_SLOTS:
    void nothingRunsBeforeAnAdultAgreesAndThatIsAskedOnce() {
        Home home;
        App& app = *home.app;
        const QString nearby = app.host();
        QVERIFY(app.click("Anywhere") && app.says("srv.us or Cloudflare or localhost.run") &&
                app.says("an address that stays the same") && app.says("moves and chat"));
        app.key(Qt::Key_Return);
        QVERIFY(app.button("People nearby")->isChecked() && home.shownLink() == nearby);
        app.services().anywhere.open(app.session()->code());
        QVERIFY(!app.services().anywhere.stateOf(app.session()->code()));

        QVERIFY(app.click("Anywhere") && app.click(Agree) && home.nextLink(nearby).contains("/t/"));
        QVERIFY(app.says("localhost.run carries the game") && app.says("not encrypted") &&
                app.says("only a few minutes"));
        QCOMPARE(home.standIns.log("ssh").count("run -F"), 1);
        const QString outside = home.shownLink();
        QVERIFY(app.click("Anywhere") && app.click("Copy invite link"));
        QCOMPARE(QApplication::clipboard()->text(), outside);

        QVERIFY(app.click("People nearby") && home.tunnelEnds());
        QCOMPARE(home.nextLink(outside), nearby);
        QVERIFY(app.click("Anywhere") && !app.button(Agree) && home.nextLink(nearby).contains("/t/"));
    }

    void theSearchShowsNoLinkAndCanBeCancelled() {
        Home home;
        App& app = *home.app;
        home.standIns.write("ssh.mode", "mute");
        const QString nearby = app.host();
        QVERIFY(app.click("Anywhere") && app.click(Agree));
        QVERIFY(eventually([&] { return home.standIns.isRunning("ssh"); }));
        QVERIFY(app.says("Connecting to localhost.run") && home.shownLink().isEmpty());
        QVERIFY(app.button("Anywhere")->hasFocus());
        QVERIFY(app.click("Cancel") && home.tunnelEnds());
        QVERIFY(app.button("People nearby")->isChecked() && home.shownLink() == nearby);
    }

    void aFailureSaysWhyAndWhatToDo() {
        Home home;
        App& app = *home.app;
        home.standIns.write("ssh.mode", "fail");
        const QString nearby = app.host();
        QVERIFY(app.click("Anywhere") && app.click(Agree));
        QVERIFY(eventually([&] { return app.says("No way was found"); }));
        QVERIFY(app.says("which an adult can install") && app.says("(<b>no route</b> to host)") &&
                app.says("ask a friend"));
        home.standIns.write("ssh.mode");
        QVERIFY(app.click("Try again") && home.nextLink(nearby).contains("/t/"));

        home.standIns.write("providers.json", "{\n,");
        QVERIFY(app.click("People nearby") && app.click("Anywhere"));
        QVERIFY(app.says("providers.json can't be used. Line 2 has a mistake."));
    }

    void theRouterNeedsAConsentOfItsOwn() {
        Home home;
        App& app = *home.app;
        home.standIns.write(
            "providers.json",
            R"({"format": 1, "router": true, "tunnels": [)"
            R"({"carrier": "Nobody", "command": ["diamond-no-such-program"], "name": "at (.+) now"}]})");
        QVERIFY(!app.host().isEmpty() && app.click("Anywhere") && !app.says("router") && app.click(Agree));
        QVERIFY(eventually([&] { return app.says("No way was found"); }) && !app.says("router"));
        QVERIFY(app.click("Try your router…") && app.says("any network on the way") && app.click(Agree));
        QVERIFY(eventually([&] { return app.says("Your router did not answer"); }) &&
                !app.button("Try your router…"));
        app.services().anywhere.setConsent(false);
        QVERIFY(app.services().anywhere.awaitsRouterConsent());
    }

    void aRoutersLinkComesWithItsWarnings() {
        const ReachStatus router{.stage = ReachStatus::Stage::Open, .url = QUrl("http://203.0.113.9:4000")};
        QVERIFY(
            ReachWords::warning(router).contains("home's internet address, and the game is not encrypted"));
        QVERIFY(ReachWords::carriage(router).contains("can't be checked"));
        QVERIFY(ReachWords::warning({.carrier = "Cloudflare", .url = QUrl("https://a.example")}).isEmpty());
        QVERIFY(ReachWords::consent({.router = true}).contains("router") &&
                !ReachWords::consent({}).contains("router"));
    }

    void aListedTableWarnsThatSeatsAreNotHandedBack() {
        Home home;
        App& host = *home.app;
        QVERIFY(!home.inviteAnywhere().isEmpty() && !host.says("get its seat back"));
        QVERIFY(host.click("List in the lobby") &&
                eventually([&] { return host.says("get its seat back"); }));
    }

    void consentIsTakenBackInSettings() {
        Home home;
        App& app = *home.app;
        WireGuest guest(findInvite(home.inviteAnywhere())->relay);
        QCOMPARE(guest.visit(app.session()->code())["you"], 1);
        app.key(Qt::Key_Comma, Qt::ControlModifier);
        QVERIFY(app.click("Allow inviting friends from anywhere"));
        QVERIFY(home.tunnelEnds() && eventually([&] { return guest.isClosed(); }));
        QVERIFY(app.click("Back") && app.click("Anywhere") && app.button(Agree));
    }

    void theListOfServicesIsHandedToAnEditor() {
        App app;
        QDesktopServices::setUrlHandler("file", this, "noteOpened");
        const auto unset = qScopeGuard([] { QDesktopServices::unsetUrlHandler("file"); });
        QVERIFY(app.click("Settings") && app.click("Edit the list of services"));
        QCOMPARE(m_opened.toLocalFile(), app.services().anywhere.providersFile());
        QVERIFY(QFileInfo(m_opened.toLocalFile()).isWritable());
        QCOMPARE(app.services().anywhere.providers()->tunnels.size(), 3U);
    }

    void aNewNameInMidGameIsShownAndFollowed() {
        Home home;
        App& host = *home.app;
        App guest("Ben");
        const QString first = home.inviteAnywhere();
        QVERIFY(startGame(host, guest, first) && !host.button("Show the link"));

        home.standIns.write("ssh.rename");
        QVERIFY(host.click("Show the link") && host.says("The link has changed"));
        const QString second = home.shownLink();
        QVERIFY(second != first && host.click("Close") && !host.button("Show the link"));
        QVERIFY(playOn({&host, &guest}, 6));
        QCOMPARE(guest.session()->invite(), second);

        home.standIns.write("ssh.rename");
        QVERIFY(host.click("Close") && !host.button("Show the link"));
    }

    void afterACutTheNewLinkLeadsBackToTheSeat() {
        Home home;
        App& host = *home.app;
        App guest("Ben");
        QVERIFY(startGame(host, guest, home.inviteAnywhere()));
        home.standIns.write("ssh.quit");
        QVERIFY(eventually([&] { return host.says("can't reach this table just now"); }));
        QVERIFY(eventually([&] { return guest.says("ask for a new link"); }));
        QVERIFY(host.click("Show the link"));
        QVERIFY(goHome(guest) && guest.join(home.shownLink()) && host.click("Close"));
        QVERIFY(eventually([&] { return guest.session() && guest.session()->table().you == 1; }));
        QVERIFY(playOn({&host, &guest}, 6));
    }

    void theWayOutlivesTheScreenButNotTheApp() {
        Home home;
        App guest("Ben");
        QVERIFY(startGame(*home.app, guest, home.inviteAnywhere()));
        const QString code = home.app->session()->code();
        QVERIFY(goHome(*home.app));
        home.standIns.write("ssh.rename");
        QVERIFY(eventually([&] { return home.app->says("has a new link"); }));

        home.app.reset();
        QVERIFY(home.tunnelEnds());
        App& again = home.app.emplace("Aki", home.folder.path());
        QVERIFY(eventually([&] { return again.says("has a new link"); }));
        QVERIFY(resume(again, code) && again.click("Show the link"));
        QVERIFY(again.says("The link has changed") && home.standIns.isRunning("ssh"));
    }

    void allTablesShareALastingAddressThatOutlivesTheAppUntilItIsReset() {
        Home home({"srv", "ssh"});
        const Invite first = findInvite(home.inviteAnywhere()).value();
        QVERIFY(home.app->says("stays the same, also after a restart") && home.app->says("14 days") &&
                goHome(*home.app));
        const QString nearby = home.app->host();
        QVERIFY(home.app->click("Anywhere"));
        const Invite second = findInvite(home.nextLink(nearby)).value();
        QVERIFY(first.relay == second.relay && first.code != second.code);
        QCOMPARE(home.standIns.log("srv").count("run -F"), 1);

        home.app.reset();
        testTime().leap(std::chrono::days(13));
        App& again = home.app.emplace("Aki", home.folder.path());
        const auto link = [&] { return again.services().anywhere.stateOf(first.code)->status.url; };
        QVERIFY(eventually([&] { return link() == first.relay; }) && again.isOn("HomeScreen"));
        for (const Invite& invite : {first, second})
            QCOMPARE(WireGuest(invite.relay).visit(invite.code)["you"], 1);

        home.standIns.prepareKey();
        QVERIFY(again.click("Settings") && again.click("Reset this PC's address…") && again.click("Reset"));
        QVERIFY(eventually([&] { return !link().isEmpty() && link() != first.relay; }));
        QVERIFY(WireGuest(first.relay).isClosed());
    }

    void aResetThatLeavesTheAddressAsItWasSaysSo() {
        Home home({"srv"});
        App& app = *home.app;
        // No system removes a folder as a file, whoever asks.
        QVERIFY(QFileInfo(app.services().anywhere.providersFile()).dir().mkdir(Tunnel::keyFileName()));
        QVERIFY(app.click("Settings") && app.click("Reset this PC's address…") && app.click("Reset"));
        QVERIFY(app.says("Couldn't reset the address") && app.says(Tunnel::keyFileName()));
    }

    void onlyTheHostSwapsALastingLink() {
        Home home({"srv", "ssh"});
        const QString lasting = home.inviteAnywhere();
        home.app.reset();
        home.standIns.write("srv.mode", "fail");
        App& again = home.app.emplace("Aki", home.folder.path());
        QVERIFY(resume(again, codeIn(lasting)));
        QVERIFY(eventually([&] { return home.standIns.log("srv").count("run -F") > 2; }) &&
                home.standIns.log("ssh").isEmpty());
        QVERIFY(again.click("Use a short-lived link instead") &&
                eventually([&] { return again.says("The link has changed"); }));
    }

    void dismissingAGameLeavesItsGuestsAWayIn() {
        Home home({"srv"});
        App guest("Ben");
        const QString link = home.inviteAnywhere();
        QVERIFY(startGame(*home.app, guest, link) && goHome(*home.app));
        QVERIFY(home.app->click("Dismiss") && home.app->click("Dismiss") && cards(*home.app).isEmpty());
        home.app.reset();
        QVERIFY(eventually([&] { return !guest.session()->client().isLive(); }));
        home.app.emplace("Aki", home.folder.path());
        QVERIFY(eventually([&] { return guest.session()->client().isLive(); }));
    }

    void theWayEndsWithTheTable() {
        Home home;
        QVERIFY(!home.inviteAnywhere().isEmpty());
        QVERIFY(home.app->click("Back") && home.app->click("Dismiss") && home.standIns.isRunning("ssh"));
        QVERIFY(home.app->click("Close the table") && home.tunnelEnds());
        QVERIFY(home.app->settings().get(setting::AnywhereLinks).isEmpty());
    }

    void theCommandLineReportsEachLink() {
        Home home;
        HostCommand command(home.app->window(), true);
        const QSignalSpy links(&command, &HostCommand::linkChanged);
        const QString first = home.nextLink({});
        home.standIns.write("ssh.rename");
        const QString second = home.nextLink(first);
        QVERIFY(home.app->click("People nearby"));
        const QString nearby = home.nextLink(second);
        QCOMPARE(static_cast<const QList<QVariantList>&>(links),
                 (QList<QVariantList>{{first}, {second}, {nearby}}));
    }

    void theCommandLineAsksNothingAndFallsBackOnTheNearbyLink() {
        const QTemporaryDir folder;
        const StandIns none(folder.filePath("reach"), {});
        for (const bool anywhere : {false, true}) {
            App app("", folder.path());
            HostCommand command(app.window(), anywhere);
            const QSignalSpy links(&command, &HostCommand::linkChanged);
            const QSignalSpy failures(&command, &HostCommand::failed);
            QVERIFY(eventually([&] { return !links.isEmpty(); }));
            QCOMPARE(links.first().first(), app.session()->invite());
            QCOMPARE(failures.size(), anywhere ? 1 : 0);
            QCOMPARE(app.services().anywhere.hasConsent(), anywhere);
        }
    }

    void aBadHostArgumentIsRefusedInALine() {
        for (const QStringList& arguments :
             {QStringList{"--host", "everywhere"}, {"--host", "nearby", "http://127.0.0.1:1/t/K7MQ2XPD"}}) {
            QProcess game;
            game.start(PROGRAM_DIR "/diamond-game", arguments);
            QVERIFY(game.waitForFinished(Patience) && game.exitCode() == 2);
            const QByteArray said = game.readAllStandardError();
            QVERIFY(said.startsWith("diamond-game: --host ") && said.count('\n') == 1);
        }
    }

private:
    QUrl m_opened;
};

DIAMOND_TEST(AnywhereTest)
#include "anywhere_test.moc"
