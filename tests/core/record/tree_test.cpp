#include "core/record/analysis_board.h"
#include "core/record/arrangement.h"
#include "core/record/players.h"
#include "core/rules/notation.h"
#include "tests/support/suite.h"

#include <random>

using namespace diamond;

class TreeTest : public QObject {
    Q_OBJECT

    using Step = AnalysisBoard::Step;

    /// What follows the tags.
    static std::string movesOf(const Record& record) {
        const std::string text = writeRecord(record);
        return text.substr(text.find("\n\n") + 2, text.size() - text.find("\n\n") - 3);
    }

    static std::string rewritten(const std::string& text) {
        const Result<Record> record = readRecord(text);
        return record ? movesOf(*record) : describe(record.error());
    }

    static bool play(AnalysisBoard& board, const char* move) {
        return board.play(*parseMove(board.tree().start().board(), move));
    }

    static std::string awkwardText(std::mt19937& dice) {
        constexpr std::array Parts{"{",  "}",     "｝",       "\n",   "\n",   "\r\n",   "\u2028", " ",
                                   "\t", "(",     ")",        "[",    "]",    ";",      "%",      ">",
                                   "＞", "```",   "--",       "-- ",  "ーー", "&#125;", "&#",     "&",
                                   "\\", "\"",    "花",       "🙂", "\x01", "\xFF",   "\u2068", "\uFEFF",
                                   "1.", "e1-f6", "[Red \"A", "word"};
        std::string text;
        for (auto count = dice() % 9; count > 0; --count)
            text += Parts[dice() % Parts.size()];
        return text;
    }

    static AnalysisBoard randomBoard(unsigned seed) {
        constexpr std::array Rules{"", "board=diamond6 players=3", "board=classic players=6 teams=on",
                                   "board=diamond10 players=4 king=off hop=long", "board=boxed10 throne=on"};
        std::mt19937 dice(seed);
        Match match(Game(*parseOptions(Rules[seed % Rules.size()])));
        const auto anyMove = [&](const Game& game) {
            return game.legalMoves()[dice() % game.legalMoves().size()];
        };
        for (auto plies = dice() % 5; plies > 0; --plies)
            (void)match.play(anyMove(match.game()));
        if (dice() % 2 == 0)
            match.stop();
        AnalysisBoard board({match});
        for (auto edits = dice() % 120; edits > 0; --edits) {
            const std::vector<GameTree::Row> rows = board.tree().rows();
            if (const auto roll = dice() % 40; roll < 20)
                board.play(anyMove(board.match().game()));
            else if (roll < 28)
                board.setComment(awkwardText(dice));
            else if (roll < 30)
                board.promote();
            else if (roll < 31)
                board.remove();
            else if (roll < 35 || rows.empty())
                board.goTo(board.tree()[board.at()].parent);
            else
                board.goTo(rows[dice() % rows.size()].node);
        }
        return board;
    }

private Q_SLOTS:
    void notesAreKept_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("written");
        const auto row = [](const char* name, const char* text, const char* written = nullptr) {
            QTest::newRow(name) << text << (written ? written : text);
        };
        row("comments", "{Sunday}\n1. e1-f6 {a [good] move:\n e1-f7?} l1-k1");
        row("variations", "1. e1-f6 (1. e3-f9 l1-k1 (1... m1-m3 {odd})) (1. e5-f10) 1... l1-k1\n2. c1-g5");
        row("after the end", "1. e1-f6 l1-k1 (2. c1-g5)", "1. e1-f6 l1-k1 (l1-k1 2. c1-g5)");
        row("before any move", "[Red \"A\"] (e1-f6) (e3-f9)", " (1. e1-f6 (1. e3-f9))");
        row("a remark", "; first\n1. e1-f6 ; quiet\nl1-k1 {a} {b}", "{first}\n1. e1-f6 {quiet} l1-k1 {a\nb}");
        row("a variation's first words", "e1-f6 ({or} e3-f9)", "1. e1-f6 (1. e3-f9 {or})");
        row("an aside", "e1-f6 (a quiet move (really)) l1-k1 【静か】",
            "1. e1-f6 {a quiet move (really)} l1-k1 {静か}");
        row("an illegal variation", "e1-f6 (e3-f9 l1-a1)", "1. e1-f6 {e3-f9 l1-a1}");
        row("an aside in a variation", "e1-f6 (e3-f9 (why not))", "1. e1-f6 (1. e3-f9 {why not})");
        row("a brace", "1. e1-f6 {a &#125; C:\\new & more}");
        row("a broken line", "e1-f6 (e3-\nf9) l1-k1", "1. e1-f6 (1. e3-f9) 1... l1-k1");
    }

    void notesAreKept() {
        QFETCH(QString, text);
        QFETCH(QString, written);
        const Result<Record> record = readRecord(text.toStdString());
        QVERIFY(record);
        QCOMPARE(QString::fromStdString(writeRecord(*record)).section("]\n", -1).trimmed(),
                 written.trimmed());
    }

    void anyTreeIsReadAsItWasWritten() {
        int variations = 0;
        for (unsigned seed = 0; seed < 400; ++seed) {
            const AnalysisBoard board = randomBoard(seed);
            const std::string text = writeRecord(board.record());
            const Result<Record> read = readRecord(text);
            QVERIFY2(read && treeOf(*read) == board.tree(), text.c_str());
            QCOMPARE(read->match.moves(), board.record().match.moves());
            QCOMPARE(writeRecord(*read), text);
            variations +=
                static_cast<int>(std::ranges::count(board.tree().rows(), true, &GameTree::Row::opens));

            const QString mail = "On Monday, Ken wrote:\n> ```\n> " +
                                 QString::fromStdString(text).replace("\n", "\n> ") + "```\n-- \nKen {";
            const Result<Record> quoted = readRecord(mail.toStdString());
            // Quoting takes the indentation of a comment's lines with it.
            const auto squeezed = [](const std::string& some) {
                return QString::fromStdString(some).remove(QRegularExpression("[ \t\u2068\uFEFF]"));
            };
            QVERIFY2(quoted, qPrintable(mail));
            QCOMPARE(squeezed(writeRecord(*quoted)), squeezed(text));
        }
        QVERIFY(variations > 1000);
    }

    void branchStepPromoteAndDelete() {
        AnalysisBoard board(*readRecord("e1-f6 l1-k1 c1-g5"), 1);
        QVERIFY(!play(board, "c1-g5"));
        QVERIFY(play(board, "m1-m3") && play(board, "e3-f9") && board.setComment("  mine\r\n"));
        QCOMPARE(movesOf(board.record()), "1. e1-f6 l1-k1 (1... m1-m3 2. e3-f9 {mine})\n2. c1-g5");
        QVERIFY(!isPractice(board.record()) && !board.tree().isOnMainLine(board.at()));
        QCOMPARE(movesOf(board.practice()), "1. e1-f6 m1-m3\n2. e3-f9");

        QVERIFY(!board.after(Step::Forward) && !board.after(Step::NextVariation));
        const NodeId replaced = board.after(Step::PreviousVariation).value();
        board.promote();
        QCOMPARE(movesOf(board.record()), "1. e1-f6 m1-m3 (1... l1-k1 2. c1-g5)\n2. e3-f9 {mine}");
        QVERIFY(isPractice(board.record()));
        QCOMPARE(board.after(Step::NextVariation), replaced);

        board.goTo(board.after(Step::Back).value());
        board.remove();
        QCOMPARE(movesOf(board.record()), "1. e1-f6 l1-k1\n2. c1-g5");
        QCOMPARE(board.after(Step::Forward), replaced);
    }

    void movesTriedAfterAResignationLeaveItStanding() {
        AnalysisBoard board(*readRecord("[Resigned \"red\"] [ByCpu \"1\"] e1-f6 l1-k1"), 2);
        QVERIFY(play(board, "c1-g5"));
        const Record saved = *readRecord(writeRecord(board.record()));
        QVERIFY(saved.match.ply() == 2 && saved.match.hasResigned(0) && treeOf(saved) == board.tree());

        board.goTo(board.tree()[GameTree::Root].children.front());
        QVERIFY(play(board, "m1-m3"));
        board.promote();
        QVERIFY(!board.record().match.isOver() && pliesByCpu(board.record()).empty());
    }

    void notesOutlastPlayingOnAndTakingBack() {
        Record record = *readRecord("e1-f6 {good} l1-k1 {bad}");
        record.match.rewindTo(1);
        QVERIFY(!playText(record.match, "m1-m3"));
        QCOMPARE(movesOf(record), "1. e1-f6 {good} m1-m3 (1... l1-k1 {bad})");
        record.match = Match(Game({.board = BoardKind::Diamond6}));
        QVERIFY(treeOf(record) == GameTree(record.match));
    }

    void limitsAreKeptAndNamed() {
        const std::string tooMany = "line 1: a record has at most 10,000 brackets, and as many moves in them";
        QCOMPARE(rewritten("e1-f6 " + std::string(1'000'000, '(')), tooMany);
        const auto nested = [](int depth, const char* moves) {
            return ("e1-f6 " + QString("(%1").arg(moves).repeated(depth) + QString(depth, ')')).toStdString();
        };
        QCOMPARE(rewritten(nested(MostVariationMoves, "e3-f9")), "1. e1-f6 (1. e3-f9)");
        QCOMPARE(rewritten("e1-f6 " + QString("(e3-f9 l1-k1)").repeated(MostVariationMoves).toStdString()),
                 tooMany);

        AnalysisBoard board(*readRecord("e1-f6"));
        QVERIFY(board.setComment(std::string(AnalysisBoard::MostCommentBytes, '}')));
        board.goTo(board.after(Step::End).value());
        QVERIFY(!board.setComment("more"));
        QVERIFY(treeOf(*readRecord(writeRecord(board.record()))) == board.tree());
    }

    void aColoursTagNamesAPlayerOnlyWhereItPlays() {
        const Record six = *readRecord("[Rules \"players=6\"] [WHITE \"Aki\"] [Purple \"CPU (hard)\"]");
        QVERIFY(six.players[4].name == "Aki" && six.players[5].cpu && six.otherTags.empty());
        QCOMPARE(readRecord("[White \"Aki\"] e1-f6 [white is better]")->tag("White"), "Aki");
    }

    void aSharedRecordHasNoIds() {
        const Record record = *readRecord("[Red \"Aki\"] [Ids \"red=9c1f04d27ab3e856\"] e1-f6 {hm}");
        QVERIFY(QString::fromStdString(writeRecord(record)).contains("9c1f"));
        const QString shared = QString::fromStdString(writeSharedRecord(record));
        QVERIFY(!shared.contains("9c1f") && shared.contains("Aki") && shared.contains("{hm}"));
    }

    void theEditorSaysWhatIsWrong() {
        const Options options{.board = BoardKind::Diamond6};
        const auto said = [&](const char* red, const char* yellow) {
            Arrangement arrangement(options);
            for (const Seat seat : {0, 1})
                for (const std::string_view name : split(seat == 0 ? red : yellow))
                    arrangement.toggle(Board::of(options).holeNamed(name.substr(name[0] == '*')).value(),
                                       {seat, name[0] == '*'});
            std::string words;
            for (const SetupRemark& remark : arrangement.remarks())
                if (remark.isFault() || (remark.seat == 0 && remark.kind != SetupRemark::Kind::FewerPieces))
                    appendWord(words, SetupRemark::Names[static_cast<std::size_t>(remark.kind)]);
            const std::optional<Game> game = arrangement.game();
            return words + (game && parseSetup(options, setupText(*game)) ? "." : "!");
        };
        QCOMPARE(said("*a1 b1", "g4"), ".");
        QCOMPARE(said("*a1 *b1", "g4"), ".");
        QCOMPARE(said("*a1", "g4 g4"), "no-pieces!");
        QCOMPARE(said("*a1 b1 b2 c1 c2 c3 e4", "g4"), "too-many-pieces!");
        QCOMPARE(said("*m1 l1 l2 k1 k2 k3", "g4"), "already-finished!");
        QCOMPARE(said("a1", "b1 b2 c1 c3"), "cannot-move no-king!");
        QCOMPARE(said("*d1 a1", "g4"), "other-camp.");
    }
};

DIAMOND_TEST(TreeTest)
#include "tree_test.moc"
