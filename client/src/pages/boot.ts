// The first code to run. It is small, so that it can ask for the texts and a ticket while the app still loads.
import { tradePass } from "../hosting/key.ts";
import { ownVersion, prepare, servedVersion } from "../net/files.ts";
import { chooseServer, type Server } from "../net/server.ts";
import { askForTicketEarly } from "../net/tickets.ts";
import { loadFirstTexts } from "../text/index.ts";
import { currentPath } from "../ui/navigation.ts";
import { roomAt } from "./address.ts";

const RETRY_MS = 1000;
/** A page that cannot start reloads itself, but not in quick succession. */
const RELOAD_AFTER_MS = 5000;

export async function boot(server: Server) {
  chooseServer(server);
  const room = roomAt(currentPath());
  if (room) askForTicketEarly(room.code, room.screen);
  const [app, hasStyles, hasTexts] = await Promise.all([
    import("./app.tsx").catch(() => null),
    // The page only preloads these, or its first paint and this script would wait for them.
    prepare(`app.${ownVersion()}.css`).catch(() => null),
    loadFirstTexts().then(() => true, () => false),
    // With the key, the first request for lists finds their secret in the data folder.
    tradePass(),
  ]);
  if (app && hasStyles && hasTexts) app.showApp();
  else setTimeout(reloadOnceReachable, RELOAD_AFTER_MS);
}

/** The connection broke or the server was upgraded while the page loaded. A reload mends both. */
function reloadOnceReachable() {
  servedVersion().then(() => location.reload(), () => setTimeout(reloadOnceReachable, RETRY_MS));
}
