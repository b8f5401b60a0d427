// A device's connection to its room. It opens and closes transports as the table in `states.ts` says.
import { retryDelay } from "./backoff.ts";
import type { Cancel, Clock } from "./clock.ts";
import { CommandQueue, type Tap } from "./commands.ts";
import type { Command, Drawing, Ink, Refusal, Ticket, View } from "./protocol.ts";
import { type StateName, STATES, type Trigger } from "./states.ts";
import type { Incoming, Listener, Transport, TransportKind } from "./transport.ts";
import type { Unsent } from "./unsent.ts";

/** What a connection needs from the browser. `browser.ts` provides it, and tests bring their own. */
export interface Surroundings {
  clock: Clock;
  random(): number;
  open(kind: TransportKind, listener: Listener): Transport;
  onWake(wake: () => void): Cancel;
  store: Unsent<Command>;
}

export interface Owner {
  /** Something that the screen shows has changed. */
  changed(): void;
  /** Gets every message but the answers to commands. */
  heard(message: Incoming): void;
  /** A tap that had to wait has been refused. Whoever made it may have left that screen by now. */
  lost(refusal: Refusal): void;
}

/** Refusals that shut this tab out. */
const SHUT_OUT: Partial<Record<Refusal["reason"], Trigger>> = {
  no_room: "close",
  bad_token: "close",
  room_unreadable: "close",
  too_many_connections: "displaced",
};

export class Connection {
  state: StateName = "trying_socket";
  view: View | null = null;
  /** When the view came, by the connection's clock. */
  viewAt = 0;
  /** Why this tab is shut out, while it is. */
  fatal: Refusal | null = null;
  /** Whether the host has quit Codewort. The connection still comes back by itself at the next start. */
  hostHasQuit = false;

  private transports = new Map<TransportKind, Transport>();
  private commands: CommandQueue;
  private failuresInARow = 0;
  private lastTrigger: Trigger | null = null;
  private cancelTimeout: Cancel = () => {};
  private stopWaking: Cancel;

  constructor(readonly ticket: Ticket, private world: Surroundings, private owner: Owner) {
    this.commands = new CommandQueue(world.clock, world.store, owner);
    this.stopWaking = world.onWake(() => this.fire("wake"));
    this.enter(this.state);
  }

  get online(): boolean {
    return this.carrier !== undefined;
  }

  /** Whether a tap has gone unanswered for long enough to say so. */
  get tapWaits(): boolean {
    return this.commands.overdue;
  }

  /** Resolves with null once the tap has taken effect, or with the refusal. */
  send(tap: Tap): Promise<Refusal | null> {
    return this.commands.add(tap);
  }

  /** Returns whether there was a line to send it on. */
  sendInk(ink: Ink): boolean {
    this.carrier?.send(ink);
    return this.online;
  }

  close() {
    this.fire("close");
  }

  private get carrier(): Transport | undefined {
    const { carrier } = STATES[this.state];
    return carrier && this.transports.get(carrier);
  }

  private fire(trigger: Trigger) {
    const next = STATES[this.state].on[trigger];
    if (!next) return;
    this.lastTrigger = trigger;
    if (trigger === "wake") {
      this.fatal = null;
      this.keepOnly([]);
    }
    this.enter(next);
    this.owner.changed();
  }

  private enter(name: StateName) {
    const { open, carrier, timeout } = STATES[name];
    this.cancelTimeout();
    this.state = name;
    this.keepOnly(open);
    for (const kind of open) {
      if (!this.transports.has(kind)) this.transports.set(kind, this.world.open(kind, this.listenTo(kind)));
    }
    if (!carrier) this.commands.travelBy(null);
    if (name === "closed") this.stopWaking();
    if (timeout) {
      const delay = timeout.ms === "backoff" ? this.backOff() : timeout.ms;
      this.cancelTimeout = this.world.clock.after(delay, () => this.enter(timeout.next));
    }
  }

  private keepOnly(kinds: TransportKind[]) {
    for (const [kind, transport] of this.transports) {
      if (kinds.includes(kind)) continue;
      transport.close();
      this.transports.delete(kind);
    }
  }

  private backOff(): number {
    const delay = retryDelay(this.failuresInARow, this.lastTrigger === "too_fast", this.world.random);
    this.failuresInARow++;
    return delay;
  }

  /** A transport opens with the view and then the drawing, and carries nothing until both are in. */
  private listenTo(kind: TransportKind): Listener {
    let openingView: View | null = null;
    return {
      failed: () => this.fire(`${kind}_down`),
      heard: (message) => {
        if (message.type === "refusal") this.hearRefusal(message);
        else if (message.type === "quit") this.hearQuit();
        else if (STATES[this.state].carrier === kind) this.hear(message);
        else if (message.type === "view") openingView = message;
        else if (message.type === "drawing" && openingView) this.comeUp(kind, openingView, message);
      },
    };
  }

  private comeUp(kind: TransportKind, view: View, drawing: Drawing) {
    this.failuresInARow = 0;
    this.hostHasQuit = false;
    this.commands.travelBy(null);
    this.fire(`${kind}_up`);
    this.hear(view);
    // Strokes that the server lacks are sent first, so that a waiting tap cannot end the round before them.
    this.hear(drawing);
    this.commands.travelBy(this.carrier ?? null);
  }

  private hear(message: Incoming) {
    if (message.type === "ack") return this.commands.answer(message.id, null);
    this.owner.heard(message);
    if (message.type === "view") {
      this.view = message;
      this.viewAt = this.world.clock.now();
      this.commands.follow(message);
      this.owner.changed();
    }
  }

  private hearQuit() {
    this.hostHasQuit = true;
    this.owner.changed();
  }

  private hearRefusal(refusal: Refusal) {
    const shutOut = SHUT_OUT[refusal.reason];
    if (shutOut) {
      this.fatal = refusal;
      this.fire(shutOut);
    } else if (refusal.id) {
      this.commands.answer(refusal.id, refusal);
    } else if (refusal.reason === "too_fast") {
      this.fire("too_fast");
    } else {
      this.owner.heard(refusal);
    }
  }
}
