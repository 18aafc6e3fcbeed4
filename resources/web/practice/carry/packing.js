// Text in a link: deflated with zlib, in base64url without padding.

const LONGEST_LINK = 65_536;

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
  const [reader, decoder] = [stream.getReader(), new TextDecoder()];
  let [text, size] = ["", 0];
  for (let part; !(part = await reader.read()).done; text += decoder.decode(part.value, { stream: true }))
    if ((size += part.value.length) > mostBytes) throw new TooLarge();
  return text;
}

/** @param {string} data @param {number} mostBytes */
export async function textInLink(data, mostBytes) {
  if (data.length > LONGEST_LINK) throw new TooLarge();
  const base64 = data.replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return textIn(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")), mostBytes);
}
