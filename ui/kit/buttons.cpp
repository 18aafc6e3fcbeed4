#include "ui/kit/buttons.h"

#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/theme.h"

#include <QHBoxLayout>
#include <QPainter>

namespace diamond::ui {
namespace {

constexpr QSize SwitchSize(40, 22);

void wire(QPushButton* made, Action action) {
    made->setAutoDefault(true);
    made->setFocusPolicy(Qt::TabFocus);
    made->setCursor(Qt::PointingHandCursor);
    made->setAttribute(Qt::WA_Hover);
    if (action)
        QObject::connect(made, &QPushButton::clicked, made, std::move(action));
}

/// Shrinks the type a little before it cuts any of the text.
void drawFitted(QPainter& painter, const QRectF& area, int alignment, const QString& text, int pixels,
                bool bold) {
    constexpr int MostShrunk = 2;
    QFont font = painter.font();
    font.setBold(bold);
    for (int size = pixels; size >= pixels - MostShrunk; --size) {
        font.setPixelSize(size);
        if (QFontMetricsF(font).horizontalAdvance(text) <= area.width())
            break;
    }
    painter.setFont(font);
    painter.drawText(area, alignment, QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width() + 1));
}

} // namespace

QPushButton* button(const QString& text, Action action, const char* role, const QString& glyph) {
    auto* made = new QPushButton(text);
    setRole(made, role);
    wire(made, std::move(action));
    if (!glyph.isEmpty()) {
        made->setIcon(glyphIcon(glyph, qstrcmp(role, "primary") == 0 ? theme().onAccent : theme().text));
        made->setIconSize({text.isEmpty() ? 20 : 24, 20});
    }
    return made;
}

QPushButton* glyphButton(const QString& glyph, const QString& text, Action action) {
    QPushButton* made = button({}, std::move(action), "quiet", glyph);
    made->setToolTip(text);
    made->setAccessibleName(text);
    return made;
}

Tile::Tile(Shape shape, QString glyph, const QString& title, Action action, const QString& detail)
    : QPushButton(title), m_shape(shape), m_glyph(std::move(glyph)) {
    setAccessibleDescription(detail);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    wire(this, std::move(action));
}

QSize Tile::sizeHint() const {
    return m_shape == Shape::Small ? QSize(64, 52) : QSize(200, accessibleDescription().isEmpty() ? 48 : 58);
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    const bool strong = m_shape == Shape::Highlighted;
    const bool lit = isEnabled() && (underMouse() || isDown());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(strong ? (lit ? t.accentStrong : t.accent) : (lit ? t.accentSoft : t.card));
    const QPen edge =
        hasFocus() ? QPen(strong ? t.text : t.accent, 3) : QPen(strong ? t.accent : t.border, 1);
    const qreal inset = edge.widthF() / 2;
    painter.setPen(edge);
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 12, 12);

    const auto ink = [&](const QColor& usual) { return strong ? t.onAccent : isEnabled() ? usual : t.faint; };
    painter.setPen(ink(t.text));
    if (m_shape == Shape::Small) {
        paintGlyph(painter, QRectF(0, 7, width(), 22), m_glyph, ink(t.accent));
        drawFitted(painter, QRectF(3, 29, width() - 6, 18), Qt::AlignCenter, text(), 12, false);
        return;
    }
    paintGlyph(painter, QRectF(14, 0, 26, height()), m_glyph, ink(t.accent));
    const QString detail = accessibleDescription();
    const QRectF line(50, height() / 2.0 - (detail.isEmpty() ? 12 : 21), width() - 58, 24);
    drawFitted(painter, line, Qt::AlignVCenter, text(), 16, true);
    painter.setPen(ink(t.muted));
    drawFitted(painter, line.translated(0, 20), Qt::AlignVCenter, detail, 13, false);
}

Segments::Segments(const QString& subject, const QStringList& choices) {
    setAccessibleName(subject);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (int index = 0; index < choices.size(); ++index) {
        QPushButton* choice = button(choices[index], {}, "segment");
        choice->setCheckable(true);
        choice->setAccessibleDescription(subject);
        m_group.addButton(choice, index);
        layout->addWidget(choice);
    }
    connect(&m_group, &QButtonGroup::idClicked, this, &Segments::chosen);
}

void Segments::setCurrent(int index) {
    if (QAbstractButton* choice = m_group.button(index))
        choice->setChecked(true);
}

Toggle::Toggle(const QString& text, bool on) : QCheckBox(text) {
    setChecked(on);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

QSize Toggle::sizeHint() const {
    return {fontMetrics().horizontalAdvance(text()) + SwitchSize.width() + 18, SwitchSize.height() + 10};
}

void Toggle::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isEnabled() ? t.text : t.muted);
    painter.drawText(rect(), Qt::AlignVCenter, text());

    const QRectF track(QPointF(width() - SwitchSize.width() - 4, 0.5 * (height() - SwitchSize.height())),
                       SwitchSize);
    const qreal radius = track.height() / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(!isChecked() ? t.outline : isEnabled() ? t.accent : t.muted);
    painter.drawRoundedRect(track, radius, radius);
    painter.setBrush(t.card);
    painter.drawEllipse(
        QPointF(isChecked() ? track.right() - radius : track.left() + radius, track.center().y()), radius - 3,
        radius - 3);
    if (hasFocus()) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(t.text, 2));
        painter.drawRoundedRect(track.adjusted(-3, -3, 3, 3), radius + 3, radius + 3);
    }
}

} // namespace diamond::ui
