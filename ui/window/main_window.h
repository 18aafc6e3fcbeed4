#pragma once

#include "ui/kit/input_guard.h"
#include "ui/kit/theme.h"
#include "ui/screens/screen.h"
#include "ui/window/save_warnings.h"

#include <QMainWindow>

namespace diamond::ui {

class Application;
class NoticeBar;

/// A window of the game. It holds a stack of screens, with questions laid over them and notices beneath.
class MainWindow : public QMainWindow, public Shell {
    Q_OBJECT

public:
    MainWindow(Application& application, std::unique_ptr<Services> services);
    ~MainWindow() override;

    Services& services() override { return m_services; }
    void push(Maker maker) override;
    void back() override;
    void showTop() override;
    Screen* screen() const override { return m_screen; }
    Sheet* ask(Question question) override;
    Sheet* sheet() const override { return m_sheet && !m_sheet->isHidden() ? m_sheet.data() : nullptr; }
    void notify(const QString& text) override;
    void openWindow() override;
    void raiseWindow(int number) override;
    void paintIn(const Colouring& colours) override;

    bool isAtHome() const { return m_stack.size() == 1; }
    void comeToFront();
    void closeUnasked();
    /// It waits for other questions, and comes back until it is answered.
    void warn(const QString& title, const QString& text) { m_warnings.warn(title, text); }

Q_SIGNALS:
    /// It has closed, or is being destroyed.
    void gone();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    bool isNarrow() const;
    void goHome();
    void restyle();
    void showTable();
    void followTable();
    void showTitle();
    /// For a player who is on another screen while the others wait for an answer.
    void offerWayBack(const Session& session);

    Application& m_application;
    std::unique_ptr<Services> m_ownServices;
    Services& m_services = *m_ownServices;
    Colouring m_colours = UsualColours;
    InputGuard m_inputGuard{*this};
    SaveWarnings m_warnings{*this};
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
    bool m_mayLoseWork = false;
};

} // namespace diamond::ui
