#pragma once

#include "core/base/result.h"
#include "core/messages/tutoring.h"
#include "core/tutor/analyst.h"

/// The analysis board and the editor, for a client that holds no rules. Each request brings all that it
/// needs, so a client can ask any host at any time.
namespace diamond {

Result<event::Explored, Reason> explored(const request::Explore& explore);
Result<event::Arranged, Reason> arranged(const request::Arrange& arrange);
Result<Game, Reason> gameToAnalyse(const request::Analyse& analyse);
event::Analysis analysed(const Game& game, const Findings& found, int id);

} // namespace diamond
