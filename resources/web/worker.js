// The service worker. It keeps one release whole, and opens that when the server does not answer.

/**
 * The server fills it in, so this script changes with every release.
 * @type {{ folder: string, nets: string, files: string[], later: string[] }}
 */
const release = JSON.parse(`@release@`);

/** How long the server may take to answer, in milliseconds, when there is a copy. */
const SLOW = 4000;
/** A relay limits the connections of one address. */
const AT_ONCE = 3;

/** The checker knows only a page's globals. @type {any} */
const worker = self;
/** @type {string} */
const root = worker.registration.scope;
/** A cache is named after the folder whose files it holds. The page lies in that of its release. */
const [own, nets] = [root + release.folder, root + release.nets];

/** The page names its people's languages in this script's address, and only those and their easy forms are copied. */
const spoken = new URLSearchParams(location.search).getAll("language");

/** @param {string} path */
function isNeeded(path) {
  const language = /\/(?:words\/|manifest-)(?!languages)(.*)\.json$/.exec(path)?.[1];
  return !language || spoken.some((tag) => `${language}-`.startsWith(`${tag}-`));
}

/** A tunnel whose host is off answers with a page of its own. @param {Response} response */
const isOurs = async (response) =>
  response.type === "opaqueredirect" || (await response.clone().text()).includes("data-facts=");

/** @param {string[]} paths @param {number} atOnce */
async function copy(paths, atOnce) {
  const missing = paths.map((path) => root + path).values();
  const copyFiles = async () => {
    for (const address of missing) {
      const cache = await caches.open(address.startsWith(nets) ? nets : own);
      if (!(await cache.match(address, { ignoreVary: true }))) await cache.add(address);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, copyFiles));
}

async function copyRelease() {
  await copy(release.files.filter(isNeeded), AT_ONCE);
  const front = await fetch(root, { cache: "reload" });
  if (!front.ok || !(await front.clone().text()).includes(release.folder))
    throw new Error("The server no longer has this release.");
  await (await caches.open(own)).put(root, front);
  await worker.skipWaiting();
}

/** The front page can open a table too, once its addresses lead up from there. @param {string} path */
async function copyAt(path) {
  const front = await caches.match(root, { cacheName: own, ignoreVary: true });
  if (!front) return undefined;
  const up = "../".repeat(path.split("/").length - 1);
  const headers = [...front.headers].filter(([name]) => !/^content-(length|encoding)$/.test(name));
  return new Response((await front.text()).replaceAll('="./', `="./${up}`), { headers });
}

/** @param {Request} request @param {string} path */
async function page(request, path) {
  const spare = await copyAt(path);
  if (!spare) return fetch(request);
  const fresh = fetch(request)
    .then(async (response) => ((await isOurs(response)) ? response : spare))
    .catch(() => spare);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, SLOW, spare))]);
}

/** @param {Request} request */
const asset = async (request) => (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);

/** An earlier release stays for as long as a tab may be running it. */
async function dropOtherReleases() {
  const { installing, waiting } = worker.registration;
  /** @type {{ url: string }[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (installing || waiting || tabs.filter(({ url }) => url.startsWith(root)).length > 1) return;
  for (const name of await caches.keys())
    if (name.startsWith(`${root}assets/`) && name !== own && name !== nets) await caches.delete(name);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(copyRelease());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());

/** @type {Promise<void> | undefined} */
let copyingNets;

/** One at a time, so that a game's own requests get through. What fails is tried again at the next call. */
const copyOtherNets = () =>
  (copyingNets ??= copy(release.later, 1).catch(() => void (copyingNets = undefined)));

// A page asks for all nets. Or it says which release it is, and is told which this is.
worker.onmessage = (/** @type {any} */ event) => {
  if (event.data === "nets") return event.waitUntil(copyOtherNets());
  event.source.postMessage(own);
  if (event.data === own) event.waitUntil(dropOtherReleases());
};

worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (!request.url.startsWith(root)) return;
  const [path] = request.url.slice(root.length).split(/[?#]/);
  if (path.startsWith("assets/")) event.respondWith(asset(request));
  else if (request.mode === "navigate" && /^(index\.html|t\/.*)?$/.test(path))
    event.respondWith(page(request, path));
};

worker.onnotificationclick = (/** @type {any} */ event) => {
  const { data: address } = event.notification;
  const open = async () => {
    const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
    const tab = tabs.find((/** @type {{ url: string }} */ { url }) => url === address);
    return tab ? tab.focus() : worker.clients.openWindow(address);
  };
  event.notification.close();
  event.waitUntil(open());
};
