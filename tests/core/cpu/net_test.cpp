#include "core/cpu/evaluation/builtin.h"
#include "core/cpu/evaluation/embedded.h"
#include "core/cpu/evaluation/evaluator.h"
#include "core/cpu/random.h"
#include "tests/core/cpu/games.h"
#include "tests/support/suite.h"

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
                const std::array<RowChange, 2> changes{{{first, first + width}, {first + width, first}}};
                const auto results = [&](const Kernels& set, int outputs) {
                    std::pair result{std::vector<std::int16_t>(width), std::array<std::int32_t, 4>{}};
                    set.shift(rows.data(), changes[0], width, result.first.data());
                    set.weigh(rows.data(), changes, first + 2 * width, width, outputs, result.second.data());
                    return result;
                };
                for (const int outputs : {1, 2})
                    QCOMPARE(results(kernels.back(), outputs), results(kernels.front(), outputs));
            }
        }
    }

    void followingMovesEqualsLookingAfresh_data() { addEveryBoard(); }
    void followingMovesEqualsLookingAfresh() {
        QFETCH(QString, rules);
        Game game(rulesOf(rules + " king=on"));
        const Evaluator fast(learnedNet(game.options()));
        const Evaluator portable(learnedNet(game.options()), availableKernels().front());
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

    void everySeatSeesTheStartAlike_data() { addEveryBoard(); }
    void everySeatSeesTheStartAlike() {
        QFETCH(QString, rules);
        const Game game(rulesOf(rules));
        const Evaluator evaluator(learnedNet(game.options()));
        for (Seat seat = 1; seat < game.seatCount(); ++seat)
            QCOMPARE(evaluator.judge(game.position(), seat), evaluator.judge(game.position(), 0));
    }

    void standingCountsMostlyTheBestRivalStillRacing() {
        const Leads leads{10 * OneMove, -4 * OneMove};
        const Score red = Standing(3, {true, true, true}, 0, 0)(leads);
        QVERIFY(red > -4 * OneMove && red < 0);
        QCOMPARE(Standing(3, {true, true, false}, 0, 0)(leads), 10 * OneMove);
        QCOMPARE(Standing(3, {false, true, true}, 0, 2)(leads), 14 * OneMove);
        QCOMPARE(Standing(2, {true, true, false}, 1, 0)(leads), -10 * OneMove);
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

    void builtinNetsAreTheFiles_data() { addEveryBoard(); }
    void builtinNetsAreTheFiles() {
        QFETCH(QString, rules);
        QFile file(SOURCE_DIR "/resources/weights/" +
                   QString::fromStdString(weightsFileName(rulesOf(rules))));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.readAll().toStdString() == learnedNet(rulesOf(rules)).toBytes());
    }

    void weightsFitInFourMegabytes() {
        std::size_t bytes = 0;
        for (const EmbeddedFile& file : embeddedFiles())
            bytes += file.size;
        QVERIFY(bytes <= 4'000'000);
    }
};

DIAMOND_TEST(NetTest)
#include "net_test.moc"
