/** Steps between two holes of a board frame. */
function steps([, ax, ay], [, bx, by]) {
  const rows = Math.abs(ay - by);
  return rows + Math.max(0, (Math.abs(ax - bx) - rows) / 2);
}

/** A path that brings the mover's pieces home: the longest way forward, and at the end into the gaps. */
export function choosePath({ holes, seats, camps }, scene) {
  const tip = seats[scene.turn].goal;
  const goal = camps.find((camp) => camp.holes.includes(tip)).holes;
  const taken = scene.seats.flatMap(({ pieces }) => pieces);
  const gaps = goal.filter((hole) => !taken.includes(hole));
  const toTip = (hole) => steps(holes[hole], holes[tip]);
  const toGap = (hole) => Math.min(99, ...gaps.map((gap) => steps(holes[hole], holes[gap])));
  const worth = (path) => {
    const [from, to] = [path[0], path.at(-1)];
    const nearerGap = goal.includes(from) ? -0.5 : toGap(from) - toGap(to);
    // Squares favour the piece that is furthest behind.
    return toTip(from) ** 2 - toTip(to) ** 2 + Math.sign(nearerGap) * 0.5;
  };
  const paths = scene.choices.flatMap((choice) => [...choice.steps, ...choice.hops]);
  return paths.reduce((best, path) => (worth(path) > worth(best) ? path : best));
}
