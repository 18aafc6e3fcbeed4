// What the relay's opponents, packs, puzzles and lesson steps are called.

import { t, tn } from "../text/text.js";

/** How each character plays. @returns {Words} */
export const playingStyles = () => ({
  chick: t("Just hatched. Sees only a piece or two."),
  frog: t("Loves a hop, when it spots one."),
  rabbit: t("Dashes ahead, and forgets who is behind."),
  turtle: t("Slow and steady, and often daydreaming."),
  cat: t("Builds a ladder, then takes a nap."),
  tanuki: t("Pretends not to look, then borrows your ladder."),
  monkey: t("Swings along chains, and seldom slips."),
  fox: t("Sly. Blocks the way that you wanted."),
  owl: t("Looks a move ahead."),
  crane: t("Plans long, graceful flights."),
  tiger: t("Pounces on your mistakes."),
  wolf: t("Keeps the pack together, and hardly ever slips."),
  bear: t("Never slips, and never hurries."),
  dragon: t("Sees far ahead. Few have beaten it."),
  phoenix: t("The top of the ladder. Thinks the longest."),
});

/** @returns {Words} */
export const packNames = () => ({
  "first-hops": t("First hops"),
  "last-piece": t("Nearly home"),
  "long-hops": t("Hop chains"),
  "flying-king": t("The flying King"),
  "home-in-2": t("Home in 2"),
  zigzags: t("Hop sideways"),
  bridges: t("Bridges"),
  "royal-roads": t("Royal roads"),
  detours: t("Detours"),
  "home-in-3": t("Home in 3"),
  "great-bridges": t("Great bridges"),
  "home-in-4": t("Home in 4"),
  "far-leaps": t("Long hops"),
});

/**
 * By the puzzle's kind.
 * @param {number} length In moves.
 * @param {number} goal In steps.
 * @returns {Record<string, { task?: string, about?: string, nudge?: string, wrong?: string }>}
 */
export const puzzleWords = (length, goal) => ({
  leap: {
    task: t("The longest leap"),
    about: tn(
      "One move can gain %n step towards your goal.",
      "One move can gain %n steps towards your goal.",
      goal,
    ),
    nudge: t("Try each of your pieces. Which one can keep on hopping?"),
  },
  king: {
    task: t("The King's leap"),
    about: tn("One move of the King can gain %n step.", "One move of the King can gain %n steps.", goal),
    nudge: t("The King can hop over a whole row, and then hop again."),
  },
  bridge: {
    task: t("Build a bridge, then cross it"),
    about: tn("Two moves together can gain %n step.", "Two moves together can gain %n steps.", goal),
    nudge: t("Use the first move to give another piece something to hop over."),
  },
  home: {
    task: tn("Home in one move", "Home in %n moves", length),
    about: t("Fill your goal. The others stand still."),
    nudge: t("Look at the empty holes in your goal. How could a piece hop there?"),
    wrong: t("The goal isn't full yet."),
  },
  mistake: {
    task: t("Find a better move"),
    about: t("The dotted path is the move that you played."),
    nudge: t("Look for a long hop, or a move that makes one for your next turn."),
    wrong: t("There is a better move still."),
  },
  lesson: {
    wrong: t("That is a move too, but not to the light bulb. Try again!"),
  },
});

/** By the step's id. @returns {Record<string, { heading: string, rule: string, task?: string }>} */
export const lessonWords = () => ({
  goal: {
    heading: t("A race to the other side"),
    rule: t("Bring all your pieces to the camp with your flag. Whoever is first wins."),
  },
  step: {
    heading: t("Step"),
    rule: t("A piece can step to an empty hole next to it."),
    task: t("Tap the red piece, then the light bulb."),
  },
  hop: {
    heading: t("Hop"),
    rule: t("A piece can hop over a neighbour of any colour."),
    task: t("Hop to the light bulb."),
  },
  chain: {
    heading: t("Hop again and again"),
    rule: t("One move can have as many hops as you like."),
    task: t("Tap the piece in the ring, then the light bulb."),
  },
  king: {
    heading: t("The King's leap"),
    rule: t("The King wears the crown, and hops over a whole row."),
    task: t("Fly over all three."),
  },
  "king-blocks": {
    heading: t("Nobody hops a King"),
    rule: t("No piece can hop over a King."),
    task: t("Hop over the other piece."),
  },
  camps: {
    heading: t("Other colours' camps"),
    rule: t("You can hop through them, but not stop there."),
    task: t("Hop in and out again, to the light bulb."),
  },
  finish: {
    heading: t("Fill the goal"),
    rule: t("Fill your goal first, and you win."),
    task: t("Bring the last piece home!"),
  },
  "long-hop": {
    heading: t("A long hop"),
    rule: t("Hop over a faraway piece, and land as far behind it."),
    task: t("Hop to the light bulb."),
  },
  "long-gaps": {
    heading: t("Equal gaps"),
    rule: t("The gaps before and behind the piece must be the same."),
    task: t("Hop to the light bulb."),
  },
  "long-blocked": {
    heading: t("Only one piece"),
    rule: t("Every other hole on the way must be empty."),
    task: t("Hop over the other piece."),
  },
  "long-chain": {
    heading: t("Hop again and again"),
    rule: t("Long hops and short ones make chains together."),
    task: t("Tap the piece in the ring, then the light bulb."),
  },
});
