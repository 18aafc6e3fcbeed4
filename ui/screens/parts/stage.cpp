#include "ui/screens/parts/stage.h"

#include "ui/kit/layouts.h"
#include "ui/sound/chimes.h"

#include <QGridLayout>

namespace diamond::ui {

Stage::Stage(Services& services) {
    auto* layers = new QGridLayout;
    layers->addWidget(m_board, 0, 0);
    layers->addWidget(m_warning, 0, 0, Qt::AlignTop | Qt::AlignLeft);
    setLayout(column({row({m_badge, {column({m_title, m_detail}, 0), 1}}), {layers, 1}}, 0));
    m_warning->hide();
    m_warning->setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusProxy(m_board);

    m_board->setShowsNames(services.settings.get(setting::HoleNames));
    m_board->motion().setPace(services.settings.pace());
    services.sounds.warmUp();
    connect(&m_board->motion(), &Motion::landed, this,
            [&services](int hop) { services.sounds.play(hop < 0 ? chime::step() : chime::hop(hop)); });
}

void Stage::setHeadline(std::optional<Seat> seat, const QString& title, const QString& detail) {
    m_badge->setPiece(seat ? std::optional(Piece{*seat}) : std::nullopt);
    if (!m_news.isEmpty() || title != m_title->text())
        announce(this, (std::exchange(m_news, {}) + ' ' + title).trimmed());
    m_title->setText(title);
    m_detail->setText(detail);
}

void Stage::setWarning(const QString& text) {
    if (!text.isEmpty() && m_warning->isHidden())
        announce(this, text);
    m_warning->setText(text);
    m_warning->setVisible(!text.isEmpty());
}

QLayout* Stage::beside(QWidget* sidebar) {
    m_sidebar = sidebar;
    QBoxLayout* page = row({{this, 1}, sidebar}, 10);
    page->setContentsMargins(14, 6, 14, 12);
    return page;
}

void Stage::resizeEvent(QResizeEvent* /*event*/) {
    if (m_sidebar)
        m_sidebar->setFixedWidth(std::clamp(window()->width() / 4, 280, 380));
}

} // namespace diamond::ui
