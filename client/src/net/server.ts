// The way to the server. The entry point chooses it, and every request and socket of the client takes it.

/** As much of a WebSocket as the client uses. */
export type Line = Pick<WebSocket, "readyState" | "send" | "close" | "onopen" | "onclose" | "onmessage">;

/** Paths begin with "api/". */
export interface Server {
  /** Like the browser's `fetch`, it rejects only if there is no answer. */
  fetch(path: string, init: RequestInit): Promise<Response>;
  openSocket(path: string): Line;
}

export let server: Server;

/** The entry point calls this once, before anything asks the server. */
export function chooseServer(chosen: Server) {
  server = chosen;
}
