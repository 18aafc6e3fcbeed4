#include "ui/screens/room/invite_card.h"

#include "ui/kit/fields.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/screens/anywhere/reach_choice.h"
#include "ui/screens/anywhere/reach_words.h"
#include "ui/screens/at_table.h"
#include "ui/screens/firewall_notice.h"
#include "ui/screens/room/qr_view.h"

namespace diamond::ui {

InviteCard::InviteCard(Shell& shell, Session& session)
    : m_session(session), m_hosting(shell.services().hosting), m_anywhere(shell.services().anywhere),
      m_qr(new QrView(scaled(70) + 70)), m_link(new TextField(tr("Invite link"))),
      m_reach(paragraph({}, "small")), m_warning(paragraph({}, "warning")),
      m_copyNearby(button(
          tr("Copy the link for people nearby"), [this, &shell] { copyNearbyLink(shell); }, "quiet",
          "link")) {
    m_link->setReadOnly(true);
    m_link->setStyleSheet(QString("font-size: %1px").arg(scaled(13)));
    m_qr->setAccessibleName(tr("The invite link as a QR code"));
    m_copy = button(
        tr("Copy invite link"), [&shell, &session] { AtTable::copyInvite(shell, session); }, "primary",
        "link");
    m_copy->setMinimumHeight(42);
    QBoxLayout* beside = column({Stretch, m_copy, m_link, Stretch}, 6);
    if (session.isHosted() && m_hosting.addresses().size() > 1)
        beside->insertWidget(3, m_addressChoice = makeAddressChoice());
    m_linkPart =
        group(column({row({{beside, 1}, column({m_qr, Stretch})}, 10), m_reach, m_warning, m_copyNearby}, 6));
    QBoxLayout* whole = column({m_linkPart}, 6);
    if (session.isHosted())
        whole->insertWidget(0, m_reachChoice = new ReachChoice(shell, session));
    setLayout(column({card(whole, 12)}));
    setFocusProxy(m_copy);
    connect(&session.client(), &TableClient::changed, this, &InviteCard::refresh);
    connect(&m_anywhere, &Anywhere::changed, this, &InviteCard::refresh);
    refresh();
}

void InviteCard::showOver(Shell& shell, Session& session) {
    auto* invite = new InviteCard(shell, session);
    Sheet* sheet = shell.ask({tr("Invite friends"), {}, {{tr("Close")}}, invite});
    connect(&session, &QObject::destroyed, sheet, [sheet, invite] {
        delete invite;
        sheet->dismiss();
    });
}

void InviteCard::setMain(bool isMain) {
    setRole(m_copy, isMain ? "primary" : "");
    setGlyph(m_copy, "link");
}

QWidget* InviteCard::makeAddressChoice() {
    auto* choice = new DropDown(tr("This PC's address"));
    for (const LanAddress& lan : m_hosting.addresses())
        choice->addItem(QString("%1 (%2)").arg(lan.address.toString(), lan.network));
    choice->setCurrentIndex(m_hosting.chosenAddress());
    choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(choice, &QComboBox::activated, this, [this](int index) {
        m_hosting.chooseAddress(index);
        m_session.client().resync();
    });
    choice->setToolTip(choice->accessibleName());
    return choice;
}

void InviteCard::copyNearbyLink(Shell& shell) {
    m_session.noteInviteSent();
    shell.copy(m_hosting.nearbyLink(m_session.code()), tr("Link copied. It works on this Wi-Fi or network."));
}

QString InviteCard::reach() const {
    const QString host = QUrl(m_session.invite()).host();
    const LanAddress address{QHostAddress(host), {}};
    if (host == "localhost" || address.address.isLoopback())
        return tr("Only this PC can reach this table.");
    if (m_session.isHosted())
        return tr("Only people on the same Wi-Fi or network can reach this table, while this app is open.");
    return address.address.protocol() == QAbstractSocket::IPv4Protocol && !address.isPublic()
               ? tr("Only people on the same Wi-Fi or network can reach this table.")
               : tr("Anyone with the link can come, in the app or in a phone's browser.");
}

void InviteCard::refresh() {
    const QString& link = m_session.invite();
    if (m_link->text() != link) {
        m_link->setText(link);
        m_link->setCursorPosition(0);
    }
    m_qr->setText(link);

    const Anywhere::State* state = m_anywhere.stateOf(m_session.code());
    // The table tells of its outside link a moment after the way has opened.
    const bool isFar =
        state && state->status.isOpen() && link == Invite{state->status.url, m_session.code()}.link();
    QStringList warnings;
    if (isFar && state->isRenamed)
        warnings << tr("The link has changed. Send this one to anyone who has only the old one.");
    if (isFar && !ReachWords::warning(state->status).isEmpty())
        warnings << ReachWords::warning(state->status);
    const bool isFleeting = isFar && state->status.lasts != Lasting::Always;
    if (isFleeting && m_session.table().listed)
        warnings << tr("If the link changes, a phone that was cut off can't get its seat back while the "
                       "table is in the lobby.");
    if (m_reachChoice && state && !isFar)
        m_reachChoice->takeFocusFrom(m_linkPart);
    const QString firewall = m_session.isHosted() ? FirewallNotice().reminder() : QString();
    m_linkPart->setVisible(!state || isFar);
    QString lasts = isFar ? ReachWords::lifetime(state->status) : QString();
    if (!isFleeting && m_session.table().phase == Phase::Waiting)
        lasts += ' ' + (m_session.isHosted() && !isFar
                            ? tr("The link lasts 14 days, unless this PC's address changes.")
                            : tr("The invite lasts 14 days."));
    m_reach->setText(isFar ? ReachWords::carriage(state->status) + ' ' + lasts : reach() + lasts + firewall);
    m_warning->setText(warnings.join('\n'));
    m_warning->setVisible(!warnings.isEmpty());
    // Many routers do not let those at home use the outside address.
    m_copyNearby->setVisible(isFar && state->status.isByRouter());
    if (m_addressChoice)
        m_addressChoice->setVisible(!state);
    if (isFar)
        m_anywhere.noteSeen(m_session.code());
}

} // namespace diamond::ui
