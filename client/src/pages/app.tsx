// Shows the page that the address names.
import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { HostingProvider } from "../hosting/controls.tsx";
import { LANGUAGE_CHANGED } from "../text/index.ts";
import { edition } from "../ui/edition.ts";
import { guardTaps } from "../ui/taps/guard_page.ts";
import { useRefresh } from "../ui/hooks.ts";
import { lazy } from "../ui/lazy.tsx";
import { currentPath, followHistory } from "../ui/navigation.ts";
import { watchForUpgrades } from "../ui/reloading.ts";
import { steerByArrows } from "../ui/device/remote.ts";
import { Toast } from "../ui/toast.tsx";
import { roomAt } from "./address.ts";
import { RoomPage } from "./room.tsx";
import { removeShell } from "./shell.ts";
import { StartPage } from "./start.tsx";

const ListsPage = lazy(() => import("./lists.tsx"), "ListsPage", { rare: true });
const RulesPage = lazy(() => import("./rules.tsx"), "RulesPage", { rare: true });
const TvPage = lazy(() => import("./tv.tsx"), "TvPage", { rare: true });

function page(path: string) {
  const room = roomAt(path);
  if (room) return <RoomPage key={path} {...room} />;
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
      <edition.AroundPages>{page(currentPath())}</edition.AroundPages>
      <Toast />
    </HostingProvider>
  );
}

export function showApp() {
  guardTaps();
  watchForUpgrades();
  // A room's page removes it once the room has answered.
  if (!roomAt(currentPath())) removeShell();
  render(<App />, document.body.appendChild(document.createElement("div")));
}
