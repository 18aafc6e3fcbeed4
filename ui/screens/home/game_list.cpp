#include "ui/screens/home/game_list.h"

#include "ui/kit/layouts.h"
#include "ui/screens/entering.h"
#include "ui/screens/leaving.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace diamond::ui {
namespace {
constexpr int CardGap = 7;
constexpr int CardsAtATime = 10;
} // namespace

GameList::GameList(Shell& shell)
    : m_shell(shell), m_heading(label(tr("Your games"), "heading")), m_column(column({Stretch}, CardGap)),
      m_scroller(qobject_cast<QScrollArea*>(scrolling(m_column))) {
    setLayout(column({m_heading, {m_scroller, 1}}, CardGap));
    setAccessibleName(m_heading->text());
    Services& services = shell.services();
    connect(&services.games, &Games::changed, this, &GameList::refresh);
    connect(&services.watcher, &TableWatcher::changed, this, &GameList::refresh);
    connect(&services.shared.attendance, &Attendance::changed, this, &GameList::refresh);
    const QScrollBar* bar = m_scroller->verticalScrollBar();
    const auto fill = [this, bar] {
        if (m_cards.size() >= m_room && isVisible() &&
            bar->maximum() - bar->value() < m_cards.first()->minimumHeight())
            showMore();
    };
    connect(bar, &QScrollBar::valueChanged, this, fill, Qt::QueuedConnection);
    services.watcher.showTo(this);
    showMore();
}

void GameList::showMore() {
    m_room += CardsAtATime;
    refresh();
}

GameCard* GameList::firstOwn() const {
    const auto own = std::ranges::find_if(m_cards, &GameCard::isOwn);
    return own == m_cards.end() ? nullptr : *own;
}

int GameList::fullHeight() const {
    const auto count = static_cast<int>(m_cards.size());
    return count == 0 ? 0
           : count >= m_room
               ? QWIDGETSIZE_MAX
               : m_heading->sizeHint().height() + count * (m_cards.first()->minimumHeight() + CardGap);
}

void GameList::refresh() {
    const Services& services = m_shell.services();
    const qsizetype before = m_cards.size();
    for (GameCard* card : QList(m_cards))
        if (!services.games.find(card->game().id))
            remove(card);

    // Those in which someone waits come first. A card then keeps its place, since a pointer may be on it.
    std::vector<std::reference_wrapper<const KeptGame>> games(services.games.all().begin(),
                                                              services.games.all().end());
    const auto calls = [](const KeptGame& game) { return game.seat && game.isYourTurn(); };
    std::stable_partition(games.begin(), games.end(), calls);
    for (const KeptGame& game : games) {
        const auto found = std::find_if(m_cards.begin(), m_cards.end(),
                                        [&](const GameCard* card) { return card->game().id == game.id; });
        if (found == m_cards.end() && m_cards.size() >= m_room)
            continue;
        GameCard* card = found == m_cards.end() ? add(game.id) : *found;
        card->present(game, services);
    }
    const auto wanting = std::ranges::count_if(
        services.games.all(), [](const KeptGame& game) { return game.calls() || game.unread() > 0; });
    m_heading->setText(wanting > 0 ? tr("Your games · %1 waiting for you").arg(wanting) : tr("Your games"));
    if (m_cards.size() != before)
        Q_EMIT countChanged();
}

GameCard* GameList::add(const QString& id) {
    const auto with = [&shell = m_shell, id](void (*errand)(Shell&, const KeptGame&)) {
        return [&shell, id, errand] {
            if (const std::optional<KeptGame> game = shell.services().games.find(id))
                errand(shell, *game);
        };
    };
    auto* card = new GameCard(with(Entering::returnTo), with(Leaving::dismiss));
    card->installEventFilter(this);
    m_column->insertWidget(static_cast<int>(m_cards.size()), card);
    if (!m_cards.isEmpty())
        setTabOrder(m_cards.back()->dismissButton(), card);
    setTabOrder(card, card->dismissButton());
    return m_cards.emplace_back(card);
}

void GameList::remove(GameCard* card) {
    const qsizetype index = m_cards.indexOf(card);
    m_cards.removeAt(index);
    if (card->isAncestorOf(window()->focusWidget()) && !m_cards.isEmpty())
        m_cards[std::min(index, m_cards.size() - 1)]->setFocus();
    m_column->removeWidget(card);
    card->hide();
    card->deleteLater();
}

bool GameList::eventFilter(QObject* watched, QEvent* event) {
    const qsizetype index = m_cards.indexOf(watched);
    if (index < 0)
        return false;
    if (event->type() == QEvent::FocusIn) {
        m_scroller->ensureWidgetVisible(m_cards[index], 0, 0);
        if (index + 2 >= m_room)
            showMore();
    }
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto focus = [this](qsizetype wanted) {
        m_cards[std::clamp<qsizetype>(wanted, 0, m_cards.size() - 1)]->setFocus();
    };
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Up: focus(index - 1); break;
    case Qt::Key_Down: focus(index + 1); break;
    case Qt::Key_Home: focus(0); break;
    case Qt::Key_End: focus(m_cards.size()); break;
    case Qt::Key_Right: Q_EMIT steppedOut(); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: m_cards[index]->dismissButton()->click(); break;
    default: return false;
    }
    return true;
}

} // namespace diamond::ui
