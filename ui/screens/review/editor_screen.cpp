#include "ui/screens/review/editor_screen.h"

#include "core/rules/notation.h"
#include "ui/kit/fields.h"
#include "ui/kit/icons.h"
#include "ui/kit/layouts.h"
#include "ui/kit/words.h"
#include "ui/screens/entering.h"
#include "ui/screens/parts/rules_editor.h"
#include "ui/screens/parts/stage.h"
#include "ui/screens/review/review_screen.h"
#include "ui/screens/review/review_words.h"

#include <QGridLayout>

namespace diamond::ui {
namespace {

/// The pieces stay, as far as the new rules have their holes and their colours.
Arrangement under(const Options& options, const Arrangement& pieces) {
    if (options.board != pieces.options().board)
        return Arrangement(Game(options));
    Arrangement kept(options);
    for (Seat seat = 0; seat < options.players; ++seat)
        for (const Hole hole : pieces.pieces(seat))
            kept.put(hole, pieces.at(hole));
    kept.setTurn(pieces.turn() % options.players);
    return kept;
}

} // namespace

void EditorScreen::open(Shell& shell, const Game& from) {
    shell.open<EditorScreen>(std::make_shared<Draft>(Draft{Arrangement(from)}));
}

EditorScreen::EditorScreen(Shell& shell, std::shared_ptr<Draft> draft)
    : Screen(shell), m_draft(std::move(draft)), m_stage(new Stage(services())),
      m_king(new Toggle(tr("Place the King"), m_draft->inHand.king)), m_turn(new DropDown(tr("To move"))),
      m_remarks(paragraph({})), m_analyse(button(
                                    tr("Analysis"), [this] { analyse(); }, "primary", "search")),
      m_practise(button(
          tr("Play from here"), [this] { practise(); }, "", "play")) {
    setLayout(m_stage->beside(makeSidebar()));
    setFirstFocus(m_stage);
    m_stage->setWritesMoves(true);
    m_stage->board().takeAnyHole();
    m_stage->board().setAccessibleDescription(
        tr("The arrow keys go from hole to hole. Enter puts a piece there, or takes it away."));
    connect(&m_stage->board(), &BoardView::tapped, this, &EditorScreen::place);
    refresh();
}

QLayout* EditorScreen::makePieces() {
    const Options& options = m_draft->pieces.options();
    constexpr int Columns = 3;
    auto* colours = new QGridLayout;
    colours->setSpacing(4);
    for (Seat seat = 0; seat < options.players; ++seat) {
        QPushButton* choice = button({}, {}, "segment");
        choice->setIcon(pieceIcon({seat}));
        choice->setIconSize({scaled(28), scaled(28)});
        choice->setAccessibleName(Words::piece({seat}));
        choice->setCheckable(true);
        choice->setChecked(seat == m_draft->inHand.seat);
        m_colours.addButton(choice, seat);
        colours->addWidget(choice, seat / Columns, seat % Columns);
        m_turn->addItem(pieceIcon({seat}), tr("%1's turn").arg(Words::colour(seat)));
    }
    m_turn->setCurrentIndex(m_draft->pieces.turn());
    connect(&m_colours, &QButtonGroup::idClicked, this, [this](int seat) {
        m_draft->inHand.seat = seat;
        refresh();
    });
    connect(m_king, &QCheckBox::clicked, this, [this](bool on) { m_draft->inHand.king = on; });
    connect(m_turn, &QComboBox::activated, this, [this](int seat) {
        m_draft->pieces.setTurn(seat);
        refresh();
    });
    return column({colours, m_king, m_turn}, 6);
}

QWidget* EditorScreen::makeSidebar() {
    const Options options = m_draft->pieces.options();
    const auto startFrom = [this](const Arrangement& pieces) {
        return [this, pieces] {
            leaveBy([&window = shell(), draft = m_draft, pieces] {
                *draft = {pieces, draft->inHand};
                window.showTop();
            });
        };
    };
    QPushButton* back = glyphButton("back", tr("Back"), wayBack());
    setRole(back, "");
    QWidget* sidebar = group(
        column({card(column({makePieces(),
                             row({button(tr("Clear the board"), startFrom(Arrangement(options)), "segment"),
                                  button(tr("The start"), startFrom(Arrangement(Game(options))), "segment")},
                                 6),
                             button(
                                 tr("Change the rules…"), [this] { chooseRules(); }, "quiet", "settings")},
                            6),
                     10),
                card(column({m_remarks}), 10), Stretch, m_analyse, row({back, {m_practise, 1}}, 6)},
               6));
    m_king->setVisible(Variant(options).hasKing());
    return sidebar;
}

std::optional<Record> EditorScreen::record() const {
    const std::optional<Game> game = m_draft->pieces.game();
    return game ? std::optional(Record{Match(*game)}) : std::nullopt;
}

std::optional<Question> EditorScreen::lossWarning(const Action& leave) {
    if (!m_draft->isUnused)
        return std::nullopt;
    return risky(tr("Drop this position?"), tr("It is kept in History only once you open it for analysis."),
                 {{tr("Drop it"), leave}, {tr("Cancel")}});
}

void EditorScreen::place(Hole hole) {
    Arrangement changed = m_draft->pieces;
    changed.toggle(hole, m_draft->inHand);
    const std::vector<SetupRemark> remarks = changed.remarks();
    if (const auto crowded = std::ranges::find(remarks, SetupRemark::Kind::TooManyPieces, &SetupRemark::kind);
        crowded != remarks.end())
        return shell().notify(ReviewWords::of(*crowded));
    m_draft->pieces = changed;
    m_draft->isUnused = true;
    refresh();
}

void EditorScreen::chooseRules() {
    auto* rules = new RulesEditor;
    rules->setOptions(m_draft->pieces.options());
    const auto change = [&window = shell(), draft = m_draft, rules] {
        const Options options = rules->options();
        const bool staysPut = draft->isUnused || options.players == draft->pieces.options().players;
        draft->pieces = staysPut ? under(options, draft->pieces) : Arrangement(Game(options));
        draft->inHand = {};
        window.showTop();
    };
    shell().ask({tr("Rules"),
                 tr("Another board begins with its usual start."),
                 {{tr("OK"), change}, {tr("Cancel")}},
                 rules});
}

void EditorScreen::analyse() {
    const std::shared_ptr<Draft> draft = m_draft;
    const Record position = record().value();
    draft->isUnused = false;
    if (draft->bench && writeRecord(draft->bench->game()) == writeRecord(position)) {
        shell().open<ReviewScreen>(draft->bench);
        return;
    }
    const Services& own = services();
    ReviewScreen::open(shell(), position, {.reader = draft->pieces.turn()});
    draft->bench = own.lastBench;
    if (!isStandardStart(position.match.start()))
        draft->bench->insistOnKeeping();
}

void EditorScreen::practise() {
    const bool wasUnused = std::exchange(m_draft->isUnused, false);
    const Action goBack = [&window = shell(), draft = m_draft, wasUnused] {
        draft->isUnused = wasUnused;
        window.open<EditorScreen>(draft);
    };
    Entering::practise(shell(), {record().value(), goBack}, m_draft->pieces.turn());
}

void EditorScreen::refresh() {
    constexpr std::size_t MostRemarks = 2;
    const std::vector<SetupRemark> remarks = m_draft->pieces.remarks();
    const bool isFaulty = std::ranges::any_of(remarks, &SetupRemark::isFault);
    QStringList lines;
    std::vector<Hole> holes;
    for (const SetupRemark& remark : remarks) {
        if (remark.isFault() == isFaulty && std::cmp_less(lines.size(), MostRemarks))
            lines << ReviewWords::of(remark);
        holes.insert(holes.end(), remark.holes.begin(), remark.holes.end());
    }
    if (!isFaulty)
        lines << tr("This position can be played.");
    if (lines.join('\n') != m_remarks->text())
        announce(this, lines.join(' '));
    m_remarks->setText(lines.join('\n'));
    setRole(m_remarks, isFaulty ? "error" : "muted");
    m_analyse->setEnabled(!isFaulty);
    m_practise->setEnabled(!isFaulty);
    m_stage->board().showPosition(m_draft->pieces.position());
    m_stage->board().pointOut(holes);
    m_stage->setHeadline(m_draft->inHand.seat, tr("Set up a position"),
                         tr("Click a hole to put a piece there, or to take it away."));
}

} // namespace diamond::ui
