// Getting into a room. A browser holds one ticket as a player and another as a table screen.
import { request } from "./api.ts";
import { recall, remember } from "./memory.ts";
import { ownerSecret } from "./owner.ts";
import type { Command, Configure, SettingsView, Ticket } from "./protocol.ts";

export function roomPath(code: string, screen: boolean): string {
  return `r/${code}${screen ? "/tv" : ""}`;
}

/** Makes a room, and returns its path. The room is made even if one of the further `wishes` is refused. */
export async function createRoom(
  setup: SettingsView["setup"],
  lang: SettingsView["lang"],
  screen: boolean,
  settings: Omit<Configure, "type">,
  wishes: Omit<Configure, "type">[],
) {
  const owner = await ownerSecret();
  const ticket = await request<Ticket>("", { body: { setup, lang, screen, owner } });
  const configure = (changes: Omit<Configure, "type">, id: string) => {
    const body: Command = { type: "command", id, action: { type: "configure", ...changes } };
    return request(`/${ticket.code}/commands`, { token: ticket.token, body });
  };
  await configure(settings, "first-settings");
  for (const [index, wish] of wishes.entries()) await configure(wish, `wish-${index}`).catch(() => {});
  const path = roomPath(ticket.code, screen);
  remember(`ticket:${path}`, ticket);
  return path;
}

const askedEarly = new Map<string, Promise<Ticket>>();

/** The next `ticketFor` of this room gets the answer, or the error. */
export function askForTicketEarly(code: string, screen: boolean) {
  const answer = recallOrRequest(code, screen);
  answer.catch(() => {});
  askedEarly.set(roomPath(code, screen), answer);
}

export function ticketFor(code: string, screen: boolean): Promise<Ticket> {
  const path = roomPath(code, screen);
  const answer = askedEarly.get(path) ?? recallOrRequest(code, screen);
  askedEarly.delete(path);
  return answer;
}

async function recallOrRequest(code: string, screen: boolean): Promise<Ticket> {
  const key = `ticket:${roomPath(code, screen)}` as const;
  const ticket = recall(key) ?? await request<Ticket>(`/${code}/devices`, { body: { screen } });
  remember(key, ticket);
  return ticket;
}

export function dropTicket(code: string, screen: boolean) {
  remember(`ticket:${roomPath(code, screen)}`, null);
}
