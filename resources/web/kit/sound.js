// Sounds are synthesised, so that there is nothing to download.

import { recall } from "../memory/memory.js";

/** @type {AudioContext | undefined} */
let audio;

/** Browsers let sound begin only inside a tap or a key press. */
export function allowSound() {
  if (recall("silent") || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {number[]} pitches In hertz, one after another. @param {number} seconds How long each rings. */
function play(pitches, seconds) {
  if (audio?.state !== "running" || recall("silent")) return;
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

export const sounds = {
  /** Each hop of a chain lands a little higher. @param {number} hop */
  land: (hop) => play([440 * 2 ** (Math.min(hop, 8) / 6)], 0.09),
  refuse: () => play([196, 165], 0.12),
  notice: () => play([659, 880], 0.25),
  nudge: () => play([880, 659, 880, 659, 880], 0.3),
  win: () => play([523, 659, 784, 1047], 0.5),
};
