import type { Ack, Command, Drawing, Ink, Pong, Quit, Refusal, View } from "./protocol.ts";

export type Incoming = View | Drawing | Ink | Ack | Refusal | Pong | Quit;
export type Outgoing = Command | Ink;
export type TransportKind = "socket" | "poller";

/** One attempt at talking to the room. Once it has failed or been closed, it stays silent. */
export interface Transport {
  /** Messages reach the room in the order sent. */
  send(message: Outgoing): void;
  close(): void;
}

/** A transport never calls these before its constructor has returned. */
export interface Listener {
  heard(message: Incoming): void;
  failed(): void;
}
