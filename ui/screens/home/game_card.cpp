#include "ui/screens/home/game_card.h"

#include "ui/board/small_board.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"

#include <QPainter>

namespace diamond::ui {
namespace {
constexpr int CardHeight = 92;
}

GameCard::GameCard(const Action& open, const Action& dismiss)
    : m_dismiss(glyphButton("close", tr("Dismiss"), dismiss)) {
    setAutoDefault(true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFixedHeight(scaled(CardHeight));
    connect(this, &QPushButton::clicked, this, open);
    QBoxLayout* words = column({Stretch, m_title, row({m_turn, {m_status, 1}}, 4), m_detail, Stretch}, 2);
    QBoxLayout* content = row({{words, 1}, column({m_dismiss, Stretch})}, 0);
    content->setContentsMargins(height() + 6, 4, 4, 4);
    setLayout(content);
}

void GameCard::present(const KeptGame& game, const Services& services) {
    const TableWatcher::Sight sight = services.watcher.sightOf(game);
    const bool isOpenElsewhere = !game.seat && services.shared.attendance.windowOf(game.id).value_or(
                                                   services.window) != services.window;
    m_game = game;
    m_players = playersOf(game.record);
    m_isOwn = game.yours.empty();
    for (const Seat seat : game.yours) {
        const Person* taker = services.people.takerOf(m_players[seat]);
        m_isOwn |= taker ? taker->id == services.who.person().id : m_players[seat].name.empty();
        if (taker)
            m_players[seat].name = taker->name;
    }
    m_calls = game.seat && game.isYourTurn() && sight != TableWatcher::Sight::Unreachable &&
              sight != TableWatcher::Sight::Missing;
    m_title->setText(title());
    m_turn->setPiece(Piece{game.record.match.game().turn()});
    m_turn->setVisible(game.phase == Phase::Playing);
    m_status->setText(status());
    QStringList details;
    if (isPractice(game.record))
        details << tr("Practice");
    if (!owner().isEmpty())
        details << tr("%1's game").arg(owner());
    details << (isOpenElsewhere ? tr("Open in another window")
                                : whereabouts(sight, services.clock.date().date()));
    m_detail->setText(details.join(" · "));
    m_dismiss->setEnabled(!isOpenElsewhere);
    m_dismiss->setAccessibleDescription(title());
    setAccessibleName(game.seat ? tr("Return to your table") : tr("Continue"));
    setAccessibleDescription(QStringList{title(), status(), m_detail->text()}.join('\n'));
    update();
}

QString GameCard::title() const {
    const Lineup lineup = m_game.record.match.game().lineup();
    if (m_game.phase == Phase::Playing && (lineup.hasTeams() || (!m_game.seat && m_game.yours.size() != 1)))
        return Words::players(m_players, lineup);
    QStringList names;
    for (const Seat rival : m_game.rivals())
        names << Words::player(m_players, rival);
    return names.isEmpty() && m_game.seat ? tr("Table %1").arg(spacedCode(m_game.seat->code))
                                          : names.join(" · ");
}

QString GameCard::owner() const {
    return m_game.yours.size() == 1 && !m_players[m_game.yours.front()].name.empty()
               ? shownText(m_players[m_game.yours.front()].name)
               : QString();
}

QString GameCard::status() const {
    if (!m_game.phase)
        return tr("Return to your table");
    if (m_game.phase == Phase::Waiting)
        return tr("Waiting to start");
    if (m_game.phase == Phase::Over)
        return tr("The game is over.");
    if (!m_game.unsent.empty() && !m_game.isYourTurn())
        return tr("Not sent yet");
    if (m_game.isYourTurn() && m_isOwn && m_game.yours.size() == 1)
        return tr("Your turn");
    return tr("%1's turn").arg(Words::player(m_players, m_game.record.match.game().turn()));
}

QString GameCard::whereabouts(TableWatcher::Sight sight, QDate today) const {
    if (sight == TableWatcher::Sight::Unreachable)
        return tr("Can't be reached just now");
    if (sight == TableWatcher::Sight::Missing)
        return tr("Not found at its address");
    if (m_game.unread() > 0)
        return tr("%n new message", "%n new messages", m_game.unread());
    const QDateTime changed = m_game.changed.toLocalTime();
    const QString when = changed.date() == today ? QLocale().toString(changed.time(), QLocale::ShortFormat)
                                                 : QLocale().toString(changed.date(), QLocale::ShortFormat);
    if (!m_game.seat)
        return when;
    return (m_game.seat->isHosted ? tr("Hosted here · %1") : tr("Online · %1")).arg(when);
}

void GameCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(m_calls || (isEnabled() && underMouse()) || isDown() ? t.accentSoft : t.card);
    const QPen edge = hasFocus() ? QPen(t.accent, 3) : QPen(m_calls ? t.accent : t.border, 1);
    const qreal inset = edge.widthF() / 2;
    painter.setPen(edge);
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 12, 12);
    paintSmallBoard(painter, QRectF(8, 5, height() - 10, height() - 10),
                    m_game.record.match.game().position(), m_game.yours.empty() ? 0 : m_game.yours.front());
}

} // namespace diamond::ui
