#pragma once

#include "ui/kit/sheet.h"
#include "ui/kit/theme.h"
#include "ui/session/services.h"

class QBoxLayout;

namespace diamond::ui {

class Screen;

/// What a screen may ask of the window.
class Shell {
public:
    using Maker = std::function<Screen*()>;

    virtual ~Shell() = default;
    virtual Services& services() = 0;

    /// Only the top screen exists. The others are made again when they are returned to, as is the
    /// top one when the language or the theme changes.
    virtual void push(Maker maker) = 0;
    virtual void back() = 0;
    /// Makes the top screen again.
    virtual void showTop() = 0;
    virtual Screen* screen() const = 0;
    /// Replaces any question that is showing.
    virtual Sheet* ask(Question question) = 0;
    /// The question that is showing, if one is.
    virtual Sheet* sheet() const = 0;
    virtual void notify(const QString& text) = 0;
    /// Puts the text on the clipboard, and says so with the notice.
    void copy(const QString& text, const QString& notice);
    virtual void openWindow() = 0;
    virtual void raiseWindow(int number) = 0;
    /// Until the next screen, this window paints each seat in the colour that usually belongs to another.
    virtual void paintIn(const Colouring& colours) = 0;

    template <typename Kind, typename... Arguments>
    void open(Arguments... arguments) {
        push([this, ... arguments = std::move(arguments)] { return new Kind(*this, arguments...); });
    }
};

/// The menu items that press one of the screen's own buttons.
enum class Command { Undo, Redo, Hint, PreviousMove, NextMove };

class Screen : public QWidget {
    Q_OBJECT

public:
    explicit Screen(Shell& shell) : m_shell(shell) {}

    /// Goes away once the event being handled is done with, and hears no more of its table meanwhile.
    void retire();

    void takeFocus() { (m_firstFocus ? m_firstFocus.data() : this)->setFocus(); }

    /// The game to save or copy, if the screen shows one.
    virtual std::optional<Record> record() const { return std::nullopt; }
    /// What to ask first, if leaving would lose the player's work.
    virtual std::optional<Question> lossWarning(const Action& /*leave*/) { return std::nullopt; }
    /// Asks that first, if there is anything to ask.
    void leaveBy(const Action& leave);
    /// The button for a command, while it can be pressed.
    QAbstractButton* buttonFor(Command command) const;
    /// Large text in a small window leaves room for only one column.
    virtual void setNarrow(bool isNarrow);

protected:
    Shell& shell() const { return m_shell; }
    Services& services() const { return m_shell.services(); }
    Settings& settings() const { return services().settings; }
    const Person& person() const { return services().who.person(); }

    void bind(Command command, QAbstractButton* button) { m_commands[command] = button; }
    /// Not a focus proxy, which would make Tab pass over the controls before it.
    void setFirstFocus(QWidget* control) { m_firstFocus = control; }
    /// Makes Escape go back to the screen before, and returns the same for a button.
    Action wayBack();
    /// Lays the content out under a title and a way back.
    void frame(const QString& title, QLayout* content, Action goBack = {});
    /// Returns the row, which turns into a column while the window is narrow.
    QBoxLayout* stacking(QBoxLayout* row);
    /// While it is a row, one part has this width.
    QBoxLayout* stacking(QBoxLayout* row, QWidget* part, int width);
    void keyPressEvent(QKeyEvent* event) override;

private:
    Shell& m_shell;
    std::vector<QBoxLayout*> m_stackingRows;
    std::map<QWidget*, int> m_widthsInRows;
    std::map<Command, QAbstractButton*> m_commands;
    QPointer<QWidget> m_firstFocus;
    Action m_goBack;
};

} // namespace diamond::ui
