// The tab's history. Its entry carries what the tab remembers, and Back closes a sheet before it leaves a screen.
//
// A sheet pushes a spare entry for Back to use up. Closing the sheet in another way leaves that entry in
// place, since `history.back()` would race with whatever the tap does next: the next sheet or screen reuses
// it, and Back passes over it.

/** What outlives a reload of this tab, even where all storage is blocked. @type {Record<string, any>} */
export const inTab = { ...history.state };

/** While the current entry is a spare one, the address of the entry beneath it. @type {string | undefined} */
let beneath = inTab.beneath;
/** The addresses of this page's entries beneath the current one, the nearest last. @type {string[]} */
let trail = inTab.trail ?? [];
let here = location.href;
/** What Back closes, the topmost last. @type {(() => void)[]} */
let closers = [];

/** @param {"pushState" | "replaceState"} how @param {string} address */
function write(how, address) {
  const passed = how === "pushState" ? [...trail, here] : trail;
  try {
    history[how]({ ...inTab, beneath, trail: passed }, "", address);
    trail = passed;
  } catch {
    // Safari rations these calls; the next one catches up.
  }
  here = location.href;
}

/** Stores `inTab`, and changes the address without loading it. */
export const replaceAddress = (address = location.href) => write("replaceState", address);

/** Goes to an address that Back returns from. @param {string} address */
export function pushAddress(address) {
  const how = beneath ? "replaceState" : "pushState";
  beneath = undefined;
  write(how, address);
}

/**
 * Goes back to an address that has led here, so that Back does not replay every screen that was ever left.
 * @param {string} address @returns {boolean} Whether it is on its way. It arrives as Back does.
 */
export function returnTo(address) {
  const steps = trail.length - trail.lastIndexOf(address);
  // A browser drops the oldest entries of a long history.
  if (!trail.includes(address) || steps >= history.length) return false;
  beneath = undefined;
  history.go(-steps);
  return true;
}

/** @param {() => void} close */
export function closeOnBack(close) {
  forgetOnBack(close);
  closers.push(close);
  if (beneath) return;
  beneath = here;
  write("pushState", here);
}

/** @param {() => void} close */
export function forgetOnBack(close) {
  closers = closers.filter((other) => other !== close);
}

/** @param {() => void} follow Called when Back or Forward has led to another screen's address. */
export function watchHistory(follow) {
  addEventListener("popstate", () => {
    const leftSpare = beneath === location.href;
    ({ beneath, trail = [] } = history.state ?? {});
    if (leftSpare && closers.length === 0) history.back();
    else if (leftSpare) {
      replaceAddress(here);
      closers.pop()?.();
      if (closers.length > 0) closeOnBack(closers[closers.length - 1]);
    } else if (!beneath || here !== location.href) follow();
  });
}
