#pragma once

#include "ui/screens/screen.h"

class QLabel;
class QLineEdit;

namespace diamond::ui {

class QrView;

/// The invite link, its QR code, and who can reach it.
class InviteCard : public QWidget {
    Q_OBJECT

public:
    InviteCard(Shell& shell, Session& session);

private:
    QWidget* makeAddressChoice();
    QString reach() const;
    void refresh();

    Session& m_session;
    Hosting& m_hosting;
    QrView* m_qr;
    QLineEdit* m_link;
    QLabel* m_reach;
};

} // namespace diamond::ui
