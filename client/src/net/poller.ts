// The transport for where sockets fail: long polls bring messages, and POSTs take them.
import { type Options, refusalIn } from "./api.ts";
import type { Clock } from "./clock.ts";
import type { Ack, Command, Ink, Ticket } from "./protocol.ts";
import type { Incoming, Listener, Outgoing, Transport } from "./transport.ts";

// The server holds a poll for ten seconds at most.
const POLL_TIMEOUT_MS = 14_000;
// These keep ink well inside the server's limits on requests and their size.
export const INK_PAUSE_MS = 80;
export const INK_PER_REQUEST = 50;
const INK_BYTES_PER_REQUEST = 12_000;

export type Request = <T>(path: string, options: Options) => Promise<T>;

interface Poll {
  session: string;
  messages: Incoming[];
}

export class Poller implements Transport {
  private open = true;
  private currentPoll = new AbortController();
  private queue: Outgoing[] = [];
  private posting = false;

  constructor(
    private request: Request,
    private ticket: Ticket,
    private listener: Listener,
    private clock: Clock,
  ) {
    this.poll().catch((error) => this.fail(error));
  }

  send(message: Outgoing) {
    this.queue.push(message);
    // Refused ink also ends this transport. The next one begins by fetching the drawing that the server has.
    if (!this.posting) this.postQueue().catch((error) => this.fail(error));
  }

  close() {
    this.open = false;
    this.currentPoll.abort();
  }

  private async poll() {
    let session = "";
    while (this.open) {
      this.currentPoll = new AbortController();
      const options = { abort: this.currentPoll, timeout: POLL_TIMEOUT_MS };
      const answer = await this.call<Poll>(`poll?session=${session}`, options);
      session = answer.session;
      answer.messages.forEach((message) => this.hear(message));
    }
  }

  /** One request at a time, since two could pass each other. */
  private async postQueue() {
    this.posting = true;
    while (this.open && this.queue.length) {
      const [first] = this.queue;
      if (first.type === "command") {
        this.queue.shift();
        await this.postCommand(first);
      } else {
        await this.call("ink", { body: this.takeInk() });
        await new Promise<void>((resolve) => this.clock.after(INK_PAUSE_MS, resolve));
      }
    }
    this.posting = false;
  }

  private takeInk(): Ink[] {
    const batch: Ink[] = [];
    let bytes = 0;
    for (const message of this.queue.slice(0, INK_PER_REQUEST)) {
      if (message.type === "command") break;
      bytes += JSON.stringify(message).length;
      if (batch.length && bytes > INK_BYTES_PER_REQUEST) break;
      batch.push(message);
    }
    this.queue.splice(0, batch.length);
    return batch;
  }

  private async postCommand(command: Command) {
    try {
      this.hear(await this.call<Ack>("commands", { body: command }));
    } catch (error) {
      const refusal = refusalIn(error);
      if (!refusal) throw error;
      this.hear({ ...refusal, id: command.id });
    }
  }

  private call<T>(route: string, options: Options): Promise<T> {
    return this.request<T>(`/${this.ticket.code}/${route}`, { token: this.ticket.token, ...options });
  }

  private hear(message: Incoming) {
    if (this.open) this.listener.heard(message);
  }

  private fail(error: unknown) {
    const refusal = refusalIn(error);
    if (refusal) this.hear(refusal);
    // The listener may have closed this transport on hearing that.
    if (!this.open) return;
    this.close();
    this.listener.failed();
  }
}
