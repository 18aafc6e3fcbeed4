// What reaches beyond the page: the system's notifications, and keeping the screen on.

/** A table that nobody touches for this many milliseconds lets the screen go dark. */
const AWAKE_FOR = 600_000;

/** Whether asking would get the guest notifications. */
export const mayAskToNotify = () => "Notification" in window && Notification.permission === "default";

/** Browsers want this to follow a tap. */
export const askToNotify = async () => (await Notification.requestPermission()) === "granted";

/**
 * Only while the page is out of sight.
 * @param {string} title @param {string} body @param {string} tag The table's address. It replaces an earlier one. @param {() => void} [open]
 */
export function notify(title, body, tag, open) {
  if (!document.hidden || !("Notification" in window) || Notification.permission !== "granted") return;
  try {
    const notification = new Notification(title, { body, tag });
    notification.onclick = () => {
      notification.close();
      focus();
      open?.();
    };
  } catch {
    // Chrome on Android takes them only through a service worker.
    navigator.serviceWorker?.ready.then((worker) => worker.showNotification(title, { body, tag, data: tag }));
  }
}

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;
let isWanted = false;
let idle = 0;

/** A browser drops the lock when the page is hidden, so it is asked for again. */
function settleLock() {
  if (isWanted && !document.hidden)
    lock ??= navigator.wakeLock?.request("screen").catch(() => void (lock = undefined));
  else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  isWanted = wanted;
  clearTimeout(idle);
  if (wanted) idle = setTimeout(() => keepAwake(false), AWAKE_FOR);
  settleLock();
}

// Safari grants the first lock only in a tap.
for (const event of ["visibilitychange", "click"]) addEventListener(event, settleLock);
