// Says why nothing can be played in this tab, and what helps.
import { Mascot } from "../art/mascots.tsx";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { LanguageChoice } from "../ui/language_choice.tsx";
import { LegalLinks } from "../ui/legal_links.tsx";
import { Logo } from "../ui/letters/tiles.tsx";
import { takeFromOtherTab } from "./site.ts";
import type { Obstacle } from "./status.ts";
import { pocketTexts } from "./texts.ts";

/** Trying again in this browser at this address cannot help. */
const FOR_GOOD: Obstacle[] = ["too_old", "not_secure"];

export function ObstaclePage({ obstacle }: { obstacle: Obstacle }) {
  const { title, help } = pocketTexts().obstacles[obstacle];
  return (
    <main class="page waiting obstacle">
      <Logo />
      <div class="panel stack" role="alert">
        <Mascot team={1} mood="fret" />
        <h1>{title}</h1>
        <p>{help}</p>
      </div>
      {obstacle === "other_tab"
        ? <Button kind="main" onClick={takeFromOtherTab}>{t.delivery.playHere}</Button>
        : !FOR_GOOD.includes(obstacle) && (
          <Button kind="main" onClick={() => location.reload()}>{t.retry}</Button>
        )}
      <LanguageChoice />
      <LegalLinks />
    </main>
  );
}
