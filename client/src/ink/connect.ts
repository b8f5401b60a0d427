// Joins a room's connection and its drawing, each of which feeds the other.
import { browserSurroundings } from "../net/browser.ts";
import { Connection } from "../net/connection.ts";
import type { Ink, Ticket } from "../net/protocol.ts";
import { unsent } from "../net/unsent.ts";
import { explain, t } from "../text/index.ts";
import { toast } from "../ui/toast.tsx";
import { Easels } from "./easels.ts";
import { Sketch } from "./sketch.ts";

interface Connected {
  connection: Connection;
  sketch: Sketch;
  easels: Easels;
  close(): void;
}

export function connectWithSketch(ticket: Ticket, changed: () => void): Connected {
  const ownInk = unsent<Ink>("ink", ticket);
  const sketch: Sketch = new Sketch({
    send: (ink) => connection.sendInk(ink),
    full: (refusal) => toast(explain(refusal)),
    lost: () => toast(t.delivery.inkLost),
  }, ownInk.load());
  const easels = new Easels();
  const connection = new Connection(ticket, browserSurroundings(ticket), {
    changed,
    heard: (message) => {
      sketch.hear(message);
      easels.hear(message);
    },
    lost: (refusal) => toast(t.delivery.tapLost(explain(refusal))),
  });

  // Storing every piece of ink at once would be too slow, so it is stored when the page is hidden.
  // That is the last chance, since a phone may discard a hidden page without any further event.
  const keepInk = () => ownInk.save(sketch.own);
  addEventListener("pagehide", keepInk);
  document.addEventListener("visibilitychange", keepInk);
  const close = () => {
    removeEventListener("pagehide", keepInk);
    document.removeEventListener("visibilitychange", keepInk);
    keepInk();
    connection.close();
  };
  return { connection, sketch, easels, close };
}
