// The server that sent this page. Paths are relative to the page's <base>, so they work under a sub-path.
import type { Server } from "./server.ts";

export const network: Server = {
  fetch: (path, init) => fetch(path, init),
  openSocket(path) {
    const address = new URL(path, document.baseURI).href;
    return new WebSocket(address.replace(/^http/, "ws"));
  },
};
