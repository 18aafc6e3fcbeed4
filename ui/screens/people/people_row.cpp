#include "ui/screens/people/people_row.h"

#include "ui/kit/faces.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/people/person_fields.h"
#include "ui/screens/settings_screen.h"

namespace diamond::ui {
namespace {
constexpr int PeopleInARow = 5;
}

PeopleRow::PeopleRow(Shell& shell)
    : m_shell(shell), m_add(new Tile(Tile::Shape::Small, "plus", tr("Add"), [&shell] {
          askForPerson(shell, [&shell](const Person& person) {
              shell.services().who.choose(person.id);
              shell.showTop();
          });
      })) {
    setAccessibleName(tr("Who is playing?"));
    m_add->setAccessibleName(tr("Add a person"));
    m_add->setMinimumHeight(scaled(76));
    m_grid->setContentsMargins({});
    m_grid->setSpacing(7);
    for (int place = 0; place < PeopleInARow; ++place)
        m_grid->setColumnStretch(place, 1);
    connect(&shell.services().people, &People::changed, this, &PeopleRow::refresh);
    refresh();
}

void PeopleRow::refresh() {
    const std::vector<Person>& people = m_shell.services().people.all();
    for (; m_tiles.size() > people.size(); m_tiles.pop_back())
        delete m_tiles.back();
    for (std::size_t index = 0; index < people.size(); ++index) {
        if (index == m_tiles.size()) {
            m_tiles.push_back(new Tile(Tile::Shape::Small, {}, {},
                                       [this, index] { choose(m_shell.services().people.all()[index].id); }));
            m_grid->addWidget(m_tiles.back(), static_cast<int>(index / PeopleInARow),
                              static_cast<int>(index % PeopleInARow));
            m_tiles.back()->setMinimumHeight(m_add->minimumHeight());
        }
        const bool isChosen = people[index].id == m_shell.services().who.person().id;
        m_tiles[index]->setText(literally(Words::person(people[index])));
        m_tiles[index]->setFace(personFace(people[index].face), isChosen);
        m_tiles[index]->setToolTip(isChosen ? tr("Change your name or face") : tr("Play as this person"));
        m_tiles[index]->setAccessibleDescription(m_tiles[index]->toolTip());
    }
    m_grid->removeWidget(m_add);
    // It squeezes into a full row, rather than take one of its own.
    const auto [line, last] = std::div(static_cast<int>(people.size()) - 1, PeopleInARow);
    m_grid->addWidget(m_add, line, last + 1);
    m_grid->setColumnStretch(PeopleInARow, last + 1 == PeopleInARow ? 1 : 0);
}

void PeopleRow::choose(const std::string& id) {
    if (id == m_shell.services().who.person().id)
        return m_shell.open<SettingsScreen>();
    m_shell.services().who.choose(id);
    m_shell.showTop();
}

void PeopleRow::askForPerson(Shell& shell, const std::function<void(const Person&)>& then,
                             const QString& objection) {
    People& people = shell.services().people;
    auto* name = new TextField(tr("Their name"));
    auto* face = new FaceChoice(people.freeFace());
    name->limitTo(limits::NameLength);
    QWidget* form = group(column({name, face}));
    form->setFocusProxy(name);
    const auto add = [&shell, &people, name, face, then] {
        // A name that is known here is that person.
        if (checkName(name->text()))
            then(
                Person(people.admit({cleanText(name->text().toStdString()), {}, {.face = face->current()}})));
        else
            askForPerson(shell, then, NameField::objectionTo(name->text(), people));
    };
    shell.ask({tr("Who is playing?"),
               objection.isEmpty() ? tr("Each person has stars and puzzles of their own.") : objection,
               {{tr("OK"), add}, {tr("Cancel")}},
               form});
}

} // namespace diamond::ui
