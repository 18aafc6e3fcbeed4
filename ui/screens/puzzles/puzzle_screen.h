#pragma once

#include "core/puzzles/attempt.h"
#include "core/puzzles/collection.h"
#include "ui/screens/learn/solo_play.h"
#include "ui/screens/puzzles/puzzle_notes.h"
#include "ui/screens/screen.h"

class QLabel;
class QProgressBar;

namespace diamond::ui {

class Stars;
class Tick;

/// Solving: a pack, a day's puzzle, or the mistakes of a game.
class PuzzleScreen : public Screen {
    Q_OBJECT

public:
    /// What outlasts the screen, which a change of language makes again.
    struct Sitting {
        Pack pack;
        PuzzleNotes notes;
        std::optional<QDate> day = {};
        int index = 0;
        std::optional<Attempt> attempt = {};
    };

    /// At its first puzzle that is due.
    static void openPack(Shell& shell, const Pack& pack);
    static void openDaily(Shell& shell, QDate day);
    static void openMistakes(Shell& shell, const std::vector<Puzzle>& puzzles);

    PuzzleScreen(Shell& shell, std::shared_ptr<Sitting> sitting);

private:
    Attempt& attempt() const { return *m_sitting->attempt; }
    std::string id() const;
    /// The next that is due, going round from this one.
    static std::optional<int> nextOpen(const Sitting& sitting, int from);
    QWidget* makeSidebar();
    QWidget* makeTicks();
    void begin(int index);
    void play(Move move);
    void conclude();
    void showBoard();
    void showWords();
    QString advice() const;
    void analyse();
    void goOn();

    std::shared_ptr<Sitting> m_sitting;
    Stage* m_stage;
    SoloPlay m_solo;
    std::vector<Tick*> m_ticks;
    QLabel* m_advice;
    QProgressBar* m_meter;
    Stars* m_stars;
    QPushButton* m_next;
    QPushButton* m_help;
    QPushButton* m_restart;
    QPushButton* m_analyse;
    /// The last try was wrong, and the player has not touched the board since.
    bool m_hasMissed = false;
};

} // namespace diamond::ui
