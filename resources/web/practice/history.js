// The finished games of the person who is playing, to replay and to share.

import { isCrowd } from "../board/lineup.js";
import { button, iconButton } from "../kit/controls.js";
import { h, patch } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { askFirst, showSheet } from "../kit/overlays.js";
import { keepAnalysis, keptAnalyses } from "../memory/studies.js";
import { currentPerson } from "../people/people.js";
import { personButton } from "../people/switcher.js";
import { playerFace } from "../progress/faces.js";
import { isSeatOf, recordWith, resultsOf } from "../progress/ledger.js";
import { watchStandings } from "../progress/standings.js";
import { summaryOf, valueText } from "../rules/words.js";
import { shareText } from "../table/invite.js";
import { dayText, timeText } from "../text/days.js";
import { playerName, verdictOfResult } from "../text/names.js";
import { listed, t } from "../text/text.js";
import { recordFileName, saveFile, topBar } from "./parts.js";
import { askForRecord } from "./study/sources.js";

const PAGE = 30;
/** An earlier time is no date. It only keeps in order the results that the desktop game's release 1.1 stored. */
const EARLIEST = Date.UTC(2000, 0);

/** @param {Routes} routes @returns {View} */
export function historyScreen(routes) {
  const column = h("div.stack");
  let shown = PAGE;

  /** @param {GameResult} result @param {string} title @param {string | undefined} record */
  function open(result, title, record) {
    const name = recordFileName(result.at ?? 0);
    showSheet(title, () =>
      record
        ? [
            button(t("Replay and review"), () => routes.open(`review/${result.id}`), {
              icon: "review",
              class: "primary",
            }),
            button(t("Analysis"), () => routes.open(`analysis/${result.id}`), { icon: "branch" }),
            button(t("Share the record"), () => shareText(t("Share the record"), record), { icon: "share" }),
            button(t("Save a file"), () => saveFile(name, record), { icon: "save" }),
          ]
        : [h("p", {}, t("Only the result of this game is kept here."))],
    );
  }

  /** @param {GameResult} result */
  function row(result) {
    const rivals = result.seats.filter((seat) => !isSeatOf(seat, currentPerson()));
    const title = listed([...new Set((rivals.length > 0 ? rivals : result.seats).map(playerName))]);
    const notes = [
      result.at !== undefined && result.at > EARLIEST && dayText(result.at),
      valueText("board", result.board),
      isCrowd(result.seats) && valueText("players", String(result.seats.length)),
      result.teams && valueText("teams", "on"),
      result.practice && t("Practice"),
    ];
    return h(
      "button.way.past",
      {
        type: "button",
        onclick: () => open(result, title, recordWith(result.id)),
      },
      playerFace(rivals[0] ?? result.seats[0]),
      h(
        "span.grow",
        {},
        h("b.name", {}, title),
        h("small.verdict", {}, verdictOfResult(result)),
        h("small", {}, notes.filter(Boolean).join(" · ")),
      ),
      icon("next"),
    );
  }

  /** @param {KeptAnalysis} analysis */
  function analysisRow({ id, names, rules, at }) {
    const title = listed([...new Set(names)]) || t("Analysis");
    const remove = () =>
      askFirst(t("Delete this analysis?"), t("Its variations and comments go for good."), t("Delete"), () => {
        keepAnalysis(id, undefined);
        showAnalyses();
      });
    return h(
      "div.analysed.row",
      { "data-key": id },
      h(
        "button.way.grow",
        { type: "button", onclick: () => routes.open(`analysis/${id}`) },
        icon("branch"),
        h(
          "span.grow",
          {},
          h("b.name", {}, title),
          h("small", {}, `${dayText(at)} ${timeText(at)} · ${summaryOf(rules)}`),
        ),
      ),
      iconButton("bin", t("Delete this analysis"), remove),
    );
  }

  function showAnalyses() {
    showSheet(t("Analysis"), () => [
      h(
        "div.tiles",
        {},
        button(t("New board"), () => routes.open("analysis"), { icon: "plus" }),
        button(t("Open a record"), () => askForRecord(routes), { icon: "enter" }),
      ),
      keptAnalyses()
        .filter((analysis) => isSeatOf(analysis, currentPerson()))
        .map(analysisRow),
    ]);
  }

  function draw() {
    const results = resultsOf(currentPerson()).reverse();
    const more = () => {
      shown += PAGE;
      draw();
    };
    patch(
      column,
      topBar(t("History"), routes.home),
      h(
        "div.row.whose-history",
        {},
        personButton(routes),
        button(t("Analysis"), showAnalyses, { icon: "branch", class: "quiet" }),
      ),
      results.length === 0 && h("p.empty", {}, t("Finished games appear here.")),
      results.slice(0, shown).map(row),
      results.length > shown && button(t("%1 more", results.length - shown), more, { class: "quiet" }),
    );
  }

  draw();
  return { element: h("main.listing", {}, column), close: watchStandings(draw) };
}
