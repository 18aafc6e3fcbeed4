#pragma once

#include "ui/screens/screen.h"

class QTabWidget;

namespace diamond::ui {

class AnalysisPanel;
class ReviewPanel;
class Stage;

/// One board for looking at a game: its review on one tab, and free analysis on the other.
class ReviewScreen : public Screen {
    Q_OBJECT

public:
    struct Source {
        /// Where the reader's seat is known.
        std::optional<Seat> reader;
        /// Of an analysis in the History.
        QString path;
        /// Whether the Analysis tab is asked for.
        bool analyses = false;
    };

    /// A game without moves or with notes opens for analysis, and any other for review.
    static void open(Shell& shell, const Record& record) { open(shell, record, Source()); }
    static void open(Shell& shell, const Record& record, const Source& source);

    ReviewScreen(Shell& shell, std::shared_ptr<Workbench> bench);

    std::optional<Record> record() const override { return m_bench->board().record(); }
    void setNarrow(bool isNarrow) override;
    std::optional<Question> lossWarning(const Action& leave) override;

protected:
    /// Takes the keys that the sidebar has no use for, before they would scroll it.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Step = AnalysisBoard::Step;

    QWidget* makeSidebar();
    QLayout* makeSteps();
    QPushButton* makeShareButton();

    /// Of the tab on show.
    QWidget* list() const;
    void step(Step step);
    void turnBoard();
    void play(Move move);
    /// A move at a mistake whose answer is not yet known.
    void retry(Move move);
    void showMoment();
    void practise();

    void followBench();
    void refresh();
    /// Marks and words for the moment of the review; false if none is on show.
    bool presentMoment();
    void presentPosition();

    std::shared_ptr<Workbench> m_bench;
    Stage* m_stage;
    ReviewPanel* m_review;
    AnalysisPanel* m_analysis;
    QTabWidget* m_tabs;
    std::map<Step, QPushButton*> m_steps;
    QPushButton* m_edit = nullptr;
    QPushButton* m_practise = nullptr;
    /// Takes the place of `m_practise` at the end of a line that was played out here.
    QPushButton* m_reviewLine = nullptr;
    /// Whether the last try at the mistake on show was good.
    std::optional<bool> m_retry;
};

} // namespace diamond::ui
