#pragma once

#include "ui/screens/screen.h"

class QLabel;
class QLineEdit;

namespace diamond::ui {

class QrView;
class ReachChoice;

/// The invite link, its QR code, and who can reach it.
class InviteCard : public QWidget {
    Q_OBJECT

public:
    InviteCard(Shell& shell, Session& session);

    /// Lays one over the window.
    static void showOver(Shell& shell, Session& session);
    /// Whether copying the link is the screen's main button, as it is at first.
    void setMain(bool isMain);

private:
    QWidget* makeAddressChoice();
    void copyNearbyLink(Shell& shell);
    QString reach() const;
    void refresh();

    Session& m_session;
    Hosting& m_hosting;
    Anywhere& m_anywhere;
    QrView* m_qr;
    QLineEdit* m_link;
    QLabel* m_reach;
    QLabel* m_warning;
    QPushButton* m_copy = nullptr;
    QPushButton* m_copyNearby;
    QWidget* m_linkPart;
    ReachChoice* m_reachChoice = nullptr;
    QWidget* m_addressChoice = nullptr;
};

} // namespace diamond::ui
