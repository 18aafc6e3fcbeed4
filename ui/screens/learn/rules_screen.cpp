#include "ui/screens/learn/rules_screen.h"

#include "core/rules/path.h"
#include "ui/board/picture.h"
#include "ui/board/small_board.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/words.h"
#include "ui/screens/learn/examples.h"
#include "ui/screens/learn/lesson_screen.h"
#include "ui/screens/parts/option_words.h"

namespace diamond::ui {
namespace {

QWidget* pictured(const Example& example) {
    const Position& position = example.game.position();
    auto* picture = new BoardPicture({position, pathOf(position, example.move), example.forbidden});
    picture->setFixedSize(140, 140);
    return card(
        row({picture,
             {column({paragraph(example.title, "heading"), paragraph(example.rule, "muted"), Stretch}, 4),
              1}},
            12),
        10);
}

} // namespace

RulesScreen::RulesScreen(Shell& shell, const Options& options) : Screen(shell) {
    QBoxLayout* cards = column({}, 10);
    const std::vector<Example> examples = Examples::of(options);
    for (std::size_t left = 0; left < examples.size(); left += 2) {
        QWidget* right = left + 1 < examples.size() ? pictured(examples[left + 1]) : new QWidget;
        cards->addLayout(stacking(row({{pictured(examples[left]), 1}, {right, 1}}, 10)));
    }
    QBoxLayout* lessons =
        stacking(row({button(
                          tr("Try the lesson"), [&shell] { shell.open<LessonScreen>(); }, "", "learn"),
                      Stretch}));
    if (Variant(options).hasLongHops())
        lessons->insertWidget(0, button(
                                     tr("Learn long hops"),
                                     [&shell] { shell.open<LessonScreen>(Course::LongHops); }, "", "hop"));
    QBoxLayout* parts = column({overview(options), cards, finePrint(options), lessons, Stretch}, 10);
    if (const Lineup lineup = Variant(options).lineup(); lineup.hasTeams())
        parts->insertWidget(1, teams(lineup));
    QWidget* page = scrolling(centred(parts, 900));
    // The arrow keys scroll it.
    page->setFocusPolicy(Qt::StrongFocus);
    setRole(page, "reader");
    page->setAccessibleName(tr("Rules"));
    frame(tr("Rules"), column({page}));
    setFirstFocus(page);
}

QWidget* RulesScreen::overview(const Options& options) {
    auto* picture = new SmallBoard(Position::start(options));
    picture->setFixedSize(190, 190);
    const Board& board = Board::of(options);
    const QString army =
        board.variant().hasKing()
            ? tr("The board has %1 holes. Each player has %n piece: one King, and ordinary pieces.",
                 "The board has %1 holes. Each player has %n pieces: one King, and ordinary pieces.",
                 board.piecesPerSeat())
            : tr("The board has %1 holes. Each player has %n piece.",
                 "The board has %1 holes. Each player has %n pieces.", board.piecesPerSeat());
    return card(
        row({picture,
             {column({Stretch, label(Words::board(options.board), "heading"),
                      paragraph(tr("Two to six players · Ages six and up · 15 to 25 minutes"), "muted"),
                      paragraph(army.arg(board.holeCount())),
                      paragraph(tr("Take turns to move one piece, red first. Nothing is ever captured: it is "
                                   "a race to the other side.")),
                      Stretch}),
              1}},
            14),
        10);
}

QWidget* RulesScreen::teams(Lineup lineup) {
    QBoxLayout* pairs = row({}, 4);
    for (Side side = 0; side < lineup.sides(); ++side) {
        const std::vector<Seat> partners = lineup.seatsOf(side);
        for (const Seat seat : partners)
            pairs->addWidget(new PieceBadge(32, Piece{seat}));
        pairs->addWidget(
            paragraph(tr("%1 and %2").arg(Words::colour(partners.front()), Words::colour(partners.back()))),
            1);
    }
    return card(column({label(tr("Teams"), "heading"), pairs,
                        paragraph(tr("Partners sit opposite each other. Build bridges for your partner: your "
                                     "team wins when both goals are full."),
                                  "muted")}));
}

QWidget* RulesScreen::finePrint(const Options& options) {
    QStringList rules;
    for (const OptionSchema& option : Variant::schema())
        rules << OptionWords::of(option, options).rules;
    rules << tr("Our house rule: if nobody gains ground for %n round, the game ends, and the nearest to "
                "their goal wins.",
                "Our house rule: if nobody gains ground for %n rounds, the game ends, and the nearest to "
                "their goal wins.",
                StallRounds);
    QBoxLayout* lines = column({label(tr("Good to know"), "heading")}, 6);
    for (const QString& rule : rules)
        lines->addWidget(paragraph(rule));
    return card(lines);
}

} // namespace diamond::ui
