#pragma once

#include "ui/kit/theme.h"
#include "ui/library/people.h"
#include "ui/session/session.h"

namespace diamond::ui {

/// People at this PC get their favourites, at the first of their seats.
Colouring coloursFor(const People& people, const std::vector<Player>& players);
/// Online, every screen shows the same colours, so that the players can talk about them.
Colouring coloursFor(const People& people, const Session& session);
/// Makes it the favourite of the seat's person. Another of these players who had it gives it up.
void chooseColour(People& people, const std::vector<Player>& players, Seat seat, Colour colour);

} // namespace diamond::ui
