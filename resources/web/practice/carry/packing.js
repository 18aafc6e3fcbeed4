// Text in a link: deflated with zlib, in base64url without padding.

const LONGEST_LINK = 65_536;
/** By their byte-order marks. All else is UTF-8. @type {Record<string, string | undefined>} */
const ENCODINGS = { "255,254": "utf-16le", "254,255": "utf-16be" };

export class TooLarge extends Error {}

/** Nothing if it would be too long. @param {string} text */
export async function linkData(text) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return data.length <= LONGEST_LINK ? data : undefined;
}

/** @param {ReadableStream<Uint8Array>} stream @param {number} mostBytes */
export async function textIn(stream, mostBytes) {
  const reader = stream.getReader();
  const parts = [];
  for (let part, size = 0; !(part = await reader.read()).done; parts.push(part.value.slice()))
    if ((size += part.value.length) > mostBytes) throw new TooLarge();
  const bytes = new Uint8Array(await new Blob(parts).arrayBuffer());
  return new TextDecoder(ENCODINGS[String(bytes.subarray(0, 2))]).decode(bytes);
}

/** @param {string} data @param {number} mostBytes */
export async function textInLink(data, mostBytes) {
  if (data.length > LONGEST_LINK) throw new TooLarge();
  const base64 = data.replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return textIn(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")), mostBytes);
}
