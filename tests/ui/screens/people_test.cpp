#include "core/rules/head_start.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/ui/support/your_games.h"
#include "ui/kit/theme.h"
#include "ui/library/carrying.h"
#include "ui/library/files.h"
#include "ui/screens/opening.h"
#include "ui/screens/table/results_card.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

/// A family at one PC.
class PeopleTest : public QObject {
    Q_OBJECT

    static bool addPerson(App& app, const char* name, const QString& face = "Face 9") {
        if (!app.click("Add a person") || !app.click(face))
            return false;
        QTest::keyClicks(app.find<QLineEdit>(), QString(name) + '\r');
        return eventually([&] { return app.person().name == name; });
    }

    static bool typeName(App& app, const QString& name) {
        if (!app.isOn("SettingsScreen") && !app.click("Settings"))
            return false;
        app.find<QLineEdit>("Your name")->setText(name);
        Q_EMIT app.find<QLineEdit>("Your name")->textEdited(name);
        return true;
    }

    static void noteWin(App& app, const QString& id, const Player& winner, const Player& loser) {
        Record record = recordOf(R"([Resigned "yellow"])");
        setPlayers(record, {winner, loser});
        app.services().scorebook.noteGame(id, record, {});
    }

    static QStringList names(const App& app) {
        QStringList all;
        for (const Person& person : app.services().people.all())
            all << qstring(person.name);
        return all;
    }

private Q_SLOTS:
    void aGameStaysItsPlayersWhenTheySwapRenameAndMerge() {
        const QTemporaryDir folder;
        {
            App app("Aki", folder.path());
            QVERIFY(app.click("Play a CPU") && app.click("Small") && app.click("Start") &&
                    playOn({&app}, 2) && goHome(app));
            QVERIFY(typeName(app, "Akira") && app.click("Back") && addPerson(app, "Ben"));
            QVERIFY(app.says("Hello, Ben!") && cardSays(app, "Akira's game", "Akira's turn"));
            QVERIFY(resume(app, "Akira's game") && playOn({&app}));
            QVERIFY(app.standingOf("Akira").games == 1 && app.standingOf("Ben").games == 0 &&
                    !app.says("You beat"));
        }
        App app("", folder.path());
        QVERIFY(app.person().name == "Ben" && app.person().face == 8);
        noteWin(app, "b", app.services().who.player(), {.cpu = Rung(2)});
        QVERIFY(app.click("Akira") && app.click("Progress") && app.click("Merge…") && app.click("Merge"));
        QCOMPARE(names(app), QStringList{"Akira"});
        QVERIFY(app.standingOf("Akira").games == 2 && app.standingOf("Akira").stars[1] == 3);
    }

    void anOnlineSeatStaysItsTakersAndAllSeeTheSameFacesAndColours() {
        const RelayProcess relay;
        App host("Aki");
        App guest("Oma");
        host.services().who.edit([](Person& own) { std::tie(own.face, own.colour) = std::pair(10, 2); });
        const QString link = startForTwo(host, guest, relay.url());
        QVERIFY(!link.isEmpty() && playOn({&host, &guest}, 2));
        QCOMPARE(guest.session()->table().seats[0].persona, (Persona{"", 10}));
        host.window().grab();
        QCOMPARE(shownColour(0), Colour::Red);
        QVERIFY(goHome(host) && addPerson(host, "Ben") && host.join(link) &&
                eventually([&] { return host.canMove(); }));
        QCOMPARE(host.session()->nameOf(0), "Aki");
        guest.session()->client().send(request::Resign{});
        QVERIFY(eventually([&] { return host.standingOf("Aki").wins == 1; }));
        QVERIFY(host.standingOf("Ben").games == 0 && host.standingOf("Aki").friends.at("@oma").ahead == 1);
        QCOMPARE(names(host), (QStringList{"Aki", "Ben"}));

        QVERIFY(goHome(host) && host.join(link) && host.click("Ben") && host.click("Play again") &&
                guest.click("Play again"));
        QVERIFY(eventually([&] { return guest.session()->nameOf(1) == "Ben"; }));
    }

    void facesStayThroughARematch() {
        App app;
        QVERIFY(app.open(R"([Rules "players=3"] [Red "Aki"])"));
        const std::vector<Player> before = app.session()->players();
        QVERIFY(before[0].persona.face != before[1].persona.face &&
                before[1].persona.face != before[2].persona.face);
        for (const Seat seat : {0, 1})
            app.session()->client().send(request::Resign{seat});
        QVERIFY(app.click("Play again") && eventually([&] { return !app.match().isOver(); }));
        QVERIFY(app.session()->players() == (std::vector{before[2], before[0], before[1]}));
    }

    void sixFormsOfTwoNamesAreTwoPeople() {
        const QTemporaryDir folder;
        QVERIFY(copyFixture("inputs/name-forms", folder.path()));
        App app("", folder.path());
        QVERIFY(app.standingOf("HANA").games == 3 && app.standingOf("ｺﾞﾛｰ").games == 3);
        QCOMPARE(names(app), (QStringList{"Hana", "ゴロー"}));
        QCOMPARE(nameKey("Straße"), nameKey("STRASSE"));
    }

    void aBlankOrTakenNameIsRefused() {
        App app;
        QVERIFY(addPerson(app, "Ben"));
        for (const QString& blank : {QString(u'\u3164'), QString(u'\u2800')})
            QVERIFY(typeName(app, blank) && app.says("A name needs a letter"));
        QVERIFY(typeName(app, "ＡＫ") && typeName(app, "ＡＫＩ") && app.says("merge them"));
        QCOMPARE(names(app), (QStringList{"Aki", "Ben"}));
    }

    void eachHasTheirOwnLanguageAndLesson() {
        App app;
        QVERIFY(app.click("Learn") && app.click("Next") && app.click("Skip the lesson") &&
                addPerson(app, "Ben"));
        QVERIFY(app.person().lesson.empty());
        app.speak("ja-Hrkt");
        QVERIFY(eventually([&] { return app.button("せってい") != nullptr; }));
        QVERIFY(app.click("Aki") && app.click("Learn") &&
                eventually([&] { return app.says("Lesson 2 of"); }));
    }

    void thePeopleOfRelease11KeepTheirChoices() {
        const QTemporaryDir folder;
        QVERIFY(copyFixture("released/1.1/family", folder.path()));
        const Settings settings(folder.filePath("settings.ini"));
        const Person hana = People(settings).inFront();
        QVERIFY(hana.name == "Hana" && hana.language == "ja" && hana.textSize == 150 &&
                hana.puzzles.at("dbec693c").stars == 3);
        App app("", folder.path());
        QCOMPARE(names(app), (QStringList{"Dad", "Hana", "Ken"}));
        // She resigned to Phoenix.
        QCOMPARE(app.standingOf("Hana").suggested, 1);
        QVERIFY(typeName(app, "Hanako"));
        noteWin(app, "old", {"Hana"}, {"Ken"});
        QVERIFY(app.standingOf("Hanako").games == 3 && names(app).size() == 3);
    }

    void progressIsCarriedByLinkAndByFileAndCountsOnce() {
        App home("Aki");
        App away("Oma");
        noteWin(home, "1", home.services().who.player(), {"Ben"});
        noteWin(home, "2", home.services().who.player(), {.cpu = Rung(1)});
        noteWin(away, "3", {"AKI"}, {.cpu = Rung(2)});
        home.services().who.edit([](Person& own) { own.puzzles["one"].stars = 2; });
        QVERIFY(home.click("Progress") && home.click("Another device…") && home.click("Copy the link"));
        QString link = QApplication::clipboard()->text();
        QVERIFY(away.join("Here it is: " + QString(link).insert(80, "\r\n") + " See you!") &&
                away.click("Bring it"));
        const QTemporaryDir folder;
        const QString file = folder.filePath("Aki.diamond-person");
        QVERIFY(!Files::write(
            file, "\xEF\xBB\xBF" + Carrying::fileOf(home.services().scorebook.carriedBy(home.person()))));
        Opening::file(away.window(), file);
        QVERIFY(away.click("Bring it"));
        QCOMPARE(names(away), (QStringList{"Oma", "AKI"}));
        QVERIFY(away.standingOf("Aki").wins == 3 && away.person().puzzles.at("one").stars == 2);

        Opening::text(away.window(), link.chopped(20));
        QVERIFY(away.says("cut short") && away.click("OK"));
        QVERIFY(!Files::write(file, R"({"format":2})"));
        Opening::file(away.window(), file);
        QVERIFY(away.says("newer version"));
    }

    void progressGoesToAPhoneAndComesBackWhole() {
        DIAMOND_NEEDS_HOST_PROGRAM("Node");
        App home("Aki");
        noteWin(home, "aaaa0001", home.services().who.player(), {"Ben"});
        noteWin(home, "aaaa0002", home.services().who.player(), {.cpu = Rung(2)});
        home.services().who.edit([](Person& own) { own.puzzles["day-2026-12-26"] = {2, "2026-12-26", 2}; });
        QVERIFY(home.click("Progress") && home.click("Another device…") && home.click("Copy the link"));
        QProcess phone;
        phone.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        phone.start("node", {SOURCE_DIR "/tests/web/phone-carry.mjs", QApplication::clipboard()->text()});
        QVERIFY(eventually([&] { return phone.state() == QProcess::NotRunning; }) && phone.exitCode() == 0);
        App away("");
        QVERIFY(away.join(QString::fromUtf8(phone.readAll())) && away.click("Bring it"));
        QCOMPARE(names(away), QStringList{"Aki"});
        QVERIFY(away.person().persona() == home.person().persona() &&
                away.person().puzzles == home.person().puzzles);
        QVERIFY(away.standingOf("Aki").wins == 2 &&
                away.standingOf("Aki").ratings == home.standingOf("Aki").ratings);
    }

    void carryingTakesNobodysProgressAndFollowsAMerger() {
        App app("");
        Scorebook& book = app.services().scorebook;
        noteWin(app, "1", app.services().who.player(), {.cpu = Rung(1)});
        book.takeIn({.person = {"a1", "Hana"}});
        book.takeIn({.person = {"b2", "Hanna"}});
        QCOMPARE(names(app), (QStringList{"", "Hana", "Hanna"}));
        book.takeIn({.person = {.id = "b2", .name = "Hanna", .also = {"a1"}}});
        QCOMPARE(names(app), (QStringList{"", "Hana"}));
        QVERIFY(app.standingOf("Hana").games == 0 && app.services().people.find("b2") != nullptr);

        const Player hana{"Hana", {}, {"b2"}};
        book.erase(*app.services().people.at(hana));
        noteWin(app, "2", hana, {.cpu = Rung(1)});
        QCOMPARE(names(app), QStringList{""});
    }

    void goingOnFromAnotherGameIsPractice() {
        App app;
        QVERIFY(app.open(
            R"x([Rules "board=diamond6"] [Red "Aki"] [Yellow "CPU (easy)"] [Rungs "yellow=1"] c1-d5)x"));
        QVERIFY(eventually([&] { return app.says("This is practice.") && app.canMove(); }));
        QVERIFY(app.click("Undo") && eventually([&] { return app.match().ply() == 0; }) && playOn({&app}));
        QVERIFY(app.says("it earns nothing") && app.standingOf("Aki").games == 0);
        QVERIFY(app.click("Play again") && eventually([&] { return !app.find<ResultsCard>(); }) &&
                playOn({&app}));
        QCOMPARE(app.standingOf("Aki").games, 1);
        QVERIFY(app.click("Undo") && eventually([&] { return isPractice(app.session()->record()); }));
    }

    void aFamilyOfFiveFillsOneRowAndTheSeats() {
        App app;
        for (const char* name : {"Ben", "Cho", "Dai", "Emi"})
            app.services().people.admit({name, {}, {.face = app.services().people.freeFace()}});
        QVERIFY(eventually([&] { return app.button("Add a person")->x() > app.button("Emi")->x(); }));
        QCOMPARE(app.button("Add a person")->y(), app.button("Aki")->y());
        const auto seated = [&] {
            QStringList all;
            for (const QLineEdit* field : app.all<QLineEdit>())
                all << field->text();
            return all.join(',');
        };
        QVERIFY(app.click("Cho") && app.click("Play together"));
        QCOMPARE(seated(), "Cho,Aki,Ben");
        QVERIFY(app.click("Six players"));
        QCOMPARE(seated(), "Cho,Aki,Ben,Dai,Emi");
        QCOMPARE(app.find<QComboBox>("Who plays Purple")->currentData().toInt(),
                 rungOf(Level::Easy).number());
        QVERIFY(app.choose("Choose a person", "Emi"));
        QCOMPARE(seated(), "Emi,Aki,Ben,Dai,Cho");
        QVERIFY(app.click("Three players") && app.choose("Choose a person", "Dai") &&
                app.click("Six players"));
        QCOMPARE(seated(), "Dai,Aki,Ben,Emi,Cho");
    }

    void aNamelessSeatWearsNobodysFace() {
        App app;
        People& people = app.services().people;
        const int usual = Persona().faceFor("");
        people.admit({"Ben", {}, {.face = usual}});
        QVERIFY(people.cast({Player(), Player()}).front().persona.face != usual);
    }

    void homeDoesNotLeadAChildIntoAnothersGame() {
        App app;
        QVERIFY(app.click("Play a CPU") && app.click("Start") && playOn({&app}, 2) && goHome(app));
        QCOMPARE(app.window().focusWidget(), cards(app).first());
        QVERIFY(addPerson(app, "Ben"));
        QCOMPARE(app.window().focusWidget(), app.button("Learn"));
    }

    void theSetUpSuggestsTheHeadStartThatMakesTwoPeopleEven() {
        App app;
        for (const char* game : {"1", "2"})
            noteWin(app, game, app.services().who.player(), {"Ben"});
        QVERIFY(app.click("Play together") && app.click("Two players"));
        app.find<QLineEdit>("Name for Yellow")->clear();
        QVERIFY(!app.button("Make it even"));
        QTest::keyClicks(app.find<QLineEdit>("Name for Yellow"), "ben");
        QVERIFY(app.says("Ben could do with a head start of 2 pieces.") && app.click("Make it even") &&
                app.click("Start"));
        QVERIFY(eventually([&] { return app.canMove(); }));
        QCOMPARE(headStartOf(app.match().start()), (PerSeat<int>{0, 1}));
    }
};

DIAMOND_TEST(PeopleTest)
#include "people_test.moc"
