#include "net/relay/tables/store.h"
#include "tests/net/client/playing.h"
#include "tests/support/ports.h"
#include "tests/support/suite.h"
#include "tests/ui/support/your_games.h"
#include "ui/library/files.h"
#include "ui/screens/entering.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

/// Data folders as release 1.1 wrote them, and as restores, syncs and crashes leave them.
class DataFolderTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString& name = {}) const { return m_folder->path() + '/' + name; }
    bool put(const QString& name, const QByteArray& bytes) const {
        return QDir().mkpath(QFileInfo(path(name)).path()) && !Files::write(path(name), bytes);
    }
    static bool isTold(App& app, const QString& text) {
        return eventually([&] { return app.says(text); }) && app.click("OK");
    }
    /// The host's folder of release 1.1, and the family's window as its second, on the next port.
    bool copyTwoWindows() const {
        const QByteArray port = QByteArray::number(firstPort() + 10);
        return copyFixture("released/1.1/host", path()) &&
               copyFixture("released/1.1/family/guests/1", path("guests/2")) &&
               put("guests/2/guest.ini", contentsOf(path("guests/2/guest.ini"))
                                             .replace(port, QByteArray::number(firstPort() + 11))) &&
               put("games/TF9Y2KXD-e97f8e8c.json",
                   contentsOf(SOURCE_DIR "/tests/released/1.1/family/games/TF9Y2KXD-e97f8e8c.json")
                       .replace(R"("1",)", R"("2",)"));
    }

    void solveOne() const {
        App("Aki", path()).services().who.edit([](Person& own) { own.puzzles["one"].stars = 3; });
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void aFolderOfRelease11OpensWhole_data() {
        QTest::addColumn<int>("games");
        QTest::newRow("family") << 3;
        QTest::newRow("host") << 2;
    }

    void aFolderOfRelease11OpensWhole() {
        const QString fixture = QString("released/1.1/") + QTest::currentDataTag();
        const QDir original(SOURCE_DIR "/tests/" + fixture);
        QVERIFY(copyFixture(fixture, path()));
        const QJsonObject progress =
            QJsonDocument::fromJson(contentsOf(original.filePath("progress.json"))).object();
        for (int start = 0; start < 2; ++start) {
            App app("", path());
            QTEST(static_cast<int>(cards(app).size()), "games");
            QCOMPARE(historyOf(app).keys(), QDir(original.filePath("history")).entryList(QDir::Files));
            QHash<QString, int> played;
            for (const auto& game : progress["games"].toArray())
                for (const auto& seat : game.toObject().value("seats").toArray())
                    if (seat.toObject().value("here").toBool())
                        ++played[seat.toObject().value("name").toString()];
            QVERIFY(!played.isEmpty());
            for (const auto& [person, games] : played.asKeyValueRange())
                QCOMPARE(app.standingOf(person.toStdString()).games, games);
            for (const auto& solved : progress["solved"].toArray())
                QCOMPARE(
                    std::ssize(app.services()
                                   .people.named(solved.toObject().value("person").toString().toStdString())
                                   ->puzzles),
                    solved.toObject().value("puzzles").toArray().size());
            for (const KeptGame& game : std::vector(app.services().games.all())) {
                Entering::returnTo(app.window(), game);
                QVERIFY(eventually([&] { return app.session() != nullptr; }));
                QCOMPARE(app.session()->table().yours, game.yours);
                QVERIFY(app.match().ply() >= game.record.match.ply());
                app.services().tables.leave();
            }
            QVERIFY(!QFileInfo::exists(path("guests")));
        }
    }

    void everyWindowsLinksStillLeadToTheirTables() {
        QVERIFY(copyTwoWindows());
        for (int start = 0; start < 2; ++start) {
            App app("", path());
            QCOMPARE(cards(app).size(), 4);
            QCOMPARE(Watched(Hosting::loopbackUrl(firstPort() + 10), request::Join{"P4PM63FK", true})
                         .match()
                         .ply(),
                     4);
            QCOMPARE(Watched(Hosting::loopbackUrl(firstPort() + 11), request::Join{"TF9Y2KXD", true}).code(),
                     "TF9Y2KXD");
            QVERIFY(resume(app, "TF9Y2KXD") && app.session()->table().youHost);
        }
    }

    void aWindowOfRelease11ThatStillRunsKeepsItsTablesUntilItQuits() {
        QVERIFY(copyTwoWindows());
        {
            Store inUse;
            QVERIFY(!inUse.take(path("guests/2/relay")));
            App app("", path());
            QVERIFY(isTold(app, "another relay is using it") && cardSays(app, "TF9Y2KXD", "Not found"));
        }
        App app("", path());
        QVERIFY(resume(app, "TF9Y2KXD") && app.session()->table().youHost);
    }

    void locksFromAnotherPcShutNobodyOut() {
        QVERIFY(copyFixture("released/1.1/family", path()));
        for (const char* lock : {"guests/1/lock", "games/TF9Y2KXD-e97f8e8c.lock", "progress.json.lock"})
            QVERIFY(put(lock, "4242\ndiamond-game\nanother-pc\n0123456789abcdef\n"));
        App app("", path());
        QVERIFY(cards(app).size() == 3 && !cardOf(app, "another window"));
        QVERIFY(resume(app, "TF9Y2KXD") && app.session()->table().youHost);
    }

    void aDamagedDatabaseIsSetAsideAndHostingWorks() {
        {
            App host("Aki", path());
            App guest("Ben");
            QVERIFY(!startForTwo(host, guest).isEmpty() && playOn({&host, &guest}, 2));
        }
        const QByteArray cut = contentsOf(path("hosting/relay/tables.sqlite")).left(5000);
        QVERIFY(put("hosting/relay/tables.sqlite", cut));
        App app("Aki", path());
        QVERIFY(isTold(app, "relay.damaged"));
        QCOMPARE(contentsOf(path("hosting/relay.damaged/tables.sqlite")), cut);
        QVERIFY(eventually([&] { return cards(app).isEmpty() && historyOf(app).size() == 1; }));
        QVERIFY(!app.host().isEmpty());
    }

    void aCutProgressFileGivesWayToTheLastGoodCopy() {
        solveOne();
        const QByteArray cut = contentsOf(path("people.json")).chopped(9);
        QVERIFY(put("people.json", cut));
        App app("Aki", path());
        QVERIFY(isTold(app, "The last good copy is used"));
        QVERIFY(app.person().puzzles.contains("one"));
        QCOMPARE(contentsOf(path("people.json.damaged")), cut);
    }

    void soDoesACutOneOfRelease11() {
        const QByteArray whole = contentsOf(SOURCE_DIR "/tests/released/1.1/family/progress.json");
        QVERIFY(put("progress.json", whole.chopped(9)) && put("progress.json.copy", whole));
        App app("Hana", path());
        QVERIFY(isTold(app, "The last good copy is used"));
        QVERIFY(app.person().puzzles.size() == 1 && app.standingOf("Hana").games == 2);
    }

    void soDoesAMissingOne() {
        solveOne();
        QVERIFY(QFile::remove(path("people.json")));
        QVERIFY(App("Aki", path()).person().puzzles.contains("one"));
    }

    void anAutosaveOfANewerReleaseIsLeftAlone() {
        const QList<QByteArray> records{R"([Format "9"] e1-f6)", R"([Rules "wind=on"] e1-f6)"};
        QVERIFY(put("guests/1/autosave.diamond", records[0]) && put("guests/2/autosave.diamond", records[1]));
        const App app("Aki", path());
        QVERIFY(cards(app).isEmpty());
        QCOMPARE((QList{contentsOf(path("guests/1/autosave.diamond")),
                        contentsOf(path("guests/2/autosave.diamond"))}),
                 records);
    }

    void aConflictedCopyIsTheSameGame() {
        QVERIFY(copyFixture("inputs/conflict-copy", path()));
        const App app("", path());
        const Standing standing = app.services().scorebook.standingOf(app.person());
        QCOMPARE(standing.games, 1);
        QCOMPARE(standing.wins, 1);
    }

    void aCopyThatRelease11CountedCountsOnce() {
        const QByteArray seats = R"("seats":[{"name":"Aki","here":true},{"rung":1,"place":1}]})";
        QVERIFY(put("progress.json", R"({"format":1,"games":[{"id":"aaaa0000",)" + seats +
                                         R"x(,{"id":"aaaa0000 (1)",)x" + seats + "]}"));
        QCOMPARE(App("Aki", path()).standingOf("Aki").wins, 1);
    }

    void everyServicesCopyHasTheGamesId() {
        for (const QString id : {"aaaa0000", "K7MQ2XPD-3", "K7MQ2XPD-0123abcd"})
            for (const QString form : {"%1", "%1 (1)", "%1 2", "%1 - Copy", "%1-DESKTOP-4F2",
                                       "%1.sync-conflict-20261229-100000-ABCDEFG",
                                       "%1 (Aki's conflicted copy 2026-12-29)", "%1 のコピー", "Copy of %1"})
                QCOMPARE(gameIdIn(form.arg("2026-12-29_10-00-00_" + id)), id);
        QCOMPARE(gameIdIn("my best game"), "my best game");
    }

    void aCopyOfAnUnfinishedGameIsListedOnceAndLosesNoMove() {
        QVERIFY(put("games/aaaa0000.diamond", "e1-f6 l1-k1") &&
                put("games/aaaa0000 (conflicted copy).diamond", "e2-f7"));
        App app("Aki", path());
        QCOMPARE(cards(app).size(), 1);
        QCOMPARE((QSet{historyOf(app).first(), contentsOf(cards(app).first()->game().path)}),
                 (QSet<QByteArray>{"e1-f6 l1-k1", "e2-f7"}));
    }

    void homeShowsBeforeManyGamesHaveBeenRead() {
        constexpr int Many = 300;
        for (int number = 0; number < Many; ++number)
            QVERIFY(put(QString("games/%1.diamond").arg(number), "e1-f6"));
        Application application(testEnvironment(path()));
        const Games& games = application.shared().library.games;
        QVERIFY(!games.all().empty() && games.all().size() < Many / 10);
        const MainWindow& window = application.open({});
        QVERIFY(eventually([&] { return games.all().size() == Many; }));
        QVERIFY(window.findChildren<GameCard*>().size() < Many / 10);
    }
};

DIAMOND_TEST(DataFolderTest)
#include "data_folder_test.moc"
