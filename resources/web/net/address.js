/** The front page of the relay that served this page, under whatever name and prefix. */
export const relayRoot = new URL(document.body.dataset.root ?? "./", location.href);

export const socketAddress = new URL("ws", relayRoot).href.replace(/^http/, "ws");

/** @param {string} code */
export const tableAddress = (code) => new URL(`t/${code}`, relayRoot).href;

/** @param {string} code */
export const appAddress = (code) => `diamond-game:${tableAddress(code)}`;
