#pragma once

#include "core/puzzles/attempt.h"
#include "core/puzzles/study.h"

#include <QDate>
#include <QJsonObject>

/// The tutor's answers, as docs/puzzles.md describes them.
namespace diamond::frame {

QJsonObject puzzles(QDate day);
QJsonObject lesson();
QJsonObject puzzle(const Puzzle& puzzle);
QJsonObject tried(const Attempt& attempt);
QJsonObject review(const Match& match, const Study& study, const std::vector<Seat>& own);
QJsonObject moment(const Match& match, int ply);

} // namespace diamond::frame
