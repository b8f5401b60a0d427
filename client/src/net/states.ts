// The states of a connection, and what leads from one to the next. `connection.ts` carries this out.
import type { TransportKind } from "./transport.ts";

export type StateName =
  | "trying_socket"
  | "trying_both"
  | "trying_poller"
  | "on_socket"
  | "on_poller"
  | "upgrading"
  | "waiting"
  | "displaced"
  | "closed";

export type Trigger =
  /** A transport has brought the view and the drawing. */
  | `${TransportKind}_up`
  | `${TransportKind}_down`
  /** The server asks this device to slow down. */
  | "too_fast"
  /** The server has given this tab's place to a newer one. */
  | "displaced"
  /** The page is looked at again, or the network is back. */
  | "wake"
  /** The page leaves the room, or the room does not know it. */
  | "close";

interface State {
  /** These transports are open, and no others. */
  open: TransportKind[];
  /** The one that messages travel by. With none, the device is offline. */
  carrier?: TransportKind;
  /** A trigger that is not listed changes nothing. */
  on: Partial<Record<Trigger, StateName>>;
  /** Where the state leads if nothing happens for this long. */
  timeout?: { ms: number | "backoff"; next: StateName };
}

/** Some networks hang a socket with no error, so polling does not wait for one. */
export const SOCKET_PATIENCE_MS = 1500;
export const UPGRADE_AFTER_MS = 20_000;

// After a phone has slept, its socket may be dead and its timers wrong. A new connection mends both.
const ALWAYS: State["on"] = { wake: "trying_socket", displaced: "displaced", close: "closed" };

export const STATES: Record<StateName, State> = {
  trying_socket: {
    open: ["socket"],
    on: { ...ALWAYS, socket_up: "on_socket", socket_down: "trying_poller", too_fast: "waiting" },
    timeout: { ms: SOCKET_PATIENCE_MS, next: "trying_both" },
  },
  trying_both: {
    open: ["socket", "poller"],
    on: {
      ...ALWAYS,
      socket_up: "on_socket",
      socket_down: "trying_poller",
      poller_up: "upgrading",
      poller_down: "waiting",
      too_fast: "waiting",
    },
  },
  trying_poller: {
    open: ["poller"],
    on: { ...ALWAYS, poller_up: "on_poller", poller_down: "waiting", too_fast: "waiting" },
  },
  on_socket: {
    open: ["socket"],
    carrier: "socket",
    on: { ...ALWAYS, socket_down: "waiting", too_fast: "waiting" },
  },
  on_poller: {
    open: ["poller"],
    carrier: "poller",
    on: { ...ALWAYS, poller_down: "waiting", too_fast: "waiting" },
    timeout: { ms: UPGRADE_AFTER_MS, next: "upgrading" },
  },
  upgrading: {
    open: ["socket", "poller"],
    carrier: "poller",
    on: {
      ...ALWAYS,
      socket_up: "on_socket",
      socket_down: "on_poller",
      poller_down: "waiting",
      too_fast: "waiting",
    },
  },
  waiting: { open: [], on: ALWAYS, timeout: { ms: "backoff", next: "trying_socket" } },
  // Coming back by itself would displace the next tab, and so on for ever.
  displaced: { open: [], on: ALWAYS },
  closed: { open: [], on: {} },
};
