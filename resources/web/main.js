// The ways between screens. The name and the notices have no addresses of their own.

import { pieceShading } from "./board/pieces.js";
import { guardInput } from "./kit/guard.js";
import { pushAddress, replaceAddress, returnTo, watchHistory } from "./kit/history.js";
import { applyTextSize } from "./kit/look.js";
import { announce, clearToast, closeSheet, toasts } from "./kit/overlays.js";
import { allowSound } from "./kit/sound.js";
import { keptGame, takeInFirstRelease } from "./memory/games.js";
import { unpackLikes } from "./memory/likes.js";
import { recallInTab, rememberInTab } from "./memory/memory.js";
import { codeInAddress, isInPage, manifestAddress, relayRoot, tableAddress } from "./net/address.js";
import { hasFrontPage } from "./net/facts.js";
import { Glances } from "./net/glances.js";
import { atFrontPage } from "./net/offline-copy.js";
import { migratePeople } from "./people/migration.js";
import { currentPerson, isIntroduced, switchTo } from "./people/people.js";
import { catchUp } from "./progress/standings.js";
import { caller, callInTitle } from "./screens/calls.js";
import { practiceScreen } from "./screens/demand.js";
import { homeScreen } from "./screens/home.js";
import { lobbyScreen } from "./screens/lobby.js";
import { nameScreen } from "./screens/name.js";
import { noticeScreen } from "./screens/notice.js";
import { passScreen } from "./screens/pass.js";
import { cpuSetup, togetherSetup } from "./screens/seating.js";
import { chosenHeadStart, chosenRules } from "./screens/setup.js";
import { TableScreen } from "./table/screen.js";
import { reasonText } from "./text/reasons.js";
import { language, loadWords } from "./text/text.js";

const PRACTICE =
  /^#(ladder|together|lesson(\/[\w-]+)?|progress|history|settings|puzzles(\/[\w-]+)?|(review|analysis)(\/[\w-]+){0,2}|(person|replay)=.*)$/;

/** @type {View | undefined} */
let view;
/** Kept fresh while their list is not on the screen. @type {Glances | undefined} */
let otherGames;
/** The language whose words were last asked for. */
let spoken = "";

/** The screen stays in sight until the next one is shown. */
function closeView() {
  closeSheet();
  clearToast();
  otherGames?.close();
  view?.close?.();
  view?.element.classList.add("outgoing");
  view &&= { element: view.element };
}

/** @param {() => View} make @param {string} [address] */
function show(make, address = location.href) {
  closeView();
  view?.element.remove();
  if (address === location.href) replaceAddress();
  else pushAddress(address);
  callInTitle("");
  catchUp();
  view = make();
  document.body.prepend(view.element);
  if (view.element.matches(".home")) atFrontPage();
  otherGames = !hasFrontPage || view.element.matches(".home") ? undefined : new Glances(caller(routes));
}

/** @param {() => View} make @param {string} hash */
function goTo(make, hash) {
  const address = relayRoot.href + hash;
  closeView();
  if (address === location.href || !returnTo(address)) show(make, address.replace(/#person=.*/, "#progress"));
}

/** @param {Outgoing} entry @param {{ host?: string, problem?: string }} [about] */
function askName(entry, about) {
  const code = typeof entry.code === "string" ? entry.code : undefined;
  show(() => nameScreen({ ...about, code }, () => routes.table(entry), followAddress));
}

/** @type {Routes} */
const routes = {
  home: () => goTo(() => homeScreen(routes), ""),
  lobby: () => goTo(() => lobbyScreen(routes), "#lobby"),
  open: (place) => goTo(() => practiceScreen(routes, place), `#${place}`),
  playCpu: (rung, rules = chosenRules(), headStart = chosenHeadStart()) =>
    routes.table({ type: "open", rules, alone: true }, cpuSetup(rung, rules, headStart)),
  playTogether(people, rules, headStarts, rung) {
    routes.table({ type: "open", rules, alone: true }, togetherSetup(people, rules, headStarts, rung));
  },
  playAs(person) {
    switchTo(person);
    suitPerson().then(followAddress);
  },
  enter: (entry) => (isIntroduced() ? routes.table(entry) : askName(entry)),
  table: (entry, setup = []) => show(() => new TableScreen(routes, entry, setup)),
  notice(reason, retry) {
    if (retry && ["bad-name", "name-too-long"].includes(reason)) askName(retry, { problem: reason });
    else show(() => noticeScreen(routes, reason, retry));
  },
};

/**
 * Takes in what a link brings after its `#`: a seat's pass, and what the page carried from the table's
 * last address. A pass is a secret, so it leaves the address at once.
 * @param {string} code
 */
function takeFragment(code) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const pass = fields.get("seat")?.match(/^[\w-]+/)?.[0];
  const name = fields.get("name");
  // A link with a name was made by the page itself, in following its table.
  if (pass) rememberInTab("visit", { code, pass, untapped: !name });
  if (fields.has("unsent")) announce(reasonText("not-sent"));
  replaceAddress(isInPage(code) ? tableAddress(code) : location.href.split("#")[0]);
  return { watch: fields.has("watch") };
}

/** @param {string} code */
function openInvite(code) {
  const { dataset } = document.body;
  const host = dataset.code === code ? dataset.host : undefined;
  const { watch } = takeFragment(code);
  const lastVisit = recallInTab("visit");
  const visit = lastVisit?.code === code ? lastVisit : undefined;
  const entry = visit?.quick
    ? { type: "quick", rules: visit.rules }
    : { type: "join", code, watch: watch || visit?.watch, pass: visit?.pass };
  const take = () => {
    rememberInTab("visit", { code, pass: visit?.pass });
    routes.table(entry);
  };
  if (visit?.untapped) show(() => passScreen(`${tableAddress(code)}#seat=${visit.pass}`, take));
  else if (isIntroduced() || visit || keptGame(code)) routes.table(entry);
  else askName(entry, { host });
}

/** Takes on the text size and the language of whoever is playing. */
async function suitPerson() {
  applyTextSize();
  const tag = currentPerson().language ?? language;
  if (tag !== spoken) await loadWords([...new Set([(spoken = tag), language])]);
}

// Words that were out of reach in flight mode come with the next screen.
addEventListener("online", () => (spoken = ""));

function followAddress() {
  const code = codeInAddress();
  if (code) openInvite(code);
  else if (location.hash === "#lobby") routes.lobby();
  else if (PRACTICE.test(location.hash)) {
    const place = location.hash.slice(1);
    // Someone's progress is not left in the tab's history.
    if (place.startsWith("person=")) replaceAddress(`${relayRoot.href}#progress`);
    routes.open(place);
  } else show(() => homeScreen(routes));
}

// The address changes without a load, and browsers would look for the icons relative to the new one.
for (const link of document.querySelectorAll("link"))
  if (link.rel.endsWith("icon")) link.setAttribute("href", link.href);
document.querySelector("link[rel=manifest]")?.setAttribute("href", manifestAddress(language));
document.body.append(pieceShading(), toasts);
guardInput();
takeInFirstRelease();
migratePeople();
unpackLikes(new URLSearchParams(location.hash.slice(1)));
addEventListener("language", () => suitPerson().then(followAddress));
watchHistory(followAddress);
for (const event of ["pointerup", "touchend", "keydown"]) addEventListener(event, allowSound);

const { screen: first, code = "" } = document.body.dataset;
suitPerson().then(() => {
  if (first === "home") followAddress();
  // A table that is gone may still owe the guest a result.
  else if (first === "table" || (first === "gone" && keptGame(code))) openInvite(code);
  else routes.notice(first === "gone" ? "unknown-code" : "missing");
});
