// The transport of choice: a WebSocket.
import type { Cancel, Clock } from "./clock.ts";
import type { Line } from "./server.ts";
import type { Listener, Outgoing, Transport } from "./transport.ts";

// A socket that dies in a phone's sleep or on a change of network never says so.
export const PING_AFTER_MS = 6000;
export const PONG_WITHIN_MS = 4000;

type Greeting = { type: "hello"; token: string } | { type: "ping" };

export class Socket implements Transport {
  private socket: Line | null = null;
  private cancelPing: Cancel = () => {};
  private cancelGivingUp: Cancel = () => {};

  constructor(open: () => Line, token: string, private listener: Listener, private clock: Clock) {
    try {
      this.socket = open();
    } catch {
      // A browser's policy can forbid sockets outright.
      this.giveUpAfter(0);
      return;
    }
    this.socket.onopen = () => this.send({ type: "hello", token });
    this.socket.onclose = () => this.fail();
    this.socket.onmessage = (event) => {
      this.watchForSilence();
      listener.heard(JSON.parse(event.data));
    };
    this.watchForSilence();
  }

  send(message: Outgoing | Greeting) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close() {
    this.cancelPing();
    this.cancelGivingUp();
    if (!this.socket) return;
    this.socket.onopen = null;
    this.socket.onclose = null;
    this.socket.onmessage = null;
    this.socket.close();
  }

  private watchForSilence() {
    this.cancelPing();
    this.cancelGivingUp();
    this.cancelPing = this.clock.after(PING_AFTER_MS, () => {
      this.send({ type: "ping" });
      this.giveUpAfter(PONG_WITHIN_MS);
    });
  }

  private giveUpAfter(delay: number) {
    this.cancelGivingUp = this.clock.after(delay, () => this.fail());
  }

  private fail() {
    this.close();
    this.listener.failed();
  }
}
