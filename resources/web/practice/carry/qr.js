/*! qrcode-generator: copyright 2009 Kazuhiko Arase, under the MIT licence. */
import qrcode from "qrcode-generator.cjs";

/** What the standard's size 30 holds. Larger ones have modules too small to scan from a phone. */
const LONGEST_LINK = 1732;

/** Rows of `1` for dark and `0`, or none if the link is too long. It needs no relay. @param {string} link In ASCII. */
export function qrRows(link) {
  if (link.length > LONGEST_LINK) return undefined;
  const code = qrcode(0, "L");
  code.addData(link);
  code.make();
  const places = [...Array(code.getModuleCount()).keys()];
  return places.map((row) => places.map((column) => Number(code.isDark(row, column))).join(""));
}
