// Writes what happens at a table into the ledger.

import { optionsOf } from "../rules/options.js";
import { rungOf } from "../text/names.js";
import { claimUnnamed, keepFeat, keepResult, personNamed } from "./ledger.js";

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
    helped: Boolean(view.helped || view.standIn),
    headStart: view.headStart ?? 0,
  };
}

/** Does nothing before the end, or for a watcher. @param {Pick<Sight, "table" | "scene">} sight */
export function recordResult(sight) {
  const { table, scene } = sight;
  if (table.phase !== "over" || table.yours.length === 0) return;
  claimUnnamed();
  const racers = table.seats.map((_, seat) => racerIn(sight, seat));
  keepResult({ key: gameKey(table), at: Date.now(), board: optionsOf(table.rules).board, racers });
}

/** @param {Pick<Sight, "table" | "scene">} sight Just after a move. */
export function recordChain({ table, scene }) {
  const seat = Number(scene.movers[scene.ply - 1]);
  const hops = (scene.last?.length ?? 0) - 1;
  if (hops < 2 || !table.yours.includes(seat) || table.resigned.includes(seat)) return;
  const { name, standIn } = table.seats[seat];
  if (!standIn) keepFeat("chain", String(hops), personNamed(name));
}
