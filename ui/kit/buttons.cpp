#include "ui/kit/buttons.h"

#include "ui/kit/faces.h"
#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/slab.h"
#include "ui/kit/theme.h"

#include <QHBoxLayout>
#include <QPainter>

namespace diamond::ui {
namespace {

QSize switchSize() {
    return {scaled(44), scaled(24)};
}

/// The style sheet sets its text, and it paints the slab beneath.
class SlabButton : public QPushButton {
public:
    explicit SlabButton(const QString& text) : QPushButton(text) { setProperty("slab", true); }

protected:
    void paintEvent(QPaintEvent* event) override {
        const QString role = property("role").toString();
        const bool isChosen = role == "segment" && isChecked();
        Slab slab = Slab::of(*this, role == "primary" || isChosen);
        if (isChosen && !isEnabled())
            slab.face = theme().muted;
        if (role == "quiet") {
            slab.lip = Qt::transparent;
            slab.face = isEnabled() && underMouse() ? slab.face : Qt::transparent;
        }
        QPainter painter(this);
        paintSlab(painter, rect(), slab);
        painter.end();
        QPushButton::paintEvent(event);
    }
};

/// Each glyph has a colour of its own, so that a child can tell the tiles apart without reading.
QColor colourOf(const QString& glyph) {
    constexpr std::array Colours{"disc-blue",   "disc-red",    "disc-green",
                                 "disc-purple", "disc-orange", "disc-teal"};
    // Those that stand side by side at the table or on Home are chosen; the rest fall as they may.
    const QStringList chosen{"undo", "flag", "home", "rules",  "hint",   "redo",
                             "join", "cpu",  "link", "people", "puzzle", "learn"};
    if (chosen.contains(glyph))
        return paletteColour(Colours[chosen.indexOf(glyph) % Colours.size()]);
    int sum = 0;
    for (const QChar letter : glyph)
        sum += letter.unicode();
    return paletteColour(Colours[sum % Colours.size()]);
}

void paintMedal(QPainter& painter, QPointF centre, qreal radius, const QString& glyph, const QColor& ground,
                const QColor& ink) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawEllipse(centre, radius, radius);
    const QPointF reach(0.68 * radius, 0.68 * radius);
    paintGlyph(painter, {centre - reach, centre + reach}, glyph, ink);
}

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
    QFont font = painter.font();
    font.setBold(bold);
    font.setPixelSize(scaled(pixels));
    font = fittedFont(font, text, area.width());
    painter.setFont(font);
    painter.drawText(area, alignment, QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width() + 1));
}

} // namespace

QPushButton* button(const QString& text, Action action, const char* role, const QString& glyph) {
    auto* made = new SlabButton(text);
    setRole(made, role);
    wire(made, std::move(action));
    setGlyph(made, glyph);
    return made;
}

void setGlyph(QPushButton* button, const QString& glyph) {
    const QColor ink = button->property("role") == "primary" ? theme().onAccent : theme().text;
    button->setIcon(glyph.isEmpty() ? QIcon() : glyphIcon(glyph, ink));
    button->setIconSize({scaled(button->text().isEmpty() ? 20 : 24), scaled(20)});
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
    return m_shape == Shape::Small ? QSize(scaled(64), scaled(60))
                                   : QSize(scaled(200), scaled(accessibleDescription().isEmpty() ? 50 : 60));
}

void Tile::setFace(const QString& key, bool isChosen) {
    m_face = key;
    m_isChosen = isChosen;
    update();
}

void Tile::setBusy(bool busy) {
    if (std::exchange(m_busy, busy) == busy)
        return;
    setCursor(busy ? Qt::BusyCursor : Qt::PointingHandCursor);
    update();
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    const bool strong = (m_shape == Shape::Highlighted || m_isChosen) && isEnabled();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    Slab slab = Slab::of(*this, strong);
    slab.pressed |= m_busy;
    slab.ring = m_busy ? t.gold : slab.ring;
    paintSlab(painter, rect(), slab);
    painter.translate(0, slab.pressed ? Slab::Lip - 1 : 0);

    const qreal unit = scaled(100) / 100.0;
    const qreal middle = (height() - Slab::Lip) / 2.0;
    const auto ink = [&](const QColor& usual) { return strong ? t.onAccent : isEnabled() ? usual : t.faint; };
    const QColor ground = !isEnabled() ? t.faint : strong || m_busy ? t.gold : colourOf(m_glyph);
    const QColor glyphInk = !isEnabled() ? t.card : ground == t.gold ? paletteColour("on-pale") : Qt::white;
    if (m_shape == Shape::Small) {
        const qreal radius = std::min(middle - 13.5 * unit, 0.36 * width());
        const QPointF centre(width() / 2.0, middle - 8 * unit);
        if (m_face.isEmpty())
            paintMedal(painter, centre, radius, m_busy ? "more" : m_glyph, ground, glyphInk);
        else
            paintFace(painter, {centre - QPointF(radius, radius), 2 * QSizeF(radius, radius)}, m_face);
        painter.setPen(ink(t.text));
        drawFitted(painter, {2, middle + radius - 7 * unit, width() - 4.0, 18 * unit}, Qt::AlignCenter,
                   text().replace("&&", "&"), 12, true);
        return;
    }
    paintMedal(painter, {27 * unit, middle}, 18 * unit, m_glyph, ground, glyphInk);
    const QString detail = accessibleDescription();
    const QRectF line(53 * unit, middle - (detail.isEmpty() ? 12 : 21) * unit, width() - 59 * unit,
                      24 * unit);
    painter.setPen(ink(t.text));
    drawFitted(painter, line, Qt::AlignVCenter, text(), 17, true);
    painter.setPen(ink(t.muted));
    drawFitted(painter, line.translated(0, 20 * unit), Qt::AlignVCenter, detail, 13, false);
}

Segments::Segments(const QString& subject, const QStringList& choices) {
    setAccessibleName(subject);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (int index = 0; index < choices.size(); ++index) {
        QPushButton* made = button(choices[index], {}, "segment");
        made->setCheckable(true);
        made->setAccessibleDescription(subject);
        m_group.addButton(made, index);
        layout->addWidget(made);
    }
    connect(&m_group, &QButtonGroup::idClicked, this, &Segments::chosen);
}

void Segments::setCurrent(int index) {
    if (choice(index))
        choice(index)->setChecked(true);
}

Toggle::Toggle(const QString& text, bool on) : QCheckBox(text) {
    setChecked(on);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

QSize Toggle::sizeHint() const {
    return {fontMetrics().horizontalAdvance(text()) + switchSize().width() + 18, switchSize().height() + 10};
}

void Toggle::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isEnabled() ? t.text : t.muted);
    painter.drawText(rect(), Qt::AlignVCenter, text());

    const QRectF track(QPointF(width() - switchSize().width() - 4, 0.5 * (height() - switchSize().height())),
                       switchSize());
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
