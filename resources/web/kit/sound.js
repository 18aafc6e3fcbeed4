// Sounds are synthesised, so that there is nothing to download.

import { recall, remember } from "../memory/memory.js";
import { t } from "../text/text.js";
import { button } from "./controls.js";

// In milliseconds.
const REST_AFTER = 5000;
const TOO_LATE = 1000;

/** @type {AudioContext | undefined} */
let audio;
let rest = 0;

/** A running context keeps the phone's audio awake even in silence, so it rests between sounds. @param {AudioContext} context */
function wake(context) {
  clearTimeout(rest);
  rest = setTimeout(() => context.suspend(), REST_AFTER);
  return context.resume().catch(() => {});
}

/** Browsers let sound begin only inside a tap or a key press. */
export function allowSound() {
  if (!recall("silent") && window.AudioContext) wake((audio ??= new AudioContext()));
}

/** @param {() => void} changed */
export function soundButton(changed) {
  const silent = recall("silent");
  const toggle = () => {
    remember("silent", !silent);
    allowSound();
    changed();
  };
  return button(silent ? t("Sound is off") : t("Sound is on"), toggle, { icon: silent ? "quiet" : "sound" });
}

/** @param {number[]} pitches In hertz, one after another. @param {number} seconds How long each rings. */
async function play(pitches, seconds) {
  if (!audio || recall("silent")) return;
  const asked = performance.now();
  await wake(audio);
  // A phone may hold all sound back until the next tap.
  if (audio.state !== "running" || performance.now() - asked > TOO_LATE) return;
  for (const [index, frequency] of pitches.entries()) {
    const start = audio.currentTime + index * 0.11;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.16, start).exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** In semitones: a pentatonic scale, in which any run of notes sounds well. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
/** A chain of this many hops ends in a flourish. */
const LONG_CHAIN = 4;

export const sounds = {
  /** Each hop of a chain lands higher, and rings longer. @param {number} hop From 0. */
  land(hop, isLast = false) {
    const pitch = 392 * 2 ** (SCALE[Math.min(hop, SCALE.length - 1)] / 12);
    play([pitch], 0.09 + 0.03 * Math.min(hop, 8));
    if (hop >= 2) play([2 * pitch], 0.08);
    if (isLast && hop + 1 >= LONG_CHAIN) play([784, 988, 1175, 1568], 0.35);
  },
  /** For a game that someone else has won. */
  applause: () => play([392, 523, 659], 0.45),
  refuse: () => play([196, 165], 0.12),
  notice: () => play([659, 880], 0.25),
  nudge: () => play([880, 659, 880, 659, 880], 0.3),
  win: () => play([523, 659, 784, 1047], 0.5),
};
