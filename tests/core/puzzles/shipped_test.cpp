#include "core/puzzles/collection.h"
#include "core/puzzles/mining/finders.h"
#include "core/puzzles/mining/likeness.h"
#include "core/rules/notation.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <set>

using namespace diamond;

/// Solves what `diamond-engine puzzles` prints again, with the rules alone and none of core/puzzles.
class ShippedTest : public QObject {
    Q_OBJECT

    QList<QJsonObject> m_printed;

    static Game after(const Game& game, Move move) {
        Position position = game.position();
        position.apply(move);
        return {game.options(), position, 0};
    }

    /// Red's distance after each line of this many moves.
    static std::multiset<int> distancesAfter(const Game& game, int moves) {
        std::multiset<int> distances;
        for (const Move move : game.legalMoves()) {
            if (moves > 1) {
                distances.merge(distancesAfter(after(game, move), moves - 1));
            } else {
                const int left = game.position().distance(0) - game.board().distance(0, move.from);
                distances.insert(left + game.board().distance(0, move.to));
            }
        }
        return distances;
    }

    /// Breadth first, over every line.
    static int fewestMovesHome(const Game& start, int most) {
        std::vector<Game> layer{start};
        for (int moves = 1; moves <= most; ++moves) {
            std::vector<Game> next;
            for (const Game& game : layer)
                for (const Move move : game.legalMoves()) {
                    const Game reached = after(game, move);
                    if (reached.position().hasFinished(0))
                        return moves;
                    if (moves < most)
                        next.push_back(reached);
                }
            layer = std::move(next);
        }
        return most + 1;
    }

private Q_SLOTS:
    void initTestCase() {
        QProcess engine;
        engine.start(PROGRAM_DIR "/diamond-engine", {"puzzles"});
        QVERIFY(engine.waitForFinished(120'000));
        QCOMPARE(engine.exitCode(), 0);
        while (engine.canReadLine())
            m_printed.append(QJsonDocument::fromJson(engine.readLine()).object());
        QVERIFY(m_printed.size() >= 500);
    }

    void aPlainSearchSolvesEveryPuzzleAlike() {
        for (const QJsonObject& puzzle : m_printed) {
            const QByteArray id = puzzle["id"].toString().toUtf8();
            const Result<Options> options = parseOptions(puzzle["rules"].toString().toStdString());
            QVERIFY2(options, id);
            const Result<Game> start = parseSetup(*options, puzzle["setup"].toString().toStdString());
            QVERIFY2(start && start->turn() == 0, id);
            const QJsonArray solution = puzzle["solution"].toArray();
            const int length = static_cast<int>(solution.size());
            Game end = *start;
            for (const auto& word : solution) {
                const Result<Move> move = parseMove(end.board(), word.toString().toStdString());
                QVERIFY2(move && !end.whyIllegal(*move), id);
                QVERIFY2(puzzle["kind"] != "king" || end.position().holdsKing(move->from), id);
                end = after(end, *move);
            }
            if (puzzle["kind"] == "home") {
                QVERIFY2(end.position().hasFinished(0) && fewestMovesHome(*start, length - 1) == length, id);
                continue;
            }
            const std::multiset<int> distances = distancesAfter(*start, length);
            QVERIFY2(*distances.begin() == end.position().distance(0), id);
            QVERIFY2(puzzle["kind"] == "bridge" ? length == 2
                                                : length == 1 && distances.count(*distances.begin()) == 1,
                     id);
        }
    }

    /// People's progress names these ids, and everyone's day leads to the same one. A new puzzle goes
    /// into a new pack at the end.
    void releasedPuzzlesKeepTheirIdsAndDays() {
        constexpr std::size_t ReleasedPacks = 12;
        const Collection& shipped = Collection::shipped();
        std::vector<const Pack*> released = shipped.allPacks();
        released.erase(released.begin() + ReleasedPacks, released.end() - 1);
        QByteArray ids;
        for (const Pack* pack : released)
            for (const Puzzle& puzzle : pack->puzzles) {
                QCOMPARE(puzzle.id, idOf(puzzle));
                QCOMPARE(shipped.find(puzzle.id), &puzzle);
                ids += puzzle.id.c_str();
            }
        QCOMPARE(QCryptographicHash::hash(ids, QCryptographicHash::Sha1).toHex(),
                 "4084b20aabe27a73959ece5fc1187c0e6f8b5453");
        QCOMPARE(shipped.ofDay(QDate(2027, 1, 1).toJulianDay()).id, "db601f5a");
    }

    void difficultyRisesInEachPackAndFromPackToPack() {
        int before = 0;
        for (const Pack& pack : Collection::shipped().packs) {
            QVERIFY2(std::ranges::is_sorted(pack.puzzles, {}, &Puzzle::grade), pack.key.c_str());
            int sum = 0;
            for (const Puzzle& puzzle : pack.puzzles)
                sum += puzzle.grade;
            // The pack of long hops is a course of its own.
            QVERIFY2(sum > std::exchange(before, sum) || pack.key == "far-leaps", pack.key.c_str());
        }
        for (const Puzzle& first : Collection::shipped().packs.front().puzzles)
            QVERIFY(first.length() == 1 && pathsAlone(first.start, first.solution).front().size() <= 3);
    }

    void noneIsANearCopy() {
        std::vector<const Puzzle*> earlier;
        for (const Pack* pack : Collection::shipped().allPacks())
            for (const Puzzle& puzzle : pack->puzzles) {
                for (const Puzzle* other : earlier)
                    QVERIFY2(!areNearCopies(*other, puzzle), puzzle.id.c_str());
                earlier.push_back(&puzzle);
            }
        QCOMPARE(std::ssize(earlier), m_printed.size());
    }

    void eachPacksNameIsTrueOfItsPuzzles() {
        for (const Pack& pack : Collection::shipped().packs) {
            for (const Puzzle& puzzle : pack.puzzles) {
                const Demands demands(puzzle);
                const bool movesKing = puzzle.start.position().at(puzzle.solution.front().from).value().king;
                const auto isHomeIn = [&](int moves) {
                    return puzzle.kind == PuzzleKind::Home && puzzle.length() == moves;
                };
                const std::map<std::string, bool> holds{
                    {"first-hops", demands.hops == 1 || demands.hops == 2},
                    {"last-piece", isHomeIn(1) || isHomeIn(2)},
                    {"long-hops", demands.hops >= 3},
                    {"flying-king", movesKing && demands.runs > 0},
                    {"home-in-2", isHomeIn(2)},
                    {"zigzags", demands.sideways > 0},
                    {"bridges", puzzle.kind == PuzzleKind::Bridge},
                    {"home-in-3", isHomeIn(3)},
                    {"detours", demands.backwards > 0},
                    {"royal-roads", movesKing && demands.hops >= 6},
                    {"home-in-4", isHomeIn(4)},
                    {"great-bridges", puzzle.kind == PuzzleKind::Bridge && demands.hops >= 8},
                    {"far-leaps", puzzle.start.options().longHops && demands.longHops > 0}};
                QVERIFY2(holds.at(pack.key), puzzle.id.c_str());
            }
        }
    }
};

DIAMOND_TEST(ShippedTest)
#include "shipped_test.moc"
