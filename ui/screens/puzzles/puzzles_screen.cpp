#include "ui/screens/puzzles/puzzles_screen.h"

#include "ui/board/small_board.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/screens/puzzles/pack_tile.h"
#include "ui/screens/puzzles/puzzle_screen.h"
#include "ui/screens/puzzles/puzzle_words.h"
#include "ui/screens/puzzles/tick.h"

#include <QGridLayout>

namespace diamond::ui {

PuzzlesScreen::PuzzlesScreen(Shell& shell) : Screen(shell) {
    const PuzzleNotes notes(services());
    frame(tr("Puzzles"), row({{makeDaily(notes), 1}, {makePacks(notes), 3}}, 12));
    awaitMidnight();
}

/// The clock also rings on waking.
void PuzzlesScreen::awaitMidnight() {
    SystemClock& clock = services().shared.runtime.clock;
    const Time wait(clock.date().msecsTo(m_today.addDays(1).startOfDay()));
    m_midnight = clock.at(clock.now() + wait, [this, &clock] {
        if (clock.date().date() == m_today)
            awaitMidnight();
        else if (shell().screen() == this)
            shell().showTop();
    });
}

QLayout* PuzzlesScreen::makePacks(const PuzzleNotes& notes) {
    constexpr int Columns = 5;
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    for (const Pack& pack : Collection::shipped().packs) {
        const int index = grid->count();
        auto* tile = new PackTile(pack, index + 1, notes.solvedIn(pack.puzzles));
        connect(tile, &QPushButton::clicked, this, [this, &pack] { PuzzleScreen::openPack(shell(), pack); });
        grid->addWidget(tile, index / Columns, index % Columns);
    }
    return grid;
}

QWidget* PuzzlesScreen::makeDaily(const PuzzleNotes& notes) {
    constexpr int Week = 7;
    const QDate today = m_today;
    const Puzzle& puzzle = Collection::shipped().ofDay(today.toJulianDay());
    QBoxLayout* days = row({}, 1);
    for (QDate day = today.addDays(1 - Week); day <= today; day = day.addDays(1)) {
        auto* tick = new Tick(QString::number(day.day()), QLocale().toString(day));
        tick->setStars(notes.starsFor(PuzzleNotes::idOf(day)));
        connect(tick, &QPushButton::clicked, this, [this, day] { PuzzleScreen::openDaily(shell(), day); });
        days->addWidget(tick);
    }
    const bool done = notes.starsFor(PuzzleNotes::idOf(today)) > 0;
    QPushButton* solve = button(
        done ? tr("Solve it again") : tr("Solve it"),
        [this, today] { PuzzleScreen::openDaily(shell(), today); }, done ? "" : "primary",
        done ? "again" : "play");
    solve->setMinimumHeight(scaled(48));
    setFirstFocus(solve);
    return card(column({paragraph(PuzzleWords::pack(Collection::DailyKey), "heading"),
                        paragraph(PuzzleWords::title(puzzle), "muted"),
                        {new SmallBoard(puzzle.start.position(), 160), 1},
                        days,
                        solve},
                       10));
}

} // namespace diamond::ui
