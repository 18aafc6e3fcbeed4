#include "ui/screens/table/table_actions.h"

#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/screens/at_table.h"
#include "ui/screens/learn/rules_screen.h"
#include "ui/screens/leaving.h"

namespace diamond::ui {
namespace {

/// Tiles are equally wide, except that one with a long word takes what it needs from the others.
void shareByWords(QBoxLayout& tiles) {
    QFont type;
    type.setBold(true);
    type.setPixelSize(scaled(12));
    for (int index = 0; index < tiles.count(); ++index) {
        const QString word = tiles.itemAt(index)->widget()->property("text").toString();
        tiles.setStretch(index, std::max(QFontMetrics(type).horizontalAdvance(word), scaled(40)));
    }
}

} // namespace

TableActions::TableActions(Shell& shell, Session& session) : m_shell(shell), m_session(session) {
    const bool online = session.isOnline();
    const auto tile = [](const QString& glyph, const QString& text, Action action) {
        auto* made = new Tile(Tile::Shape::Small, glyph, text, std::move(action));
        made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        return made;
    };
    m_undo = tile("undo", online ? tr("Take back") : tr("Undo"),
                  AtTable::sending(shell, request::Propose{Topic::Takeback}));
    m_redo = tile("redo", tr("Redo"), AtTable::sending(shell, request::Redo{}));
    m_hint = tile("hint", tr("Hint"), {});
    m_resign = tile("flag", tr("Resign"), [this] { AtTable::offerToResign(m_shell); });
    setLayout(row({m_undo, m_redo, m_hint, m_resign,
                   tile("rules", tr("Rules"),
                        [this] { m_shell.open<RulesScreen>(m_session.client().match().options()); }),
                   tile(session.practice ? "back" : "home", session.practice ? tr("Back") : tr("Home"),
                        [this] { Leaving::table(m_shell); })},
                  5));
    m_hint->setHidden(online);
    shareByWords(*static_cast<QBoxLayout*>(layout()));
    setMaximumHeight(scaled(76));
}

void TableActions::refresh(bool canHint) {
    const Allowed may = m_session.client().may();
    m_undo->setEnabled(may.takeback);
    m_redo->setEnabled(may.redo);
    m_redo->setHidden(m_session.isOnline() && !may.redo);
    m_hint->setEnabled(may.hint && canHint);
    // Online there are hints only against CPUs. Once offered, the button keeps its place.
    if (may.hint)
        m_hint->show();
    m_resign->setEnabled(!may.resign.empty());
}

} // namespace diamond::ui
