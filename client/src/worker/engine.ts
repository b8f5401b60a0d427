// The page's end of the engine: a `Server` whose requests and sockets go to a worker.
import type { Line, Server } from "../net/server.ts";
import { EngineFailure, type FromWorker, type ToWorker, type Trouble } from "./messages.ts";

/** Pyodide never answers if the browser cannot compile it. A slow phone needs a tenth of this. */
const START_WITHIN_MS = 120_000;

interface Waiting<T> {
  resolve(value: T): void;
  reject(error: unknown): void;
}

/** Requests and sockets that come before the engine is ready wait for it. It can be started again. */
export class Engine implements Server {
  private worker: Worker | null = null;
  private starting: Waiting<void> | null = null;
  private early: ToWorker[] = [];
  private requests = new Map<number, Waiting<Response>>();
  private lines = new Map<number, WorkerLine>();
  private lastId = 0;

  constructor(private onTrouble: (trouble: Trouble) => void) {}

  /** Resolves once the engine is ready, or rejects with an `EngineFailure`. */
  async start(workerUrl: string | URL): Promise<void> {
    const worker = new Worker(workerUrl, { type: "module" });
    this.worker = worker;
    worker.onmessage = (event) => this.hear(event.data);
    // A script that cannot be fetched gives a plain event, with no message.
    worker.onerror = ({ message }) => this.fail(new EngineFailure(message ? "crashed" : "download", message));
    worker.postMessage({ type: "start", site: document.baseURI } satisfies ToWorker);
    const giveUp = () => this.fail(new EngineFailure("crashed", "The engine has not started in time."));
    const timer = setTimeout(giveUp, START_WITHIN_MS);
    try {
      await new Promise<void>((resolve, reject) => this.starting = { resolve, reject });
    } finally {
      clearTimeout(timer);
    }
  }

  /** This is safe at any moment, since whatever has been acknowledged is stored. */
  stop(failure = new EngineFailure("crashed", "The engine has been stopped.")) {
    this.worker?.terminate();
    this.worker = null;
    this.starting?.reject(failure);
    this.starting = null;
    this.early = [];
    for (const request of this.requests.values()) request.reject(failure);
    this.requests.clear();
    for (const id of [...this.lines.keys()]) this.hangUp(id);
  }

  async fetch(path: string, init: RequestInit): Promise<Response> {
    const body = await new Response(init.body).arrayBuffer();
    const token = new Headers(init.headers).get("Authorization")?.replace(/^Bearer /, "") ?? "";
    const { method = "GET", signal } = init;
    signal?.throwIfAborted();
    const id = ++this.lastId;
    const request: ToWorker = { type: "request", id, method, path, token, body };
    return new Promise((resolve, reject) => {
      this.requests.set(id, { resolve, reject });
      signal?.addEventListener("abort", () => {
        // Whoever has given up will ask again, and must not get two rooms for it.
        this.early = this.early.filter((message) => message !== request);
        this.requests.delete(id);
        reject(signal.reason);
      });
      this.post(request);
    });
  }

  openSocket(path: string): Line {
    const id = ++this.lastId;
    const say = (text: string) => this.post({ type: "say", line: id, text });
    const close = () => {
      if (this.lines.delete(id)) this.post({ type: "close", line: id });
    };
    const line = new WorkerLine(say, close);
    this.lines.set(id, line);
    this.post({ type: "open", line: id, path });
    // The caller has yet to set its handlers.
    queueMicrotask(() => line.onopen?.(new Event("open")));
    return line;
  }

  private post(message: ToWorker) {
    if (this.worker && !this.starting) this.worker.postMessage(message);
    else this.early.push(message);
  }

  private hear(message: FromWorker) {
    switch (message.type) {
      case "ready":
        this.starting?.resolve();
        this.starting = null;
        return this.early.splice(0).forEach((early) => this.post(early));
      case "failed":
        return this.fail(new EngineFailure(message.reason, message.detail));
      case "trouble":
        if (message.trouble === "taken_over" || message.trouble === "crashed") this.stop();
        return this.onTrouble(message.trouble);
      case "answer": {
        const { id, status, contentType, body } = message;
        const headers = { "Content-Type": contentType };
        this.requests.get(id)?.resolve(new Response(body.length ? body : null, { status, headers }));
        return this.requests.delete(id);
      }
      case "said":
        return this.lines.get(message.line)?.onmessage?.(new MessageEvent("message", { data: message.text }));
      case "closed":
        return this.hangUp(message.line);
    }
  }

  private fail(failure: EngineFailure) {
    console.error(failure);
    const hadStarted = !this.starting;
    this.stop(failure);
    if (hadStarted) this.onTrouble("crashed");
  }

  private hangUp(id: number) {
    const line = this.lines.get(id);
    if (!line) return;
    this.lines.delete(id);
    line.readyState = WebSocket.CLOSED;
    line.onclose?.(new CloseEvent("close"));
  }
}

class WorkerLine implements Line {
  readyState: Line["readyState"] = WebSocket.OPEN;
  onopen: ((event: Event) => void) | null = null;
  onclose: ((event: CloseEvent) => void) | null = null;
  onmessage: ((event: MessageEvent) => void) | null = null;

  constructor(readonly send: (text: string) => void, readonly close: () => void) {}
}
