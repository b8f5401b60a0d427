// The client's own files, as far as they are loaded after the page. They always come from where the page came.

const TIMEOUT_MS = 20_000;
const NOT_FOUND = 404;

/** Every file of this client has the version in its name. */
export function ownVersion(): string {
  return document.querySelector<HTMLMetaElement>("meta[name=version]")?.content ?? "";
}

/** Trying again will not bring this file. Only a reload of the page can. */
export class NeedsReload extends Error {}

function addressOf(name: string): string {
  return new URL(`static/${name}`, document.baseURI).href;
}

async function fetchFile(name: string): Promise<string> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(addressOf(name), { signal: abort.signal });
    if (response.status === NOT_FOUND) throw new NeedsReload(name);
    if (!response.ok) throw new Error(response.statusText);
    return await response.text();
  } finally {
    clearTimeout(timer);
  }
}

/** The version that a reload would bring. */
export async function servedVersion(): Promise<string> {
  const version = await fetchFile("version.txt");
  // A hotel's network may answer any address with a page of its own.
  if (!/^\w+$/.test(version)) throw new Error("Not a version");
  return version;
}

/** Parts share files, and each is asked for once. A request that has failed is forgotten. */
const requests = new Map<string, Promise<unknown>>();

export function prepare(name: string): Promise<unknown> {
  const request = requests.get(name) ?? (name.endsWith(".css") ? addStyles(name) : fetchFile(name));
  requests.set(name, request);
  request.catch(() => requests.delete(name));
  return request;
}

function addStyles(name: string): Promise<unknown> {
  const link = document.createElement("link");
  link.rel = "stylesheet";
  link.href = addressOf(name);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(name));
    };
    document.head.append(link);
  });
}

/**
 * Imports the first of these files once all of them have arrived. A browser never asks again for a module
 * whose import has failed. So the files are first fetched into its cache, which can be tried any number of times.
 */
export async function importPart<Module>(files: string[]): Promise<Module> {
  const outcomes = await Promise.allSettled(files.map(prepare));
  // The scripts come first, and only they can tell a missing file from a lost connection.
  for (const outcome of outcomes) {
    if (outcome.status === "rejected") throw outcome.reason;
  }
  try {
    return await import(addressOf(files[0]));
  } catch (error) {
    throw new NeedsReload(String(error));
  }
}

// The build turns each `import()` of a part into a call of this global: see bundling/parts.ts.
Object.assign(globalThis, { importPart });
