import { announce } from "../../kit/overlays.js";
import { keepAnalysis, keptAnalysis } from "../../memory/studies.js";
import { currentPerson } from "../../people/people.js";
import { playerName } from "../../text/names.js";
import { t } from "../../text/text.js";

/** @import { Tutor } from "../../net/tutor.js" */

/** The fields of a request that change the record. */
const EDITS = ["play", "comment", "promote", "remove"];

/** A record with its variations and comments, and a place in it. The core makes each change, and each is stored at once. */
export class Workbook {
  /** The core's last answer. @type {ExploreFrame | undefined} */
  shown;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #hasWarned = false;
  #tutor;
  #refused;

  /** @param {Source} source @param {Tutor} tutor @param {(refusal: RefusedFrame) => void} refused */
  constructor(source, tutor, refused) {
    this.source = source;
    this.#tutor = tutor;
    this.#refused = refused;
  }

  /** Once all that was asked so far is done. */
  get settled() {
    return this.#last;
  }

  /**
   * Each request waits for the answer to the one before it.
   * @param {(shown: ExploreFrame | undefined) => object | undefined} fieldsAt Nothing if there is nothing to do.
   * @param {(refusal: RefusedFrame) => void} [refused]
   * @returns {Promise<ExploreFrame | undefined>} Nothing after a refusal.
   */
  explore(fieldsAt, refused = this.#refused) {
    const asked = this.#last.then(() => {
      const fields = fieldsAt(this.shown);
      return fields && this.#ask(fields, refused);
    });
    this.#last = asked;
    return asked;
  }

  /** Takes over what another tab has made of the record, so that neither undoes the other's work. */
  catchUp() {
    return this.explore((shown) => {
      const kept = keptAnalysis(this.source.id);
      if (!kept || kept.record === this.source.record) return undefined;
      this.source = kept;
      return shown && { at: undefined, ply: shown.scene.ply };
    });
  }

  keep() {
    if (!this.shown) return;
    const { rules, players } = this.shown;
    const names = players.flatMap((player) => (player.name || player.rung ? playerName(player) : []));
    const analysis = { ...this.source, person: currentPerson().id, at: Date.now(), rules, names };
    if (keepAnalysis(this.source.id, analysis) || this.#hasWarned) return;
    this.#hasWarned = true;
    announce(t("This browser won't keep your analysis. Save it as a file before you close the tab."));
  }

  /** @param {object} fields @param {(refusal: RefusedFrame) => void} refused @returns {Promise<ExploreFrame | undefined>} */
  #ask(fields, refused) {
    const { record } = this.source;
    return new Promise((settle) => {
      const giveUp = (/** @type {RefusedFrame} */ refusal) => {
        refused(refusal);
        settle(undefined);
      };
      this.#tutor.ask({ type: "explore", record, at: this.shown?.at, ...fields }, giveUp).then((shown) => {
        this.shown = shown;
        this.source = { ...this.source, record: shown.record };
        if (shown.record !== record && EDITS.some((edit) => edit in fields)) this.keep();
        settle(shown);
      });
    });
  }
}
