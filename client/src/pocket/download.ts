// Fetches a release from the site's host. Each file is kept as it arrives, so a second try fetches only the rest.
import type { Release, ReleaseStore, SiteFile } from "./release.ts";

/** A line that brings nothing for this long is taken for broken. */
const SILENCE_MS = 20_000;
const AT_ONCE = 4;

export class DownloadBroke extends Error {}

/** The release that the host offers now. */
export async function fetchRelease(site: string): Promise<Release> {
  const contents = await fetchBytes(`${site}release.json`, "no-cache");
  try {
    return JSON.parse(new TextDecoder().decode(contents));
  } catch {
    // A hotel's network may answer any address with a page of its own.
    throw new DownloadBroke("release.json");
  }
}

export async function fetchFile(site: string, file: SiteFile, onBytes?: (count: number) => void) {
  // With the query, neither the service worker nor a cache on the way answers with another release's file.
  // The browser's own cache is left out, since it would hold a second copy, or hold on to a damaged one.
  const contents = await fetchBytes(`${site}${file.path}?${file.hash}`, "no-store", onBytes);
  // Some hosts add a script of their own to every page, which must not keep the game from installing.
  const isSound = file.path.endsWith(".html") || await hashOf(contents) === file.hash;
  if (!isSound) throw new DownloadBroke(`${file.path} is not as it was built.`);
  return contents;
}

/** Fetches what a game needs and the store lacks. `onProgress` hears which share of the release is there. */
export async function download(
  site: string,
  release: Release,
  store: ReleaseStore,
  onProgress?: (share: number) => void,
) {
  const inUse = await laterPartsInUse(store);
  const needed = release.files.filter((file) => !file.later || inUse.includes(partOf(file)));
  const queue = await store.missingOf(needed);
  const total = sizeOf(needed);
  let arrived = total - sizeOf(queue);
  const count = (bytes: number) => {
    arrived += bytes;
    onProgress?.(arrived / total);
  };
  const workOffQueue = async () => {
    for (let file = queue.shift(); file; file = queue.shift()) {
      await store.keep(file, await fetchFile(site, file, count));
    }
  };
  const outcomes = await Promise.allSettled(Array.from({ length: AT_ONCE }, workOffQueue));
  for (const outcome of outcomes) {
    if (outcome.status === "rejected") throw outcome.reason;
  }
}

/** What has been fetched once, such as a further language, has to work offline in the next release too. */
async function laterPartsInUse(store: ReleaseStore): Promise<string[]> {
  const later = (await store.current())?.files.filter((file) => file.later) ?? [];
  const missing = await store.missingOf(later);
  return later.filter((file) => !missing.includes(file)).map(partOf);
}

/** A file's path without its hash, which is the same in every release. */
function partOf({ path }: SiteFile): string {
  return path.replace(/-[0-9a-f]+(?=\.\w+$)/, "");
}

function sizeOf(files: SiteFile[]): number {
  return files.reduce((sum, file) => sum + file.size, 0);
}

async function hashOf(contents: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", contents));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function fetchBytes(address: string, cache: RequestCache, onBytes?: (count: number) => void) {
  const abort = new AbortController();
  const giveUpLater = () => setTimeout(() => abort.abort(), SILENCE_MS);
  let timer = giveUpLater();
  try {
    const response = await fetch(address, { cache, signal: abort.signal });
    if (!response.ok || !response.body) throw new Error(`Status ${response.status}`);
    const reader = response.body.getReader();
    const pieces = [];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      clearTimeout(timer);
      timer = giveUpLater();
      pieces.push(piece.value);
      onBytes?.(piece.value.length);
    }
    return joined(pieces);
  } catch (error) {
    throw new DownloadBroke(`${address}: ${error}`);
  } finally {
    clearTimeout(timer);
  }
}

/** A Blob could do this, but a browser may put a large one on a disk that is full. */
function joined(pieces: Uint8Array[]): ArrayBuffer {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole.buffer;
}
