import type { Ack, Command, Drawing, Ink, Pong, Refusal, View } from "./protocol.ts";

export type Incoming = View | Drawing | Ink | Ack | Refusal | Pong;

/** One attempt at talking to the room. Once it has failed or been closed, it stays silent. */
export interface Transport {
  send(message: Command | Ink): void;
  close(): void;
}

export interface Listener {
  heard(from: Transport, message: Incoming): void;
  failed(transport: Transport): void;
}
