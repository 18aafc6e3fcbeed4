// The guest's unfinished games.

import { inTab, replaceAddress } from "../kit/history.js";
import { recall } from "./memory.js";
import { Shelf } from "./shelf.js";
import { read, write } from "./storage.js";

/** Release 1.0 kept one table's code, and no version. */
const VERSION = 2;
const shelf = new Shelf("game:", "games");

/** @param {string} code @returns {KeptGame | undefined} */
export function keptGame(code) {
  const game = shelf.get(code);
  if (!game && !shelf.ids().includes(code)) return undefined;
  // Of a damaged record, or a later release's, the way back is kept and the picture is fetched again.
  const { picture, last, seen } = game?.version === VERSION ? game : /** @type {Partial<KeptGame>} */ ({});
  const token = game?.token ?? recall("token");
  return {
    version: VERSION,
    code,
    token,
    since: game?.since ?? 0,
    played: game?.played,
    hasEnded: game?.hasEnded,
    picture,
    last,
    seen,
  };
}

/** The newest first. */
export const keptGames = () =>
  shelf
    .ids()
    .flatMap((code) => keptGame(code) ?? [])
    .sort((a, b) => b.since - a.since);

/** @param {string} code @param {KeptGame | undefined} game */
function store(code, game) {
  shelf.put(code, game);
  dispatchEvent(new Event("games"));
}

/** @param {string} code @param {string | undefined} token @param {Known} [known] @param {Seen} [seen] */
export function keepGame(code, token, known, seen) {
  const fields = {
    ...(known && {
      picture: pictureOf(known),
      last: { table: known.table, scene: known.scene },
      hasEnded: undefined,
    }),
    ...(seen && { seen }),
  };
  const before = keptGame(code);
  const isFurther = !before || (before.last && known && before.last.scene.ply !== known.scene.ply);
  const played = isFurther ? Date.now() : before.played;
  store(code, { version: VERSION, code, since: Date.now(), ...before, token, played, ...fields });
}

/** @param {KeptGame | undefined} game @returns {Known | undefined} */
export const lastSightOf = (game) =>
  game?.last && game.picture && { ...game.last, board: game.picture.board };

/** It stays until the list has told of its end. @param {KeptGame} game */
export const noteEnded = (game) => store(game.code, { ...game, hasEnded: true });

/** @param {string} code */
export const forgetGame = (code) => store(code, undefined);

/** As little as the list needs to draw a game. @param {Known} sight @returns {Picture} */
export function pictureOf({ table, board, scene }) {
  const { phase, you, yours, seats, watchers, guest, youHost, quick, resigned } = table;
  return {
    table: { phase, you, yours, seats, watchers, guest, youHost, quick, resigned },
    board,
    scene: { seats: scene.seats, turn: scene.turn, places: scene.places },
  };
}

/** Whether a table belongs in the list. @param {Picture["table"]} table */
export const isUnfinished = ({ you, youHost, phase }) =>
  phase !== "over" && (you !== null || (youHost && phase === "waiting"));

/** Such a seat goes with a lost link, and `quick` finds the next. @param {Picture["table"]} table */
export const waitsInQuickPlay = ({ quick, phase, you }) => quick && phase === "waiting" && you !== null;

/** Turns the one table that release 1.0 stored into a game of the list. */
export function takeInFirstRelease() {
  const shared = { code: read("table"), token: read("token") };
  // A tab of that release preferred its own copies, which may differ from the shared ones.
  const own = { code: inTab.table, token: inTab.token ?? shared.token };
  for (const { code, token } of [own, shared])
    if (typeof code === "string" && !keptGame(code)) keepGame(code, token);
  if (!shared.code || !shelf.isOnlyInTab(shared.code)) write("table", undefined);
  delete inTab.table;
  replaceAddress();
}
