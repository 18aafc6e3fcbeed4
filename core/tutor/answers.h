#pragma once

#include "core/messages/tutoring.h"
#include "core/puzzles/attempt.h"
#include "core/puzzles/lesson.h"
#include "core/puzzles/study.h"

#include <chrono>

/// Puzzles and reviews, as a client that holds no rules is told of them.
namespace diamond {

event::Puzzles puzzlesOn(std::chrono::sys_days day);
event::Lesson lessonPlan(Course course);
event::Posed posed(const Puzzle& puzzle);
event::Tried tried(const Attempt& attempt);
event::Review reviewed(const Match& match, const Review& review, const std::vector<Seat>& own);

/// Of moves that are legal one after another.
std::vector<MoveView> viewsOf(Game game, std::span<const Move> moves);
double inTenths(double moves);
std::vector<double> leadsIn(const PerSeat<double>& standings, int seats);

} // namespace diamond
