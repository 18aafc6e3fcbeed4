#include "core/cpu/ladder.h"
#include "core/cpu/player.h"
#include "core/rules/notation.h"
#include "tests/support/suite.h"
#include "tests/ui/support/app.h"
#include "tests/ui/support/pictures.h"
#include "ui/board/small_board.h"
#include "ui/kit/faces.h"
#include "ui/kit/notice_bar.h"
#include "ui/kit/theme.h"
#include "ui/screens/parts/chat_panel.h"
#include "ui/screens/parts/stage.h"
#include "ui/screens/table/race.h"
#include "ui/screens/table/results_card.h"
#include "ui/sound/chimes.h"

#include <QHelpEvent>
#include <QMenu>
#include <QSignalSpy>
#include <QTableView>
#include <QToolTip>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

class TableLookTest : public QObject {
    Q_OBJECT

    static constexpr auto Middle =
        "[Rules \"players=3\"] [Red \"Hana\"] [Yellow \"CPU (normal)\"] [Green \"CPU (hard)\"] "
        "e1-f7 m1-m3 l12-l11  c1-g7 m3-m4 n14-l10  d3-h6 o1-m5 o13-k9   b1-f10 n2-n6 l10-m10 "
        "g7-g8 p5-o5 p13-l9   c3-i5 n3-l5 o15-m9   e2-i6 p3-n3 p14-l10  a1-h5 p1-k5 p12-o11 "
        "d4-j5 p2-l6 n12-l8   i6-o6 n1-n5 l9-k8    d1-h8 p4-l4 l11-j8   e5-i7 m4-i8 l10-h7 "
        "c2-m6 l1-l2 p16-o15  h5-m8 l5-j10 o15-o10 e4-k4 l2-n4 m13-m11  b2-c2 n5-j6 h7-h5 ";

    static const Marks& marksOf(App& app) { return app.board()->boardScene().marks(); }

    static QRect placeOf(App& app, const QWidget* widget) {
        return {widget->mapTo(&app.window(), QPoint()), widget->size()};
    }

    /// Plays a small game to its end, in which red has the better or the worse of it.
    static Record finishedGame(bool redWins) {
        Record record = recordOf("[Rules \"board=diamond10 players=3\"] [Red \"Hana\"] [Yellow \"CPU "
                                 "(easy)\"] [Green \"CPU (normal)\"] ");
        while (!record.match.isOver()) {
            const bool isStrong = (record.match.game().turn() == 0) == redWins;
            (void)record.match.play(
                chooseMove(record.match.game(), isStrong ? Level::Normal : Level::Easy, 1));
        }
        return record;
    }

private Q_SLOTS:
    void everyCharacterHasAFaceOfItsOwn() {
        QStringList keys;
        for (const Opponent& opponent : Ladder)
            keys << QString::fromStdString(std::string(opponent.character));
        for (int face = 0; face < FaceCount; ++face)
            keys << personFace(face);
        QList<QImage> seen{Face(40).grab().toImage()};
        for (const QString& key : keys) {
            const QImage face = Face(40, key).grab().toImage();
            QVERIFY2(!seen.contains(face), qPrintable(key));
            seen << face;
        }
        // 0x306f + 0x306a + 0xd83d + 0xde00 leaves 2 when divided by 6.
        QCOMPARE(faceOf({"はな😀"}), "person2");
    }

    void yourGoalIsFlaggedAndEveryRivalsLastMoveShows() {
        App app;
        app.window().resize(1280, 800);
        photograph(app.window(), "home");
        QVERIFY(app.open(Middle) && eventually([&] { return app.canMove(); }));
        QCOMPARE(marksOf(app).goal, 0);
        QCOMPARE(marksOf(app).trail.back(), app.hole("h5"));
        QCOMPARE(marksOf(app).earlier.size(), 1U);
        QCOMPARE(marksOf(app).earlier.front().path.back(), app.hole("j6"));
        QCOMPARE(marksOf(app).earlier.front().seat, 1);
        app.clickHole(app.hole("h6"));
        QTest::mouseMove(app.board()->viewport(), app.pointOf(marksOf(app).targets.front().back()));
        photograph(app.window(), "table-light");
        app.settings().set(setting::Theme, "dark");
        settle();
        QVERIFY(app.click("Hint") && eventually([&] { return !marksOf(app).suggestion.empty(); }));
        photograph(app.window(), "table-dark");
    }

    void theGoalFollowsWhoeverSharesTheScreen() {
        App app;
        app.settings().set(setting::TurnBoard, false);
        QVERIFY(app.open("[Rules \"players=3\"]") && app.play("e1-f6") &&
                eventually([&] { return app.canMove(); }));
        QCOMPARE(marksOf(app).goal, 1);
        photograph(app.window(), "side-goal");
    }

    void aPlayerTakesAnotherColourAndKeepsTheirTurn() {
        App app;
        QVERIFY(app.open(Middle) && eventually([&] { return app.canMove(); }));
        const auto isKingGreen = [&] {
            const QPoint flank = app.pointOf(app.hole("m8")) + QPoint(7, 2);
            const QColor seen = app.board()->grab().toImage().pixelColor(flank);
            return seen.green() > seen.red();
        };
        QVERIFY(!isKingGreen());
        QVERIFY(app.click("Change colour") && app.click("Change colour"));
        QVERIFY(isKingGreen() && app.canMove());
        QCOMPARE(theme().camp[0], Theme::lightTheme().camp[2]);
        photograph(app.window(), "green");
        app.services().tables.leave();
        QCOMPARE(shownColour(0), Colour::Red);
    }

    void theRaceSaysWhoIsAheadAndTheMovesAreFolded() {
        App app;
        QVERIFY(app.open("[Red \"Aki\"] [Yellow \"Ben\"]"));
        QCOMPARE(app.find<QFrame>("The race")->accessibleDescription(), "Neck and neck.");
        QVERIFY(app.open("[Red \"Aki\"] [Yellow \"Ben\"] e1-f6 l1-k1 c1-g5"));
        QCOMPARE(app.find<QFrame>("The race")->accessibleDescription(), "Aki is ahead.");
        QVERIFY(!app.find<QTableView>());
        QVERIFY(app.click("Moves") && app.find<QTableView>());
        photograph(app.window(), "moves");
    }

    void whoeverResignsIsPlayedByACpuAndLeadsNoMore() {
        App app;
        QVERIFY(app.open(
            R"([Rules "players=3"] [Red "Aki"] [Yellow "Ben"] [Green "Cho"] e1-f7 m1-m3 l12-l11 c1-g7)"));
        QCOMPARE(app.find<QFrame>("The race")->accessibleDescription(), "Aki is ahead.");
        QVERIFY(app.click("Resign") && app.click("Aki resigns"));
        QVERIFY(eventually([&] { return app.says("Aki has resigned. A CPU is playing for Aki."); }));
        QVERIFY(!app.find<QFrame>("The race")->accessibleDescription().contains("Aki"));
    }

    void aHintShowsItsWorkAndThenHandsOverThePiece() {
        App app;
        QVERIFY(app.open(Middle) && eventually([&] { return app.canMove(); }));
        app.button("Hint")->click();
        QVERIFY(app.says("Looking for a good move…"));
        QVERIFY(eventually([&] { return !marksOf(app).suggestion.empty(); }));
        const Move hinted{marksOf(app).suggestion.front(), marksOf(app).suggestion.back()};
        QCOMPARE(app.board()->selection().picked(), hinted.from);
        QVERIFY(!app.says("Looking for a good move…") && app.says("Click the light bulb"));
        // A child taps the piece that is already in hand.
        const int ply = app.match().ply();
        app.play(hinted);
        QVERIFY(app.match().ply() > ply && app.match().moves()[ply] == hinted);
        QVERIFY(eventually([&] { return app.canMove(); }) && !app.says("Click the light bulb"));
    }

    void aLongChainBuildsUpInSparkleAndSound() {
        App app;
        app.settings().set(setting::Animation, "slow");
        app.settings().set(setting::Sound, true);
        QVERIFY(app.open(Middle) && eventually([&] { return app.canMove(); }));
        const Path chain = std::ranges::max(offerOf(app.match().game()).paths, {}, &Path::size);
        const int hops = static_cast<int>(chain.size()) - 1;
        QVERIFY(hops >= 4);
        const QSignalSpy sounds(&app.services().sounds, &Sounds::played);
        app.play({chain.front(), chain.back()});
        const std::vector<Burst>& bursts = app.board()->boardScene().bursts();
        QVERIFY(eventually([&] { return app.board()->motion().findChild<QVariantAnimation*>()->state(); }));
        auto* flight = app.board()->motion().findChild<QVariantAnimation*>();
        flight->pause();
        QList<int> hopsSeen;
        const int frameMs = qRound(40 * app.settings().pace());
        for (int now = 0; now < flight->duration(); now += frameMs) {
            flight->setCurrentTime(now);
            if (!bursts.empty() && !hopsSeen.contains(bursts.back().hop))
                hopsSeen << bursts.back().hop;
            photograph(app.window(), QString::asprintf("chain-%05d", now), placeOf(app, app.board()));
        }
        QCOMPARE(hopsSeen.size(), hops);
        QVERIFY(sounds.contains({chime::chain(hops)}));
        flight->resume();
        QVERIFY(eventually([&] { return bursts.empty(); }));
    }

    void theResultPraisesAndReplaysTheBestChain_data() {
        QTest::addColumn<bool>("wins");
        QTest::newRow("won") << true;
        QTest::newRow("lost") << false;
    }

    void theResultPraisesAndReplaysTheBestChain() {
        QFETCH(bool, wins);
        App app;
        app.window().resize(1280, 800);
        app.settings().set(setting::Theme, wins ? "light" : "dark");
        app.services().tables.playOffline(finishedGame(wins));
        QVERIFY(eventually([&] { return app.find<ResultsCard>() != nullptr; }));
        photograph(app.window(), QString("result-") + QTest::currentDataTag());
        const Feats feats = app.find<ResultsCard>()->feats();
        const Position& end = app.match().game().position();
        QCOMPARE(app.says("Congratulations!"), wins);
        QCOMPARE(app.says("pieces home"), !wins);
        QCOMPARE(app.says("'s game"), !wins);
        QCOMPARE(app.says(QString("+%1").arg(10 - end.piecesHome(app.match().places()[1].front()))), wins);
        QCOMPARE(app.match().moverAt(feats.chainPly), 0);

        app.board()->motion().setPace(0.2);
        const QSignalSpy landings(&app.board()->motion(), &Motion::landed);
        QVERIFY(app.click(QString("Best chain: %1 hops").arg(feats.hops)));
        QVERIFY(app.board()->boardScene().position() != end && app.button("Play again"));
        QVERIFY(eventually([&] { return !app.find<Stage>()->playback().isInEncore(); }));
        QCOMPARE(landings.last().first().toInt(), feats.hops - 1);
        QVERIFY(app.board()->boardScene().position() == end);
    }

    void aRewardBringsStarsAScoreAndTheNextOpponent() {
        App app;
        app.services().tables.playOffline(finishedGame(true));
        QVERIFY(eventually([&] { return app.find<ResultsCard>() != nullptr; }));
        settle();
        bool wentOn = false;
        app.find<ResultsCard>()->refresh({2, "You beat Fox for the first time.", "3 – 1", "against Fox",
                                          "owl", "Next: Owl", [&] { wentOn = true; }});
        QVERIFY(app.find<QWidget>("Stars: 2 of 3") && app.says("3 – 1") && app.says("first time"));
        photograph(app.window(), "reward");
        QCOMPARE(app.find<ResultsCard>()->firstChoice(), app.button("Next: Owl"));
        QVERIFY(app.click("Next: Owl") && wentOn);
    }

    void noticesTipsAndObjectionsCoverNothingAndMoveNothing() {
        App app;
        QVERIFY(app.open(Middle) && eventually([&] { return app.canMove(); }));
        app.window().showTop();
        settle();
        QVERIFY(eventually([&] { return app.canMove(); }));
        const QRect board = placeOf(app, app.board());
        const auto coversNothing = [&](const QString& text) {
            settle();
            const QList<QLabel*> labels = app.all<QLabel>();
            const auto shown = std::ranges::find(labels, text, &QLabel::text);
            if (shown == labels.end())
                return false;
            const QRect place = placeOf(app, *shown);
            for (int hole = 0; hole < app.match().board().holeCount(); ++hole)
                if (place.contains(board.topLeft() + app.pointOf(static_cast<Hole>(hole))))
                    return false;
            return board == placeOf(app, app.board()) &&
                   std::ranges::none_of(app.all<QAbstractButton>(), [&](const QWidget* button) {
                       return placeOf(app, button).intersects(place);
                   });
        };
        QHelpEvent rest(QEvent::ToolTip, {}, {});
        QApplication::sendEvent(app.button("Previous move"), &rest);
        QVERIFY(coversNothing("Previous move") && !QToolTip::isVisible());
        app.clickHole(app.hole("j6"));
        QVERIFY(coversNothing("That piece is another player's."));
        const QString lengthy =
            QString("Aki ran out of time, so e1-f6 was played for them. ").repeated(4).trimmed();
        for (const QString& text : {lengthy, QString("Ben is back.")}) {
            app.window().notify(text);
            QVERIFY(coversNothing(text));
        }
        photograph(app.window(), "notice");
    }

    void theRoomShowsItsBoardAndOffersRungsAndHeadStarts() {
        App app;
        QVERIFY(!app.host().isEmpty());
        const auto shown = [&] {
            for (QWidget* widget : app.all<QWidget>())
                if (dynamic_cast<SmallBoard*>(widget))
                    return widget->grab().toImage();
            return QImage();
        };
        const QImage usual = shown();
        QVERIFY(!usual.isNull());
        QVERIFY(app.changeSeat(0, "Head start: 4 pieces"));
        QVERIFY(eventually([&] { return shown() != usual; }) && app.says("Head start: 4 pieces"));
        QVERIFY(app.changeSeat(1, "Tanuki"));
        QVERIFY(eventually([&] { return app.session()->table().seats[1].rung == 6; }));
        QCOMPARE(faceOf(app.session()->players()[1]), "tanuki");
        QVERIFY(!app.button("List in the lobby") && app.all<QPushButton>().size() <= 8);
        photograph(app.window(), "room");
    }

    void aRightToLeftNameLeavesItsSentenceInOrder() {
        const QString line = ChatPanel::wordsOf({.name = "שרה", .text = "3 hops!"});
        QCOMPARE(line, "\u2068שרה\u2069: 3 hops!");
        QVERIFY(!line.isRightToLeft());
        App app;
        QVERIFY(app.open("[Red \"שרה\"] [Yellow \"Ben\"]"));
        QVERIFY(eventually([&] { return app.says("\u2068שרה\u2069's turn"); }));
        QCOMPARE(isolated("はな"), "はな");
    }

#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    void shortcutsWorkOnARussianKeyboard() {
        App app;
        QVERIFY(app.open("e1-f6") && eventually([&] { return app.canMove(); }));
        const auto press = [&](char16_t letter, quint32 keyCode) {
            QKeyEvent event(QEvent::KeyPress, letter, Qt::ControlModifier, keyCode, 0, 0);
            QApplication::sendEvent(app.window().focusWidget(), &event);
        };
        press(u'Я', 52);
        QVERIFY(eventually([&] { return app.match().ply() == 0; }));
        press(u'Б', 59);
        QVERIFY(app.isOn("SettingsScreen"));
        press(u'Ф', 38);
        QCOMPARE(app.find<QLineEdit>()->selectedText(), "Aki");
    }
#endif
};

DIAMOND_TEST(TableLookTest)
#include "table_look_test.moc"
