// The site in this browser: its address, its files, and the one tab that may use them.
import { ReleaseStore } from "./release.ts";

export const site = document.baseURI;
export const store = new ReleaseStore(site);

const LOCK = `codewort ${site}`;
/** After a reload, the page before this one may need a moment to let go. */
const LOCK_PATIENCE_MS = 1500;

/** Resolves with whether this tab has got the site. It keeps it until it closes, or until `onLost`. */
export function claimForThisTab(onLost: () => void): Promise<boolean> {
  return new Promise((resolve, reject) => {
    let isHeld = false;
    const holdForGood = () => {
      isHeld = true;
      resolve(true);
      return new Promise(() => {});
    };
    const patience = new AbortController();
    setTimeout(() => isHeld || patience.abort(), LOCK_PATIENCE_MS);
    navigator.locks.request(LOCK, { signal: patience.signal }, holdForGood).catch((error) => {
      if (isHeld) onLost();
      else if (patience.signal.aborted) resolve(false);
      else reject(error);
    });
  });
}

/** The reload brings the current release, which the other tab may have changed. */
export function takeFromOtherTab() {
  navigator.locks.request(LOCK, { steal: true }, () => location.reload());
}

/** Resolves once the service worker answers this page's requests, and so those of its engine. */
export async function comeUnderServiceWorker() {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller?.scriptURL === `${site}sw.js`) return;
  const registration = await serviceWorker.register("sw.js");
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  await new Promise((resolve, reject) => {
    serviceWorker.addEventListener("controllerchange", resolve, { once: true });
    const askOnceActive = () => {
      if (worker?.state === "activated") worker.postMessage("claim");
      if (worker?.state === "redundant") reject(new Error("The service worker could not be installed."));
    };
    worker?.addEventListener("statechange", askOnceActive);
    askOnceActive();
  });
}
