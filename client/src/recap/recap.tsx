import { useEffect, useRef, useState } from "preact/hooks";
import { Mascot } from "../art/mascots.tsx";
import type { Recap } from "../net/protocol.ts";
import { type GameIn, useClient } from "../room/client.ts";
import { ending } from "../room/ending.ts";
import { RoomProvider } from "../room/provider.tsx";
import { lang, t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { dataAddress, download } from "../ui/device/download.ts";
import { useLoaded } from "../ui/hooks.ts";
import { toast } from "../ui/toast.tsx";
import { Chart } from "./chart.tsx";
import { Gallery } from "./gallery.tsx";
import { paintPoster } from "./poster.ts";
import { awardsOf, type Exhibit, loadGallery, raceText, standingsText, trophyOf } from "./story.ts";

export function RecapButton({ label }: { label?: string }) {
  return (
    <DialogButton wide icon="book" title={t.recap.title} label={label}>
      {() => <LookBack />}
    </DialogButton>
  );
}

/** The recap may be of a game before the room's present one, with other teams and settings. */
function LookBack() {
  const client = useClient();
  const { recap, exhibits } = useRecap();
  useEffect(() => () => {
    const wasClosedByTheRoom = client.connection.view?.room.era !== client.room.era;
    if (wasClosedByTheRoom) toast(t.earlierGame.inMenu);
  }, []);
  if (recap?.game.phase !== "finished") return <p role="status">{t.loading}</p>;
  const then = client.lookingBackAt(recap.game, recap.lang);
  return (
    <RoomProvider client={then}>
      <RecapPage game={recap.game} recap={recap} exhibits={exhibits} />
    </RoomProvider>
  );
}

/** The facts of the finished game, and a little later its drawings. */
export function useRecap() {
  const client = useClient();
  // A teacher can still change a name or hide something.
  const { hidden_texts, hidden_drawings, seats } = client.room;
  const recap = useLoaded(() => client.request<Recap>("recap"), [hidden_texts]);
  const names = seats.map(({ name }) => name).join();
  const exhibits = useLoaded(() => recap && loadGallery(recap, client), [
    recap,
    hidden_drawings.length,
    names,
  ]);
  return { recap, exhibits };
}

/** From which turn each word could have been deduced. */
export function RaceFacts({ recap, game }: { recap: Recap; game: GameIn<"finished"> }) {
  const client = useClient();
  return (
    <>
      {recap.races.map((_, team) => (
        <p key={team} class="fact">
          <Mascot team={team} />
          <span>{raceText(recap, team, game, client)}</span>
        </p>
      ))}
    </>
  );
}

function RecapPage(
  { game, recap, exhibits }: { game: GameIn<"finished">; recap: Recap; exhibits?: Exhibit[] },
) {
  const client = useClient();
  const page = useRef<HTMLDivElement>(null);
  const [picture, setPicture] = useState("");

  const races = recap.races.map((_, team) => raceText(recap, team, game, client));
  const awards = awardsOf(recap, client);
  const save = async () => {
    const chart = page.current?.querySelector<SVGElement>(".chart");
    if (!chart || !exhibits) return;
    const poster = await paintPoster({
      title: ending(game, client)[0],
      date: new Date().toLocaleDateString(lang, { dateStyle: "long" }),
      word: trophyOf(game),
      standings: standingsText(game, client),
      chart,
      lines: [...races, ...awards.map(({ title, line }) => `${title}: ${line}`)],
      exhibits,
    });
    download(poster, `codewort-${client.room.code}.png`);
    setPicture(await dataAddress(poster));
  };

  return (
    <div class="recap" ref={page}>
      <section class="stack">
        <h3>{t.recap.race}</h3>
        <div class="panel">
          <Chart races={recap.races} />
        </div>
      </section>
      <section class="stack">
        <h3>{t.recap.whenClear}</h3>
        <RaceFacts recap={recap} game={game} />
        {awards.length > 0 && <h3>{t.recap.awards}</h3>}
        {awards.map(({ teams, title, line }) => (
          <p key={line} class="fact">
            {teams.map((team) => <Mascot key={team} team={team} />)}
            <span>
              <b>{title}:</b> {line}
            </span>
          </p>
        ))}
      </section>
      <section class="stack whole">
        {!exhibits && <p role="status">{t.loading}</p>}
        {!!exhibits?.length && (
          <>
            <h3>
              {t.recap.gallery} <small>{t.recap.galleryNote}</small>
            </h3>
            <Gallery exhibits={exhibits} />
          </>
        )}
        <Button kind="main" icon="save" disabled={!exhibits} onClick={save}>{t.recap.save}</Button>
        {picture && (
          <figure class="poster stack">
            <figcaption class="note" role="status">{t.recap.holdToSave}</figcaption>
            <img
              src={picture}
              alt={t.recap.title}
              onLoad={({ currentTarget }) => currentTarget.scrollIntoView({ block: "center" })}
            />
          </figure>
        )}
      </section>
    </div>
  );
}
