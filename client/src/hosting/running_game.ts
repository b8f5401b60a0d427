// Which room a browser goes back to.
import { request } from "../net/api.ts";
import { recall } from "../net/memory.ts";
import type { HostingStatus, View } from "../net/protocol.ts";
import { roomPath } from "../net/tickets.ts";
import { loadStatus } from "./key.ts";

/**
 * A room that has lost its link comes first. This browser may not remember it, if the host played through the
 * link.
 */
export function roomToResume(status: HostingStatus | null | undefined): string | undefined {
  const last = recall("last");
  const code = status?.cut_off[0]?.code;
  if (!code) return last;
  const asPlayer = roomPath(code, false);
  const asTable = roomPath(code, true);
  if (last === asPlayer || last === asTable) return last;
  return recall(`ticket:${asTable}`) && !recall(`ticket:${asPlayer}`) ? asTable : asPlayer;
}

/** The path of the game under way, if there is one. */
export async function runningGame(): Promise<string | undefined> {
  const status = await loadStatus().catch(() => null);
  const path = roomToResume(status);
  return status?.cut_off.length ? path : unfinished(path);
}

/** The table to go on with, unless this browser has since played in another room whose game is under way. */
export async function tableToResume(): Promise<string | undefined> {
  const last = recall("last");
  const table = recall("lastTable");
  const isElsewhere = table !== `${last}/tv`;
  if (isElsewhere && await stageOf(last) === "playing") return last;
  return unfinished(table);
}

async function unfinished(path: string | undefined): Promise<string | undefined> {
  return await stageOf(path) === "over" ? undefined : path;
}

/** A room that no longer lets this browser in is treated as over. */
export async function stageOf(path: string | undefined): Promise<"lobby" | "playing" | "over"> {
  const ticket = path ? recall(`ticket:${path}`) : undefined;
  const view = ticket && await request<View>(`/${ticket.code}/view`, { token: ticket.token }).catch(() => {});
  if (!view || view.game?.phase === "finished") return "over";
  return view.game ? "playing" : "lobby";
}
