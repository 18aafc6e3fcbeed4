// The ways between screens. Only the front page, the lobby and a table have addresses of their own.

import { pieceShading } from "./board/pieces.js";
import { recall, remember, setAddress } from "./kit/memory.js";
import { clearToast, closeSheet, toasts } from "./kit/overlays.js";
import { allowSound } from "./kit/sound.js";
import { relayRoot, tableAddress } from "./net/address.js";
import { homeScreen } from "./screens/home.js";
import { lobbyScreen } from "./screens/lobby.js";
import { nameScreen } from "./screens/name.js";
import { noticeScreen } from "./screens/notice.js";
import { TableScreen } from "./table/screen.js";
import { language, t } from "./text/text.js";

/** @type {View | undefined} */
let view;

/** @param {() => View} make @param {string} [address] */
function show(make, address = location.href) {
  closeSheet();
  clearToast();
  view?.close?.();
  view?.element.remove();
  setAddress(address, address === location.href ? "replaceState" : "pushState");
  document.title = t("title");
  view = make();
  document.body.prepend(view.element);
}

/** @param {Outgoing} entry @param {{ host?: string, problem?: string }} [about] */
function askName(entry, about) {
  const code = typeof entry.code === "string" ? entry.code : undefined;
  show(() => nameScreen({ ...about, code }, () => routes.table(entry), followAddress));
}

/** @type {Routes} */
const routes = {
  home: () => show(() => homeScreen(routes), relayRoot.href),
  lobby: () => show(() => lobbyScreen(routes), `${relayRoot.href}#lobby`),
  rename: () => show(() => nameScreen({}, routes.home, routes.home)),
  enter: (entry) => (recall("name") ? routes.table(entry) : askName(entry)),
  table: (entry, setup = []) => show(() => new TableScreen(routes, entry, setup)),
  notice(reason, retry) {
    if (retry && ["bad-name", "name-too-long"].includes(reason)) {
      remember("name", undefined);
      askName(retry, { problem: reason });
    } else show(() => noticeScreen(routes, reason, retry));
  },
};

/** @param {string} code @param {string} [host] */
function openInvite(code, host) {
  const entry = { type: "join", code };
  if (recall("name") || recall("table") === code) routes.table(entry);
  else askName(entry, { host });
}

function followAddress() {
  const code = location.href.startsWith(tableAddress("")) && location.pathname.split("/").pop();
  if (code) openInvite(code);
  else if (location.hash === "#lobby") routes.lobby();
  else show(() => homeScreen(routes));
}

// The address changes without a load, and browsers would look for the icons relative to the new one.
for (const link of document.querySelectorAll("link"))
  if (link.rel.endsWith("icon")) link.setAttribute("href", link.href);
document.documentElement.lang = language;
document.body.append(pieceShading(), toasts);
addEventListener("popstate", followAddress);
for (const event of ["pointerup", "touchend", "keydown"]) addEventListener(event, allowSound);

const { screen: first, code = "", host } = document.body.dataset;
if (first === "home") followAddress();
else if (first === "table") openInvite(code, host);
else routes.notice(first === "gone" ? "unknown-code" : "missing");
