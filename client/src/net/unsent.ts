// Messages that must outlast a reload. They stay with their tab, so that no second tab sends them too.
import type { Ticket } from "./protocol.ts";

export interface Unsent<Message> {
  load(): Message[];
  save(messages: Message[]): void;
}

/** Where storage is blocked or full, messages last as long as the page. */
export function unsent<Message>(name: "commands" | "ink", { token }: Ticket): Unsent<Message> {
  const key = `codewort:${name}:${token}`;
  return {
    load() {
      try {
        return JSON.parse(sessionStorage.getItem(key) ?? "[]");
      } catch {
        return [];
      }
    },
    save(messages) {
      try {
        // Removed first, so that answered messages do not stay if the storage is too full for the new list.
        sessionStorage.removeItem(key);
        if (messages.length) sessionStorage.setItem(key, JSON.stringify(messages));
      } catch { /* see above */ }
    },
  };
}
