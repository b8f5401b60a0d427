import type { Command, Ink, Ticket } from "./protocol.ts";
import type { Listener, Transport } from "./transport.ts";

const SILENCE_MS = 4000;

export class Socket implements Transport {
  private socket: WebSocket;
  private silences = 0;
  private watchdog = setInterval(() => this.check(), SILENCE_MS);

  constructor(ticket: Ticket, private listener: Listener) {
    const url = new URL(`api/rooms/${ticket.code}/socket`, document.baseURI);
    this.socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.socket.onopen = () => this.send({ type: "hello", token: ticket.token });
    this.socket.onclose = () => this.fail();
    this.socket.onmessage = (event) => {
      this.silences = 0;
      listener.heard(this, JSON.parse(event.data));
    };
  }

  send(message: Command | Ink | { type: "ping" } | { type: "hello"; token: string }) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close() {
    clearInterval(this.watchdog);
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  // A socket that dies in a phone's sleep or on a change of network never says so.
  private check() {
    this.silences++;
    if (this.silences === 2) this.send({ type: "ping" });
    if (this.silences > 2) this.fail();
  }

  private fail() {
    this.close();
    this.listener.failed(this);
  }
}
