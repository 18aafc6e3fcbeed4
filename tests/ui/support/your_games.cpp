#include "tests/ui/support/your_games.h"

#include "tests/support/ports.h"
#include "ui/library/files.h"
#include "ui/screens/entering.h"

#include <QDirIterator>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QProcess>

namespace diamond::test {
namespace {

constexpr auto VictimVariable = "DIAMOND_VICTIM_FOLDER";

/// Opens the item's menu, as far as the program can tell, for as long as `use` runs.
bool withMenuItem(App& app, const QString& item, const std::function<bool(QAction&)>& use) {
    for (QMenu* menu : app.window().menuBar()->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->text().remove('&') == item) {
                Q_EMIT menu->aboutToShow();
                const bool isOffered = action->isEnabled();
                Q_EMIT menu->aboutToHide();
                return isOffered && use(*action);
            }
        }
    }
    QTest::qFail(qPrintable("No menu has " + item), __FILE__, __LINE__);
    return false;
}

} // namespace

QList<GameCard*> cards(const App& app) {
    return app.all<GameCard>();
}

GameCard* cardOf(const App& app, const QString& textOrCode) {
    for (GameCard* card : cards(app))
        if (card->accessibleDescription().contains(textOrCode) ||
            (card->game().seat && card->game().seat->code == textOrCode))
            return card;
    return nullptr;
}

bool cardSays(const App& app, const QString& textOrCode, const QString& text) {
    return eventually([&] {
        const GameCard* card = cardOf(app, textOrCode);
        return card && card->accessibleDescription().contains(text);
    });
}

bool resume(App& app, const QString& textOrCode) {
    if (!cardSays(app, textOrCode, {}))
        return false;
    QTest::mouseClick(cardOf(app, textOrCode), Qt::LeftButton);
    if (eventually([&] { return app.session() != nullptr; }))
        return true;
    for (const QLabel* label : app.all<QLabel>())
        qInfo() << "The window says" << label->text();
    return false;
}

bool goHome(App& app) {
    return chooseFromMenu(app, "Home") && (!app.button("Leave for now") || app.click("Leave for now")) &&
           app.isOn("HomeScreen");
}

bool menuOffers(App& app, const QString& item) {
    return withMenuItem(app, item, [](QAction&) { return true; });
}

bool chooseFromMenu(App& app, const QString& item) {
    return withMenuItem(app, item, [](QAction& action) {
        action.trigger();
        return true;
    });
}

bool standIn(App& app) {
    return eventually([&] { return chooseFromMenu(app, "Let a CPU stand in…"); }) &&
           app.click(app.all<QAbstractButton>().front()->text());
}

QString openForTwo(App& host, const std::optional<QUrl>& relay) {
    Entering::enter(host.window(), {relay, request::Open{"board=diamond6 players=2"}});
    return eventually([&] { return host.isOn("RoomScreen"); }) ? host.session()->invite() : QString();
}

QString startForTwo(App& host, App& guest, const std::optional<QUrl>& relay) {
    const QString link = openForTwo(host, relay);
    const bool hasBegun = guest.join(link) && host.click("Start") &&
                          eventually([&] { return host.canMove() && guest.board(); });
    return hasBegun ? link : QString();
}

QString codeIn(const QString& link) {
    return findInvite(link).value_or(Invite{{}, "no link"}).code;
}

void startVictim(QProcess& victim, const QString& suite, const QString& folder) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(VictimVariable, folder);
    victim.setProcessEnvironment(environment);
    victim.start(QCoreApplication::applicationFilePath(), {suite, QTest::currentTestFunction()});
}

QString victimsFolder() {
    return qEnvironmentVariable(VictimVariable);
}

bool copyFixture(const QString& from, const QString& to) {
    const QDir original(SOURCE_DIR "/tests/" + from);
    bool isWhole = original.exists();
    for (QDirIterator files(original.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo copy(to + '/' + original.relativeFilePath(files.next()));
        QByteArray bytes = contentsOf(files.filePath());
        // The usual port is no test's own.
        if (copy.suffix() == "ini")
            bytes.replace("192.168.77.2", "127.0.0.1")
                .replace("port=28181", "port=" + QByteArray::number(firstPort() + 10));
        isWhole &= QDir().mkpath(copy.path()) && !Files::write(copy.filePath(), bytes);
    }
    return isWhole;
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray withoutIds(const QByteArray& record) {
    const qsizetype at = record.indexOf("[Ids ");
    return at < 0 ? record : QByteArray(record).remove(at, record.indexOf('\n', at) + 1 - at);
}

QMap<QString, QByteArray> historyOf(App& app) {
    QMap<QString, QByteArray> files;
    for (const History::Entry& entry : app.services().history.entries())
        files[QFileInfo(entry.path).fileName()] = withoutIds(contentsOf(entry.path));
    return files;
}

} // namespace diamond::test
