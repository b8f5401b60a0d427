// What the page and the engine's worker say to each other.

export type ToWorker =
  /** `site` is the address of the start page. Nothing else may be sent until the worker is ready. */
  | { type: "start"; site: string }
  | { type: "request"; id: number; method: string; path: string; token: string; body: ArrayBuffer }
  | { type: "open"; line: number; path: string }
  | { type: "say"; line: number; text: string }
  | { type: "close"; line: number };

export type FromWorker =
  | { type: "ready" }
  | { type: "failed"; reason: StartFailure; detail: string }
  | { type: "trouble"; trouble: Trouble }
  | { type: "answer"; id: number; status: number; contentType: string; body: Uint8Array<ArrayBuffer> }
  | { type: "said"; line: number; text: string }
  | { type: "closed"; line: number };

/** Why the engine could not start. With `newer_data` and `unreadable`, what is stored is left as it is. */
export type StartFailure =
  | "download"
  | "storage_blocked"
  | "storage_full"
  | "newer_data"
  | "unreadable"
  | "crashed";

/**
 * What can happen to an engine that has started. After `storage_full` and `not_saved` it goes on, and `saved`
 * says that saving works again. After `taken_over` and `crashed` it has stopped.
 */
export type Trouble = "storage_full" | "not_saved" | "saved" | "taken_over" | "crashed";

export class EngineFailure extends Error {
  constructor(readonly reason: StartFailure, detail: string) {
    super(detail);
  }
}
