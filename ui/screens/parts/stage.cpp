#include "ui/screens/parts/stage.h"

#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/sound/chimes.h"

namespace diamond::ui {

Stage::Stage(Services& services)
    : m_badge(new PieceBadge(scaled(25) + 25)),
      m_headline(group(
          row({column({m_badge, Stretch}, 0), {column({m_title, m_longTitle, m_detail, Stretch}, 0), 1}}))) {
    for (QWidget* part : std::initializer_list<QWidget*>{m_board, m_headline, m_warning})
        part->setParent(this);
    setMinimumSize(300, scaled(80) + 240);
    m_headline->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_warning->hide();
    m_longTitle->hide();
    m_warning->setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusProxy(m_board);

    m_alwaysShowsNames = services.settings.get(setting::HoleNames);
    setWritesMoves(false);
    m_board->motion().setPace(services.settings.pace());
    services.sounds.warmUp();
    connect(&m_board->motion(), &Motion::landed, this,
            [&services](int hop) { services.sounds.play(hop < 0 ? chime::step() : chime::hop(hop)); });
    connect(&m_board->motion(), &Motion::chainEnded, this,
            [&services](int hops) { services.sounds.play(chime::chain(hops)); });
    connect(m_board, &BoardView::objected, this, [this](const QString& reason) {
        m_objection = reason;
        showDetail();
        if (!reason.isEmpty())
            announce(this, reason);
    });
}

void Stage::setHeadline(std::optional<Seat> seat, const QString& title, const QString& detail) {
    m_badge->setPiece(seat ? std::optional(Piece{*seat}) : std::nullopt);
    if (!m_news.isEmpty() || title != m_title->text())
        announce(this, (std::exchange(m_news, {}) + ' ' + title).trimmed());
    m_title->setText(title);
    m_longTitle->setText(title);
    m_detailText = detail;
    showDetail();
}

void Stage::showDetail() {
    m_detail->setText(m_objection.isEmpty() ? m_detailText : m_objection);
    setRole(m_detail, m_objection.isEmpty() ? "muted" : "objection");
    arrange();
}

void Stage::setWarning(const QString& text) {
    if (!text.isEmpty() && m_warning->isHidden())
        announce(this, text);
    m_warning->setText(text);
    m_warning->setVisible(!text.isEmpty());
    arrange();
}

QLayout* Stage::beside(QWidget* sidebar) {
    m_sidebar = fitting(column({sidebar}));
    QBoxLayout* page = row({{this, 1}, m_sidebar}, 8);
    page->setContentsMargins(12, 10, 12, 0);
    setSidebarWide(false);
    return page;
}

void Stage::setSidebarWide(bool wide) {
    m_isSidebarWide = wide;
    if (!m_sidebar)
        return;
    constexpr int Margins = 32;
    const int wanted =
        std::clamp(window()->width() * (wide ? 36 : 27) / 100, scaled(296), scaled(wide ? 500 : 400));
    // Large text in a small window must not push the board out of sight.
    m_sidebar->setFixedWidth(std::min(wanted, std::max(window()->width() - minimumWidth() - Margins, 296)));
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    setSidebarWide(m_isSidebarWide);
    arrange();
}

void Stage::arrange() {
    // The star leaves its corners empty. Where they are roomy the headline moves in, and the board grows.
    const int corner = width() / 2 - std::min(width(), height()) / 8;
    const bool inCorner = corner >= scaled(290);
    const int wide = inCorner ? corner : width();
    m_title->ensurePolished();
    const bool isLong = inCorner && 2 * m_title->sizeHint().width() > 3 * (wide - m_badge->width());
    m_title->setHidden(isLong);
    m_longTitle->setVisible(isLong);
    m_headline->layout()->activate();
    m_headline->setGeometry(0, 0, wide, std::max(m_headline->heightForWidth(wide), scaled(50)));
    m_board->setGeometry(
        rect().adjusted(0, inCorner ? 0 : std::max(scaled(76), m_headline->height()) - scaled(6), 0, 0));
    m_warning->adjustSize();
    m_warning->move(0, height() - m_warning->height());
}

} // namespace diamond::ui
