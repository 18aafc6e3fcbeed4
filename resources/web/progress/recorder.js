// Writes a finished game into the ledger.

import { optionsOf } from "../rules/options.js";
import { rungOf } from "../text/names.js";
import { claimUnnamed, keepResult, personNamed } from "./ledger.js";

/** A finished game is its table and its epoch, which a rematch raises. @param {TableFrame} table */
export const gameKey = ({ code, epoch }) => `${code}:${epoch}`;

/** @param {Pick<Sight, "table" | "scene">} sight @param {number} seat @returns {Racer} */
function racerIn({ table, scene }, seat) {
  const view = table.seats[seat];
  return {
    person: view.kind === "person" ? personNamed(view.name) : undefined,
    rung: rungOf(view),
    here: table.yours.includes(seat),
    place: (scene.places ?? []).findIndex((seats) => seats.includes(seat)) + 1,
    progress: scene.seats[seat].progress,
    moves: scene.seats[seat].finished ? scene.movers.split(String(seat)).length - 1 : undefined,
    chain: (scene.chains?.[seat]?.path.length ?? 1) - 1,
    helped: Boolean(view.helped || view.standIn),
    headStart: view.headStart ?? 0,
  };
}

/** Does nothing before the end, or for a watcher. @param {Pick<Sight, "table" | "scene">} sight */
export function recordResult(sight) {
  const { table } = sight;
  if (table.phase !== "over" || table.yours.length === 0) return;
  claimUnnamed();
  const racers = table.seats.map((_, seat) => racerIn(sight, seat));
  keepResult({ key: gameKey(table), at: Date.now(), board: optionsOf(table.rules).board, racers });
}
