#pragma once

#include "net/client/socket_link.h"
#include "ui/screens/screen.h"

class QLabel;
class QListWidget;

namespace diamond::ui {

class DropDown;

/// A relay's listed tables, live.
class LobbyScreen : public Screen {
    Q_OBJECT

public:
    explicit LobbyScreen(Shell& shell);

private:
    QWidget* makeInvitation();
    QWidget* makeListing();
    void visit(const QString& address);
    void turnTo(int page);
    void list(const event::Lobby& lobby);
    void say(const QString& status, bool isError = false);
    void enterChosen();

    std::unique_ptr<SocketLink> m_link;
    event::Lobby m_lobby;
    DropDown* m_address;
    QLabel* m_status;
    QWidget* m_invitation = nullptr;
    QWidget* m_listing = nullptr;
    QListWidget* m_tables = nullptr;
    QWidget* m_pager = nullptr;
    QLabel* m_page = nullptr;
    QPushButton* m_enter = nullptr;
};

} // namespace diamond::ui
