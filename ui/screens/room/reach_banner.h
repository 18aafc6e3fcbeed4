#pragma once

#include "ui/screens/screen.h"

class QLabel;

namespace diamond::ui {

/// Tells a host in mid-game that the way to their table is lost, or that its link is new. Else it is hidden.
class ReachBanner : public QWidget {
    Q_OBJECT

public:
    ReachBanner(Shell& shell, Session& session);

private:
    void refresh();

    Anywhere& m_anywhere;
    QString m_code;
    QLabel* m_text;
    QPushButton* m_show;
    QPushButton* m_hide = nullptr;
};

} // namespace diamond::ui
