#pragma once

#include <QButtonGroup>
#include <QCheckBox>
#include <QPushButton>

#include <functional>

namespace diamond::ui {

using Action = std::function<void()>;

/// A button that Enter presses, and that a click does not take the focus for.
QPushButton* button(const QString& text, Action action, const char* role = "", const QString& glyph = {});
void setGlyph(QPushButton* button, const QString& glyph);
/// A button with only a glyph; the text is its tooltip and its name for screen readers.
QPushButton* glyphButton(const QString& glyph, const QString& text, Action action);

/// A button with a large glyph: beside a title and a line of detail, or above a short word.
class Tile : public QPushButton {
public:
    enum class Shape { Wide, Highlighted, Small };

    Tile(Shape shape, QString glyph, const QString& title, Action action, const QString& detail = {});
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }
    /// Stays pushed and lit while its work goes on.
    void setBusy(bool busy);
    bool isBusy() const { return m_busy; }
    /// In place of a small tile's glyph. The chosen one of several is lit.
    void setFace(const QString& key, bool isChosen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Shape m_shape;
    QString m_glyph;
    QString m_face;
    bool m_busy = false;
    bool m_isChosen = false;
};

/// A row of buttons of which one is chosen.
class Segments : public QWidget {
    Q_OBJECT

public:
    Segments(const QString& subject, const QStringList& choices);
    int current() const { return m_group.checkedId(); }
    void setCurrent(int index);
    QAbstractButton* choice(int index) const { return m_group.button(index); }

Q_SIGNALS:
    /// Only when the player chooses.
    void chosen(int index);

private:
    QButtonGroup m_group;
};

/// A check box drawn as a switch, after its text.
class Toggle : public QCheckBox {
public:
    explicit Toggle(const QString& text, bool on = false);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }
};

} // namespace diamond::ui
