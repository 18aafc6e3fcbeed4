// Lines of moves in an analysis. A row's number counts from 1, and 0 is the start.

/** @param {ExploreFrame} shown */
export const mainLineOf = ({ rows }) => rows.flatMap(({ depth, move }) => (depth === 0 ? move : []));

/** The row for each ply of a line, as far as the analysis has that line. @param {ExploreFrame} shown @param {string[]} moves */
export function rowsAlong({ rows }, moves) {
  const along = [0];
  /** The latest row at each depth, and the one that it follows. */
  const latest = [{ row: 0, parent: 0 }];
  rows.forEach(({ move, depth, opens }, index) => {
    // A variation stands in place of the move before it.
    const parent = opens ? latest[depth - 1].parent : latest[depth].row;
    latest[depth] = { row: index + 1, parent };
    if (parent === along[along.length - 1] && move === moves[along.length - 1]) along.push(index + 1);
  });
  return along;
}
