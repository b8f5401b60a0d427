import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { HostingProvider } from "./hosting/controls.tsx";
import { tradePass } from "./hosting/key.ts";
import { network } from "./net/network.ts";
import { chooseServer } from "./net/server.ts";
import { ListsPage } from "./pages/lists.tsx";
import { RoomPage } from "./pages/room.tsx";
import { RulesPage } from "./pages/rules.tsx";
import { StartPage } from "./pages/start.tsx";
import { TvPage } from "./pages/tv.tsx";
import { lang, LANGUAGE_CHANGED, loadTexts } from "./text/index.ts";
import { guardTaps } from "./ui/taps/guard_page.ts";
import { useRefresh } from "./ui/hooks.ts";
import { currentPath, followHistory } from "./ui/navigation.ts";
import { steerByArrows } from "./ui/device/remote.ts";
import { Toast } from "./ui/toast.tsx";
import "./styles/index.css";

const RETRY_MS = 1000;

function page(path: string) {
  const room = /^r\/([^/]+)(\/tv)?$/.exec(path);
  if (room) return <RoomPage key={path} code={room[1].toUpperCase()} screen={!!room[2]} />;
  if (path === "lists") return <ListsPage />;
  if (path === "tv") return <TvPage />;
  return path === "rules" ? <RulesPage /> : <StartPage />;
}

function App() {
  const refresh = useRefresh();
  useLayoutEffect(() => {
    followHistory(refresh);
    addEventListener(LANGUAGE_CHANGED, refresh);
    addEventListener("keydown", steerByArrows);
  }, []);
  return (
    <HostingProvider>
      {page(currentPath())}
      <Toast />
    </HostingProvider>
  );
}

async function start() {
  if (!await loadTexts(lang)) return setTimeout(start, RETRY_MS);
  // With the key, the first request for lists finds their secret in the data folder.
  await keyTraded;
  guardTaps();
  render(<App />, document.body.appendChild(document.createElement("div")));
}

chooseServer(network);
const keyTraded = tradePass();
start();
