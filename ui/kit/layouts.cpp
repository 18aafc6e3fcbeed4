#include "ui/kit/layouts.h"

#include "ui/kit/labels.h"

#include <QScrollArea>

namespace diamond::ui {
namespace {

QBoxLayout* fill(QBoxLayout* box, std::initializer_list<Cell> cells, int spacing) {
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (const Cell& cell : cells) {
        if (cell.widget)
            box->addWidget(cell.widget, cell.stretch);
        else if (cell.layout)
            box->addLayout(cell.layout, cell.stretch);
        else
            box->addStretch(cell.stretch);
    }
    return box;
}

} // namespace

QBoxLayout* row(std::initializer_list<Cell> cells, int spacing) {
    return fill(new QHBoxLayout, cells, spacing);
}

QBoxLayout* column(std::initializer_list<Cell> cells, int spacing) {
    return fill(new QVBoxLayout, cells, spacing);
}

QWidget* group(QLayout* content) {
    auto* widget = new QWidget;
    setRole(widget, "plain");
    widget->setLayout(content);
    return widget;
}

QFrame* card(QLayout* content, int padding) {
    auto* frame = new QFrame;
    setRole(frame, "card");
    content->setContentsMargins(padding, padding, padding, padding);
    frame->setLayout(content);
    return frame;
}

QWidget* scrolling(QLayout* content) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(group(content));
    return area;
}

QBoxLayout* centred(QLayout* content, int width) {
    QWidget* middle = group(content);
    middle->setMaximumWidth(width);
    return row({Stretch, {middle, 1000}, Stretch}, 0);
}

} // namespace diamond::ui
