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

PuzzlesScreen::PuzzlesScreen(Shell& shell) : Screen(shell), m_grid(new QGridLayout) {
    const PuzzleNotes notes(services());
    m_grid->setSpacing(8);
    frame(tr("Puzzles"), stacking(row({{makeDaily(notes), 1}, {m_grid, 3}}, 12)));
    for (const Pack& pack : Collection::shipped().packs) {
        auto* tile = new PackTile(pack, m_grid->count() + 1, notes.solvedIn(pack.puzzles));
        connect(tile, &QPushButton::clicked, this, [&shell, &pack] { PuzzleScreen::openPack(shell, pack); });
        m_grid->addWidget(m_packs.emplace_back(tile), 0, 0);
    }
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

void PuzzlesScreen::setNarrow(bool isNarrow) {
    Screen::setNarrow(isNarrow);
    const int columns = isNarrow ? 3 : 5;
    for (int index = 0; index < std::ssize(m_packs); ++index)
        m_grid->addWidget(m_packs[index], index / columns, index % columns);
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
