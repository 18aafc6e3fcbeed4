import { h } from "../../kit/dom.js";

/** In pixels. */
const WIDTH = 1080;
/** What the style sheets give the board, which a picture has to carry itself. */
const STYLES =
  `display opacity fill fill-opacity stop-color stroke stroke-opacity stroke-width stroke-dasharray
  stroke-linecap stroke-linejoin font-family font-size font-weight letter-spacing text-anchor`.split(/\s+/);
/** What is for whoever is playing, and no part of the position. */
const LEFT_OUT = ".pointers, .beckoning, .burst";

/** @param {Element} element */
function styledCopy(element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  const parts = copy.querySelectorAll("*");
  element.querySelectorAll("*").forEach((part, index) => {
    const style = getComputedStyle(part);
    for (const name of STYLES) parts[index].setAttribute(name, style.getPropertyValue(name));
  });
  return copy;
}

/** The board as it is on the screen, as a PNG. @param {SVGElement} board @returns {Promise<Blob>} */
export async function pictureOf(board) {
  // A picture has no moves written beside it, so it shows the holes and not their names.
  const isNamed = board.classList.contains("named");
  board.classList.remove("named");
  const drawing = styledCopy(board);
  board.classList.toggle("named", isNamed);
  for (const part of drawing.querySelectorAll(LEFT_OUT)) part.remove();
  for (const shading of document.querySelectorAll("body > svg > defs")) drawing.append(styledCopy(shading));
  const frame = /** @type {SVGSVGElement} */ (board).viewBox.baseVal;
  const size = { width: WIDTH, height: Math.round((WIDTH * frame.height) / frame.width) };
  for (const [side, pixels] of Object.entries(size)) drawing.setAttribute(side, String(pixels));

  const src = URL.createObjectURL(
    new Blob([new XMLSerializer().serializeToString(drawing)], { type: "image/svg+xml" }),
  );
  const image = /** @type {HTMLImageElement} */ (h("img", { src }));
  await image.decode();
  const canvas = /** @type {HTMLCanvasElement} */ (h("canvas", size));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = getComputedStyle(board).getPropertyValue("--pool");
  context.fillRect(0, 0, size.width, size.height);
  context.drawImage(image, 0, 0);
  URL.revokeObjectURL(src);
  return new Promise((done) => canvas.toBlob((blob) => done(/** @type {Blob} */ (blob))));
}
