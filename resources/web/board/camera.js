import { between } from "./geometry.js";

const MAX_ZOOM = 3;

/** @param {number} value @param {number} limit */
const within = (value, limit) => Math.max(-limit, Math.min(limit, value));

/** Which part of the board fills its element. */
export class Camera {
  zoom = 1;
  #centre = { x: 0, y: 0 };
  /** Half the width and height of the whole board. */
  #extent = { x: 1, y: 1 };

  /** @param {SVGElement} element @param {() => void} zoomed */
  constructor(element, zoomed) {
    this.element = element;
    this.zoomed = zoomed;
  }

  /** Pixels from one hole to the next. */
  get scale() {
    const { width, height } = this.element.getBoundingClientRect();
    return (Math.min(width / this.#extent.x, height / this.#extent.y) / 2) * this.zoom || 1;
  }

  /** @param {Point} extent */
  frame(extent) {
    this.#extent = extent;
    this.zoom = 1;
    this.look(1, this.#centre);
  }

  /** @param {Point} pixel In the window. @returns {Point} */
  pointAt(pixel) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const { scale } = this;
    return {
      x: this.#centre.x + (pixel.x - left - width / 2) / scale,
      y: this.#centre.y + (pixel.y - top - height / 2) / scale,
    };
  }

  /**
   * Zooms by `factor`, and brings what was under one pixel under another.
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  drag(from, to, factor) {
    const zoom = Math.max(1, Math.min(MAX_ZOOM, this.zoom * factor));
    const grabbed = this.pointAt(from);
    const offset = between(this.#centre, this.pointAt(to), this.zoom / zoom);
    this.look(zoom, { x: this.#centre.x + grabbed.x - offset.x, y: this.#centre.y + grabbed.y - offset.y });
  }

  /** @param {number} zoom @param {Point} centre */
  look(zoom, centre) {
    const wasZoomed = this.zoom > 1;
    this.zoom = zoom;
    const [width, height] = [this.#extent.x / zoom, this.#extent.y / zoom];
    const x = within(centre.x, this.#extent.x - width);
    const y = within(centre.y, this.#extent.y - height);
    this.#centre = { x, y };
    this.element.setAttribute("viewBox", `${x - width} ${y - height} ${2 * width} ${2 * height}`);
    if (wasZoomed !== zoom > 1) this.zoomed();
  }
}
