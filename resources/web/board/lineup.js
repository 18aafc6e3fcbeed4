// Who races with whom, as the board frame tells it.

/** Four or six seats, which need smaller cards and quicker replays. @param {unknown[]} seats */
export const isCrowd = (seats) => seats.length > 3;

/** A seat and its partner, if it has one, in the order of their turns. @param {BoardFrame} board @param {number} seat */
export const sideOf = (board, seat) => [seat, board.seats[seat].partner ?? []].flat().sort();

/** Each player or team among these seats. @param {BoardFrame} board @param {number[]} [seats] By default all. */
export const sidesOf = (board, seats = [...board.seats.keys()]) =>
  seats.map((seat) => sideOf(board, seat)).filter((side, index) => side[0] === seats[index]);
