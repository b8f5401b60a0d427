// What a connection finds around it in a real browser.
import { announcingProtocol, request } from "./api.ts";
import { browserClock, type Cancel } from "./clock.ts";
import type { Surroundings } from "./connection.ts";
import { Poller } from "./poller.ts";
import type { Command, Ticket } from "./protocol.ts";
import { server } from "./server.ts";
import { Socket } from "./socket.ts";
import { unsent } from "./unsent.ts";

export function browserSurroundings(ticket: Ticket): Surroundings {
  return {
    clock: browserClock,
    random: Math.random,
    open: (kind, listener) =>
      kind === "socket"
        ? new Socket(
          () => server.openSocket(announcingProtocol(`api/rooms/${ticket.code}/socket`)),
          ticket.token,
          listener,
          browserClock,
        )
        : new Poller(request, ticket, listener, browserClock),
    onWake,
    store: unsent<Command>("commands", ticket),
  };
}

function onWake(wake: () => void): Cancel {
  const wakeIfSeen = () => {
    if (!document.hidden) wake();
  };
  // `pageshow` also comes with the first load.
  const wakeIfRestored = (event: PageTransitionEvent) => {
    if (event.persisted) wakeIfSeen();
  };
  document.addEventListener("visibilitychange", wakeIfSeen);
  addEventListener("online", wakeIfSeen);
  addEventListener("pageshow", wakeIfRestored);
  return () => {
    document.removeEventListener("visibilitychange", wakeIfSeen);
    removeEventListener("online", wakeIfSeen);
    removeEventListener("pageshow", wakeIfRestored);
  };
}
