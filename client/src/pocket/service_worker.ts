// Answers the site's addresses from the current release. It belongs to no release itself: a browser swaps
// service workers whenever the last tab closes, even in mid-game, so the page decides when to switch.
import { fetchFile } from "./download.ts";
import { ReleaseStore } from "./release.ts";

// The project is checked against a page's types, which lack these.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const site = self.registration.scope;
const store = new ReleaseStore(site);

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));
// A page that has not come from here, as on a first visit, sends a message to be served from now on.
self.addEventListener("message", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname;
  if (request.method !== "GET" || !address.startsWith(site)) return;
  // A link may have gained a query on its way. Any other request with one is the page's own download.
  if (search && request.mode !== "navigate") return;
  const path = address.slice(site.length);
  if (path !== "release.json") event.respondWith(answer(path, request));
});

async function answer(path: string, request: Request): Promise<Response> {
  const release = await store.current().catch(() => undefined);
  if (!release) return fetch(request);
  if (path === "" || path === "index.html") {
    return new Response(release.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  const file = release.files.find((each) => each.path === path);
  if (!file) return fetch(request);
  const kept = await store.find(file);
  if (kept) return kept;
  const contents = await fetchFile(site, file);
  // With no room to keep it, the file can still be used this once.
  await store.keep(file, contents).catch(() => {});
  return new Response(contents, { headers: { "Content-Type": file.type } });
}
