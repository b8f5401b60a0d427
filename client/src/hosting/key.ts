// The host's key. The server opens a browser with a pass in the address, which is traded for the key here.
import { refusalIn, requestHosting } from "../net/api.ts";
import { recall, remember } from "../net/memory.ts";
import type { HostingStatus, HostKey } from "../net/protocol.ts";

const PASS = /[#&]pass=([\w.]+)$/;

/** Null in a browser that does not hold the key. */
export async function loadStatus(): Promise<HostingStatus | null> {
  const token = recall("hostKey");
  if (!token) return null;
  try {
    return await requestHosting<HostingStatus>("", { token });
  } catch (error) {
    // The key belongs to an earlier run of the server. It is forgotten, unless another tab has stored the new
    // one meanwhile.
    if (refusalIn(error) && recall("hostKey") === token) remember("hostKey", null);
    throw error;
  }
}

/** Runs before the first page is shown, which must not find the pass in the address. */
export async function tradePass() {
  const found = PASS.exec(location.href);
  if (!found) return;
  history.replaceState(history.state, "", location.href.replace(PASS, ""));
  try {
    const { key } = await requestHosting<HostKey>("/key", { token: found[1], body: {} });
    remember("hostKey", key);
  } catch { /* A used pass leaves this browser what it was. */ }
}
