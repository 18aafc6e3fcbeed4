#include "core/cpu/ladder.h"
#include "core/messages/limits.h"
#include "core/rules/game.h"
#include "net/web/assets.h"
#include "net/web/pages.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace diamond;

namespace {

PageRequest askFor(const QString& path) {
    return {.path = path, .relay = QUrl("https://play.example.org:8443/games")};
}

QByteArray headerOf(const Page& page, const QByteArray& name) {
    for (const auto& [key, value] : page.headers)
        if (key == name)
            return value;
    return {};
}

QString assetPath(const QString& file) {
    return "/assets/" + Assets::all().version + '/' + file;
}

QByteArray sourceOf(const QString& file) {
    return Assets::all().files.value(file);
}

} // namespace

class PagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void answersEveryPath_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("status");
        QTest::newRow("front page") << "/" << 200;
        QTest::newRow("prefix without its slash") << "" << 308;
        QTest::newRow("script") << assetPath("main.js") << 200;
        QTest::newRow("unknown code") << "/t/K7MQ2XPD" << 404;
        QTest::newRow("unknown path") << "/index.html" << 404;
        QTest::newRow("another release") << "/assets/0000000000/main.js" << 404;
        QTest::newRow("template") << assetPath("index.html") << 404;
        QTest::newRow("folder") << assetPath("words") << 404;
        QTest::newRow("way up") << assetPath("words/../main.js") << 404;
        QTest::newRow("file on disk") << assetPath(SOURCE_DIR "/resources/web/main.js") << 404;
        QTest::newRow("no leading slash") << "*" << 404;
    }
    void answersEveryPath() {
        QFETCH(QString, path);
        const Page page = pageAt(askFor(path));
        QTEST(page.status, "status");
        QCOMPARE(headerOf(page, "Referrer-Policy"), "no-referrer");
        QCOMPARE(headerOf(page, "Content-Type").startsWith("text/html"),
                 !headerOf(page, "Content-Security-Policy").isEmpty());
    }

    void hasAStrictPolicy() {
        const QByteArray policy = headerOf(pageAt(askFor("/")), "Content-Security-Policy");
        QVERIFY(policy.startsWith("default-src 'none'; script-src 'self'; style-src 'self';"));
        QVERIFY(policy.contains(" wss://play.example.org:8443;"));
        QVERIFY(!policy.contains("unsafe"));
    }

    void leavesHostsOutOfThePolicyThatItCannotSpell() {
        for (const char* relay : {"http://[::1]:8080", "http://my_pc:8080"})
            QVERIFY(headerOf(pageAt({.path = "/", .relay = QUrl(relay)}), "Content-Security-Policy")
                        .contains("connect-src 'self';"));
    }

    void findsTheCode_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("code");
        for (const char* path :
             {"/t/K7MQ2XPD", "/T/k7mq-2xpd", "/t/K7MQ2XPD/", "/t/K7MQ2XPD).", "/t/K7MQ2XPDです"})
            QTest::newRow(path) << path << "K7MQ2XPD";
        for (const char* path : {"/t/", "/t/K7MQ2XP", "/t/K7MQ2XPDA", "/t/K7MQ2XPD/more", "/x/t/K7MQ2XPD"})
            QTest::newRow(path) << path << "";
    }
    void findsTheCode() {
        QFETCH(QString, path);
        QTEST(codeInPath(path).value_or(""), "code");
    }

    void refersOnlyToWhatItServes() {
        for (const QString path : {"/", "/t/K7MQ2XPD", "/t/K7MQ2XPD/", "/a/b/c/d"}) {
            const QUrl address("http://host/prefix" + path);
            const QString html = QString::fromUtf8(pageAt(askFor(path)).body);
            auto links = QRegularExpression("(?:href|src)=\"(.*?)\"").globalMatch(html);
            QVERIFY(links.hasNext());
            while (links.hasNext()) {
                const QString target = address.resolved(links.next().captured(1)).path();
                QVERIFY2(target.startsWith("/prefix/"), qPrintable(target));
                QCOMPARE(pageAt(askFor(target.mid(7))).status, 200);
            }
        }
    }

    void leavesThePracticePartUntilItIsWanted() {
        QVERIFY(sourceOf("practice.js").contains("Learn from your mistakes"));
        for (const QByteArray& first : {sourceOf("main.js"), sourceOf("chunk.js")})
            QVERIFY(!first.isEmpty() && !first.contains("Learn from your mistakes"));
        QVERIFY(!pageAt(askFor("/")).body.contains("practice"));
    }

    void servesThePagesWordsAndNotTheDesktops() {
        const Page page = pageAt(askFor(assetPath("words/ja.json")));
        const QJsonObject words = QJsonDocument::fromJson(page.body).object();
        QCOMPARE(words["Diamond Game"].toString(), "ダイヤモンドゲーム");
        QVERIFY(!words.contains("&Quit"));
    }

    void servesTheDesktopsFaces() {
        for (const Opponent& opponent : Ladder) {
            const QString path =
                "characters/" + QString::fromStdString(std::string(opponent.character)) + ".svg";
            QFile file(SOURCE_DIR "/resources/" + path);
            QVERIFY(file.open(QIODevice::ReadOnly));
            const Page page = pageAt(askFor(assetPath(path)));
            QCOMPARE(headerOf(page, "Content-Type"), "image/svg+xml");
            QCOMPARE(page.body, file.readAll());
        }
    }

    void keepsTheHostsNameText() {
        PageRequest request = askFor("/t/K7MQ2XPD");
        request.hostName = "\"><b>{{code}}}}";
        const Page page = pageAt(request);
        QCOMPARE(page.status, 200);
        QVERIFY(
            page.body.contains("<title>&quot;&gt;&lt;b&gt;{{code}}}} invites you to Diamond Game</title>"));
        QVERIFY(!page.body.contains("<b>"));
    }

    void speaksThePreferredLanguage() {
        const auto languageFor = [](const char* header) {
            const QString html = QString::fromUtf8(pageAt({.path = "/", .acceptLanguage = header}).body);
            return QRegularExpression("<html lang=\"(.*?)\"").match(html).captured(1);
        };
        QCOMPARE(languageFor("ja-JP,ja;q=0.9,en;q=0.8"), "ja");
        QCOMPARE(languageFor("tlh, en;q=0.2, JA;q=0.5"), "ja");
        QCOMPARE(languageFor("en-US,ja;q=0.9"), "en");
        QCOMPARE(languageFor("de-AT"), "de");
        QCOMPARE(languageFor("ko-KR"), "ko");
        for (const char* simplified : {"zh", "zh-CN", "zh-SG", "zh-Hans-HK", "zh-TW,zh;q=0.9,en;q=0.8"})
            QCOMPARE(languageFor(simplified), "zh-Hans");
        for (const char* traditional : {"zh-TW", "zh-HK", "zh-Hant", "zh-Hant-TW"})
            QCOMPARE(languageFor(traditional), "en");
        QCOMPARE(languageFor("ja;q=0"), "en");
        QCOMPARE(languageFor(""), "en");
        QCOMPARE(languageFor("*"), "en");
        QVERIFY(
            pageAt({.path = "/", .acceptLanguage = "ja"}).body.contains("<title>ダイヤモンドゲーム</title>"));
    }

    void packsAndRevalidatesOnlyWhenAsked() {
        PageRequest request = askFor(assetPath("main.js"));
        request.acceptEncoding = "br, gzip;q=0";
        const Page plain = pageAt(request);
        QCOMPARE(plain.body, sourceOf("main.js"));
        request.acceptEncoding = "gzip, deflate";
        const Page packed = pageAt(request);
        QCOMPARE(headerOf(packed, "Content-Encoding"), "gzip");
        QVERIFY(packed.body.size() < plain.body.size());
        request.ifNoneMatch = headerOf(plain, "ETag");
        QCOMPARE(pageAt(request).status, 304);
    }

    void packsThePageOnlyWhenAsked() {
        const Page plain = pageAt({.path = "/"});
        const Page packed = pageAt({.path = "/", .acceptEncoding = "gzip"});
        QCOMPARE(headerOf(plain, "Content-Encoding"), "");
        QCOMPARE(headerOf(packed, "Content-Encoding"), "gzip");
        QCOMPARE(packed.body, gzipIfSmaller(plain.body));
    }

    void tellsThePageItsLimitsAndOptions() {
        const QString html = QString::fromUtf8(pageAt(askFor("/")).body);
        QString attribute = QRegularExpression("data-facts=\"(.*?)\"").match(html).captured(1);
        const QJsonObject facts =
            QJsonDocument::fromJson(attribute.replace("&quot;", "\"").toUtf8()).object();
        QCOMPARE(facts["nameLength"].toInt(), limits::NameLength);
        QCOMPARE(facts["chatLength"].toInt(), limits::ChatLength);
        QCOMPARE(facts["stallRounds"].toInt(), StallRounds);
        QCOMPARE(facts["ladder"].toArray().size(), RungCount);
        QCOMPARE(facts["ladder"][rungOf(Level::Hard).number() - 1]["level"].toString(), "hard");
        QCOMPARE(facts["headStarts"].toArray(), QJsonArray({0, 1, 2, 3}));
        QCOMPARE(facts["timers"].toArray(), QJsonArray({0, 30, 60, 120}));
        QCOMPARE(facts["options"].toArray().size(), std::ssize(Variant::schema()));
        QCOMPARE(facts["traits"]["locksGoal"]["unless"].toArray(),
                 QJsonArray({"board=classic", "throne=on"}));
    }
};

DIAMOND_TEST(PagesTest)
#include "pages_test.moc"
