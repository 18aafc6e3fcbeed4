#pragma once

#include "core/cpu/review.h"

/// A complete review as text that a client keeps. docs/developers/review.md has the form.
namespace diamond {

/// Hex digits that stand for all that a review depends on.
std::string reviewId(const Match& match, const std::vector<int>& byCpu);
std::string keptForm(const Review& review, const Match& match, const std::vector<int>& byCpu);
/// Nothing if the text is damaged, of another version or of another game. The game is then reviewed again.
std::optional<Review> keptReview(std::string_view text, const Match& match, const std::vector<int>& byCpu);

} // namespace diamond
