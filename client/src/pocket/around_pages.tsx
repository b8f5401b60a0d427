// Picks the page. One that needs the engine waits for it, and an obstacle takes the place of them all.
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { roomAt } from "../pages/address.ts";
import { removeShell } from "../pages/shell.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Logo } from "../ui/letters/tiles.tsx";
import { currentPath, go } from "../ui/navigation.ts";
import { NamesPage } from "./names.tsx";
import { wayAt } from "./new_game.ts";
import { ObstaclePage } from "./obstacle.tsx";
import { Progress } from "./progress.tsx";
import { PocketStartPage } from "./start.tsx";
import { useStatus } from "./status.ts";
import { useUpdateBetweenGames } from "./updates.ts";

export function AroundPages({ children }: { children: ComponentChildren }) {
  const { stage, obstacle } = useStatus();
  const path = currentPath();
  const way = wayAt(path);
  const needsEngine = path === "lists" || roomAt(path)?.screen === false;
  useLayoutEffect(removeShell, []);
  useUpdateBetweenGames();
  if (path === "rules") return <>{children}</>;
  if (obstacle) return <ObstaclePage obstacle={obstacle} />;
  if (way) return <NamesPage key={way} way={way} />;
  if (!needsEngine) return <PocketStartPage />;
  return stage === "running" ? <>{children}</> : <WaitingPage />;
}

function WaitingPage() {
  return (
    <main class="page waiting">
      <Logo />
      <Progress />
      <Button kind="quiet" onClick={() => go(".")}>{t.toStart}</Button>
    </main>
  );
}
