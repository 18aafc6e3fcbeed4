#include "net/protocol/invite.h"
#include "tests/support/suite.h"

using namespace diamond;

class InviteTest : public QObject {
    Q_OBJECT

    static void rows(const QString& expected, const QStringList& texts) {
        for (const QString& text : texts)
            QTest::newRow(qPrintable('"' + text.left(90) + '"')) << text << expected;
    }

private Q_SLOTS:
    void finding_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("link");
        const QString link = "https://example.org/t/K7MQ2XPD";
        QStringList wrapped;
        for (const QString around : {"%1",
                                     "  %1\n",
                                     "Come and play! %1 See you there.",
                                     "(%1)",
                                     "<%1>",
                                     "[%1]",
                                     "[here](%1)",
                                     "\"%1\"",
                                     "'%1'",
                                     "“%1”",
                                     "«%1»",
                                     "`%1`",
                                     "*%1*",
                                     "_%1_",
                                     "%1.",
                                     "%1,",
                                     "%1!?",
                                     "%1...",
                                     "%1/",
                                     "%1-",
                                     "%1;",
                                     "%1?utm_source=chat#top",
                                     "「%1」",
                                     "（%1）。",
                                     "ここだよ%1来てね",
                                     "%1ー！",
                                     "【招待】\u3000%1、よろしく",
                                     "[12:30] Aya: %1",
                                     "link:%1",
                                     "diamond-game:%1",
                                     "https://other.example/news and %1",
                                     "http://example.org:99999/t/AAAAAAAA or %1",
                                     "<a href=\"%1\">play</a>",
                                     "\u200E%1\u200B"})
            wrapped << around.arg(link);
        rows(link, wrapped);
        rows(link, {"ｈｔｔｐｓ：／／ｅｘａｍｐｌｅ．ｏｒｇ／ｔ／Ｋ７ＭＱ２ＸＰＤ",
                    "https://example。org/t/K7MQー2XPD", "HTTPS://EXAMPLE.ORG/T/K7MQ2XPD",
                    "Https://example.org/t/k7mq2xpd", "https://example.org/t/k7mq-2xpd",
                    "https://example.org/t/K7MQ–2XPD", "https://example.org/t/K7-MQ-2X-PD",
                    "https://exam\u200Bple.org/t/K7MQ\u00AD2XPD", "example.org/t/K7MQ2XPD",
                    "Try example.org/t/K7MQ2XPD.", "here...example.org/t/K7MQ2XPD",
                    "これexample.org/t/K7MQ2XPDです", "diamond-game:example.org/t/K7MQ2XPD",
                    "https://example.org/t/K7MQ\n2XPD", "> https://exam\r\n> ple.org/t/K7MQ2XPD\r\n> Bye",
                    "ttps://example.org/t/K7MQ2XPD", "wss://example.org/t/K7MQ2XPD",
                    "https://filter.example/?url=https%3A%2F%2Fexample.org%2Ft%2FK7MQ2XPD&id=1"});
        const QString seat = link + "#seat=ACDE2346FHJK79MN";
        rows(seat, {seat, "(" + seat + ").", "diamond-game:" + seat, seat.toLower(), seat.toUpper(),
                    "example.org/t/K7MQ2XPD#seat=ACDE2346FHJK79MN", link + "?fbclid=1#seat=ACDE2346FHJK79MN",
                    link + "\n#seat=ACDE2346FHJK79MN", "> " + link + "#seat=ACDE23\r\n> 46FHJK79MN\r\n> Bye",
                    "diamond-game:" + link + "%23seat=ACDE2346FHJK79MN",
                    "https://filter.example/?url=" + QUrl::toPercentEncoding(seat)});
        rows(link, {link + "#seat=", link + "#seat=ACDE2346", link + "#seat=ACDE2346FHJK79MNP"});
        rows("http://192.168.1.5:8642/t/K7MQ2XPD",
             {"http://192.168.1.5:8642/t/K7MQ2XPD", "192.168.1.5:8642/t/K7MQ2XPD",
              "Join:192.168.1.5:8642/t/k7mq2xpd", "１９２。１６８。１。５：８６４２／ｔ／Ｋ７ＭＱ２ＸＰＤ"});
        rows("http://192.168.1.5/t/K7MQ2XPD", {"192.168.1.5/t/K7MQ2XPD"});
        rows("http://my-pc:8642/t/K7MQ2XPD", {"my-pc:8642/t/K7MQ2XPD"});
        rows("https://example.org:8443/t/K7MQ2XPD", {"https://example.org:8443/t/K7MQ2XPD"});
        rows("http://[fd00::1]:8642/t/K7MQ2XPD",
             {"[http://[fd00::1]:8642/t/K7MQ2XPD]", "[FD00::1]:8642/t/K7MQ2XPD"});
        rows("https://example.org/Games/a/t/K7MQ2XPD", {"example.org/Games/a/t/K7MQ2XPD"});
        rows("https://example.org/games/t/K7MQ2XPD", {"HTTPS://EXAMPLE.ORG/GAMES/T/K7MQ2XPD"});
        rows("https://xn--r8jz45g.example/t/K7MQ2XPD", {"見て https://例え.example/t/K7MQ2XPD"});
        rows({}, {"", "hello", "K7MQ2XPD", "https://example.org", "https://example.org/t/", "/t/K7MQ2XPD",
                  "https://example.org/t/K7MQ2XP", "https://example.org/t/K7MQ2XPDA",
                  "ftp://example.org/t/K7MQ2XPD", "ftp://example.org:21/t/K7MQ2XPD",
                  "http://example.org:99999/t/K7MQ2XPD", QString("a.").repeated(8000),
                  QString("a/").repeated(8000)});
    }
    void finding() {
        QFETCH(QString, text);
        const std::optional<Invite> invite = findInvite(text);
        QTEST(invite ? invite->link() : QString(), "link");
    }

    void relays_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("socket");
        rows("wss://example.org/ws",
             {"example.org", " https://Example.org/ ", "wss://example.org/ws", "ｅｘａｍｐｌｅ．ｏｒｇ",
              "https://example.org/t/K7MQ-2XPD", "example.org/?a#b"});
        rows("wss://example.org/a/ws", {"example.org/a", "https://example.org/a/", "wss://example.org/a/ws"});
        rows("ws://example.org:8642/ws",
             {"example.org:8642", "ws://example.org:8642", "HTTP://example.org:8642"});
        rows("ws://10.0.0.2/ws", {"10.0.0.2"});
        rows("ws://[::1]:1/ws", {"[::1]:1"});
        rows({}, {"", "two words", "ftp://example.org", "http://", "example.org:0", "example.org:port",
                  "https://me:secret@example.org", "file:///etc"});
    }
    void relays() {
        QFETCH(QString, text);
        const std::optional<QUrl> relay = parseRelay(text);
        QTEST(relay ? socketUrl(*relay).toString() : QString(), "socket");
    }

    void codesAreReadLoosely() {
        for (const char* text : {"K7MQ2XPD", "k7mq-2xpd", " K7MQ 2XPD ", "ｋ７ｍｑ－２ｘｐｄ"})
            QCOMPARE(parseCode(text).value_or(""), "K7MQ2XPD");
        for (const char* text : {"", "K7MQ2XP", "K7MQ2XPDA", "K7MQ2XP'"})
            QVERIFY(!parseCode(text));
        QCOMPARE(spacedCode("K7MQ2XPD"), "K7MQ-2XPD");
    }

    void newCodesDifferAndHaveNoLookAlikes() {
        QSet<QString> codes;
        for (int count = 0; count < 200; ++count) {
            const QString code = randomCode();
            QCOMPARE(parseCode(code).value_or(""), code);
            QVERIFY(!code.contains(QRegularExpression("[0O1IL5S8BUV]")));
            codes << code;
        }
        QCOMPARE(codes.size(), 200);
    }

    void aNewPassIsReadBack() {
        const Invite invite{QUrl("http://10.0.0.2:8642"), randomCode(), randomPass()};
        QCOMPARE(invite.pass.size(), PassLength);
        QVERIFY(invite.pass != randomPass());
        QVERIFY(findInvite(invite.link()) == invite);
    }
};

DIAMOND_TEST(InviteTest)
#include "invite_test.moc"
