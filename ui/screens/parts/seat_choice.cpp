#include "ui/screens/parts/seat_choice.h"

#include "core/rules/head_start.h"
#include "net/runtime/strings.h"
#include "ui/kit/characters.h"
#include "ui/kit/faces.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include <QMenu>

namespace diamond::ui {

namespace {

// The entries of a crowd's list that are no rung.
constexpr int APerson = 0;
constexpr int ThePartner = -1;

} // namespace

SeatChoice::SeatChoice(const People& people, Seat seat, const Player& player, int headStart)
    : m_seat(seat), m_given(player), m_face(new Face(60)),
      m_name(new TextField(tr("Name for %1").arg(Words::colourName(Lineup::colourOf(seat))))),
      m_known(glyphButton("people", tr("Choose a person"), {})), m_opponent(new DropDown(tr("Opponent"))),
      m_who(new DropDown(tr("Who plays %1").arg(Words::colourName(Lineup::colourOf(seat))))),
      m_colour(new DropDown(tr("Colour"))), m_headStart(new DropDown(tr("Head start"))) {
    QStringList kinds{tr("Person")};
    for (const Level level : AllLevels)
        kinds << Words::level(level);
    m_kind = new Segments(
        tr("%1: a person, or a CPU of this level").arg(Words::colourName(Lineup::colourOf(seat))), kinds);
    m_kind->setCurrent(player.cpu ? 1 + static_cast<int>(nearestLevel(*player.cpu)) : 0);
    m_name->limitTo(limits::NameLength);
    setName(qstring(player.name));
    m_name->setPlaceholderText(tr("Name"));
    auto* known = new QMenu(this);
    for (const Person& person : people.all())
        if (const QString name = qstring(person.name); !name.isEmpty())
            known->addAction(faceIcon(personFace(person.face)), literally(name), this,
                             [this, name] { Q_EMIT personChosen(name); });
    m_known->setMenu(known);
    m_known->setEnabled(people.all().size() > 1);
    for (const Rung rung : AllRungs)
        m_opponent->addItem(faceIcon(Characters::face(rung)),
                            Characters::name(rung) + " · " + tr("Level %1").arg(rung.number()));
    m_opponent->setMaxVisibleItems(RungCount);
    m_opponent->setCurrentIndex(player.cpu.value_or(Rung()).number() - 1);
    for (const Colour colour : AllColours)
        m_colour->addItem(Words::colourName(colour));
    for (int steps = 0; steps <= MaxHeadStart; ++steps)
        m_headStart->addItem(tr("No head start"));
    m_headStart->setCurrentIndex(headStart);
    m_headStart->setMaximumWidth(scaled(165));
    m_headStart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_opponent->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_who->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_who->setMaxVisibleItems(RungCount + 2);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(row(
        {m_face,
         {column({m_kind,
                  row({{m_who, 3}, {m_name, 4}, m_known, {m_opponent, 4}, m_colour, {m_headStart, 6}}, 6)},
                 6),
          1}}));

    connect(m_kind, &Segments::chosen, this, [this](int kind) {
        if (kind > 0)
            m_opponent->setCurrentIndex(rungOf(AllLevels[kind - 1]).number() - 1);
        Q_EMIT changed();
    });
    connect(m_opponent, &QComboBox::activated, this, [this](int index) {
        m_kind->setCurrent(1 + static_cast<int>(nearestLevel(Rung(index + 1))));
        Q_EMIT changed();
    });
    connect(m_who, &QComboBox::activated, this, [this] { chooseWho(m_who->currentData().toInt()); });
    connect(m_colour, &QComboBox::activated, this, &SeatChoice::colourChosen);
    connect(m_headStart, &QComboBox::activated, this, &SeatChoice::changed);
    connect(m_name, &QLineEdit::textChanged, this, &SeatChoice::changed);
    connect(m_name, &QLineEdit::returnPressed, this, &SeatChoice::entered);
}

void SeatChoice::setName(const QString& name) {
    m_name->setText(name);
    // Of a long name, the beginning says more.
    m_name->setCursorPosition(0);
}

void SeatChoice::listWho(bool mayFollow) {
    if (m_who->count() == 0) {
        m_who->addItem(tr("Person"), APerson);
        for (const Rung rung : AllRungs)
            m_who->addItem(m_opponent->itemIcon(rung.number() - 1), m_opponent->itemText(rung.number() - 1),
                           rung.number());
    }
    if (const int listed = m_who->findData(ThePartner); mayFollow && listed < 0)
        m_who->insertItem(1, tr("The partner plays both"), ThePartner);
    else if (!mayFollow)
        m_who->removeItem(listed);
    const std::optional<Rung> cpu = player().cpu;
    m_who->setCurrentIndex(m_who->findData(m_followsPartner ? ThePartner : cpu ? cpu->number() : APerson));
}

void SeatChoice::chooseWho(int rung) {
    m_followsPartner = rung == ThePartner;
    m_kind->setCurrent(rung > APerson ? 1 + static_cast<int>(nearestLevel(Rung(rung))) : 0);
    if (rung > APerson)
        m_opponent->setCurrentIndex(rung - 1);
    Q_EMIT changed();
}

Player SeatChoice::player() const {
    if (const std::string name = cleanText(m_name->text().toStdString()); m_kind->current() == 0)
        return name == m_given.name && !m_given.cpu ? m_given : Player{showsNothing(name) ? "" : name};
    const Rung rung(m_opponent->currentIndex() + 1);
    return {.cpu = rung};
}

void SeatChoice::present(const Options& options, Colour colour, const Player& cast) {
    const Lineup lineup = Variant(options).lineup();
    const bool isCrowd = lineup.isCrowd();
    const bool mayFollow = lineup.sideOf(m_seat) != m_seat;
    m_followsPartner &= mayFollow;
    listWho(mayFollow);
    const bool isCpu = player().cpu.has_value();
    m_face->setFixedSize(QSize(1, 1) * (isCrowd ? 40 : 60));
    m_face->setKey(faceOf(cast));
    m_face->setPiece(Piece{m_seat});
    m_kind->setHidden(isCrowd);
    m_who->setVisible(isCrowd);
    m_name->setVisible(!isCpu && !m_followsPartner);
    m_known->setVisible(!isCpu && !m_followsPartner && m_known->isEnabled());
    m_colour->setVisible(!isCrowd && (!cast.persona.id.empty() || !cast.name.empty()));
    m_colour->setCurrentIndex(indexOf(colour));
    m_opponent->setVisible(isCpu && !isCrowd);
    for (int steps = 1; steps <= MaxHeadStart; ++steps)
        m_headStart->setItemText(steps, tr("Head start: %1").arg(piecesAhead(options, steps)));
}

} // namespace diamond::ui
