#include "core/base/json.h"
#include "core/host/page_host.h"
#include "core/rules/notation.h"
#include "tests/core/cpu/games.h"
#include "tests/support/suite.h"

using namespace diamond;

/// Analysis and reviews in JSON, as the page's own host answers them.
class ExploringTest : public QObject {
    Q_OBJECT

    using Json = json::Value;

    struct Page {
        Page() { ask({{"type", "hello"}, {"protocol", 1}, {"name", "Aki"}, {"scene", true}}); }

        /// The last frame of the step, or null.
        Json step(const PageHost::Step& asked) {
            const PageHost::Report report = host.take(asked);
            hasWork = report.hasWork;
            return report.frames.empty() ? Json() : json::parse(report.frames.back());
        }
        Json ask(const Json& request) {
            return step({.frame = json::textOf(request), .newCode = "0ABCDEFG"});
        }
        Json think() { return step({.think = true}); }
        /// Goes on from an earlier answer.
        Json explore(const Json& last, Json request) {
            request.emplace("type", "explore");
            request.emplace("record", last["record"]);
            request.emplace("at", last.value("at", 0));
            return ask(request);
        }

        PageHost host;
        bool hasWork = false;
    };

    static Json toPlay(const char* move) {
        const Move ends = *parseMove(Board::of({}), move);
        return Json::array({Json::array({ends.from, ends.to})});
    }

    static std::string listed(const Json& answer) {
        std::string text;
        for (const Json& row : answer["rows"])
            appendWord(text, std::string(row["depth"].get<int>(), '>') + row["move"].get<std::string>());
        return text;
    }

private Q_SLOTS:
    void aTreeIsEditedWithNoStateInTheHost() {
        Json now =
            Page().ask({{"type", "explore"}, {"record", "> [Red \"Aki\"]\n> e1-f6 l1-k1 c1-g5"}, {"ply", 1}});
        QVERIFY(now["at"] == 1 && now["players"][0]["name"] == "Aki" && now["scene"]["turn"] == 1);
        QVERIFY(!now["scene"]["choices"].empty());
        now = Page().explore(now, {{"play", toPlay("m1-m3")}, {"comment", "<b>}"}});
        QCOMPARE(listed(now), "e1-f6 l1-k1 >m1-m3 c1-g5");
        QVERIFY(now["at"] == 3 && now["above"] == 2 && now["back"] == 1 && !now.contains("forward"));
        now = Page().explore(now, {{"promote", true}});
        QCOMPARE(listed(now), "e1-f6 m1-m3 >l1-k1 >c1-g5");
        QVERIFY(now["at"] == 2 && now["rows"][1]["comment"] == "<b>}");
        now = Page().explore(now, {{"remove", true}, {"share", true}});
        QCOMPARE(listed(Page().ask({{"type", "explore"}, {"record", now["shared"]}})), "e1-f6 l1-k1 c1-g5");
    }

    void badRequestsAreRefusedByName() {
        const auto refusal = [](const char* request) {
            return Page().ask(json::parse(request)).value("reason", "");
        };
        QCOMPARE(refusal(R"({"type":"explore","record":"hello"})"), "bad-message");
        QCOMPARE(refusal(R"({"type":"explore","record":"[Format '2']"})"), "bad-rules");
        QCOMPARE(refusal(R"({"type":"explore","record":"e1-f6","at":2})"), "bad-message");
        QCOMPARE(refusal(R"({"type":"explore","record":"e1-f6","play":[[0,200]]})"), "bad-message");
        QCOMPARE(refusal(R"({"type":"explore","record":"e1-f6","play":[[0,1]]})"), "illegal-move");
        QCOMPARE(refusal(R"({"type":"analyse","record":"e1-f6","at":-1})"), "bad-message");
        QCOMPARE(refusal(R"({"type":"arrange","rules":"players=5"})"), "bad-rules");
        QCOMPARE(refusal(R"({"type":"arrange","turn":2})"), "bad-message");
        QCOMPARE(refusal(R"({"type":"arrange","seats":[{"pieces":[181]}]})"), "bad-message");
        QCOMPARE(refusal(R"({"type":"arrange","seats":[{},{},{}]})"), "bad-message");
        QCOMPARE(refusal(R"({"type":"open","setup":"red=a1"})"), "bad-rules");
    }

    void theEngineDeepensUntilAnotherPositionComes() {
        Page page;
        page.ask({{"type", "analyse"}, {"record", "e1-f6"}, {"id", 1}});
        const Json first = page.think();
        QVERIFY(first["id"] == 1 && first["looks"] == 1 && first["lines"].size() == 3);
        QVERIFY(first["lines"][0]["moves"][0]["seat"] == 0 && first["threats"][0]["seat"] == 1);
        QVERIFY(page.think()["looks"] == 2);
        page.ask({{"type", "analyse"}, {"record", "e1-f6"}, {"at", 1}, {"id", 2}});
        const Json next = page.think();
        QVERIFY(next["id"] == 2 && next["looks"] == 1 && next["lines"][0]["moves"][0]["seat"] == 1);
        QVERIFY(page.hasWork);
        page.ask({{"type", "analyse"}});
        QVERIFY(!page.hasWork);
    }

    void anArrangementLeadsToAnalysisAndToPractice() {
        Page page;
        Json now = page.ask(
            {{"type", "arrange"}, {"seats", Json::array()}, {"tap", 0}, {"seat", 0}, {"king", true}});
        QVERIFY(now["remarks"][0]["kind"] == "no-pieces" && now["remarks"][0]["seat"] == 1 &&
                !now.contains("setup"));
        const Hole k3 = Board::of({}).holeNamed("k3").value();
        now = page.ask({{"type", "arrange"}, {"seats", now["seats"]}, {"turn", 1}, {"tap", k3}, {"seat", 1}});
        QVERIFY(now["setup"] == "red=*a1 yellow=k3 turn=yellow");
        QVERIFY(page.explore(now, Json::object())["setup"] == now["setup"]);

        page.ask({{"type", "open"}, {"setup", now["setup"]}});
        page.ask({{"type", "seat"}, {"seat", 1}, {"cpu", "easy"}});
        const Json scene = page.ask({{"type", "start"}});
        QVERIFY2(scene.value("turn", -1) == 1 && scene["seats"][1]["pieces"] == Json::array({k3}),
                 json::textOf(scene).c_str());
    }

    void aReviewComesInPiecesAndIsKept() {
        Match match = test::played(Game({.board = BoardKind::Diamond6}), Rung(1), 1, 6);
        match.resign(0);
        Json request{{"type", "review"}, {"record", writeRecord({match})}, {"stream", true}};
        Page page;
        page.ask(request);
        Json review = page.think();
        QVERIFY(review["standings"].size() == 1 && !review.contains("kept"));
        while (page.hasWork) {
            const Json grown = page.think();
            QVERIFY(grown["percent"] > 0 && grown["standings"].size() >= review["standings"].size());
            review = grown;
        }
        QVERIFY(review["percent"] == 100 && review["accounts"].size() == 2);
        const Json mistake = review["mistakes"].at(0);
        QVERIFY(!mistake["show"].empty());

        Page later;
        request["kept"] = review["kept"];
        QVERIFY(later.ask(request) == review && !later.hasWork);
        const Json better = Json::array({Json::array({mistake["better"].front(), mistake["better"].back()})});
        QVERIFY(later.ask({{"type", "try"}, {"id", mistake["id"]}, {"moves", better}})["verdict"] ==
                "solved");

        for (const char* damage : {"/format", "/game", "/standings/1", "/verdicts/0/0", "/mistakes/0/ply",
                                   "/mistakes/0/shown/0/1", "/mistakes/0/rival", "/mistakes/0/hole"}) {
            Json kept = json::parse(review["kept"].get<std::string>());
            kept[Json::json_pointer(damage)] = 200;
            request["kept"] = json::textOf(kept);
            Page afresh;
            QVERIFY2(afresh.ask(request).is_null() && afresh.hasWork, damage);
        }
    }
};

DIAMOND_TEST(ExploringTest)
#include "exploring_test.moc"
