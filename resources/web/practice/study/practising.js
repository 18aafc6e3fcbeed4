import { h } from "../../kit/dom.js";
import { showSheet } from "../../kit/overlays.js";
import { greetingOf } from "../../people/seats.js";
import { partnersIn } from "../../rules/options.js";
import { levelButtons } from "../../screens/levels.js";
import { colourName } from "../../text/names.js";
import { reasonText } from "../../text/reasons.js";
import { t } from "../../text/text.js";
import { isInOnlineGame } from "./engine.js";

/**
 * A game against CPUs from a position, in the colour whose turn it is.
 * @param {Routes} routes
 * @param {{ rules: string, setup?: string, moves?: string[], turn: number }} position
 * @param {() => Promise<string>} keepOrigin Gives the place that the game leads back to.
 */
export function askToPractise(routes, { rules, setup, moves, turn }, keepOrigin) {
  // A practice game's hints and CPUs are the engine too.
  if (isInOnlineGame())
    return showSheet(t("Practise from here"), () => [h("p", {}, reasonText("in-a-game"))]);
  /** @param {Level} cpu */
  async function start(cpu) {
    const origin = await keepOrigin();
    routes.table({ type: "open", rules, setup, moves, alone: true, origin }, [
      // Changing seats in one go would lay out the usual start.
      ...(turn === 0
        ? []
        : [
            { type: "sit", seat: turn, ...greetingOf() },
            { type: "stand", seat: 0 },
          ]),
      ...partnersIn(rules).flatMap((_, seat) => (seat === turn ? [] : { type: "seat", seat, cpu })),
      { type: "start" },
    ]);
  }
  showSheet(t("Practise from here"), () => [
    h("p", {}, t("You play %1. A practice game earns nothing.", colourName(turn))),
    levelButtons(start),
  ]);
}
