#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/evaluation/embedded.h"
#include "core/cpu/evaluation/evaluator.h"
#include "core/cpu/random.h"
#include "tests/core/cpu/games.h"
#include "tests/support/suite.h"

#include <QtEndian>

using namespace diamond;
using namespace diamond::test;

class NetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allKernelsGiveTheSameNumbers() {
        const std::span<const Kernels> kernels = availableKernels();
        if (kernels.size() == 1)
            QSKIP("this processor runs only the portable kernels");
        Random random(1);
        for (const int width : {Lanes, 3 * Lanes, MaxWidth}) {
            // The full range makes sums overflow; the narrow one keeps them below the ceiling.
            for (const int range : {1 << 16, SumCeiling}) {
                std::vector<std::int16_t> rows(5 * width);
                for (std::int16_t& number : rows)
                    number = static_cast<std::int16_t>(random.below(range) - range / 2);
                const std::int16_t* first = rows.data() + width;
                const RowChange there{first, first + width};
                const RowChange back{first + width, first};
                const std::array changes{there, back, back,  RowChange{first, first},
                                         there, back, there, there};
                const auto results = [&](const Kernels& set, int outputs, std::size_t count) {
                    std::pair result{std::vector<std::int16_t>(width), std::array<std::int32_t, 16>{}};
                    set.shift(rows.data(), there, width, result.first.data());
                    set.weigh(rows.data(), {changes.data(), count}, first + 2 * width, width, outputs,
                              result.second.data());
                    return result;
                };
                for (const Kernels& set : kernels.subspan(1))
                    for (const int outputs : {1, 2})
                        for (std::size_t count = 0; count <= changes.size(); ++count)
                            QCOMPARE(results(set, outputs, count), results(kernels.front(), outputs, count));
            }
        }
    }

    void followingMovesEqualsLookingAfresh_data() {
        addEveryBoard();
        QTest::newRow("four") << "board=diamond6 players=4";
        QTest::newRow("six") << "board=classic players=6";
    }
    void followingMovesEqualsLookingAfresh() {
        QFETCH(QString, rules);
        Game game(rulesOf(rules + " king=on"));
        const Evaluator fast(learnedNet(game.options()), game.seatCount());
        const Evaluator portable(learnedNet(game.options()), game.seatCount(), availableKernels().front());
        Views views;
        for (Seat seat = 0; seat < game.seatCount(); ++seat)
            fast.look(game.position(), seat, views[seat]);
        const Match match = played(game, Level::Normal, 1);
        for (const Move move : match.moves()) {
            const Seat mover = game.turn();
            const MoveList moves = game.legalMoves();
            std::vector<Leads> leads(moves.size());
            fast.judge(game.position(), mover, views[mover], moves, leads.data());
            for (Seat seat = 0; seat < game.seatCount(); ++seat)
                fast.follow(views[seat], seat, {mover, game.position().holdsKing(move.from)}, move,
                            views[seat]);
            game.playLegal(move);
            QCOMPARE(leads[std::ranges::find(moves, move) - moves.begin()],
                     portable.judge(game.position(), mover));
        }
    }

    void everySeatSeesTheStartAlike_data() {
        addEveryBoard();
        QTest::newRow("six") << "players=6";
    }
    void everySeatSeesTheStartAlike() {
        QFETCH(QString, rules);
        const Game game(rulesOf(rules));
        const Evaluator evaluator(learnedNet(game.options()), game.seatCount());
        for (Seat seat = 1; seat < game.seatCount(); ++seat)
            QCOMPARE(evaluator.judge(game.position(), seat), evaluator.judge(game.position(), 0));
    }

    void standingCountsMostlyTheBestRivalStillRacing() {
        const Leads leads{10 * OneMove, -4 * OneMove};
        const Score red = Scoring({3, false, false}, {true, true, true}, 0, 0)(leads);
        QVERIFY(red > -4 * OneMove && red < 0);
        QCOMPARE(Scoring({3, false, false}, {true, true, false}, 0, 0)(leads), 10 * OneMove);
        QCOMPARE(Scoring({3, false, false}, {false, true, true}, 0, 2)(leads), 14 * OneMove);
        QCOMPARE(Scoring({2, false, false}, {true, true, false}, 1, 0)(leads), -10 * OneMove);
    }

    void fileRoundTripsAndRefusesDamage() {
        const std::string bytes = learnedNet(rulesOf("board=diamond6")).toBytes();
        const std::optional<Net> net = Net::fromBytes(bytes);
        QVERIFY(net && net->toBytes() == bytes);
        QVERIFY(!Net::fromBytes(""));
        QVERIFY(!Net::fromBytes(bytes + '\0'));
        QVERIFY(!Net::fromBytes(bytes.substr(0, bytes.size() - 2)));
        constexpr int HeaderBytes = 8;
        for (int at = 0; at < HeaderBytes; ++at)
            QVERIFY(!Net::fromBytes(std::string(bytes).replace(at, 1, 1, '\x7f')));
    }

    void aFileKeepsAnyWeightsAndCoarseOnesInHalfTheRoom() {
        Net net({BoardKind::Diamond6, 3, 2 * Lanes, 2});
        const std::span weights(net.weights(), net.layout().size);
        Random random(1);
        for (const int range : {1 << 16, 1, 200, 4000}) {
            for (std::int16_t& weight : weights)
                weight = static_cast<std::int16_t>(random.below(range) - range / 2);
            const std::optional<Net> read = Net::fromBytes(net.toBytes());
            QVERIFY(read && std::ranges::equal(weights, std::span(read->weights(), weights.size())));
        }
        const Net fine = net;
        net.coarsen();
        QVERIFY(net.toBytes().size() < fine.toBytes().size() * 6 / 10);
        for (std::size_t at = 0; at < weights.size(); ++at)
            QVERIFY(std::abs(weights[at] - fine.weights()[at]) <= 2000 / 127 / 2 + 1);
    }

    void theFirstFormatIsStillRead() {
        QFile file(SOURCE_DIR "/tests/bench/cpu/first-net.bin");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const std::string bytes = file.readAll().toStdString();
        const std::optional<Net> net = Net::fromBytes(bytes);
        QVERIFY(bytes.starts_with("DGN1") && net);
        QCOMPARE(net->weights()[1], qFromLittleEndian<qint16>(&bytes[10]));
    }

    void builtinNetsAreTheFiles_data() { addEveryBoard(); }
    void builtinNetsAreTheFiles() {
        QFETCH(QString, rules);
        QFile file(SOURCE_DIR "/resources/weights/" +
                   QString::fromStdString(weightsFileName(rulesOf(rules))));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().toStdString() == learnedNet(rulesOf(rules)).toBytes());
    }

    void weightsFitInSixMegabytes() {
        std::size_t bytes = 0;
        for (const EmbeddedFile& file : embeddedFiles())
            bytes += file.size;
        QVERIFY(bytes <= 6'000'000);
    }
};

DIAMOND_TEST(NetTest)
#include "net_test.moc"
