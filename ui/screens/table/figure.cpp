#include "ui/screens/table/figure.h"

#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/slab.h"
#include "ui/kit/theme.h"

namespace diamond::ui {

Figure::Figure() : m_number(new ElidedLabel("title")), m_caption(new ElidedLabel("small")) {
    m_number->setAlignment(Qt::AlignCenter);
    m_caption->setAlignment(Qt::AlignCenter);
    QBoxLayout* lines = column({m_number, m_caption}, 0);
    lines->setContentsMargins(4, 2, 4, 4 + Slab::Lip);
    setLayout(lines);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Figure::present(const QString& number, const QString& caption) {
    m_number->setText(number);
    m_caption->setText(caption);
}

void Figure::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintSlab(painter, rect(), {.face = theme().well, .lip = Qt::transparent});
}

} // namespace diamond::ui
