#include "core/puzzles/lesson.h"

#include "core/base/text.h"
#include "core/rules/notation.h"

namespace diamond {
namespace {

LessonStep watchedStep(const char* id, const Game& start, std::string_view moves) {
    LessonStep step{{id, PuzzleKind::Lesson, start}};
    for (const std::string_view move : split(moves))
        step.show.push_back(*parseMove(start.board(), move));
    return step;
}

LessonStep playedStep(const char* id, const char* setup, const char* move, const char* forbidden = "",
                      const Options& rules = {}) {
    LessonStep step = watchedStep(id, *parseSetup(rules, setup), move);
    step.puzzle.solution = step.show;
    step.forbidden = step.puzzle.start.board().holeNamed(forbidden);
    return step;
}

const std::vector<LessonStep>& longHops() {
    constexpr Options Rules{.king = false, .longHops = true};
    static const std::vector<LessonStep> steps{
        playedStep("long-hop", "red=g6 yellow=j6", "g6-m8", "", Rules),
        playedStep("long-gaps", "red=g8 yellow=i6", "g8-k4", "j5", Rules),
        playedStep("long-blocked", "red=g8 yellow=i8,j8,j5", "g8-m4", "k8", Rules),
        playedStep("long-chain", "red=f8 yellow=h8,m7", "f8-p7", "", Rules),
    };
    return steps;
}

const std::vector<LessonStep>& basics() {
    static const std::vector<LessonStep> steps{
        watchedStep("goal", Game(FirstGameRules),
                    "b1-d6 c3-e5 a1-f4 b2-f5 e5-g5 g5-h5 c1-i5 i5-j6 c2-k2 "
                    "d6-e5 e5-k1 f5-g4 f4-l1 k2-l2 g4-k2 h5-i5 i5-m1 j6-k3"),
        playedStep("step", "red=i7 yellow=p1", "i7-j7"),
        playedStep("hop", "red=i7 yellow=j7", "i7-k7"),
        playedStep("chain", "red=g8,j7 yellow=h8,l7", "g8-m8"),
        playedStep("king", "red=*h6,j6 yellow=i6,k6", "h6-l7"),
        playedStep("king-blocks", "red=i7 yellow=*j7,j6", "i7-k5", "k7"),
        playedStep("camps", "red=f6 yellow=f5,g4", "f6-h4", "f4"),
        playedStep("finish", "red=q2,q3,q4,q5,r1,r2,r3,r4,s1,s2,s3,t1,t2,u1,m5 yellow=n5,p6", "m5-q1"),
    };
    return steps;
}

} // namespace

const std::vector<LessonStep>& lessonSteps(Course course) {
    return course == Course::Basics ? basics() : longHops();
}

const LessonStep* lessonStep(std::string_view id) {
    for (const Course course : {Course::Basics, Course::LongHops})
        for (const LessonStep& step : lessonSteps(course))
            if (step.puzzle.id == id)
                return &step;
    return nullptr;
}

} // namespace diamond
