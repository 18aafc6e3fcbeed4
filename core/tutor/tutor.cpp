#include "core/tutor/tutor.h"

#include "core/puzzles/collection.h"
#include "core/puzzles/lesson.h"
#include "core/record/record.h"
#include "core/scene/scene.h"
#include "core/tutor/answers.h"
#include "core/tutor/exploring.h"
#include "core/tutor/kept_review.h"

namespace diamond {
namespace {

std::optional<std::chrono::sys_days> dayIn(std::string_view text) {
    using namespace std::chrono;
    if (text.size() != 10 || text[4] != '-' || text[7] != '-')
        return std::nullopt;
    const auto number = [text](int at, int digits) {
        return parseNumber<unsigned>(text.substr(at, digits)).value_or(0);
    };
    const year_month_day date{year(static_cast<int>(number(0, 4))), month(number(5, 2)), day(number(8, 2))};
    return date.ok() && date.year() > year(0) ? std::optional<sys_days>(date) : std::nullopt;
}

} // namespace

Tutor::Tutor(Reviews& reviews, bool reviewOnly, Send send)
    : m_reviews(reviews), m_reviewOnly(reviewOnly), m_send(std::move(send)) {}

Objection Tutor::send(const Event& answer) const {
    m_send(answer);
    return {};
}

Objection Tutor::answer(const request::Puzzles& puzzles) {
    if (m_reviewOnly)
        return Reason::LinkOnly;
    const std::optional<std::chrono::sys_days> day = dayIn(puzzles.date);
    return day ? send(puzzlesOn(*day)) : Reason::BadMessage;
}

Objection Tutor::answer(const request::Lesson& lesson) {
    if (m_reviewOnly)
        return Reason::LinkOnly;
    const std::optional<Course> course = valueNamed<Course>(CourseNames, lesson.course);
    return course ? send(lessonPlan(*course)) : Reason::BadMessage;
}

Result<const Puzzle*, Reason> Tutor::puzzleWith(const std::string& id) const {
    for (const Puzzle& puzzle : m_mistakes)
        if (puzzle.id == id)
            return &puzzle;
    if (m_reviewOnly)
        return Reason::LinkOnly;
    if (const LessonStep* step = lessonStep(id))
        return &step->puzzle;
    if (const Puzzle* puzzle = Collection::shipped().find(id))
        return puzzle;
    return Reason::BadMessage;
}

Objection Tutor::answer(const request::Pose& pose) {
    const Result<const Puzzle*, Reason> puzzle = puzzleWith(pose.id);
    return puzzle ? send(posed(**puzzle)) : puzzle.error();
}

Objection Tutor::answer(const request::Try& attempt) {
    constexpr int MostMisses = 1000;
    const Result<const Puzzle*, Reason> puzzle = puzzleWith(attempt.id);
    if (!puzzle)
        return puzzle.error();
    Attempt work(**puzzle, std::clamp(attempt.misses, 0, MostMisses));
    for (const auto& [from, to] : attempt.moves) {
        if (std::max(from, to) >= (*puzzle)->start.board().holeCount())
            return Reason::BadMessage;
        if (work.play({from, to}))
            return Reason::IllegalMove;
    }
    return send(tried(work));
}

Objection Tutor::answer(const request::Moment& moment) {
    if (!m_match || moment.ply < 0 || moment.ply > m_match->ply())
        return Reason::BadMessage;
    return send(event::Moment{moment.ply, sceneOf(*m_match, moment.ply, false)});
}

Objection Tutor::answer(const request::Tally& tally) {
    event::Tallied tallied{tally.person, tally.from};
    for (const GameResult& game : tally.games)
        tallied.standing.add(tally.person, game);
    return send(tallied);
}

Objection Tutor::answer(const request::Even& even) {
    return send(event::Even{evenHeadStart(even.rating, even.other, even.lead)});
}

Objection Tutor::answer(const request::Explore& explore) {
    if (m_reviewOnly)
        return Reason::LinkOnly;
    const Result<event::Explored, Reason> answer = explored(explore);
    if (answer)
        return send(*answer);
    const Result<Record> record = readRecord(explore.record);
    if (record || record.error().line == 0)
        return answer.error();
    return send(event::Refused{
        .reason = answer.error(), .request = request::Explore::Type, .line = record.error().line});
}

Objection Tutor::answer(const request::Arrange& arrange) {
    if (m_reviewOnly)
        return Reason::LinkOnly;
    const Result<event::Arranged, Reason> answer = arranged(arrange);
    return answer ? send(*answer) : answer.error();
}

Objection Tutor::analyse(const request::Analyse& analyse, int mostLooks, const Visitor& visitor) {
    m_analysis.reset();
    if (analyse.record.empty())
        return {};
    if (m_reviewOnly)
        return Reason::LinkOnly;
    const Result<Game, Reason> game = gameToAnalyse(analyse);
    if (!game)
        return game.error();
    const auto tell = [this, game = *game, id = analyse.id](const Findings& found) {
        send(analysed(game, found, id));
    };
    m_analysis = keepAnalysing(m_reviews.thinker(), *game, tell, mostLooks, visitor);
    return {};
}

Objection Tutor::review(const Table& table, const GuestKey& guest, const std::string& address,
                        const request::Review& asked) {
    // During a game it would be a hint that the others know nothing of.
    if (table.phase != Phase::Over)
        return Reason::WrongPhase;
    m_match = table.match;
    m_mistakes.clear();
    const auto tell = [this, match = table.match, byCpu = table.byCpu, own = table.seatsOf(guest),
                       streams = asked.stream](const Review& found) {
        if (!streams && !found.isComplete())
            return;
        m_mistakes.clear();
        for (const Mistake& mistake : found.mistakes)
            m_mistakes.push_back(puzzleOf(match, mistake));
        event::Review answer = reviewed(match, found, own);
        if (streams && found.isComplete())
            answer.kept = keptForm(found, match, byCpu);
        send(answer);
    };
    // What one client has kept is never shown to another.
    if (const std::optional<Review> kept = keptReview(asked.kept, table.match, table.byCpu)) {
        m_work.reset();
        tell(*kept);
    } else {
        // The earlier request is let go only after this one is made, so asking again loses no work.
        m_work = m_reviews.ask(table.match, table.byCpu, {address, guest}, tell);
    }
    return {};
}

} // namespace diamond
