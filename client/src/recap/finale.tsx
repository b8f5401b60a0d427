// The end of a game on the table screen. It plays by itself, and a button for each act skips to it.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Mascot } from "../art/mascots.tsx";
import { type GameIn, useClient } from "../room/client.ts";
import { ending } from "../room/ending.ts";
import { t } from "../text/index.ts";
import { shrinkToFit } from "../ui/fit.ts";
import { useTimeout } from "../ui/timers.ts";
import { Chart } from "./chart.tsx";
import { Gallery } from "./gallery.tsx";
import { RaceFacts, useRecap } from "./recap.tsx";
import { type Award, awardsOf } from "./story.ts";

const ACTS = ["words", "awards", "gallery", "race"] as const;
const PAGE_MS = 8000;
const PER_PAGE = { awards: 4, gallery: 3 };

interface Page {
  act: typeof ACTS[number];
  number: number;
}

/** `stage` is the first act, which shows the code words. */
export function Finale({ game, stage }: { game: GameIn<"finished">; stage: ComponentChildren }) {
  const client = useClient();
  const { recap, exhibits = [] } = useRecap();
  const awards = recap ? awardsOf(recap, client) : [];
  const lengths = {
    words: 1,
    awards: Math.ceil(awards.length / PER_PAGE.awards),
    gallery: Math.ceil(exhibits.length / PER_PAGE.gallery),
    race: recap ? 1 : 0,
  };
  const [{ act, number }, turnTo] = useTurning(lengths);
  const page = <T,>(all: T[], size: number) => all.slice(number * size, (number + 1) * size);
  return (
    <>
      {act === "words" ? stage : (
        <section class={`stage team-${game.winners[0]}`}>
          <div class="scene" key={act + number}>
            <div class="heading">
              <p>{ending(game, client)[0]}</p>
              <h1>{t.recap[act]}</h1>
            </div>
            {act === "awards" && <Awards awards={page(awards, PER_PAGE.awards)} />}
            {act === "gallery" && <Gallery exhibits={page(exhibits, PER_PAGE.gallery)} playing />}
            {act === "race" && recap && (
              <div class="race panel">
                <Chart races={recap.races} />
                <div class="stack">
                  <RaceFacts recap={recap} game={game} />
                </div>
              </div>
            )}
          </div>
        </section>
      )}
      <nav class="acts row" aria-label={t.recap.finale}>
        {ACTS.filter((each) => lengths[each]).map((each) => (
          <button
            key={each}
            type="button"
            class={each === act ? "button yes" : "button quiet"}
            aria-current={each === act}
            onClick={() => turnTo({ act: each, number: 0 })}
          >
            {t.recap.acts[each]}
          </button>
        ))}
      </nav>
    </>
  );
}

/** The page that is showing. Pages turn by themselves after a while, and the last one stays. */
function useTurning(lengths: Record<Page["act"], number>): [Page, (page: Page) => void] {
  const [page, turnTo] = useState<Page>({ act: "words", number: 0 });
  const pages = ACTS.flatMap((act) => Array.from({ length: lengths[act] }, (_, number) => ({ act, number })));
  const next = pages[pages.findIndex(({ act, number }) => act === page.act && number === page.number) + 1];
  useTimeout(() => turnTo(next), next ? PAGE_MS : null, [page, next?.act]);
  return [page, turnTo];
}

function Awards({ awards }: { awards: Award[] }) {
  return (
    <ul class="awards">
      {awards.map(({ teams, title, line }, index) => (
        <li key={line} class={`panel team-${teams[0]}`} style={{ "--index": index, ...shrinkToFit(line) }}>
          <div class="parade">{teams.map((team) => <Mascot key={team} team={team} mood="cheer" />)}</div>
          <h2>{title}</h2>
          {line}
        </li>
      ))}
    </ul>
  );
}
