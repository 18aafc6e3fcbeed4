#pragma once

#include "ui/screens/screen.h"

class QLabel;

namespace diamond::ui {

/// People nearby or Anywhere, for a table inside this app, and how the search for a way out is going.
class ReachChoice : public QWidget {
    Q_OBJECT

public:
    ReachChoice(Shell& shell, const Session& session);

    /// Takes the focus from a control that is about to be hidden, lest it pass to one that Enter would press.
    void takeFocusFrom(const QWidget* part);

private:
    /// For a question's answer, since the question may replace the sheet that this widget is in.
    Action opening() const;
    void choose(bool anywhere);
    void offerRouter();
    void refresh();

    Shell& m_shell;
    Anywhere& m_anywhere;
    QString m_code;
    Segments* m_choice;
    QLabel* m_step;
    QLabel* m_reasons;
    QWidget* m_searching;
    QWidget* m_otherWay = nullptr;
    QWidget* m_router = nullptr;
    QWidget* m_failed;
};

} // namespace diamond::ui
