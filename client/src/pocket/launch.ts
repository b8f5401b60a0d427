// From the first line of script to a running engine. The pages are shown meanwhile, and follow `status`.
import { ownVersion } from "../net/files.ts";
import { recall, remember } from "../net/memory.ts";
import { Engine } from "../worker/engine.ts";
import { EngineFailure, type Trouble } from "../worker/messages.ts";
import { download, DownloadBroke, fetchRelease } from "./download.ts";
import type { Release } from "./release.ts";
import { claimForThisTab, comeUnderServiceWorker, site, store } from "./site.ts";
import { type Obstacle, report, status } from "./status.ts";
import { watchForUpdates } from "./updates.ts";

const FIRST_RETRY_MS = 3000;
/** A download that always fails must not use up a phone's data. */
const LONGEST_RETRY_MS = 120_000;
const WORTH_A_TRY = ["online", "pointerdown"];
const ENGINES_SCRIPT = /^engine\/worker-[^/]+\.js$/;

export const engine = new Engine(hearTrouble);

export async function launch() {
  try {
    const obstacle = obstacleInBrowser();
    if (obstacle) return halt(obstacle);
    if (!await claimForThisTab(() => halt("other_tab"))) return halt("other_tab");
    const release = await installedRelease();
    if (!release) return;
    // The host had a newer release by the time of the download, or a forced reload has gone past the kept one.
    if (release.version !== ownVersion()) return location.reload();
    watchForUpdates();
    await startEngine(release);
    // Without this, a browser that runs short of space may delete the games and lists. WebKitGTK cannot be asked.
    navigator.storage?.persist().catch(() => {});
  } catch (error) {
    console.error(error);
    halt(obstacleBehind(error));
  }
}

function obstacleInBrowser(): Obstacle | null {
  if (!isSecureContext) return "not_secure";
  if (!isRecentEnough()) return "too_old";
  // Private windows and the browsers inside other apps may have no service workers.
  if (!navigator.serviceWorker) return "storage_blocked";
  // The tickets to the rooms and the key to the lists must outlast the page.
  return remember("owner", recall("owner") ?? null) ? null : "storage_blocked";
}

/** Pyodide names Safari 16.4, Chrome 112 and Firefox 112. Each of these features came at about that time. */
function isRecentEnough(): boolean {
  const hasExceptions = typeof WebAssembly === "object" && "Tag" in WebAssembly;
  return hasExceptions && "DecompressionStream" in globalThis && "toSorted" in [] && "locks" in navigator;
}

/** Tries until all files are here. It gives nothing if another tab has taken over meanwhile. */
async function installedRelease(): Promise<Release | undefined> {
  let delay = FIRST_RETRY_MS;
  while (!status.obstacle) {
    try {
      const release = await install();
      if (!status.obstacle) return release;
    } catch (error) {
      // Registering a service worker fails with a TypeError if its script cannot be fetched.
      if (!(error instanceof DownloadBroke || error instanceof TypeError)) throw error;
      report({ stage: "interrupted" });
      // A group that types its names causes many tries, and must not have to wait the longer for it.
      const hasWaitedInFull = await chanceOfConnection(delay);
      if (hasWaitedInFull) delay = Math.min(2 * delay, LONGEST_RETRY_MS);
    }
  }
}

async function install(): Promise<Release> {
  const current = await store.current();
  await comeUnderServiceWorker();
  if (current) return current;
  const release = await fetchRelease(site);
  await download(site, release, store, (share) => {
    report({ stage: "downloading", percent: Math.floor(100 * share) });
  });
  await store.makeCurrent(release);
  return release;
}

/** Gives true after the delay, or false as soon as the network is back or someone touches the screen. */
function chanceOfConnection(delay: number): Promise<boolean> {
  return new Promise((resolve) => {
    const goOn = (hasWaitedInFull: boolean) => {
      clearTimeout(timer);
      for (const type of WORTH_A_TRY) removeEventListener(type, cutShort);
      resolve(hasWaitedInFull);
    };
    const cutShort = () => goOn(false);
    const timer = setTimeout(() => goOn(true), delay);
    for (const type of WORTH_A_TRY) addEventListener(type, cutShort);
  });
}

async function startEngine({ files }: Release) {
  const script = files.find(({ path }) => ENGINES_SCRIPT.test(path));
  if (!script) throw new Error("This release has no engine.");
  report({ stage: "starting", percent: 100 });
  await engine.start(site + script.path);
  report({ stage: "running" });
}

/** A tap that could not be saved is refused, and its screen says so. The game goes on once there is room. */
function hearTrouble(trouble: Trouble) {
  if (trouble === "taken_over") halt("other_tab");
  if (trouble === "crashed") halt("crashed");
}

/** The first obstacle stands, because stopping the engine makes its start fail too. */
function halt(obstacle: Obstacle) {
  const isNews = !status.obstacle || obstacle === "other_tab";
  if (isNews) report({ obstacle });
  engine.stop();
}

function obstacleBehind(error: unknown): Obstacle {
  if (error instanceof EngineFailure) return error.reason === "download" ? "crashed" : error.reason;
  if (!(error instanceof DOMException)) return "crashed";
  return error.name === "QuotaExceededError" ? "storage_full" : "storage_blocked";
}
