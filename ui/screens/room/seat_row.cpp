#include "ui/screens/room/seat_row.h"

#include "core/rules/head_start.h"
#include "ui/kit/characters.h"
#include "ui/kit/faces.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/at_table.h"
#include "ui/screens/people/people_row.h"

namespace diamond::ui {

SeatRow::SeatRow(Shell& shell, Session& session, Seat seat)
    : m_shell(shell), m_session(session), m_seat(seat), m_face(new Face(scaled(44))),
      m_name(new ElidedLabel("heading")), m_note(new ElidedLabel("small")),
      m_change(button(tr("Change"), {}, "", "down")), m_menu(new QMenu(this)) {
    m_face->setPiece(Piece{seat});
    m_change->setAccessibleName(m_change->text());
    m_change->setAccessibleDescription(Words::colour(seat));
    m_change->setLayoutDirection(Qt::RightToLeft);
    m_change->setIconSize({scaled(16), scaled(16)});
    m_change->setMenu(m_menu);
    m_menu->setLayoutDirection(Qt::LeftToRight);
    connect(m_menu, &QMenu::aboutToShow, this, &SeatRow::fillMenu);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(row({m_face, {column({Stretch, m_name, m_note, Stretch}, 0), 1}, m_change}, 8));
}

void SeatRow::fillMenu() {
    const Allowed may = m_session.client().may();
    const auto offer = [this](const QString& text, const Request& request) {
        m_menu->addAction(text, this, AtTable::sending(m_shell, request));
    };
    qDeleteAll(m_menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_menu->clear();
    if (has(may.sit, m_seat))
        offer(tr("Sit here"), request::Sit{m_seat});
    if (has(may.both, m_seat))
        offer(tr("Play both colours"), request::Sit{.seat = m_seat, .both = true});
    if (has(may.sit, m_seat) && !m_session.table().yours.empty())
        addCompanions();
    if (has(may.setSeat, m_seat))
        addCpus();
    QMenu* headStarts = has(may.headStart, m_seat) ? m_menu->addMenu(tr("Head start")) : nullptr;
    for (int steps = 0; headStarts && steps <= MaxHeadStart; ++steps)
        headStarts->addAction(Words::headStart(m_session.client().match().options(), steps), this,
                              AtTable::sending(m_shell, request::HeadStart{m_seat, steps}));
    if (has(may.stand, m_seat))
        offer(tr("Just watch"), request::Stand{m_seat});
    if (const std::optional<int> guest = m_session.table().seats[m_seat].guest;
        guest && has(may.remove, *guest))
        m_menu->addAction(tr("Remove"), this,
                          [&shell = m_shell, number = *guest, name = m_session.nameOf(m_seat)] {
                              AtTable::removeGuest(shell, number, name);
                          });
}

void SeatRow::addCpus() {
    QMenu* cpus = m_menu->addMenu(tr("CPU"));
    for (const Level level : AllLevels)
        cpus->addAction(Words::level(level), this,
                        AtTable::sending(m_shell, request::SetSeat{m_seat, level}));
    QMenu* ladder = cpus->addMenu(tr("Choose from the ladder"));
    for (const Rung rung : AllRungs)
        ladder->addAction(faceIcon(Characters::face(rung)),
                          QString("%1  %2").arg(rung.number()).arg(Characters::name(rung)), this,
                          AtTable::sending(m_shell, request::SetSeat{.seat = m_seat, .rung = rung.number()}));
    cpus->addSeparator();
    cpus->addAction(tr("No CPU"), this, AtTable::sending(m_shell, request::SetSeat{m_seat}));
}

void SeatRow::addCompanions() {
    const auto seatThem = [&shell = m_shell, seat = m_seat](const Person& person) {
        AtTable::sending(shell, request::Sit{seat, person.name, person.persona()})();
    };
    QMenu* companions = m_menu->addMenu(tr("Someone else at this PC"));
    for (const Person& person : m_shell.services().people.all())
        if (!person.name.empty() && std::ranges::none_of(m_session.table().seats, [&](const SeatView& view) {
                return person.answersTo(view.persona.id);
            }))
            companions->addAction(faceIcon(personFace(person.face)), literally(Words::person(person)), this,
                                  [seatThem, person] { seatThem(person); });
    companions->addAction(tr("Add a person"), this,
                          [&shell = m_shell, seatThem] { PeopleRow::askForPerson(shell, seatThem); });
}

QString SeatRow::noteOn(const SeatView& view) const {
    QStringList notes{Words::colour(m_seat)};
    if (m_session.client().holds(m_seat))
        notes << (m_session.hasOnePerson() ? tr("You") : tr("At this PC"));
    if (view.host)
        notes << tr("Host");
    if (view.kind == SeatKind::Person && !view.connected)
        notes << tr("Away");
    if (view.headStart > 0)
        notes << Words::headStart(m_session.client().match().options(), view.headStart);
    return notes.join(" · ");
}

void SeatRow::refresh() {
    const event::Table& table = m_session.table();
    // In a crowd the row is half as wide.
    const bool isCrowd = m_session.lineup().isCrowd();
    m_change->setText(isCrowd ? QString() : m_change->accessibleName());
    setRole(m_change, isCrowd ? "quiet" : "");
    layout()->setSpacing(isCrowd ? 4 : 8);
    const SeatView& view = table.seats[m_seat];
    const bool isEmpty = view.kind == SeatKind::Empty;
    const Allowed may = m_session.client().may();
    m_face->setKey(isEmpty ? QString() : faceOf(m_session.players()[m_seat]));
    m_name->setText(isEmpty   ? tr("Empty seat")
                    : isCrowd ? Words::shortName(m_session.players()[m_seat], m_seat)
                              : m_session.nameOf(m_seat));
    setRole(m_name, isEmpty ? "muted" : "heading");
    m_note->setText(noteOn(view));
    m_change->setVisible(has(may.sit, m_seat) || has(may.setSeat, m_seat) || has(may.headStart, m_seat) ||
                         has(may.stand, m_seat) || (view.guest && has(may.remove, *view.guest)));
}

} // namespace diamond::ui
