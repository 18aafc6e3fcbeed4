import { TOO_SOON } from "../kit/guard.js";
import { between, distance } from "./geometry.js";

/** @import { Camera } from "./camera.js" */

/** Pixels that a tap may slide before it is a drag. */
const SLOP = { mouse: 5, finger: 14 };

/**
 * Points are on the board.
 * @typedef {object} Hands
 * @property {() => void} press
 * @property {(point: Point, mouse: boolean, quick: boolean) => void} tap `quick` if another tap came just before.
 * @property {(point: Point) => void} hover
 * @property {(point: Point) => boolean} grab Whether there is a piece to drag.
 * @property {(point: Point) => void} carry
 * @property {(point: Point | undefined, mouse: boolean) => void} drop With no point if the drag was broken off.
 */

/**
 * Sorts pointer events into taps, drags of a piece, and moves of the camera.
 * @param {Camera} camera
 * @param {Hands} hands
 */
export function watchGestures(camera, hands) {
  const { element } = camera;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {"tap" | "piece" | "camera"} */
  let gesture = "tap";
  let origin = { x: 0, y: 0 };
  let tappedAt = -Infinity;
  const pixelOf = (/** @type {MouseEvent} */ event) => ({ x: event.clientX, y: event.clientY });

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // A finger whose lifting was never reported must not make every later tap a pinch.
    if (event.isPrimary) pointers.clear();
    element.setPointerCapture(event.pointerId);
    origin = pixelOf(event);
    pointers.set(event.pointerId, origin);
    if (gesture === "piece") hands.drop(undefined, false);
    gesture = pointers.size === 1 ? "tap" : "camera";
    hands.press();
  });

  element.addEventListener("pointermove", (event) => {
    const mouse = event.pointerType === "mouse";
    const [last, pixel] = [pointers.get(event.pointerId), pixelOf(event)];
    if (!last) return mouse ? hands.hover(camera.pointAt(pixel)) : undefined;
    pointers.delete(event.pointerId);
    const [other] = pointers.values();
    pointers.set(event.pointerId, pixel);

    if (gesture === "tap" && distance(origin, pixel) > (mouse ? SLOP.mouse : SLOP.finger)) {
      const pans = camera.zoom > 1 && !mouse;
      gesture = !pans && hands.grab(camera.pointAt(origin)) ? "piece" : "camera";
    }
    if (gesture === "piece") hands.carry(camera.pointAt(pixel));
    else if (other) {
      const spread = distance(pixel, other) / (distance(last, other) || 1);
      camera.drag(between(last, other, 0.5), between(pixel, other, 0.5), spread);
    } else if (gesture === "camera") camera.drag(last, pixel, 1);
  });

  /** @param {PointerEvent} event */
  const release = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    const mouse = event.pointerType === "mouse";
    const lifted = event.type === "pointerup";
    if (gesture === "piece") hands.drop(lifted ? camera.pointAt(pixelOf(event)) : undefined, mouse);
    else if (gesture === "tap" && lifted) {
      hands.tap(camera.pointAt(origin), mouse, event.timeStamp - tappedAt < TOO_SOON);
      tappedAt = event.timeStamp;
    }
    gesture = "camera";
  };
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);
  // Safari would take the two taps that play a move for a wish to zoom the page.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  /** @param {WheelEvent} event */
  const wheel = (event) => {
    event.preventDefault();
    camera.drag(pixelOf(event), pixelOf(event), Math.exp(-event.deltaY / 400));
  };
  element.addEventListener("wheel", wheel, { passive: false });
}
