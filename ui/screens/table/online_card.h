#pragma once

#include "ui/kit/layouts.h"
#include "ui/screens/screen.h"

class QLabel;

namespace diamond::ui {

/// An online table's code and connection, with the ways to bring someone or another device to it.
class OnlineCard : public Card {
    Q_OBJECT

public:
    OnlineCard(Shell& shell, Session& session);
    void refresh();

private:
    Session& m_session;
    QLabel* m_connection;
    QPushButton* m_pass;
};

} // namespace diamond::ui
