#include "tests/support/suite.h"
#include "tests/ui/support/app.h"

#include <QWebSocket>
#include <QWebSocketServer>

using namespace diamond;
using namespace diamond::ui;
using namespace diamond::test;

class OldRelayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRelayThatIsTooOldGetsOneClearMessage() {
        QWebSocketServer old({}, QWebSocketServer::NonSecureMode);
        QVERIFY(old.listen(QHostAddress::LocalHost));
        connect(&old, &QWebSocketServer::newConnection, &old, [&] {
            QWebSocket* socket = old.nextPendingConnection();
            socket->setParent(&old);
            connect(socket, &QWebSocket::textMessageReceived, socket,
                    [socket] { socket->sendTextMessage(QString(R"({"type":"welcome","token":"00"})")); });
        });
        App app("Aki");
        QVERIFY(app.join(QString("http://127.0.0.1:%1/t/K7MQ2XPD").arg(old.serverPort())));
        QVERIFY(eventually([&] { return app.says("runs an older version of the game"); }));
        QVERIFY(!app.session());
    }
};

DIAMOND_TEST(OldRelayTest)
#include "old_relay_test.moc"
