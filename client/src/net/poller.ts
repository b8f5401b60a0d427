import { refusalIn, request } from "./api.ts";
import type { Ack, Command, Ink, Ticket } from "./protocol.ts";
import type { Incoming, Listener, Transport } from "./transport.ts";

// The server holds a poll for ten seconds at most.
const POLL_TIMEOUT_MS = 14_000;
// These keep ink well inside the server's limits on requests and their size.
const INK_PAUSE_MS = 80;
const INK_PER_REQUEST = 50;

export class Poller implements Transport {
  private open = true;
  private abort = new AbortController();
  private ink: Ink[] = [];
  private postingInk = false;

  constructor(private ticket: Ticket, private listener: Listener) {
    this.poll().catch((error) => this.fail(error));
  }

  send(message: Command | Ink) {
    if (message.type === "command") {
      this.post<Ack>("commands", message).then((ack) => this.hear(ack), (error) => {
        const refusal = refusalIn(error);
        refusal ? this.hear({ ...refusal, id: message.id }) : this.fail(error);
      });
    } else {
      this.ink.push(message);
      // Refused ink fails the session too: the next one opens with the drawing as it really stands.
      if (!this.postingInk) this.postInk().catch((error) => this.fail(error));
    }
  }

  close() {
    this.open = false;
    this.abort.abort();
  }

  private async poll() {
    let session = "";
    while (this.open) {
      this.abort = new AbortController();
      const answer = await request<{ session: string; messages: Incoming[] }>(
        `/${this.ticket.code}/poll?session=${session}`,
        { token: this.ticket.token, abort: this.abort, timeout: POLL_TIMEOUT_MS },
      );
      session = answer.session;
      answer.messages.forEach((message) => this.hear(message));
    }
  }

  private async postInk() {
    this.postingInk = true;
    while (this.open && this.ink.length) {
      await this.post("ink", this.ink.splice(0, INK_PER_REQUEST));
      await new Promise((resolve) => setTimeout(resolve, INK_PAUSE_MS));
    }
    this.postingInk = false;
  }

  private post<T>(route: string, body: unknown) {
    return request<T>(`/${this.ticket.code}/${route}`, { token: this.ticket.token, body });
  }

  private hear(message: Incoming) {
    if (this.open) this.listener.heard(this, message);
  }

  private fail(error: unknown) {
    const refusal = refusalIn(error);
    if (refusal) this.hear(refusal);
    if (!this.open) return;
    this.close();
    this.listener.failed(this);
  }
}
