#include "ui/screens/parts/chat_panel.h"

#include "net/runtime/strings.h"
#include "ui/kit/fields.h"
#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/at_table.h"

#include <QMenu>
#include <QScrollBar>

namespace diamond::ui {
namespace {

/// There is room for four, so they follow the game. The menu has them all.
std::array<Phrase, 4> phrasesFor(const TableClient& client) {
    using enum Phrase;
    if (client.table().phase == Phase::Over)
        return {GoodGame, OnceMore, Thanks, NiceMove};
    if (client.match().ply() < 2 * client.match().options().players)
        return {Hello, GoodLuck, Thanks, OneMoment};
    return {NiceMove, Oops, Thanks, OneMoment};
}

std::map<int, QString> otherGuests(const event::Table& table) {
    std::map<int, QString> guests;
    for (const SeatView& seat : table.seats)
        if (seat.guest)
            guests.emplace(*seat.guest, shownText(seat.name));
    for (const WatcherView& watcher : table.watchers)
        guests.emplace(watcher.guest, ChatPanel::tr("%1 (watching)").arg(shownText(watcher.name)));
    guests.erase(table.guest);
    return guests;
}

} // namespace

ChatPanel::ChatPanel(Shell& shell, Session& session)
    : m_shell(shell), m_session(session), m_field(new TextField(tr("Say something"))),
      m_send(glyphButton("send", tr("Send"), [this] { say(); })) {
    m_log->setReadOnly(true);
    m_log->setAccessibleName(tr("Chat"));
    m_log->setFocusPolicy(Qt::TabFocus);
    m_log->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_log->setMinimumHeight(scaled(30));
    setRole(m_log, "log");
    m_field->limitTo(limits::ChatLength);
    connect(m_field, &QLineEdit::returnPressed, this, &ChatPanel::say);

    auto* phrases = new QGridLayout;
    phrases->setSpacing(4);
    for (int index = 0; index < std::ssize(m_phraseButtons); ++index) {
        m_phraseButtons[index] = button(
            {}, [this, index] { m_session.client().send(request::Chat{.phrase = m_phrases[index]}); },
            "chip");
        phrases->addWidget(m_phraseButtons[index], index / 2, index % 2);
    }
    QPushButton* more = glyphButton("more", tr("More phrases, and mute"), {});
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    setLayout(column({{m_log, 1}, phrases, row({{m_field, 1}, m_send, more}, 0)}, 5));

    connect(&session, &Session::heard, this, [this](const event::Chat& chat) {
        rewriteLog();
        announce(this, wordsOf(chat));
    });
    connect(&session, &Session::mutingChanged, this, &ChatPanel::rewriteLog);
    for (const auto signal : {&TableClient::changed, &TableClient::waitingChanged})
        connect(&session.client(), signal, this, &ChatPanel::rewriteLog);
    connect(&session.client(), &TableClient::recalled, this, &ChatPanel::rewriteLog);
    connect(&session.client(), &TableClient::changed, this, &ChatPanel::refresh);
    connect(&session.client(), &TableClient::moved, this, &ChatPanel::refresh);
    connect(m_log->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int end) { m_log->verticalScrollBar()->setValue(end); });
    rewriteLog();
    refresh();
}

void ChatPanel::addTo(QTabWidget& tabs) {
    const int index = tabs.addTab(this, glyphIcon("chat", theme().text), tr("Chat"));
    connect(&tabs, &QTabWidget::currentChanged, this, [&tabs, index] { tabs.setTabText(index, tr("Chat")); });
    connect(&m_session, &Session::heard, this, [this, &tabs, index](const event::Chat& chat) {
        if (tabs.currentIndex() == index)
            return;
        tabs.setTabText(index, tr("Chat") + " •");
        m_shell.notify(wordsOf(chat));
    });
}

QString ChatPanel::wordsOf(const event::Chat& chat) {
    return shownText(chat.name) + ": " +
           (chat.phrase ? Words::phrase(*chat.phrase) : shownText(chat.text.value_or("")));
}

void ChatPanel::rewriteLog() {
    m_log->clear();
    QTextCursor cursor(m_log->document());
    for (const event::Chat& chat : m_session.chat()) {
        const QString line = wordsOf(chat);
        const qsizetype nameLength = shownText(chat.name).size() + 1;
        const bool isSeated = chat.seat && *chat.seat >= 0 && *chat.seat < MaxSeats;
        QTextCharFormat speaker;
        speaker.setFontWeight(QFont::Bold);
        speaker.setForeground(isSeated ? theme().ink[*chat.seat] : theme().muted);
        if (!cursor.atStart())
            cursor.insertBlock();
        cursor.insertText(line.left(nameLength), speaker);
        cursor.insertText(line.mid(nameLength), {});
    }
    QTextCharFormat unsent;
    unsent.setForeground(theme().muted);
    for (const request::Chat& chat : m_session.unsentChat()) {
        if (!cursor.atStart())
            cursor.insertBlock();
        const QString words = chat.phrase ? Words::phrase(*chat.phrase) : shownText(chat.text.value_or(""));
        cursor.insertText(tr("Not sent yet: %1").arg(words), unsent);
    }
}

void ChatPanel::refresh() {
    m_phrases = phrasesFor(m_session.client());
    for (std::size_t index = 0; index < m_phrases.size(); ++index)
        m_phraseButtons[index]->setText(Words::phrase(m_phrases[index]));
    const bool mayWrite = m_session.client().may().write;
    m_field->setEnabled(mayWrite);
    m_send->setEnabled(mayWrite);
    m_field->setPlaceholderText(mayWrite ? tr("Say something") : tr("Phrases only here"));
}

void ChatPanel::say() {
    if (!checkChat(m_field->text().toStdString()))
        return;
    m_session.client().send(request::Chat{m_field->text().toStdString()});
    m_field->clear();
}

void ChatPanel::fillMenu(QMenu& menu) {
    const auto addSwitch = [&](const QString& text, bool on, const std::function<void(bool)>& set) {
        QAction* action = menu.addAction(literally(text), this, set);
        action->setCheckable(true);
        action->setChecked(on);
    };
    menu.clear();
    for (std::size_t index = 0; index < wireNames(Phrase()).size(); ++index) {
        const auto phrase = static_cast<Phrase>(index);
        menu.addAction(Words::phrase(phrase), this,
                       [this, phrase] { m_session.client().send(request::Chat{.phrase = phrase}); });
    }
    menu.addSeparator();
    addSwitch(tr("Mute everyone"), m_session.isAllMuted(), [this](bool on) { m_session.setAllMuted(on); });
    const std::map<int, QString> guests = otherGuests(m_session.table());
    for (const auto& [guest, name] : guests)
        addSwitch(tr("Mute %1").arg(name), m_session.isMuted(guest),
                  [this, guest = guest](bool on) { m_session.setMuted(guest, on); });
    menu.addSeparator();
    for (const auto& [guest, name] : guests)
        if (has(m_session.client().may().remove, guest))
            menu.addAction(literally(tr("Remove %1…").arg(name)), this, [this, guest = guest, name = name] {
                AtTable::removeGuest(m_shell, guest, name);
            });
}

} // namespace diamond::ui
