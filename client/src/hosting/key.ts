// The host's key. The server opens a browser with a pass in the address, which is traded for the key here.
import { refusalIn, requestHosting } from "../net/api.ts";
import { recall, remember } from "../net/memory.ts";
import type { HostingStatus, HostKey } from "../net/protocol.ts";

const PASS = /[#&]pass=([\w.]+)$/;

// At once, since a page that reads the address must not find the pass in it.
export const keyTraded = tradePass();

/** Null in a browser that does not hold the key. */
export async function loadStatus(): Promise<HostingStatus | null> {
  await keyTraded;
  const token = recall("hostKey");
  if (!token) return null;
  try {
    return await requestHosting<HostingStatus>("", { token });
  } catch (error) {
    // The key is an earlier server's. Another tab may have brought the new one meanwhile.
    if (refusalIn(error) && recall("hostKey") === token) remember("hostKey", null);
    throw error;
  }
}

async function tradePass() {
  const found = PASS.exec(location.href);
  if (!found) return;
  history.replaceState(history.state, "", location.href.replace(PASS, ""));
  try {
    const { key } = await requestHosting<HostKey>("/key", { token: found[1], body: {} });
    remember("hostKey", key);
  } catch { /* A used pass leaves this browser what it was. */ }
}
