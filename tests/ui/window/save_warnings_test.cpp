#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "ui/library/files.h"

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

/// A file in a folder's place stops every user on every system, which permissions do not.
class SaveWarningsTest : public QObject {
    Q_OBJECT

    static bool block(const QString& folder) {
        return QDir(folder).removeRecursively() && !Files::write(folder, "in the way");
    }

    static QString blockedBy(const QString& path) {
        return QDir::toNativeSeparators(path) + " has to be a folder, but it is a file.";
    }

    static bool comesToSay(const App& app, const QString& text) {
        return eventually([&] { return app.says(text); });
    }

    static bool isAsking(App& app) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        return app.window().findChild<Sheet*>() != nullptr;
    }

private Q_SLOTS:
    void aFolderThatTakesNothingIsToldOnceWithItsCause() {
        const QTemporaryDir home;
        QVERIFY(block(home.filePath("share")));
        App app("Aki", home.filePath("share/diamond"));
        QVERIFY(comesToSay(app, "Nothing can be saved") && app.says(blockedBy(home.filePath("share"))));
        QVERIFY(app.click("OK"));

        app.settings().set(setting::HoleNames, true);
        for (int game = 0; game < 2; ++game) {
            QVERIFY(app.open("e1-f6") && app.play("l1-k1"));
            QVERIFY(!isAsking(app));
        }
        QVERIFY(app.settings().get(setting::HoleNames));
    }

    void theWarningOutlastsOtherScreensAndQuestions() {
        const QTemporaryDir home;
        QVERIFY(block(home.filePath("data")));
        App app("Aki", home.filePath("data"));
        QVERIFY(comesToSay(app, "Nothing can be saved"));
        app.window().back();
        QVERIFY(comesToSay(app, "Nothing can be saved"));
        app.window().ask({"Something else"});
        QVERIFY(isAsking(app) && app.says("Something else") && app.click("OK"));
        QVERIFY(comesToSay(app, "Nothing can be saved"));
        app.key(Qt::Key_Escape);
        QVERIFY(!isAsking(app));
    }

    void settingsThatAloneFailAreToldOnce() {
        const QTemporaryDir home;
        App app("Aki", home.path());
        const QString file = home.filePath("settings.ini");
        QVERIFY(!isAsking(app) && QFile::remove(file) && QDir().mkdir(file));
        app.settings().set(setting::Theme, "dark");
        // The new theme makes the screen again, and the notice has to outlast that.
        QVERIFY(isAsking(app) && comesToSay(app, "Your settings weren't saved"));
        QVERIFY(app.says(QDir::toNativeSeparators(file) + " can't be written: ") && app.click("OK"));
        app.settings().set(setting::Theme, "light");
        QVERIFY(!isAsking(app));
    }

    void theAutosaveNamesWhatIsInItsWay() {
        const QTemporaryDir home;
        QVERIFY(block(home.filePath("games")));
        App app("Aki", home.path());
        QVERIFY(app.open("e1-f6"));
        QVERIFY(comesToSay(app, "The game wasn't saved") && app.says(blockedBy(home.filePath("games"))));
    }

    void aSoundFolderIsLeftAsItWas() {
        const QTemporaryDir home;
        QVERIFY(!Files::obstacleIn(home.filePath("not/made/yet")) &&
                !Files::obstacleTo(home.filePath("new")));
        QVERIFY(QDir(home.path()).isEmpty());
    }
};

DIAMOND_TEST(SaveWarningsTest)
#include "save_warnings_test.moc"
