// Start-up, memory and idling beside Pentobi's, the cost of a frame, and a long History. It needs Linux, and
// an empty X display of at least 1920 x 1080; docs/developers/performance.md has the command.

#include "core/record/players.h"
#include "tests/support/random_games.h"
#include "ui/board/view.h"
#include "ui/library/record_file.h"
#include "ui/screens/history_screen.h"
#include "ui/screens/settings_screen.h"
#include "ui/window/application.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QListView>
#include <QProcess>
#include <QScreen>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <cstdio>
#include <ctime>

using namespace diamond;
using namespace diamond::ui;

namespace {

constexpr int Runs = 9;
constexpr int IdleSeconds = 5;

double percentile(std::vector<double> values, double part) {
    std::sort(values.begin(), values.end());
    return values[static_cast<std::size_t>(part * static_cast<double>(values.size() - 1))];
}

/// A window that is only mapped is one flat colour. One that shows its board has many.
bool screenShowsContent() {
    QSet<QRgb> colours;
    for (const int y : {300, 450, 600}) {
        const QImage line = QApplication::primaryScreen()->grabWindow(0, 0, y, -1, 1).toImage();
        for (int x = 0; x < line.width(); ++x)
            colours << line.pixel(x, 0);
    }
    return colours.size() > 5;
}

QByteArray readAll(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

double residentMiB(qint64 process) {
    const QString status = readAll(QString("/proc/%1/status").arg(process));
    return status.section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

double cpuMilliseconds(qint64 process) {
    double nanoseconds = 0;
    for (const QFileInfo& thread :
         QDir(QString("/proc/%1/task").arg(process)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        nanoseconds += readAll(thread.filePath() + "/schedstat").split(' ').value(0).toDouble();
    return nanoseconds / 1e6;
}

struct Contender {
    QString program;
    std::vector<double> startMs = {};
    /// What the start costs in CPU time, which other work on the machine changes far less.
    std::vector<double> startCpuMs = {};
    std::vector<double> memoryMiB = {};
    double idleMs = 0;
    int settleSeconds = 1;

    bool run(const QString& home, bool isLast) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", home);
        environment.remove("XDG_DATA_HOME");
        process.setProcessEnvironment(environment);
        QElapsedTimer clock;
        clock.start();
        process.start(program, {});
        while (!screenShowsContent() && clock.elapsed() < 20'000)
            QThread::msleep(2);
        startMs.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        startCpuMs.push_back(cpuMilliseconds(process.processId()));
        QThread::sleep(settleSeconds);
        const bool cameUp = screenShowsContent();
        memoryMiB.push_back(residentMiB(process.processId()));
        if (isLast) {
            const double before = cpuMilliseconds(process.processId());
            QThread::sleep(IdleSeconds);
            idleMs = cpuMilliseconds(process.processId()) - before;
        }
        process.kill();
        process.waitForFinished();
        return cameUp && QTest::qWaitFor([] { return !screenShowsContent(); });
    }
};

bool compareStarts(const QString& home) {
    std::array contenders{Contender{PROGRAM_DIR "/diamond-game"},
                          Contender{QStandardPaths::findExecutable("pentobi", {"/usr/games", "/usr/bin"})}};
    for (int run = 1; run <= Runs; ++run)
        for (Contender& contender : contenders)
            if (contender.program.isEmpty() || !contender.run(home, run == Runs))
                return false;
    for (const Contender& c : contenders)
        std::printf("%-13s usable after %.0f ms (%.0f of CPU), %.1f MiB resident, %.2f ms of CPU in %d idle "
                    "seconds\n",
                    qPrintable(QFileInfo(c.program).fileName()), percentile(c.startMs, 0.5),
                    percentile(c.startCpuMs, 0.5), percentile(c.memoryMiB, 0.5), c.idleMs, IdleSeconds);
    std::printf("ratios        time %.2f, CPU time %.2f, memory %.2f (medians of %d)\n",
                percentile(contenders[0].startMs, 0.5) / percentile(contenders[1].startMs, 0.5),
                percentile(contenders[0].startCpuMs, 0.5) / percentile(contenders[1].startCpuMs, 0.5),
                percentile(contenders[0].memoryMiB, 0.5) / percentile(contenders[1].memoryMiB, 0.5), Runs);
    return true;
}

struct PaintCounter : QObject {
    int count = 0;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() == QEvent::Paint;
        return false;
    }
};

/// From setting the angle until the frame has been painted and handed to the display.
bool timeFrames(const QString& folder) {
    Application application({folder});
    MainWindow& window = application.open({});
    window.setGeometry(0, 0, 1920, 1080);
    window.show();
    window.services().tables.playOffline(*readRecord("[Rules \"players=3\"] a1-f6"));
    if (!QTest::qWaitForWindowExposed(&window) ||
        !QTest::qWaitFor([&] { return window.findChild<BoardView*>() != nullptr; }))
        return false;
    QTest::qWait(1000);
    auto* board = window.findChild<BoardView*>();
    // As in a real turn of the board, no move is on offer.
    board->withdrawOffer();
    PaintCounter paints;
    board->viewport()->installEventFilter(&paints);
    std::vector<double> frames;
    std::vector<double> framesCpu;
    for (int frame = 0; frame < 600; ++frame) {
        QElapsedTimer clock;
        clock.start();
        const std::clock_t cpuBefore = std::clock();
        board->setAngle(0.6 * (frame + 1));
        for (const int before = paints.count; paints.count == before;)
            QApplication::processEvents();
        frames.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        framesCpu.push_back(1e3 * static_cast<double>(std::clock() - cpuBefore) / CLOCKS_PER_SEC);
    }
    std::printf(
        "turning frame median %.2f ms (%.2f of CPU), 99th percentile %.2f ms, in a window of %d x %d\n",
        percentile(frames, 0.5), percentile(framesCpu, 0.5), percentile(frames, 0.99), window.width(),
        window.height());
    return true;
}

/// From asking for History until its first rows have been painted.
bool timeHistory(const QString& folder) {
    constexpr int Games = 5000;
    Application application({folder});
    MainWindow& window = application.open({});
    window.show();
    const QDir history(folder + "/history");
    history.mkpath(".");
    for (int game = 0; game < Games; ++game) {
        const QString time = QDate(2026, 1, 1).startOfDay().addSecs(game).toString("yyyy-MM-dd_HH-mm-ss");
        if (RecordFile::write(
                history.filePath(time + "_0.diamond"),
                {test::randomGame(game % 20), {Player{std::to_string(game)}, Player{"Ben"}, Player{"Aki"}}}))
            return false;
    }
    if (!QTest::qWaitForWindowExposed(&window))
        return false;
    QElapsedTimer clock;
    clock.start();
    window.open<HistoryScreen>();
    window.repaint();
    std::printf("History       %d games listed after %lld ms\n",
                window.findChild<QListView*>()->model()->rowCount(), clock.elapsed());
    return true;
}

/// The median of returns to Home from Settings, each until it has been painted.
double timeHome(const QString& folder) {
    Application application({folder});
    MainWindow& window = application.open({});
    // This waits until every finished game has been counted, and so leaves the folder as a player's would be.
    window.services().scorebook.standingOf(window.services().who.person());
    QTest::qWait(3000);
    std::vector<double> times;
    for (int run = 0; run < Runs; ++run) {
        window.open<SettingsScreen>();
        QTest::qWait(50);
        QElapsedTimer clock;
        clock.start();
        window.back();
        QApplication::processEvents();
        window.repaint();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    return percentile(times, 0.5);
}

bool compareFolders(const QDir& home) {
    Record unfinished{test::randomGame(1)};
    unfinished.match.rewindTo(30);
    Record finished = unfinished;
    finished.match.resign(0);
    setPlayers(finished, {{"Aki"}, {"Ben"}});
    for (const auto& [games, past] : {std::pair(0, 0), {2000, 0}, {0, 50'000}, {2000, 50'000}}) {
        const QString user = home.filePath(QString("%1-%2").arg(games).arg(past));
        const QDir folder(user + "/.local/share/diamond-game");
        folder.mkpath("games");
        folder.mkpath("history");
        for (int game = 0; game < games + past; ++game) {
            QFile file(folder.filePath(
                QString(game < games ? "games/%1.diamond" : "history/2026-01-01_10-00-00_%1.diamond")
                    .arg(game, 8, 16, QChar('0'))));
            if (!file.open(QIODevice::WriteOnly) ||
                file.write(writeRecord(game < games ? unfinished : finished).c_str()) < 0)
                return false;
        }
        const double homeMs = timeHome(folder.path());
        Contender game{.program = PROGRAM_DIR "/diamond-game", .settleSeconds = 3};
        for (int run = 0; run < 3; ++run)
            if (!QTest::qWaitFor([] { return !screenShowsContent(); }) || !game.run(user, false))
                return false;
        std::printf(
            "%4d unfinished, %5d in History: usable after %.0f ms, %.1f MiB resident, Home in %.1f ms\n",
            games, past, percentile(game.startMs, 0.5), percentile(game.memoryMiB, 0.5), homeMs);
    }
    return true;
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    const QTemporaryDir home;
    if (QApplication::arguments().contains("--folders"))
        return compareFolders(home.path()) ? 0 : 1;
    if ((QApplication::arguments().contains("--frames-only") || compareStarts(home.path())) &&
        timeFrames(home.filePath("frames")) && timeHistory(home.filePath("past")))
        return 0;
    std::fputs("window-bench: a window did not come up; Pentobi and an empty X display are needed\n", stderr);
    return 1;
}
