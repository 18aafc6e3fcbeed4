#include "core/cpu/player.h"
#include "core/tutor/tutor.h"
#include "tests/support/held_thinker.h"
#include "tests/support/suite.h"

using namespace diamond;

class ReviewsTest : public QObject {
    Q_OBJECT

    struct Reader {
        explicit Reader(Reviews& reviews)
            : tutor(reviews, false,
                    [this](const Event& answer) { heard.push_back(std::get<event::Review>(answer)); }) {}
        std::vector<event::Review> heard;
        Tutor tutor;
    };

    static Table finished(int plies) {
        Table table{.phase = Phase::Over,
                    .match = Match(Game({.board = BoardKind::Diamond6})),
                    .seats = {TableSeat::person("Aki", "Aki", {}), TableSeat::person("Ben", "Ben", {})}};
        while (table.match.ply() < plies)
            (void)table.match.play(chooseMove(table.match.game(), Rung(1), table.match.ply()));
        return table;
    }

private Q_SLOTS:
    void aGameIsReviewedOnceAndEachHasTheirOwnMistakesFirst() {
        test::HeldThinker thinker;
        Reviews reviews(thinker);
        const Table table = finished(8);
        {
            Reader aki(reviews);
            Reader ben(reviews);
            auto leaver = std::make_unique<Reader>(reviews);
            leaver->tutor.review(table, "Chie");
            aki.tutor.review(table, "Aki");
            aki.tutor.review(table, "Aki");
            ben.tutor.review(table, "Ben");
            leaver.reset();
            while (!thinker.waiting().empty()) {
                QCOMPARE(thinker.waiting().size(), 1U);
                thinker.doNext();
            }
            QVERIFY(aki.heard.size() == 1 && ben.heard.size() == 1);
            QCOMPARE(aki.heard[0].mistakes.at(0).seat, 0);
            QCOMPARE(ben.heard[0].mistakes.at(0).seat, 1);
            QCOMPARE(aki.heard[0].mistakes.size(), ben.heard[0].mistakes.size());
        }
        Reader latecomer(reviews);
        latecomer.tutor.review(table, "Ben");
        QCOMPARE(latecomer.heard.size(), 1U);
        QVERIFY(thinker.waiting().empty());
    }

    void otherMovesOrOtherMoversAreAnotherGame() {
        test::HeldThinker thinker;
        Reviews reviews(thinker);
        const Match match = finished(4).match;
        const std::array asked{reviews.ask(match, {}, {}, {}), reviews.ask(match, {2}, {}, {}),
                               reviews.ask(finished(3).match, {}, {}, {}), reviews.ask(match, {2}, {}, {})};
        QCOMPARE(thinker.waiting().size(), 3U);
    }

    void aReviewStopsWhenTheLastWhoAskedLetsGo() {
        test::HeldThinker thinker;
        Reviews reviews(thinker);
        const Match match = finished(4).match;
        Pending first = reviews.ask(match, {}, {}, {});
        Pending second = reviews.ask(match, {}, {}, {});
        first.reset();
        QCOMPARE(thinker.waiting().size(), 1U);
        second.reset();
        QVERIFY(thinker.waiting().empty());
        first = reviews.ask(match, {}, {}, {});
        QCOMPARE(thinker.waiting().size(), 1U);
    }

    void onlyTheLatestReviewsAreKept() {
        test::HeldThinker thinker;
        Reviews reviews(thinker);
        // A game that is over from its start costs nothing to review.
        const Options options;
        const Match match(Game(options, Position(Board::of(options)), 0));
        QVERIFY(match.isOver());
        const auto isKept = [&](int game) {
            const Pending asked = reviews.ask(match, {game}, {}, [](const Review& /*review*/) {});
            const bool isDone = thinker.waiting().empty();
            if (!isDone)
                thinker.doNext();
            return isDone;
        };
        for (int game = 0; game <= static_cast<int>(Reviews::MostKept); ++game)
            QVERIFY(!isKept(game));
        QVERIFY(isKept(1));
        QVERIFY(!isKept(0));
    }
};

DIAMOND_TEST(ReviewsTest)
#include "reviews_test.moc"
