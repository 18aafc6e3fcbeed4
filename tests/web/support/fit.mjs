/**
 * What is wrong with the topmost screen or sheet: controls that are clipped, covered or too small to tap, and
 * texts that are cut off or printed over each other. Whatever a finger can scroll to counts as reachable, except
 * for the parts that `inSight` selects. Runs in the page.
 */
export function faultsOfLayout(inSight) {
  const SMALLEST = 36;
  const faults = [];
  const fault = (part, what) =>
    faults.push(
      `${what}: ${(part.ariaLabel ?? part.textContent).slice(0, 40) || part.outerHTML.slice(0, 60)}`,
    );
  const shows = (part) => part.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const root = [".layer", ".panel.open", ".review", ".finale:not(:empty)", "main"]
    .map((each) => document.querySelector(each))
    .find(Boolean);
  const ancestors = (part) => (part === document.body ? [] : [part, ...ancestors(part.parentElement)]);
  const scrolls = (part) => getComputedStyle(part).overflowY === "auto";
  const holds = (outer, inner, slack = 1) =>
    inner.left >= outer.left - slack &&
    inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;

  /** Each line of a part's text. A line's box is taller than its letters. */
  function linesOf(part) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    const lines = [];
    for (let node; (node = walker.nextNode());) {
      const owner = node.parentElement;
      if (!shows(owner) || owner.closest("svg, select, .bubble")) continue;
      const range = new Range();
      range.selectNode(node);
      // A long name ends in an ellipsis on purpose.
      const cut = owner.closest(".name")?.getBoundingClientRect().right ?? Infinity;
      for (const { left, right, top, bottom, height } of range.getClientRects())
        lines.push({
          owner,
          left,
          right: Math.min(right, cut),
          top: top + height / 4,
          bottom: bottom - height / 4,
        });
    }
    return lines;
  }

  function isUncovered(part) {
    const { left, top, width, height } = part.getBoundingClientRect();
    return [
      [0.5, 0.5],
      [0.2, 0.2],
      [0.8, 0.2],
      [0.2, 0.8],
      [0.8, 0.8],
    ].every(([x, y]) =>
      part.contains(
        document
          .elementsFromPoint(left + x * width, top + y * height)
          .find((over) => !over.matches(".shield")),
      ),
    );
  }

  for (const selector of inSight) {
    const part = document.querySelector(selector);
    if (!part) faults.push(`missing: ${selector}`);
    else if (!isUncovered(part)) fault(part, "out of sight");
  }

  const codes = [...root.querySelectorAll(".qr")].map((owner) => ({
    owner,
    ...owner.getBoundingClientRect().toJSON(),
  }));
  const lines = [...linesOf(root), ...codes];
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
  // A question or a sticky button lies over other things on purpose, and what scrolls passes under its neighbours.
  const layerOf = ({ owner }) =>
    ancestors(owner).find((part) => scrolls(part) || part.matches(".banners, .large"));
  for (const [index, line] of lines.entries()) {
    const frames = ancestors(line.owner);
    const scroller = frames.findIndex(scrolls);
    const isCut = frames.some((frame, depth) => {
      // A badge hangs over its button's edge.
      const hasEdge = frame.matches("button, .card") && getComputedStyle(line.owner).position !== "absolute";
      if (getComputedStyle(frame).overflowX === "visible" && !hasEdge) return false;
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      const isFree = scroller >= 0 && depth >= scroller;
      return !holds({ left, right, top: isFree ? -Infinity : top, bottom: isFree ? Infinity : bottom }, line);
    });
    if (isCut || line.left < 0 || line.right > innerWidth) fault(line.owner, "clipped");
    if (
      lines
        .slice(0, index)
        .some(
          (other) => other.owner !== line.owner && overlap(line, other) && layerOf(line) === layerOf(other),
        )
    )
      fault(line.owner, "overprinted");
  }

  for (const step of root.querySelectorAll(".podium li"))
    for (const face of step.querySelectorAll(".portrait"))
      if (!holds(step.getBoundingClientRect(), face.getBoundingClientRect()))
        fault(step, "a face sticks out");

  const ruler = document.createElement("canvas").getContext("2d");
  // The result leaves the bar in reach.
  const beside = root.matches(".finale") ? document.querySelectorAll(".toolbar button, .quick button") : [];
  const controls = [...root.querySelectorAll("button, a, input, select"), ...beside];
  for (const control of controls.filter(shows)) {
    const scrollers = ancestors(control).filter(scrolls);
    for (const scroller of scrollers) {
      const [own, frame] = [control, scroller].map((part) => part.getBoundingClientRect());
      scroller.scrollTop +=
        own.top - frame.top - Math.max(0, Math.min(frame.height / 4, frame.height - own.height));
    }
    const box = control.getBoundingClientRect();
    if (Math.min(box.width, box.height) < SMALLEST - 0.5) fault(control, "too small");
    if (!holds({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, box))
      fault(control, "off the screen");
    else if (!isUncovered(control)) fault(control, "covered");
    for (const scroller of scrollers) scroller.scrollTop = 0;
    if (!control.matches("select")) continue;
    const { font, paddingLeft, paddingRight } = getComputedStyle(control);
    ruler.font = font;
    const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    for (const option of control.options)
      if (ruler.measureText(option.text).width > room) fault(option, "clipped");
  }
  return [...new Set(faults)];
}
