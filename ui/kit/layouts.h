#pragma once

#include <QBoxLayout>
#include <QFrame>

namespace diamond::ui {

/// One entry of a row or column: a widget, a layout or, by default, empty space that stretches.
struct Cell {
    Cell() = default;
    Cell(QWidget* content, int share = 0) : widget(content), stretch(share) {}
    Cell(QLayout* content, int share = 0) : layout(content), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};

inline const Cell Stretch;

QBoxLayout* row(std::initializer_list<Cell> cells, int spacing = 8);
QBoxLayout* column(std::initializer_list<Cell> cells, int spacing = 8);
/// A widget of no appearance, so that a layout can be hidden or sized as one.
QWidget* group(QLayout* content);

class Card : public QFrame {
public:
    Card();

protected:
    void paintEvent(QPaintEvent* event) override;
};

QFrame* card(QLayout* content, int padding = 14);
/// Scrolls the content when the window is too short for it.
QWidget* scrolling(QLayout* content);
/// Squeezes the content as far as it goes, and only then scrolls it either way: large text is never cut off.
QWidget* fitting(QLayout* content);
/// Keeps the content in the middle, and no wider than this at the usual text size.
QBoxLayout* centred(QLayout* content, int width);

} // namespace diamond::ui
