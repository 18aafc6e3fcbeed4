#include "ui/screens/table/table_news.h"

#include "net/runtime/strings.h"
#include "ui/kit/error_words.h"
#include "ui/kit/fields.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/words.h"
#include "ui/screens/at_table.h"
#include "ui/screens/room/qr_view.h"
#include "ui/sound/chimes.h"

#include <QApplication>

namespace diamond::ui {

TableNews::TableNews(Shell& shell, Session& session) : QObject(&session), m_shell(shell), m_session(session) {
    const TableClient* client = &session.client();
    connect(client, &TableClient::refused, this,
            [this](const event::Refused& no) { say(ErrorWords::refusal(no)); });
    connect(client, &TableClient::declined, this,
            [this](const event::Declined& no) { say(tr("%1 said no.").arg(m_session.nameOf(no.by))); });
    // Once the table's screen is there to show it.
    QTimer::singleShot(0, this, [this, client] {
        if (!m_session.isOnline() && isPractice(m_session.record()))
            say(tr("This is practice. It earns no stars."));
        if (m_session.isOnline() && client->table().phase == Phase::Playing)
            say(Words::playedByCpu(client->match(), client->table()));
        else if (m_session.isOnline())
            offerSeat();
    });
    connect(client, &TableClient::passGiven, this, &TableNews::showPass);
    connect(client, &TableClient::noticed, this, [this](const event::Notice& notice) {
        say(wordsOf(notice));
        if (notice.what == Happening::Nudge && notice.you) {
            m_shell.services().sounds.play(chime::yourTurn());
            QApplication::alert(m_shell.screen());
        }
    });
}

void TableNews::offerSeat() {
    const Services& services = m_shell.services();
    const std::vector<Seat>& own = m_session.table().yours;
    const Person* taker =
        own.size() == 1 ? services.people.find(m_session.table().seats[own.front()].persona.id) : nullptr;
    const Person& here = services.who.person();
    if (services.tables.current() != &m_session || !taker || taker->id == here.id || here.name.empty())
        return;
    m_shell.ask(risky(tr("This is %1's seat").arg(Words::person(*taker)), tr("Who plays the next game here?"),
                      {{literally(Words::person(here)),
                        AtTable::sending(m_shell, request::Rename{here.name, here.persona()})},
                       {literally(Words::person(*taker))}}));
}

QString TableNews::wordsOf(const event::Notice& notice) const {
    const QString name =
        notice.name.empty() ? m_session.nameOf(notice.seat.value_or(-1)) : shownText(notice.name);
    // Where several people share this screen, "you" would not say who.
    const bool you = notice.you && m_session.table().yours.size() <= 1;
    const auto either = [&](const QString& toThem, const QString& toOthers) {
        return you ? toThem : toOthers.arg(name);
    };
    QString standIn = either(tr("A CPU is playing for you."), tr("A CPU is playing for %1."));
    switch (notice.what) {
    case Happening::Timeout:
        return you ? tr("Your time ran out, so %1 was played for you.").arg(qstring(cleanText(notice.move)))
                   : tr("%1 ran out of time, so %2 was played for them.")
                         .arg(name, qstring(cleanText(notice.move)));
    case Happening::Takeback:
        return m_session.isOnline() ? either(tr("Your move was taken back."), tr("%1 took a move back."))
                                    : QString();
    case Happening::Resigned:
        return either(tr("You have resigned."), tr("%1 has resigned.")) +
               (m_session.table().phase == Phase::Playing ? '\n' + standIn : QString());
    case Happening::Departed: return tr("%1 has left the table.").arg(name);
    case Happening::Returned: return tr("%1 is back.").arg(name);
    case Happening::NewHost: return either(tr("You are the host now."), tr("%1 is the host now."));
    case Happening::StandIn: return standIn;
    case Happening::Resumed: return either(tr("You are playing again."), tr("%1 is playing again."));
    case Happening::Skipped:
        return either(tr("You can't move, so your turn is skipped."),
                      tr("%1 can't move, so their turn is skipped."));
    case Happening::Resting:
        return either(tr("That colour is home. Now it waits for its partner."),
                      tr("%1 is home, and waits for their partner."));
    case Happening::Out:
        return either(tr("You can't move, so you are out."), tr("%1 can't move, and is out."));
    case Happening::Nudge:
        return either(tr("The others are waiting for your move."), tr("%1 has been reminded to move."));
    case Happening::Reseated: return either(tr("The seat is yours."), tr("%1 has taken the seat."));
    case Happening::Removed: return tr("The host has removed %1.").arg(name);
    case Happening::Stopped: return tr("Only CPUs were left racing, so the game has ended.");
    case Happening::GameBegun: return tr("The game has begun, so you are watching.");
    case Happening::Declined: return notice.you ? QString() : tr("%1 said no.").arg(name);
    case Happening::NoSeat: return tr("Every seat is taken, so you are watching.");
    }
    return {};
}

void TableNews::say(const QString& text) {
    constexpr int TogetherMilliseconds = 500;
    if (text.isEmpty() || m_shell.services().tables.current() != &m_session)
        return;
    if (!m_sinceFirst.isValid() || m_sinceFirst.hasExpired(TogetherMilliseconds)) {
        m_lines.clear();
        m_sinceFirst.start();
    }
    if (!m_lines.contains(text))
        m_lines << text;
    m_shell.notify(m_lines.join('\n'));
}

void TableNews::showPass(const event::Pass& pass) {
    auto* code = new QrView(200);
    code->setText(qstring(pass.link));
    code->setAccessibleName(tr("The link as a QR code"));
    auto* link = new TextField(tr("Link for your other device"));
    link->setReadOnly(true);
    link->setText(qstring(pass.link));
    link->setCursorPosition(0);
    const auto copy = [&shell = m_shell, text = qstring(pass.link)] {
        shell.copy(text, tr("Link copied. Open it on your other device."));
    };
    Sheet* sheet = m_shell.ask({tr("Continue on another device"),
                                tr("Scan this, or open the link there. It works once, for %n minute. Whoever "
                                   "opens it gets your seat.",
                                   "Scan this, or open the link there. It works once, for %n minutes. "
                                   "Whoever opens it gets your seat.",
                                   pass.seconds / 60),
                                {{tr("Copy the link"), copy}, {tr("Close")}},
                                group(column({row({Stretch, code, Stretch}), link}))});
    QTimer::singleShot(std::chrono::seconds(std::max(pass.seconds, 1)), sheet, &Sheet::dismiss);
}

} // namespace diamond::ui
