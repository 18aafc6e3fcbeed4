#include "core/progress/standing.h"
#include "core/record/players.h"
#include "tests/support/suite.h"

using namespace diamond;

/// What games of four and six, and of teams, earn.
class PartyStandingTest : public QObject {
    Q_OBJECT

    static SeatResult person(const char* name, int place) {
        return {.name = name, .here = true, .place = place};
    }
    static SeatResult cpu(int rung, int place) { return {.rung = rung, .place = place, .progress = 90}; }

    static Standing after(const std::vector<GameResult>& games) {
        Standing standing;
        for (const GameResult& game : games)
            standing.add("Aki", game);
        return standing;
    }

    static GameResult amongSix(int place) {
        GameResult result{.seats = {person("Aki", place)}};
        for (int other = 0; other < MaxSeats; ++other)
            if (other != place)
                result.seats.push_back(cpu(2, other));
        return result;
    }

private Q_SLOTS:
    void aRungIsBeatenByBeingAheadOfAllOnIt() {
        QCOMPARE(after({amongSix(1)}).totalStars(), 0);
        QCOMPARE(after({amongSix(0)}).stars[1], 2);
        const Standing mixed = after({{.seats = {person("Aki", 1), cpu(9, 0), cpu(4, 2), cpu(4, 3)}}});
        QVERIFY(mixed.latest.beat == 4 && mixed.totalStars() == 2 && mixed.wins == 0);
    }

    void theRatingFollowsThePlace() {
        const auto ratingAfter = [](int place) { return after({amongSix(place)}).rating.value; };
        QVERIFY(ratingAfter(0) > ratingAfter(1) && ratingAfter(1) > Rating().value);
        QVERIFY(ratingAfter(5) < Rating().value);
    }

    void aPartnerIsNoRival() {
        const Standing family =
            after({{.seats = {person("Aki", 0), person("Ben", 1), person("Mum", 0), person("Ben", 1)},
                    .teams = true}});
        QVERIFY(family.wins == 1 && family.friends.size() == 1 && family.friends.at("Ben").ahead == 1);

        const Standing helped =
            after({{.seats = {person("Aki", 0), cpu(12, 1), cpu(15, 0), cpu(3, 1)}, .teams = true}});
        QVERIFY(helped.latest.beat == 3 && helped.totalStars() == 2 && !helped.rated());
    }

    void bothColoursAreOneGameAndAllOnesOwn() {
        const Standing standing =
            after({{.seats = {person("Aki", 0), cpu(5, 1), person("Aki", 0), cpu(5, 1)}, .teams = true}});
        QVERIFY(standing.games == 1 && standing.wins == 1 && standing.ahead[4] == 1 && standing.rated());
        QVERIFY(standing.latest.score.size() == 2 && standing.latest.score[0].wins == 1);
    }

    void theScoreOfARunIsByTeam() {
        const GameResult first{.seats = {person("Aki", 0), cpu(5, 1), cpu(5, 0), person("Ben", 1)},
                               .teams = true};
        GameResult rematch = first;
        std::rotate(rematch.seats.begin(), rematch.seats.end() - 1, rematch.seats.end());
        const Earnings earned = after({first, rematch}).latest;
        QVERIFY(earned.run == 2 && earned.score.size() == 2);
        QVERIFY(earned.score[0].name == "Aki" && earned.score[0].partner.value().rung == 5);
        QVERIFY(earned.score[0].wins == 2 && earned.score[1].wins == 0);
    }

    void onlyTheUsualRaceSetsTheFewestMoves() {
        GameResult leaps{.seats = {person("Aki", 0), cpu(1, 1)}, .longHops = true};
        GameResult six = amongSix(0);
        leaps.seats[0].moves = six.seats[0].moves = 12;
        QVERIFY(after({leaps, six}).fewestMoves.empty());
    }

    void aTeamSharesItsHelpAndAResignationWinsNothing() {
        Record record{Match(Game({.players = 4, .teams = true})),
                      {Player{"Aki"}, Player{"Ben"}, Player{"Mum"}, Player{"Dad"}}};
        setHelpedSeats(record, {2});
        for (const Seat seat : {0, 1, 3})
            QVERIFY(record.match.resign(seat));
        const GameResult result = GameResult::of("", record, {0, 1, 2, 3});
        QVERIFY(result.seats[0].helped && !result.seats[1].helped);
        QVERIFY(result.seats[0].absent && !result.seats[1].absent && result.wonAlone(result.seats[2]));
        QCOMPARE(after({result}).wins, 0);
    }

    void seatsThatNoGameHasAreNoTeams() {
        for (const int count : {1, 3, 5, 40}) {
            GameResult odd{.seats = std::vector(count, cpu(1, 1)), .teams = true};
            odd.seats[0] = person("Aki", 0);
            QCOMPARE(after({odd}).games, count <= MaxSeats ? 1 : 0);
        }
    }
};

DIAMOND_TEST(PartyStandingTest)
#include "party_standing_test.moc"
