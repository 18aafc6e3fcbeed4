#include "ui/screens/table/table_screen.h"

#include "core/record/players.h"
#include "core/rules/notation.h"
#include "core/rules/path.h"
#include "ui/kit/icons.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"
#include "ui/screens/parts/chat_panel.h"
#include "ui/screens/parts/move_table.h"
#include "ui/screens/parts/stage.h"
#include "ui/screens/parts/story.h"
#include "ui/screens/review/adviser.h"
#include "ui/screens/room/reach_banner.h"
#include "ui/screens/table/confetti.h"
#include "ui/screens/table/headline.h"
#include "ui/screens/table/online_card.h"
#include "ui/screens/table/prompt_bar.h"
#include "ui/screens/table/results_card.h"
#include "ui/screens/table/reward.h"
#include "ui/screens/table/roster.h"
#include "ui/screens/table/table_actions.h"
#include "ui/session/colours.h"
#include "ui/sound/chimes.h"

namespace diamond::ui {

TableScreen::TableScreen(Shell& shell, Session& session)
    : Screen(shell), m_session(session), m_stage(new Stage(services())),
      m_roster(new Roster(session, services().people)), m_moves(new MoveTable),
      m_actions(new TableActions(shell, session)), m_results(new ResultsCard(shell, session)),
      m_epoch(session.table().epoch) {
    setLayout(m_stage->beside(makeSidebar()));
    setFirstFocus(m_stage);
    bind(Command::Undo, m_actions->undoButton());
    bind(Command::Redo, m_actions->redoButton());
    bind(Command::Hint, m_actions->hintButton());
    bind(Command::PreviousMove, m_moves->previousButton());
    bind(Command::NextMove, m_moves->nextButton());

    Playback& playback = m_stage->playback();
    playback.pausesBefore = [this](Seat seat) { return client().table().seats[seat].kind == SeatKind::Cpu; };
    playback.bottomAt = [this](const Match& match, int ply) {
        return bottomSeat(match, m_browsing ? match.ply() : ply);
    };
    connect(&playback, &Playback::changed, this, &TableScreen::refresh);
    connect(&playback, &Playback::moveShown, this, &TableScreen::tellMove);
    connect(&m_stage->board(), &BoardView::chosen, &client(), &TableClient::play);
    connect(&m_stage->board(), &BoardView::inputBegan, this, [this] {
        if (m_browsing)
            browse(client().match().ply());
    });
    connect(m_results, &ResultsCard::encoreWanted, this, &TableScreen::replayBestChain);
    connect(m_moves, &MoveTable::plyChosen, this, &TableScreen::browse);
    connect(m_actions->hintButton(), &QPushButton::clicked, this, &TableScreen::askForHint);
    connect(&client(), &TableClient::hinted, this, &TableScreen::showHint);
    connect(&client(), &TableClient::refused, this, [this] {
        dropHint();
        refreshHeadline();
    });
    connect(&client(), &TableClient::moved, this, &TableScreen::followMove);
    connect(&client(), &TableClient::changed, this, &TableScreen::followTable);
    connect(&client(), &TableClient::waitingChanged, this, &TableScreen::refresh);
    connect(&settings(), &Settings::changed, this, &TableScreen::refresh);
    connect(&services().people, &People::changed, this, &TableScreen::refresh, Qt::QueuedConnection);
    playback.jumpTo(client().match(), client().match().ply());
    if (client().match().isOver())
        setFirstFocus(m_results->firstChoice());
}

QWidget* TableScreen::makeSidebar() {
    QBoxLayout* sidebar = column({}, 6);
    QWidget* lists = m_moves;
    if (m_session.isOnline()) {
        m_online = new OnlineCard(shell(), m_session);
        m_onlineSlot = group(column({m_online, new PromptBar(shell(), m_session, m_online)}, 0));
        sidebar->addWidget(m_onlineSlot);
        sidebar->addWidget(new ReachBanner(shell(), m_session));
        auto* tabs = new QTabWidget;
        tabs->addTab(m_moves, glyphIcon("moves", theme().text), tr("Moves"));
        (new ChatPanel(shell(), m_session))->addTo(*tabs);
        tabs->setCurrentIndex(1);
        connect(tabs, &QTabWidget::currentChanged, this,
                [this](int tab) { m_stage->setWritesMoves(tab == 0); });
        lists = tabs;
    }
    m_lists = card(column({lists}), 5);
    sidebar->addWidget(m_roster, 300);
    sidebar->addWidget(m_results, 400);
    stacking(m_results->choices());
    sidebar->addWidget(m_lists, m_session.isOnline() ? 200 : 0);
    sidebar->addStretch(1);
    sidebar->addWidget(m_actions, 30);
    if (!m_session.isOnline()) {
        m_moves->fold();
        connect(m_moves, &MoveTable::unfolded, this, [this, sidebar](bool open) {
            sidebar->setStretchFactor(m_lists, open ? 300 : 0);
            m_stage->setWritesMoves(open);
        });
    }
    return group(sidebar);
}

Seat TableScreen::bottomSeat(const Match& match, int ply) const {
    const std::vector<Seat>& own = client().table().yours;
    const bool turns = own.size() > 1 && settings().get(setting::TurnBoard);
    // The board stays with the last person at this PC to have had the turn.
    for (int at = ply; turns && at >= 0; --at)
        if (const Seat seat = at < match.ply() ? match.moverAt(at) : match.game().turn();
            client().holds(seat))
            return m_session.chairOf(seat);
    return own.empty() ? 0 : own.front();
}

void TableScreen::followMove() {
    const Match& match = client().match();
    dropHint();
    if (std::exchange(m_browsing, false))
        m_stage->playback().jumpTo(match, match.ply() - 1);
    m_stage->playback().playTo(match, match.ply());
    refresh();
}

void TableScreen::followTable() {
    Playback& playback = m_stage->playback();
    const Match& match = client().match();
    const bool isSameGame = std::exchange(m_epoch, client().table().epoch) == client().table().epoch;
    if (isSameGame && match.moves() == playback.match().moves() &&
        match.options() == playback.match().options()) {
        const bool someoneResigned = match.resigned().size() > playback.match().resigned().size();
        m_isNews |= someoneResigned && match.isOver();
        playback.playTo(match, playback.target());
        return refresh();
    }
    dropHint();
    m_browsing = m_isNews = false;
    playback.jumpTo(match, match.ply());
}

void TableScreen::browse(int ply) {
    dropHint();
    m_browsing = ply != client().match().ply();
    m_stage->playback().browseTo(ply);
    m_isNews = false;
    refresh();
}

void TableScreen::tellMove() {
    const Playback& playback = m_stage->playback();
    m_isNews = true;
    m_stage->tell(Story::move(playback.match(), playback.ply(), m_session.players()));
}

bool TableScreen::isLive() const {
    return !m_browsing && m_stage->playback().isSettled() &&
           m_stage->playback().ply() == client().match().ply();
}

void TableScreen::refresh() {
    shell().paintIn(coloursFor(services().people, m_session));
    const Playback& playback = m_stage->playback();
    const Match& match = client().match();
    BoardView& board = m_stage->board();
    const bool showsEnd = isLive() && match.isOver();
    const bool isMyTurn = isLive() && client().isMyTurn();
    if (!isMyTurn)
        board.withdrawOffer(m_browsing || match.isOver() ? QString() : Headline::excuse(m_session));
    else if (!board.selection().isOpen())
        board.setOffer(offerOf(match.game()));

    refreshHeadline();
    m_roster->present(playback.game(), showsEnd || playback.game().isOver());
    m_moves->present(playback.match(), m_browsing ? playback.match().ply() : playback.ply(), playback.ply());
    m_actions->refresh(isMyTurn);
    if (!client().isLive())
        dropHint();
    const std::vector<Seat>& own = client().table().yours;
    const Seat turn = playback.game().turn();
    board.setGoal(
        own.empty() || match.isOver()
            ? std::nullopt
            : std::optional(client().holds(turn) ? turn : bottomSeat(playback.match(), playback.ply())));
    if (m_online)
        m_online->refresh();
    arrangeSidebar(showsEnd);

    if (!isLive() || !std::exchange(m_isNews, false))
        return;
    if (showsEnd)
        celebrate();
    else if (isMyTurn && match.ply() > 0 && !client().holds(match.moverAt(match.ply() - 1)))
        services().sounds.play(chime::yourTurn());
}

void TableScreen::arrangeSidebar(bool showsEnd) {
    const bool online = m_session.isOnline();
    m_roster->setCompact(
        online && height() < scaled(410 + 60 * m_roster->rows() + (m_session.lineup().isCrowd() ? 50 : 0)));
    m_results->setCompact(online && height() < scaled(700));
    if (showsEnd)
        m_results->refresh(rewardOf(shell(), m_session));
    if (!showsEnd && m_results->isAncestorOf(focusWidget()))
        m_stage->setFocus();
    m_roster->setVisible(!showsEnd);
    m_results->setVisible(showsEnd);
    // A podium with a second row has that card's room. The results say who asks for another game.
    if (m_onlineSlot)
        m_onlineSlot->setHidden(showsEnd && client().isLive() && m_session.lineup().sides() > 3 &&
                                height() < scaled(620));
    // In a short window the podium has the move list's room; the review still has the moves.
    m_lists->setHidden(showsEnd && !online && height() < scaled(620));
    m_stage->setSidebarWide(showsEnd || (m_browsing && client().match().isOver()));
}

void TableScreen::resizeEvent(QResizeEvent* /*event*/) {
    arrangeSidebar(!m_results->isHidden());
}

void TableScreen::refreshHeadline() {
    const Playback& playback = m_stage->playback();
    const Game& shown = playback.game();
    Headline headline = m_browsing ? Headline::ofPast(playback.match(), playback.ply())
                                   : Headline::of(m_session, shown, playback.ply() == client().match().ply());
    if (m_actions->hintButton()->isBusy())
        headline.detail = tr("Looking for a good move…");
    else if (m_stage->board().selection().isOpen() &&
             !m_stage->board().boardScene().marks().suggestion.empty())
        headline.detail = tr("Try this! Click the light bulb to move.");
    if (playback.isInEncore())
        headline.detail = tr("The best chain, once more!");
    m_stage->setHeadline(headline.seat, headline.title, headline.detail);
    const bool nearsStall =
        shown.roundsUntilStall() <= StallWarningRounds && !shown.isOver() && !client().match().isOver();
    m_stage->setWarning(nearsStall
                            ? tr("Nobody is gaining ground.\nRounds left: %1").arg(shown.roundsUntilStall())
                            : QString());
}

void TableScreen::celebrate() {
    if (m_stage->board().hasFocus())
        m_results->takeFocus();
    const std::vector<Seat> winners = client().match().places().front();
    const bool hasWon = std::ranges::any_of(winners, [this](Seat seat) { return client().holds(seat); });
    services().sounds.play(hasWon ? chime::win() : chime::wellPlayed());
    if (settings().pace() == 0)
        return;
    if (hasWon)
        new Confetti(this, settings().pace());
    QTimer::singleShot(qRound(3000 * settings().pace()), this, &TableScreen::replayBestChain);
}

void TableScreen::replayBestChain() {
    if (isLive() && client().match().isOver() && m_results->feats().hops > 1)
        m_stage->playback().encore(m_results->feats().chainPly);
}

void TableScreen::askForHint() {
    // Practice may begin from any position, that of a game in progress too.
    if (isPractice(m_session.record()) && Adviser::isBarred(services()))
        return shell().notify(Adviser::whyBarred());
    m_actions->hintButton()->setBusy(true);
    refreshHeadline();
    m_stage->setFocus();
    client().send(request::Hint{});
}

void TableScreen::showHint(Move move) {
    dropHint();
    if (!isLive())
        return refreshHeadline();
    const Game& game = client().match().game();
    m_stage->board().demonstrate(pathOf(game.position(), move));
    refreshHeadline();
    announce(this, tr("Hint: %1").arg(QString::fromStdString(moveText(game.board(), move))));
}

void TableScreen::dropHint() {
    m_actions->hintButton()->setBusy(false);
}

} // namespace diamond::ui
