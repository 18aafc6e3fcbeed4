// desktop-player NAME FOLDER DAYS_AHEAD: the game's own window, with a hand on its mouse that run.sh directs.
// It reads an order a line, and answers each with a line that begins with `ok` or `failed`.

#include "core/rules/notation.h"
#include "tests/ui/support/your_games.h"
#include "ui/screens/entering.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QSocketNotifier>

#include <iostream>

using namespace diamond;
using namespace diamond::test;

namespace {

QString shownLink(const App& app) {
    const auto* field = app.find<QLineEdit>("Invite link");
    return field ? field->text() : QString();
}

qsizetype peoplePresent(const App& app) {
    const std::vector<SeatView>& seats = app.session()->table().seats;
    return std::count_if(seats.begin(), seats.end(), [](const SeatView& seat) {
        return seat.kind == SeatKind::Person && seat.connected;
    });
}

/// In the one of Your games. The answer is whose turn is next, or `over`.
bool moveOnce(App& app, QString& answer) {
    if (!resume(app, "Phone") || !eventually([&] { return app.canMove(); }))
        return false;
    app.play(goodMove(app.match().game()));
    answer = app.match().isOver() ? "over" : QString::number(app.match().game().turn());
    return eventually([&] { return !app.session()->client().hasUnsent(); });
}

bool obey(App& app, const QString& order, const QString& what, QString& answer) {
    if (order == "click")
        return app.click(what);
    if (order == "sees")
        return eventually([&] { return app.says(what); });
    if (order == "home")
        return goHome(app);
    if (order == "join")
        return app.join(what) && eventually([&] { return app.session() != nullptr; });
    if (order == "lists")
        return eventually([&] {
            const auto* tables = app.find<QListWidget>("Tables");
            return tables && tables->count() == what.toInt();
        });
    if (order == "people")
        return eventually([&] { return app.session() && peoplePresent(app) == what.toInt(); });
    if (order == "link")
        return eventually([&] { return (answer = shownLink(app)).startsWith(what); });
    if (order == "play") {
        const bool played = playOn({&app}, what.toInt());
        answer = QString("%1 moves, %2").arg(app.match().ply()).arg(statusText(app.match()).c_str());
        return played;
    }
    if (order == "open") {
        Entering::enter(app.window(), {{}, request::Open{what.toStdString()}});
        return eventually([&] { return app.isOn("RoomScreen"); });
    }
    if (order == "begun")
        return eventually([&] { return app.board() != nullptr; });
    if (order == "serves")
        return eventually([&] {
            const Anywhere::State* state = app.services().anywhere.stateOf(codeIn(what));
            return state && Invite{state->status.url, codeIn(what)}.link() == what;
        });
    if (order == "move")
        return moveOnce(app, answer);
    if (order == "results")
        return eventually([&] { return cards(app).isEmpty() && historyOf(app).size() == what.toInt(); });
    if (order == "picture")
        return app.window().grab().save(what);
    return false;
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    qputenv("DIAMOND_TEST_PORTS", "28181");
    const QStringList arguments = QApplication::arguments();
    testTime().leap(std::chrono::days(arguments.value(3).toInt()));
    App app(arguments.value(1), arguments.value(2), {});
    QSocketNotifier orders(0, QSocketNotifier::Read);
    QObject::connect(&orders, &QSocketNotifier::activated, [&] {
        std::string text;
        if (!std::getline(std::cin, text) || text == "quit")
            return QApplication::exit();
        const QString line = QString::fromStdString(text);
        QString answer;
        const bool isDone = obey(app, line.section(' ', 0, 0), line.section(' ', 1), answer);
        std::cout << (isDone ? "ok " : "failed ") << answer.toStdString() << '\n' << std::flush;
    });
    return QApplication::exec();
}
