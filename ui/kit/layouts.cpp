#include "ui/kit/layouts.h"

#include "ui/kit/labels.h"
#include "ui/kit/slab.h"
#include "ui/kit/theme.h"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>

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

/// Never narrower than its content, which it scrolls only up and down.
class ScrollingColumn : public QScrollArea {
public:
    QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(),
                QScrollArea::minimumSizeHint().height()};
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::event(event);
    }
};

/// Asks a scroll area for the least height that it needs, where a widget asks for all that it would like.
class Frugal : public QWidget {
public:
    int heightForWidth(int width) const override { return layout()->minimumHeightForWidth(width); }
};

QWidget* scrolled(QScrollArea* area, QWidget* content) {
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    return area;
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

Card::Card() {
    setRole(this, "card");
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintSlab(painter, rect(), Slab::card());
}

QFrame* card(QLayout* content, int padding) {
    auto* frame = new Card;
    content->setContentsMargins(padding, padding, padding, padding + Slab::Lip - 1);
    frame->setLayout(content);
    return frame;
}

QWidget* scrolling(QLayout* content) {
    auto* area = new ScrollingColumn;
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scrolled(area, group(content));
}

QWidget* fitting(QLayout* content) {
    auto* holder = new Frugal;
    holder->setLayout(content);
    return scrolled(new QScrollArea, holder);
}

QBoxLayout* centred(QLayout* content, int width) {
    QWidget* middle = group(content);
    middle->setMaximumWidth(scaled(width));
    return row({Stretch, {middle, 1000}, Stretch}, 0);
}

} // namespace diamond::ui
