import { sidesOf } from "../board/lineup.js";
import { crown } from "../board/pieces.js";
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { countByCpu } from "../net/mirror.js";
import { hasOnePerson, isYou } from "../people/seats.js";
import { rungFace, seatFace, starRow } from "../progress/faces.js";
import { rewardOf } from "../progress/reward.js";
import { chatText, markedName, seatName, sideName, verdictOf } from "../text/names.js";
import { t, tn } from "../text/text.js";
import { banner, voteQuestion } from "./banners.js";
import { bestChain, cheerOf, figuresOf, heroesOf } from "./feats.js";
import { chatButton, originButton, reviewButton } from "./menu.js";
import { byCpuText } from "./news.js";
import { avatar } from "./players.js";

/** @import { Reward } from "../progress/reward.js" */
/** @import { Chat } from "./chat.js" */
/** @import { Commands } from "./menu.js" */

/** The steps of a podium. Whoever comes after them stands below it. */
const STEPS = 3;

/** @param {Sight} sight @param {number[]} side @param {number} place From 1. @param {boolean} isCrowned */
function step({ table, scene, board }, side, place, isCrowned) {
  const home = side.reduce((sum, seat) => sum + scene.seats[seat].home, 0);
  return h(
    `li.seat${side[0]}`,
    { "data-seat": side.join(" "), "data-place": place },
    isCrowned && crown(),
    h(
      "span.avatars",
      {},
      side.map((seat) => avatar(table, seat)),
    ),
    h("b.name", { dir: "auto" }, sideName(side.map((seat) => markedName(table, seat)))),
    h(
      "span.plinth",
      {},
      h("b", {}, [t("1st"), t("2nd"), t("3rd"), t("4th"), t("5th"), t("6th")][place - 1]),
      h(
        "small",
        {},
        side.every((seat) => table.resigned.includes(seat))
          ? t("Resigned")
          : t("%1/%2 home", home, board.set * side.length),
      ),
    ),
  );
}

/** In the order of the places; the styles stand the first in the middle. @param {Sight} sight */
function podium(sight) {
  const places = (sight.scene.places ?? []).map((seats) => sidesOf(sight.board, seats));
  const steps = places.flatMap((sides, index) => {
    const place = places.slice(0, index).flat().length + 1;
    return sides.map((side) => step(sight, side, place, place === 1 && sides.length === 1));
  });
  return [
    h("ol.podium", {}, steps.slice(0, STEPS)),
    steps.length > STEPS && h("ol.field", { start: STEPS + 1 }, steps.slice(STEPS)),
  ];
}

/** @param {string[]} figure */
const feat = ([value, caption]) => h("p", {}, h("b", {}, value), h("small", {}, caption));

/** One seat's figures, beside its face and name. @param {Sight} sight @param {number} seat @param {Reward} reward */
function feats(sight, seat, { stars }) {
  const { table } = sight;
  const name = isYou(table, seat) ? t("You") : seatName(table, seat);
  return h(
    "div.feats",
    { role: "group", "aria-label": name },
    h("span.owner", {}, seatFace(table, seat), h("bdi.name", {}, name)),
    figuresOf(sight, seat).map(feat),
    stars !== undefined && starRow(stars),
  );
}

/** The phrases, and what was last said, since the podium covers the players' cards. @param {Sight} sight @param {Commands} commands @param {Chat} chat */
function talk(sight, commands, chat) {
  const phrases = chat.suggestions(sight);
  const said = chat.lastWord && !chat.isMuted(chat.lastWord.guest) && chat.lastWord;
  if (phrases.length === 0) return undefined;
  return h(
    "div.talk",
    {},
    h("p.said.name", { role: "status" }, said && t("%1: %2", said.name, chatText(said))),
    h("div.phrases", {}, phrases, chatButton(sight.table, commands, chat.unread)),
  );
}

/** @param {Sight} sight @param {Commands} commands @param {Chat} chat */
export function results(sight, commands, chat) {
  const { table, scene } = sight;
  const heroes = heroesOf(sight);
  const rewards = heroes.map((seat) => rewardOf(sight, seat));
  const { news, score, scoreCaption = "", next } = rewards[0] ?? {};
  const chain = bestChain(sight);
  // At a shared screen, nobody is "you".
  const byCpu = hasOnePerson(table) ? countByCpu(sight) : 0;
  const vote = voteQuestion(table, commands.send);
  const again = () => commands.send({ type: "propose", topic: "rematch" });
  // A rematch would begin from the usual start.
  const origin = originButton(table, commands, "primary");
  const honours = h(
    "div.honours",
    {},
    h("header", {}, h("h2", {}, verdictOf(sight)), h("p.muted", {}, news ?? cheerOf(sight))),
    podium(sight),
  );
  const deeds = h(
    "div.deeds",
    // The next opponent may be told late, and takes the place of Play again.
    { "data-key": next?.rung, "data-sudden": true },
    heroes.map((seat, index) => feats(sight, seat, rewards[index])),
    score && h("p.score", {}, h("b", {}, score), h("small", {}, scoreCaption)),
    scene.stalled &&
      h(
        "small",
        {},
        t("Nobody was making progress, so the nearest to their goal ranks first (a house rule)."),
      ),
    byCpu > 0 && h("small", {}, byCpuText(byCpu)),
    table.stopped && h("small", {}, t("Only CPUs were left racing, so the game has ended.")),
    chain &&
      button(
        isYou(table, chain.seat)
          ? tn("Your best chain: %n hop", "Your best chain: %n hops", chain.path.length - 1)
          : tn(
              "%1's best chain: %n hop",
              "%1's best chain: %n hops",
              chain.path.length - 1,
              seatName(table, chain.seat),
            ),
        commands.encore,
        {
          icon: "hop",
          class: "encore",
        },
      ),
    h(
      "div.onwards",
      {},
      vote && banner(vote),
      next &&
        h(
          "button.primary",
          { type: "button", onclick: () => commands.playCpu(next.person, next.rung, table.rules) },
          rungFace(next.rung),
          h("span", {}, next.text),
        ),
      origin,
      !origin &&
        table.may.rematch &&
        !table.may.answer &&
        button(t("Play again"), again, { icon: "again", class: !next && "primary" }),
      table.may.playOn && button(t("Let the others finish"), () => commands.send({ type: "play-on" })),
    ),
    h(
      "div.pair",
      {},
      button(t("See the board"), commands.results, { icon: "eye" }),
      reviewButton(table, commands),
    ),
    talk(sight, commands, chat),
  );
  return h("section.results.card", { "aria-label": t("Results"), "data-sudden": true }, honours, deeds);
}
