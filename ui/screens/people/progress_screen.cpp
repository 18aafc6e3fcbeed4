#include "ui/screens/people/progress_screen.h"

#include "ui/kit/characters.h"
#include "ui/kit/faces.h"
#include "ui/kit/fields.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/kit/words.h"
#include "ui/screens/firewall_notice.h"
#include "ui/screens/people/carry_screen.h"
#include "ui/screens/people/rating_graph.h"

#include <QGridLayout>

namespace diamond::ui {
namespace {

QLayout* figure(const QString& value, const QString& caption) {
    QLabel* number = label(value, "title");
    QLabel* words = paragraph(caption, "small");
    number->setAlignment(Qt::AlignCenter);
    words->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    number->setAccessibleName(caption + ": " + value);
    return column({number, {words, 1}}, 0);
}

} // namespace

ProgressScreen::ProgressScreen(Shell& shell) : Screen(shell) {
    const Standing standing = services().scorebook.standingOf(person());
    QBoxLayout* cards = column({totalsCard(standing)}, 10);
    if (standing.rated())
        cards->addWidget(ratingCard(standing));
    if (QWidget* rivals = rivalsCard(standing))
        cards->addWidget(rivals);
    cards->addLayout(rareChoices());
    cards->addStretch(1);
    frame(tr("Progress"), centred(column({scrolling(cards)}), 860));
}

QWidget* ProgressScreen::totalsCard(const Standing& standing) {
    const auto solved =
        std::ranges::count_if(person().puzzles, [](const auto& puzzle) { return puzzle.second.stars > 0; });
    auto* name = new ElidedLabel("title");
    name->setText(Words::person(person()));
    QBoxLayout* content =
        column({row({new Face(scaled(56), personFace(person().face)), {name, 1}}, 12),
                row({{figure(QString("★ %1").arg(standing.totalStars()), tr("Stars")), 1},
                     {figure(QString::number(solved), tr("Puzzles solved")), 1},
                     {figure(QString("%1 / %2").arg(standing.wins).arg(standing.games), tr("Games won")), 1},
                     {figure(QString::number(standing.longestChain), tr("Hops in the longest chain")), 1}})});
    QStringList bests;
    for (const BoardKind board : AllBoards)
        if (const auto best = standing.fewestMoves.find(std::string(boardName(board)));
            best != standing.fewestMoves.end())
            bests << QString("%1 %2").arg(Words::board(board)).arg(best->second);
    if (!bests.isEmpty())
        content->addWidget(paragraph(tr("Fewest moves: %1").arg(bests.join(" · ")), "muted"));
    return card(content);
}

QWidget* ProgressScreen::ratingCard(const Standing& standing) {
    return card(
        column({row({label(tr("Rating: %1").arg(standing.rating.value), "heading"),
                     {paragraph(tr("About as strong as %1").arg(Characters::name(Rung(standing.suggested))),
                                "muted"),
                      1}},
                    14),
                new RatingGraph(standing.ratings)}));
}

QWidget* ProgressScreen::rivalsCard(const Standing& standing) {
    constexpr int Columns = 2;
    auto grid = std::make_unique<QGridLayout>();
    grid->setHorizontalSpacing(40);
    const auto add = [&grid](const QString& face, const QString& rival, int ahead, int behind) {
        auto* name = new ElidedLabel("heading");
        name->setText(rival);
        QLabel* score = label(QString("%1 – %2").arg(ahead).arg(behind), "name");
        score->setAccessibleName(
            tr("%1: won %2, lost %3").arg(rival, QString::number(ahead), QString::number(behind)));
        const int index = grid->count();
        grid->addLayout(row({new Face(scaled(36), face), {name, 1}, score}, 10), index / Columns,
                        index % Columns);
    };
    for (const auto& [id, rivalry] : standing.friends) {
        const Person* known = services().people.find(id);
        add(faceOf({rivalry.name, {}, known ? known->persona() : Persona()}),
            known ? Words::person(*known) : shownText(rivalry.name), rivalry.ahead, rivalry.behind);
    }
    for (const Rung rung : AllRungs)
        if (const int index = rung.number() - 1; standing.ahead[index] + standing.behind[index] > 0)
            add(Characters::face(rung), Characters::name(rung), standing.ahead[index],
                standing.behind[index]);
    for (int place = 0; place < Columns; ++place)
        grid->setColumnStretch(place, 1);
    return grid->count() == 0 ? nullptr : card(column({label(tr("Won – lost"), "heading"), grid.release()}));
}

QLayout* ProgressScreen::rareChoices() {
    QPushButton* merge = button(
        tr("Merge…"), [this] { offerToMerge(); }, "quiet", "people");
    merge->setEnabled(services().people.all().size() > 1);
    const auto carry = [&shell = shell()] {
        const Action open = [&shell] { shell.open<CarryScreen>(); };
        shell.services().tables.homeRelay() ? open() : FirewallNotice().before(shell, open);
    };
    QPushButton* erase = button(
        tr("Erase…"), [this] { offerToErase(); }, "quiet", "trash");
    return stacking(
        row({button(tr("Another device…"), carry, "", "phone"), {row({Stretch, merge, erase}), 1}}));
}

void ProgressScreen::offerToMerge() {
    auto* others = new DropDown(tr("The other person"));
    for (const Person& other : services().people.all())
        if (other.id != person().id)
            others->addItem(faceIcon(personFace(other.face)), Words::person(other), qstring(other.id));
    const auto merge = [&shell = shell(), others, heir = person().id] {
        shell.services().people.merge(others->currentData().toString().toStdString(), heir);
        shell.showTop();
    };
    Question question =
        risky(tr("Who is the same person as %1?").arg(Words::person(person())),
              tr("Their games, stars and puzzles go to %1, and the other name goes. This can't be undone.")
                  .arg(Words::person(person())),
              {{tr("Merge"), merge}, {tr("Cancel")}});
    question.field = others;
    shell().ask(question);
}

void ProgressScreen::offerToErase() {
    const auto erase = [&shell = shell(), gone = person()] {
        shell.services().scorebook.erase(gone);
        shell.back();
    };
    shell().ask(risky(tr("Erase %1?").arg(Words::person(person())),
                      tr("Their stars, puzzles and wins go for good. Their games stay in the History."),
                      {{tr("Erase"), erase}, {tr("Cancel")}}));
}

} // namespace diamond::ui
