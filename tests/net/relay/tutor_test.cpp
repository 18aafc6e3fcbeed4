#include "core/base/json.h"
#include "core/cpu/player.h"
#include "core/puzzles/collection.h"
#include "core/rules/notation.h"
#include "core/tutor/tutor.h"
#include "net/runtime/cpu_pool.h"
#include "tests/support/relay_process.h"
#include "tests/support/suite.h"
#include "tests/support/wire_guest.h"

using namespace diamond;
using namespace diamond::test;

/// The lesson, puzzles and review as a page gets them, knowing only what the relay says.
class TutorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<RelayProcess> m_relay;

    static QJsonArray endsOf(const QJsonValue& path) {
        return {path.toArray().first(), path.toArray().last()};
    }

    static QJsonObject tried(WireGuest& guest, const QJsonValue& id, const QList<QJsonArray>& moves,
                             int misses = 0) {
        QJsonArray list;
        for (const QJsonArray& move : moves)
            list.append(move);
        return guest.ask("try", {{"id", id}, {"moves", list}, {"misses", misses}}, "tried");
    }

    static QJsonArray anyStep(const QJsonObject& answer) {
        for (const auto& choice : answer["scene"].toObject()["choices"].toArray())
            if (const QJsonArray steps = choice.toObject()["steps"].toArray(); !steps.isEmpty())
                return endsOf(steps.first());
        return {};
    }

    static Match shortGame() {
        Match match(Game({.board = BoardKind::Diamond6}));
        while (match.ply() < 12)
            (void)match.play(chooseMove(match.game(), Rung(1), match.ply()));
        return match;
    }

private Q_SLOTS:
    void initTestCase() { m_relay = std::make_unique<RelayProcess>(); }
    void cleanupTestCase() { m_relay.reset(); }

    void aWrongTryGetsANudgeAHintAndTheAnswer() {
        WireGuest guest(m_relay->url());
        guest.hello("Aki");
        const QJsonObject list = guest.ask("puzzles", {{"date", "2027-01-01"}}, "puzzles");
        QCOMPARE(list["daily"].toString().toStdString(),
                 Collection::shipped().ofDay(QDate(2027, 1, 1).toJulianDay()).id);
        const QJsonValue id = list["packs"][0]["ids"][0];
        const QJsonObject puzzle = guest.ask("puzzle", {{"id", id}}, "puzzle");
        QVERIFY(puzzle["kind"] == "leap" && puzzle["length"] == 1 &&
                puzzle["board"]["holes"].toArray().size() == 73);
        int misses = 0;
        for (const char* help : {"nudge", "hint", "answer"}) {
            const QJsonObject wrong = tried(guest, id, {anyStep(puzzle)}, misses);
            QVERIFY(wrong["verdict"] == "wrong" && wrong["help"] == help &&
                    wrong["gained"].toInt() < puzzle["goal"].toInt());
            misses = wrong["misses"].toInt();
            const QJsonObject again = tried(guest, id, {}, misses);
            QCOMPARE(again.contains("piece"), misses >= 2);
            QCOMPARE(again.contains("answer"), misses >= 3);
        }
        const QJsonObject right =
            tried(guest, id, {endsOf(tried(guest, id, {}, misses).value("answer"))}, misses);
        QVERIFY(right["verdict"] == "solved" && right["gained"] == puzzle["goal"] &&
                right["scene"]["choices"].isUndefined());
    }

    void theAnswerLeadsThroughThePacksHardestPuzzles() {
        WireGuest guest(m_relay->url());
        guest.hello("Aki");
        for (const auto& pack :
             guest.ask("puzzles", {{"date", "2027-01-01"}}, "puzzles").value("packs").toArray()) {
            const QJsonValue id = pack.toObject().value("ids").toArray().last();
            QList<QJsonArray> moves;
            QJsonObject state = tried(guest, id, moves, 3);
            while (state.value("verdict") == "open") {
                QVERIFY(state.value("scene")["turn"] == 0 && !anyStep(state).isEmpty());
                moves.append(endsOf(state.value("answer")));
                state = tried(guest, id, moves, 3);
            }
            QCOMPARE(state.value("verdict").toString(), "solved");
        }
    }

    void theLessonIsShownAndThenPlayed() {
        WireGuest guest(m_relay->url());
        guest.hello("Aki");
        const QJsonObject lesson = guest.ask("lesson", {}, "lesson");
        QCOMPARE(lesson["steps"][0].toString(), "goal");
        for (const auto& id : lesson["steps"].toArray()) {
            const QJsonObject step = guest.ask("puzzle", {{"id", id.toString()}}, "puzzle");
            QVERIFY(!step["show"].toArray().isEmpty());
            QCOMPARE(step.contains("target"), id != "goal");
            QVERIFY(id == "goal" || tried(guest, id, {endsOf(step["target"])}).value("verdict") == "solved");
        }
        QCOMPARE(guest.attempt("open", {{"rules", lesson["game"]["rules"]}}), "ok");
        QCOMPARE(lesson["game"]["rung"].toInt(), 1);
    }

    void longHopsHaveACourseOfTheirOwn() {
        WireGuest guest(m_relay->url());
        guest.hello("Aki");
        const QJsonObject lesson = guest.ask("lesson", {{"course", "long-hops"}}, "lesson");
        QCOMPARE(lesson["steps"].toArray().size(), 4);
        QVERIFY(lesson["game"]["rules"].toString().contains("hop=long"));
        for (const auto& id : lesson["steps"].toArray()) {
            const QJsonObject step = guest.ask("puzzle", {{"id", id.toString()}}, "puzzle");
            QVERIFY(tried(guest, id, {endsOf(step["target"])}).value("verdict") == "solved");
        }
        QCOMPARE(guest.attempt("lesson", {{"course", "juggling"}}), "bad-message");
    }

    void theEngineIsOffDuringAGameAgainstAPerson() {
        const auto answerTo = [](WireGuest& guest) {
            guest.catchUp();
            const QJsonObject answer =
                guest.ask("analyse", {{"record", "[Rules \"board=diamond6\"]"}}, "analysis");
            guest.send("analyse");
            guest.catchUp();
            return answer.value("reason").toString(answer.value("type").toString());
        };
        WireGuest red(m_relay->url());
        WireGuest yellow(m_relay->url());
        WireGuest watcher(m_relay->url());
        WireGuest redsOtherTab(m_relay->url());
        const QString code = red.host();
        yellow.visit(code);
        watcher.visit(code);
        redsOtherTab.hello("Host", red.token);
        QCOMPARE(answerTo(red), "analysis");
        QCOMPARE(red.attempt("start"), "ok");
        QCOMPARE(answerTo(yellow), "in-a-game");
        QCOMPARE(answerTo(redsOtherTab), "in-a-game");
        QCOMPARE(answerTo(watcher), "analysis");
        QCOMPARE(red.attempt("resign"), "ok");
        QCOMPARE(answerTo(redsOtherTab), "analysis");

        red.ask("open");
        red.ask("seat", {{"seat", 1}, {"cpu", "easy"}});
        QCOMPARE(red.ask("start")["phase"].toString(), "playing");
        QCOMPARE(answerTo(red), "analysis");
    }

    void aFinishedGameIsReviewedAndItsMistakesAreTried() {
        WireGuest red(m_relay->url());
        WireGuest yellow(m_relay->url());
        yellow.visit(red.host({{"rules", "board=diamond6"}}));
        red.catchUp();
        QCOMPARE(red.attempt("start"), "ok");
        yellow.catchUp();
        const Match match = shortGame();
        for (int ply = 0; ply < match.ply(); ++ply) {
            (ply % 2 ? yellow : red)
                .send("move", {{"ply", ply}, {"move", moveText(match.board(), match.moves()[ply]).c_str()}});
            QVERIFY(red.next("moved")["ply"] == ply && yellow.next("moved")["ply"] == ply);
        }
        QCOMPARE(yellow.ask("review", {}, "review")["reason"].toString(), "wrong-phase");
        QCOMPARE(yellow.ask("resign", {{"seat", 1}})["phase"].toString(), "over");

        yellow.send("review");
        const QJsonObject review = yellow.ask("review", {}, "review");
        QVERIFY(review["plies"] == match.ply() && review["yours"] == QJsonArray{1});
        QCOMPARE(review["standings"].toArray().size(), match.ply() + 1);
        const QJsonValue worst = review["mistakes"][0];
        QVERIFY(worst["seat"] == 1 && worst["round"] == worst["ply"].toInt() / 2 + 1);
        const QJsonObject moment = yellow.ask("moment", {{"ply", worst["ply"].toInt() + 1}}, "moment");
        QCOMPARE(moment["scene"]["last"], worst["played"]);
        QCOMPARE(yellow.ask("puzzle", {{"id", worst["id"]}}, "puzzle").value("played"), worst["played"]);
        QCOMPARE(tried(yellow, worst["id"], {endsOf(worst["played"])}).value("verdict").toString(), "wrong");
        QCOMPARE(tried(yellow, worst["id"], {endsOf(worst["better"])}).value("verdict").toString(), "solved");
        QCOMPARE(yellow.ask("review", {}, "review"), review);

        // Leaving in the middle of a review disturbs nobody.
        red.send("review");
        red.socket.close();
        QVERIFY(waitUntil([&] { return red.isClosed(); }));
        QCOMPARE(yellow.ask("moment", {{"ply", 0}}, "moment").value("ply").toInt(-1), 0);
    }

    void badRequestsAreRefusedByName() {
        WireGuest guest(m_relay->url());
        QCOMPARE(guest.ask("lesson", {}, "lesson")["type"].toString(), "refused");
        guest.hello("Aki");
        const auto refusal = [&](const QString& type, const QJsonObject& fields) {
            const QJsonObject answer = guest.ask(type, fields, "refused");
            return answer["request"] == type ? answer["reason"].toString() : QString();
        };
        QCOMPARE(refusal("puzzles", {{"date", "tomorrow"}}), "bad-message");
        QCOMPARE(refusal("puzzle", {{"id", "mistake-3"}}), "bad-message");
        QCOMPARE(refusal("try", {{"id", "hop"}}), "bad-message");
        QCOMPARE(refusal("moment", {{"ply", 0}}), "bad-message");
        QCOMPARE(refusal("review", {}), "not-at-table");
        QCOMPARE(tried(guest, "hop", {QJsonArray{0, 181}})["reason"].toString(), "bad-message");
        QCOMPARE(tried(guest, "hop", {QJsonArray{0, 1}})["reason"].toString(), "illegal-move");
        QCOMPARE(tried(guest, "goal", {QJsonArray{3, 10}})["reason"].toString(), "illegal-move");
        QCOMPARE(guest.ask("homework", {}, "refused")["reason"].toString(), "unknown-type");
    }

    void aGuestFromOutsideHasOnlyTheReview() {
        CpuPool cpus(1);
        Event last;
        Reviews reviews(cpus);
        Tutor tutor(reviews, true, [&](const Event& answer) { last = answer; });
        Table table;
        table.match = shortGame();
        table.phase = Phase::Over;
        QCOMPARE(tutor.answer(request::Lesson{}), Reason::LinkOnly);
        QCOMPARE(tutor.answer(request::Puzzles{"2027-01-01"}), Reason::LinkOnly);
        QCOMPARE(tutor.answer(request::Pose{"hop"}), Reason::LinkOnly);
        QVERIFY(!tutor.review(table, {}));
        QVERIFY(waitUntil([&] { return std::holds_alternative<event::Review>(last); }));
        QVERIFY(!tutor.answer(request::Pose{std::get<event::Review>(last).mistakes.at(0).id}));
        QCOMPARE(std::get<event::Posed>(last).kind, "mistake");
    }

    void aStandingGoesOnFromTheLastAnswer() {
        const RelayProcess relay;
        WireGuest guest(relay.url());
        guest.hello("Aki");
        const QJsonArray win{
            QJsonDocument::fromJson(
                R"({"seats":[{"name":"Aki","here":true},{"rung":4,"place":1,"progress":90},{"name":"Ben","place":2}]})")
                .object()};
        std::vector<GameResult> results;
        QVERIFY(json::read(json::parse(QJsonDocument(win).toJson().toStdString()), results));
        Standing expected;
        QJsonValue standing;
        for (int games = 1; games <= 2; ++games) {
            standing =
                guest.ask("standing", {{"person", "Aki"}, {"games", win}, {"from", standing}}, "standing")
                    .value("standing");
            const QJsonValue& told = standing;
            QCOMPARE(told["wins"].toInt(), games);
            QCOMPARE(told["friends"]["Ben"]["ahead"].toInt(), games);
            QCOMPARE(told["latest"]["run"].toInt(), games);
            QCOMPARE(told["stars"][3].toInt(), 2);
            expected.add("Aki", results.at(0));
            QCOMPARE(told["suggested"].toInt(), expected.suggested);
        }
        QCOMPARE(guest.ask("even", {{"rating", 100}, {"other", 800}}, "even").value("steps").toInt(), 2);
    }
};

DIAMOND_TEST(TutorTest)
#include "tutor_test.moc"
