#include "net/tutor/tutor.h"

#include "core/puzzles/collection.h"
#include "core/puzzles/lesson.h"
#include "net/protocol/codec.h"
#include "net/tutor/frames.h"
#include "net/web/json.h"

namespace diamond {
namespace {

std::optional<Move> moveFrom(const QJsonValue& json, const Board& board) {
    const QJsonArray ends = json.toArray();
    const auto isHole = [&](int index) { return index >= 0 && index < board.holeCount(); };
    if (ends.size() != 2 || !isHole(ends[0].toInt(-1)) || !isHole(ends[1].toInt(-1)))
        return std::nullopt;
    return Move{static_cast<Hole>(ends[0].toInt()), static_cast<Hole>(ends[1].toInt())};
}

bool isSameGame(const Match& one, const Match& other) {
    return one.options() == other.options() && one.start().position() == other.start().position() &&
           one.moves() == other.moves() && one.resigned() == other.resigned();
}

} // namespace

Tutor::Tutor(CpuPool& cpus, bool reviewOnly, Send send)
    : m_cpus(cpus), m_reviewOnly(reviewOnly), m_send(std::move(send)) {}

bool Tutor::receive(const QString& text, const Table* table, const GuestKey& guest) {
    const QJsonObject request = QJsonDocument::fromJson(text.toUtf8()).object();
    const QString type = request["type"].toString();
    std::optional<Reason> refusal;
    if (type == "puzzles")
        refusal = listPuzzles(request);
    else if (type == "lesson")
        refusal = listLesson();
    else if (type == "puzzle")
        refusal = pose(request);
    else if (type == "try")
        refusal = judge(request);
    else if (type == "review")
        refusal = beginReview(table, guest);
    else if (type == "moment")
        refusal = showMoment(request);
    else
        return false;
    if (refusal)
        m_send(encodeEvent(event::Refused{.reason = *refusal, .request = type}));
    return true;
}

void Tutor::send(const QJsonObject& json) const {
    m_send(compactText(json));
}

std::optional<Reason> Tutor::listPuzzles(const QJsonObject& request) {
    if (m_reviewOnly)
        return Reason::LinkOnly;
    const QDate day = QDate::fromString(request["date"].toString(), Qt::ISODate);
    if (!day.isValid())
        return Reason::BadMessage;
    send(frame::puzzles(day));
    return std::nullopt;
}

std::optional<Reason> Tutor::listLesson() {
    if (m_reviewOnly)
        return Reason::LinkOnly;
    send(frame::lesson());
    return std::nullopt;
}

Result<const Puzzle*, Reason> Tutor::puzzleFor(const QJsonObject& request) const {
    const std::string id = request["id"].toString().toStdString();
    if (m_study)
        for (const Puzzle& puzzle : m_study->puzzles)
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

std::optional<Reason> Tutor::pose(const QJsonObject& request) {
    const Result<const Puzzle*, Reason> puzzle = puzzleFor(request);
    if (!puzzle)
        return puzzle.error();
    send(frame::puzzle(**puzzle));
    return std::nullopt;
}

std::optional<Reason> Tutor::judge(const QJsonObject& request) {
    constexpr int MostMisses = 1000;
    const Result<const Puzzle*, Reason> puzzle = puzzleFor(request);
    if (!puzzle)
        return puzzle.error();
    if (!request["moves"].isArray())
        return Reason::BadMessage;
    Attempt attempt(**puzzle, std::clamp(request["misses"].toInt(), 0, MostMisses));
    for (const auto& ends : request["moves"].toArray()) {
        const std::optional<Move> move = moveFrom(ends, (*puzzle)->start.board());
        if (!move)
            return Reason::BadMessage;
        if (attempt.play(*move))
            return Reason::IllegalMove;
    }
    send(frame::tried(attempt));
    return std::nullopt;
}

std::optional<Reason> Tutor::beginReview(const Table* table, const GuestKey& guest) {
    if (!table)
        return Reason::NotAtTable;
    // During a game it would be a hint that the others know nothing of.
    if (table->phase != Phase::Over)
        return Reason::WrongPhase;
    if ((m_study || m_work) && isSameGame(m_match, table->match) && m_own == table->seatsOf(guest)) {
        if (m_study)
            send(frame::review(m_match, *m_study, m_own));
        return std::nullopt;
    }
    m_match = table->match;
    m_own = table->seatsOf(guest);
    m_study.reset();
    m_work = m_cpus.advise([this, match = m_match, own = m_own](const std::atomic<bool>& cancelled) {
        // What is returned runs only if the work was never cancelled.
        return [this, found = study(match, own, {.cancelled = &cancelled})] {
            m_work.reset();
            m_study = found;
            if (m_study)
                send(frame::review(m_match, *m_study, m_own));
        };
    });
    return m_work ? std::nullopt : std::optional(Reason::TooFast);
}

std::optional<Reason> Tutor::showMoment(const QJsonObject& request) {
    const int ply = request["ply"].toInt(-1);
    if (!m_study || ply < 0 || ply > m_match.ply())
        return Reason::BadMessage;
    send(frame::moment(m_match, ply));
    return std::nullopt;
}

} // namespace diamond
