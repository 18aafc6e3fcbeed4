#pragma once

#include "ui/screens/screen.h"

class QLabel;

namespace diamond::ui {

class PasteBox;

/// Takes whatever was pasted, and goes to the table whose link or code it is.
class JoinScreen : public Screen {
    Q_OBJECT

public:
    explicit JoinScreen(Shell& shell, const QString& text = {});
    /// Opens the screen with this text and joins, so that a failure is shown beside the text.
    static void joinAtOnce(Shell& shell, const QString& text);

private:
    void join();
    void lookFor(const QString& code);
    void enter(const Invite& invite);
    void complain(const QString& why);

    PasteBox* m_box;
    QLabel* m_error;
};

} // namespace diamond::ui
