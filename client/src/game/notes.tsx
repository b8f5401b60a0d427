// The team's own corner (rack, chat, code word) and everyone's sheets, one tap away on a phone.
import { useEffect, useState } from "preact/hooks";
import type { OwnTeam } from "../net/protocol.ts";
import { useGame } from "../table.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog, Opener } from "../ui/dialog.tsx";
import { useMedia, VERY_WIDE } from "../ui/hooks.ts";
import { HandOver, Hold } from "../ui/privacy.tsx";
import { Tiles } from "../ui/tiles.tsx";
import { LineForm, Log } from "./feed.tsx";
import { Rack } from "./rack.tsx";
import { TeamPanels } from "./team_panel.tsx";

/** The team whose corner stands beside the stage, where the screen has room and no rival shares it. */
export function useCorner(): OwnTeam | undefined {
  const [, { you }] = useGame();
  return useMedia(VERY_WIDE) && you.teams.length === 1 ? you.teams[0] : undefined;
}

export function Notes() {
  const [game, table] = useGame(),
    { teams } = table.you,
    corner = useCorner(),
    [open, setOpen] = useState(false);
  const own = teams.length === 1 ? teams[0] : undefined, choosing = game.phase === "choosing";
  const chat = JSON.stringify(own?.chat.slice(-1)), [read, setRead] = useState(chat);
  useEffect(() => void (open && setRead(chat)), [open, chat]);
  // Whoever is called on to perform or to steal must not miss it behind their notes.
  const called = !!(table.seatMay("roll") ?? table.seatMay("pick_letter")) || game.phase === "finished" ||
    table.you.seats.some(({ terms, team }) =>
      terms.length || (game.phase === "stealing" && game.round!.guessing[0] === team)
    );
  useEffect(() => void (called && setOpen(false)), [called]);

  if (corner || (choosing && !(own && table.room.settings.chat))) return null;
  const rivals = game.teams.map((_, team) => team).filter((team) => team !== own?.team);
  return (
    <>
      <span class={own?.chat.length && chat !== read ? "notes-button unread" : "notes-button"}>
        <Button icon={choosing ? "explain" : "sheet"} onClick={() => setOpen(true)}>
          {choosing ? t.chat.title : t.sheet.title}
        </Button>
      </span>
      {open && (
        <Dialog title={choosing ? t.chat.title : t.sheet.title} onClose={() => setOpen(false)}>
          {own
            ? <TeamCorner own={own} withSheet />
            : teams.map((team) => <GuardedCorner key={team.team} own={team} />)}
          {!choosing && <TeamPanels only={rivals} detail="full" />}
        </Dialog>
      )}
    </>
  );
}

function GuardedCorner({ own }: { own: OwnTeam }) {
  const { team } = own, title = t.rack.of(team);
  return (
    <Opener title={title} button={(open) => <Button team={team} onClick={open}>{title}</Button>}>
      {() => (
        <HandOver needed team={team} ask={t.privacy.toTeam(team)} confirm={t.privacy.weAre(team)}>
          <TeamCorner own={own} withSheet />
        </HandOver>
      )}
    </Opener>
  );
}

export function TeamCorner({ own, withSheet }: { own: OwnTeam; withSheet?: boolean }) {
  const [game, table] = useGame(), playing = game.phase !== "choosing";
  return (
    <>
      {playing && <Rack own={own} />}
      {playing && withSheet && <TeamPanels only={[own.team]} detail="full" />}
      {table.room.settings.chat && <Chat own={own} />}
      {playing && own.code_word && (
        <Hold label={t.privacy.holdWord}>
          <Tiles letters={own.code_word} />
        </Hold>
      )}
    </>
  );
}

function Chat({ own }: { own: OwnTeam }) {
  const [game, table] = useGame(), say = table.seatMay("say", own.team);
  return (
    <section class="panel stack chat">
      <h2>
        {t.chat.title} <small>{t.chat.note}</small>
      </h2>
      <Log label={t.chat.title} newest={JSON.stringify(own.chat.slice(-1))}>
        {own.chat.map(({ name, text }, index) => (
          <p key={index}>
            <span>
              <small>{name}:</small> {text}
            </span>
          </p>
        ))}
      </Log>
      {say
        ? <LineForm label={t.chat.field} send={(text) => table.attempt({ type: "say", text }, say.seat)} />
        : game.phase !== "finished" && <p class="note">{t.chat.silenced}</p>}
    </section>
  );
}
