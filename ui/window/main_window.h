#pragma once

#include "ui/kit/input_guard.h"
#include "ui/kit/latin_keys.h"
#include "ui/screens/screen.h"
#include "ui/window/appearance.h"
#include "ui/window/handover.h"
#include "ui/window/save_warnings.h"

#include <QMainWindow>

namespace diamond::ui {

class NoticeBar;

/// The one window. It holds a stack of screens, with questions laid over them and notices beneath.
class MainWindow : public QMainWindow, public Shell {
    Q_OBJECT

public:
    explicit MainWindow(Services& services);
    ~MainWindow() override;

    Services& services() override { return m_services; }
    void push(Maker maker) override;
    void back() override;
    Screen* screen() const override { return m_screen; }
    Sheet* ask(Question question) override;
    void notify(const QString& text) override;
    void raiseCopy(const QDir& profile) override;

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showTop();
    void goHome();
    void restyle();
    void showTable();
    void followTable();
    /// For a player who is on another screen while the others wait for an answer.
    void offerWayBack(const Session& session);

    Services& m_services;
    Appearance m_appearance;
    Handover m_handover;
    InputGuard m_inputGuard{*this};
    LatinKeys m_latinKeys;
    SaveWarnings m_saveWarnings{*this, *this};
    std::vector<Maker> m_stack;
    QLayout* m_holder;
    /// Holds the screen, and is what a sheet covers.
    QWidget* m_page;
    Screen* m_screen = nullptr;
    QPointer<Sheet> m_sheet;
    NoticeBar* m_notice;
    Phase m_shownPhase = Phase::Waiting;
    bool m_wasMyTurn = false;
    bool m_wasAsked = false;
    bool m_mayQuit = false;
};

} // namespace diamond::ui
