#include "core/base/json.h"
#include "core/messages/codec.h"
#include "core/scene/scene.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace diamond;

class CodecTest : public QObject {
    Q_OBJECT

    static QJsonDocument parsed(const std::string& text) { return QJsonDocument::fromJson(text.c_str()); }
    static std::string verdict(const std::string& frame) {
        const Result<Request, BadRequest> request = decodeRequest(frame);
        return request ? "ok" : std::string(wireName(request.error().reason));
    }

private Q_SLOTS:
    void everyRequestIsWrittenAsItIsRead() {
        const std::vector<std::string> frames{
            R"({"type":"puzzles","date":"2026-12-26"})",
            R"({"type":"lesson"})",
            R"({"type":"puzzle","id":"hop"})",
            R"({"type":"try","id":"hop","moves":[[12,30]],"misses":1})",
            R"({"type":"review"})",
            R"({"type":"moment","ply":3})",
            R"({"type":"explore","record":"e1-f6","at":1})",
            R"({"type":"analyse","record":"e1-f6","at":1,"id":2})",
            R"({"type":"arrange","rules":"players=4","turn":1})",
            encodeRequest(request::Tally{"Aki", {}, {GameResult{"id", "classic", {{"Aki"}}}}}),
            encodeRequest(request::Even{100, 500, 0}),
            R"({"type":"hello","protocol":1,"name":"Aya","token":"t","scene":true})",
            R"({"type":"open","rules":"players=3","listed":true,"timer":30})",
            R"({"type":"join","code":"K7MQ2XPD","watch":true})",
            R"({"type":"quick","rules":"king=off"})",
            R"({"type":"lobby","page":2})",
            R"({"type":"ping"})",
            R"({"type":"seat","seat":2,"cpu":"easy"})",
            R"({"type":"sit","seat":1,"name":"B"})",
            R"({"type":"stand","seat":1})",
            R"({"type":"configure","rules":"","listed":false,"timer":60})",
            R"({"type":"remove","guest":3})",
            R"({"type":"start"})",
            R"({"type":"leave"})",
            R"({"type":"move","ply":4,"move":"e1-f6","epoch":1})",
            R"({"type":"resign","seat":1})",
            R"({"type":"stand-in","seat":2})",
            R"({"type":"propose","topic":"rematch"})",
            R"({"type":"vote","topic":"takeback","agree":true})",
            R"({"type":"redo"})",
            R"({"type":"play-on"})",
            R"({"code":"K7MQ2XPD","type":"peek"})",
            R"({"code":"K7MQ2XPD","since":2,"type":"games"})",
            R"({"code":"K7MQ2XPD","nonce":"n","type":"challenge"})",
            R"({"cpu":"easy","type":"fill"})",
            R"({"guest":4,"seat":1,"type":"reseat"})",
            R"({"type":"pass"})",
            R"({"name":"Aya","type":"rename"})",
            R"({"type":"resume"})",
            R"({"type":"hint"})",
            R"({"type":"head-start","seat":1,"steps":2})",
            R"({"type":"chat","text":"hi","phrase":"good-game"})"};
        QCOMPARE(frames.size(), std::variant_size_v<Request>);
        for (const std::string& frame : frames) {
            QCOMPARE(verdict(frame), "ok");
            QCOMPARE(parsed(encodeRequest(*decodeRequest(frame))), parsed(frame));
        }
    }

    void aBadRequestGetsItsReason() {
        for (const char* frame :
             {"", "hello", "[]", "{}", "{\"type\":1}", "{\"type\":\"start\"",
              R"({"type":"hello","name":"A"})", R"({"type":"hello","protocol":1,"name":5})",
              R"({"type":"move","move":"e1-f6"})", R"({"type":"move","ply":0.5,"move":"e1-f6"})",
              R"({"type":"move","ply":"0","move":"e1-f6"})",
              R"({"type":"move","ply":4294967296,"move":"e1-f6"})",
              R"({"type":"seat","seat":1,"cpu":"best"})", R"({"type":"join","code":null})",
              R"({"type":"vote","topic":"takeback","agree":1})"})
            QCOMPARE(verdict(frame) + frame, std::string("bad-message") + frame);
        QCOMPARE(verdict(std::string(8000, '[')), "bad-message");
        QCOMPARE(verdict(R"({"type":"dance"})"), "unknown-type");
        QCOMPARE(verdict(R"({"type":"hello","protocol":2,"name":{"given":"A"}})"), "unsupported-protocol");
    }

    void unknownAndNullFieldsAreIgnored() {
        QCOMPARE(verdict(R"({"type":"start","since":[1,{}]})"), "ok");
        QCOMPARE(verdict(R"({"type":"hello","protocol":1.0,"name":"A","token":null})"), "ok");
    }

    void aClientForgivesANewerRelay() {
        QVERIFY(!decodeEvent(R"({"type":"fireworks"})"));
        QVERIFY(!decodeEvent(R"({"type":"moved","ply":0})"));
        const Event refusal =
            decodeEvent(R"({"type":"refused","reason":"new","more":1})").value_or(event::Pong{});
        QCOMPARE(std::get<event::Refused>(refusal).reason, Reason::Unknown);
    }

    void eventsHaveThePromisedForm() {
        QCOMPARE(encodeEvent(event::Refused{Reason::NotYourTurn}),
                 R"({"reason":"not-your-turn","type":"refused"})");
        QVERIFY(parsed(encodeEvent(event::Table{}))["you"].isNull());
        QCOMPARE(parsed(encodeEvent(event::Table{.you = 0}))["you"].toInt(-1), 0);
    }

    void aFrameOfAnySizeIsTheLibrarysOwnText() {
        const auto isAsUsual = [](const auto& body) {
            json::Value object = json::write(body);
            object["type"] = body.Type;
            return encodeEvent(body) == json::textOf(object);
        };
        QVERIFY(isAsUsual(boardOf({})));
        QVERIFY(isAsUsual(sceneOf(Match(), 0, true)));
        QVERIFY(isAsUsual(event::Qr{{std::string(100'000, '"'), "", "あ\n\xff", std::string(32'767, 'x')}}));
    }

    void theManualHasEveryReason() {
        QFile manual(SOURCE_DIR "/docs/developers/protocol.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const std::string text = manual.readAll().toStdString();
        for (const std::string_view reason : wireNames(Reason{}))
            QVERIFY2(text.find('`' + std::string(reason) + '`') != std::string::npos, reason.data());
    }
};

DIAMOND_TEST(CodecTest)
#include "codec_test.moc"
