// What the relay wrote into the page about itself, so that the page keeps no copy of a rule or a limit.

/** @type {Facts} */
export const facts = JSON.parse(document.body.dataset.facts ?? "");

/** A guest who came through a tunnel may visit one table, and has no front page. */
export const isLinkOnly = document.body.dataset.linkOnly === "true";
