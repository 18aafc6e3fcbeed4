#include "ui/screens/join_screen.h"

#include "net/nearby/code_search.h"
#include "ui/kit/error_words.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/library/carrying.h"
#include "ui/library/link_data.h"
#include "ui/screens/entering.h"
#include "ui/screens/lobby_screen.h"
#include "ui/screens/opening.h"

#include <QMimeData>
#include <QPlainTextEdit>
#include <QTextBlock>

namespace diamond::ui {

/// Has room for a messenger's whole message. Enter joins, unless it confirms a conversion.
class PasteBox : public QPlainTextEdit {
public:
    Action submit;
    /// Links to a game or to someone's progress are pasted here too, and may be far longer than an invite.
    std::function<void(const QString&)> takeOtherLink;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            QPlainTextEdit::keyPressEvent(event);
        else if (textCursor().block().layout()->preeditAreaText().isEmpty())
            submit();
    }

    void insertFromMimeData(const QMimeData* source) override {
        if (Carrying::hasLink(source->text()) || ReplayLink.isIn(source->text()))
            return takeOtherLink(source->text());
        // Just enough to have a longer text refused, without laying all of it out.
        insertPlainText(source->text().left(MaxPastedLength + 1));
    }
};

JoinScreen::JoinScreen(Shell& shell, const QString& text)
    : Screen(shell), m_box(new PasteBox), m_error(paragraph({}, "error")) {
    m_box->submit = [this] { join(); };
    m_box->takeOtherLink = [&shell](const QString& link) { Opening::text(shell, link); };
    m_box->setTabChangesFocus(true);
    m_box->setFixedHeight(scaled(110));
    m_box->setAccessibleName(tr("Invite link"));
    m_box->setPlaceholderText("https://…/t/K7MQ2XPD");
    m_box->setPlainText(text);
    m_error->hide();
    connect(m_box, &QPlainTextEdit::textChanged, m_error, &QWidget::hide);

    const auto pasteAndJoin = [this] {
        m_box->selectAll();
        m_box->paste();
        if (isEnabled() && isVisible())
            join();
    };
    QFrame* form = card(
        column({paragraph(tr("Paste your friend's invite link"), "heading"),
                paragraph(tr("The whole message is fine. For a table nearby, its code is enough."), "muted"),
                m_box, m_error,
                row({Stretch, button(tr("Paste and join"), pasteAndJoin),
                     button(tr("Join"), m_box->submit, "primary", "join")})},
               10),
        20);
    const auto openLobby = [&shell] { Entering::withName(shell, [&shell] { shell.open<LobbyScreen>(); }); };
    QBoxLayout* withoutLink =
        row({new Tile(
                 Tile::Shape::Wide, "quick", tr("Quick play"), [&shell] { Entering::quickPlay(shell); },
                 tr("With whoever is waiting")),
             new Tile(Tile::Shape::Wide, "lobby", tr("Lobby"), openLobby, tr("Choose an open table"))});
    QPushButton* otherRules = button(
        tr("Quick play with your own rules…"), [&shell] { Entering::chooseQuickPlay(shell); }, "quiet",
        "settings");
    frame(
        tr("Join"),
        centred(column({Stretch, form, withoutLink, row({otherRules, Stretch}), Stretch, Stretch}, 12), 560));
    setFirstFocus(m_box);
}

void JoinScreen::joinAtOnce(Shell& shell, const QString& text) {
    shell.open<JoinScreen>(text);
    if (auto* screen = qobject_cast<JoinScreen*>(shell.screen()))
        screen->join();
}

void JoinScreen::join() {
    const QString text = m_box->toPlainText();
    if (text.size() > MaxPastedLength)
        return complain(tr("That is too much text. Paste only the message with the link."));
    if (const std::optional<Invite> invite = findInvite(text))
        enter(*invite);
    else if (const std::optional<QString> code = parseCode(text))
        lookFor(*code);
    else
        complain(tr("There is no invite link in that. A link ends in /t/ and eight letters or digits."));
}

void JoinScreen::lookFor(const QString& code) {
    if (const std::vector<KeptGame> own = services().games.seatsAt(code); !own.empty())
        return enter({own.front().seat->relay, code});
    const std::vector<QUrl> relays = services().tables.knownRelays();
    auto* search = new nearby::CodeSearch(code, relays.empty() ? std::nullopt : std::optional(relays.front()),
                                          services().discovery.network());
    Sheet* looking = shell().ask({tr("Looking for table %1…").arg(spacedCode(code)), {}, {{tr("Cancel")}}});
    search->setParent(looking);
    connect(search, &nearby::CodeSearch::found, this, [=, this](const QUrl& relay) {
        looking->dismiss();
        enter({relay, code});
    });
    connect(search, &nearby::CodeSearch::missed, this, [=, this](const QUrl& doubtful) {
        looking->dismiss();
        complain(doubtful == services().tables.homeRelay()
                     ? ErrorWords::failure(Link::Failure::Unreachable, doubtful)
                     : Discovery::withAdvice(tr(
                           "A code alone finds only a table that is nearby, and none has this one. Check the "
                           "code, or ask for the whole link.")));
    });
}

void JoinScreen::enter(const Invite& invite) {
    Entering::join(shell(), invite, [self = QPointer(this)](const QString& why) {
        if (self)
            self->complain(why);
    });
}

void JoinScreen::complain(const QString& why) {
    m_error->setText(why);
    m_error->show();
    announce(this, why);
}

} // namespace diamond::ui
