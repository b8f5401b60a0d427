// The start page. It needs no engine, so it shows at once.
import { recall } from "../net/memory.ts";
import { ComputerButton, Hero, SetupButton } from "../pages/start.tsx";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { useOneAtATime } from "../ui/hooks.ts";
import { LanguageChoice } from "../ui/language_choice.tsx";
import { LegalLinks } from "../ui/legal_links.tsx";
import { go } from "../ui/navigation.ts";
import { toastError } from "../ui/toast.tsx";
import { InstallButton } from "./install.tsx";
import { namesPath, openRoom, type Way } from "./new_game.ts";
import { Progress } from "./progress.tsx";
import { useStatus } from "./status.ts";
import { pocketTexts } from "./texts.ts";
import { adoptUpdate } from "./updates.ts";

export function PocketStartPage() {
  const text = pocketTexts();
  const { stage, hasUpdate } = useStatus();
  const last = recall("last");
  const oneAtATime = useOneAtATime();
  const begin = (way: Way) =>
    oneAtATime(async () => {
      if (stage === "running" && !hasUpdate) return await openRoom(way, []).then(go, toastError);
      // A new game begins in the newest release, which opens at the names.
      if (await adoptUpdate()) reloadAt(namesPath(way));
      else go(namesPath(way));
    });
  return (
    <main class="page start">
      <Hero />
      {last && <Button icon="undo" onClick={() => go(last)}>{text.resume}</Button>}
      <section class="stack">
        <h2>{t.start.how}</h2>
        <div class="setups">
          <SetupButton icon="people" colour={1} {...text.teams} onClick={() => begin("teams")} />
          <ComputerButton onClick={() => begin("computer")} />
        </div>
      </section>
      <Progress />
      <InstallButton />
      <footer class="row">
        <Button kind="quiet" icon="cards" onClick={() => go("lists")}>{t.myLists.title}</Button>
        <Button kind="quiet" icon="book" onClick={() => go("rules")}>{t.rules.title}</Button>
      </footer>
      <LanguageChoice />
      <p class="note elsewhere">{text.elsewhere}</p>
      <LegalLinks />
    </main>
  );
}

function reloadAt(path: string) {
  // `go` would show the page in this release first, and that would make a room of its own.
  history.pushState(null, "", `#${path}`);
  location.reload();
}
