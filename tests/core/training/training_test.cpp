#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/evaluation/embedded.h"
#include "core/cpu/hard.h"
#include "core/cpu/random.h"
#include "core/training/learner.h"
#include "core/training/matrix.h"
#include "core/training/players.h"
#include "core/training/train.h"
#include "tests/core/training/share.h"
#include "tests/support/suite.h"

using namespace diamond;
using namespace diamond::test;

class TrainingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void covarianceIsInverted() {
        constexpr int Size = 32;
        Random random(1);
        Covariance covariance(Size, 0);
        Matrix expected(Size, Size);
        constexpr int Samples = 200;
        for (int count = 0; count < Samples; ++count) {
            std::array<float, Size> sample{};
            std::ranges::generate(sample, [&] { return random.fraction(); });
            covariance.add(sample);
            for (int row = 0; row < Size; ++row)
                for (int column = 0; column < Size; ++column)
                    expected[row][column] += sample[row] * sample[column] / Samples;
        }
        covariance.refresh();
        const Matrix product = expected * covariance.inverse();
        for (int row = 0; row < Size; ++row)
            for (int column = 0; column < Size; ++column)
                QVERIFY(std::abs(product[row][column] - (row == column)) < 1e-3);
    }

    void aSeedRepeatsTraining() {
        const auto weights = [](std::uint64_t seed) {
            return train({{BoardKind::Boxed10, 3, Lanes, 2}, 100, seed}).toBytes();
        };
        QVERIFY(weights(1) == weights(1));
        QVERIFY(weights(1) != weights(2));
    }

    void trainingBeatsTheGeometryThatItStartsFrom() {
        const Recipe recipe{{BoardKind::Diamond6, 2, Lanes, 2}, 20'000};
        const Options options = recipe.shape.options();
        int gamesDone = 0;
        const Net net = train(recipe, [&](const TrainingReport& report) { gamesDone = report.gamesDone; });
        QCOMPARE(gamesDone, recipe.games);
        const auto oneMoveDeep = [](const Net& judge) {
            return Entrant{[&judge](const Game& game, std::uint64_t seed, const Effort&) {
                Budget budget({.nodes = 0});
                return hardMove(game, judge, seed, budget);
            }};
        };
        QVERIFY(playMatch(options, oneMoveDeep(net), oneMoveDeep(geometricNet(options)), 200, 1).share() >
                0.75);
    }

    void thereIsARecipeForEveryBuiltinNet() {
        std::set<std::string> names;
        for (const Recipe& recipe : builtinRecipes()) {
            QCOMPARE(learnedNet(recipe.options()).shape(), recipe.shape);
            names.insert(weightsFileName(recipe.options()));
        }
        QCOMPARE(names.size(), embeddedFiles().size());
    }

    void levelsStandInOrder() {
        QVERIFY(share("", "greedy", "easy", 60) >= 0.9);
        QVERIFY(share("", "normal", "easy", 60) >= 0.9);
        QVERIFY(share("", "hard", "normal", 30) >= 0.9);
    }

    void eachQuickRungBeatsTheOneBelowButNotAlways() {
        for (int number = 2; opponentOn(Rung(number)).nodes <= 100; ++number) {
            const double won =
                playMatch({}, {rungPlayer(Rung(number))}, {rungPlayer(Rung(number - 1))}, 200, 1).share();
            QVERIFY2(won >= 0.6 && won <= 0.9, qPrintable(QString("rung %1 won %2").arg(number).arg(won)));
        }
    }

    void aWidenedNetJudgesAsBefore() {
        const Net narrow = train({{BoardKind::Diamond6, 3, Lanes, 2}, 1000});
        Net wide({BoardKind::Diamond6, 3, 3 * Lanes, 2});
        const Learner learner(wide, true, narrow, 1);
        const Match match = played(Game(narrow.shape().options()), Level::Normal, 1);
        for (int ply = 0; ply < match.ply(); ++ply) {
            const auto lead = [&](const Net& net) {
                return Evaluator(net, 3).judge(match.gameAt(ply).position(), 0)[0];
            };
            QVERIFY(std::abs(lead(wide) - lead(narrow)) < OneMove / 2);
        }
    }

    void hardBeatsASearchOverGeometry_data() { addEveryBoard(); }
    void hardBeatsASearchOverGeometry() {
        QFETCH(QString, rules);
        QVERIFY(share(rules, "hard", "paranoid:geometry", 12) > 0.6);
    }

    void everyMethodBeatsGreed() {
        for (const char* method : {"paranoid", "best-reply", "maxn"})
            QVERIFY(share("board=diamond10 players=3", method, "greedy", 6) > 0.6);
    }

    void equalPlayersShareTheGames() {
        QCOMPARE(share("board=diamond6 players=3", "maxn", "maxn", 6), 1.0 / 3);
    }

    void aStalledGameCountsAsUnfinished() {
        const Entrant easy{levelPlayer(Level::Easy)};
        Tally tally;
        playOut(setUp("", "red=a1 yellow=k1"), {&easy, &easy}, 1, 0, tally);
        QCOMPARE(tally.unfinished, 1);
    }

    void intervalIsWilsons() {
        const auto [low, high] = Tally{.games = 100, .wins = 90}.interval();
        QVERIFY(std::abs(low - 0.8256) < 1e-4 && std::abs(high - 0.9448) < 1e-4);
    }
};

DIAMOND_TEST(TrainingTest)
#include "training_test.moc"
#include <set>
