// The team's own corner (rack, chat, code word) and everyone's sheets, one tap away on a phone.
import { useEffect, useState } from "preact/hooks";
import type { OwnTeam } from "../../net/protocol.ts";
import { useClient, useGame } from "../../room/client.ts";
import { t } from "../../text/index.ts";
import { Button } from "../../ui/buttons.tsx";
import { classes } from "../../ui/classes.ts";
import { Dialog, DialogButton } from "../../ui/dialog.tsx";
import { useMedia, VERY_WIDE } from "../../ui/device/media.ts";
import { HandOver, Hold } from "../../ui/privacy.tsx";
import { Tiles } from "../../ui/letters/tiles.tsx";
import { useCall } from "./calls.ts";
import { Chat } from "./chat.tsx";
import { Rack } from "./rack.tsx";
import { TeamPanels } from "./team_panel.tsx";

/**
 * The team whose rack and chat stand beside the stage. There is none on a narrow screen, or on one that
 * rivals share.
 */
export function useCorner(): OwnTeam | undefined {
  const { you } = useClient();
  return useMedia(VERY_WIDE) && you.teams.length === 1 ? you.teams[0] : undefined;
}

export function Notes() {
  const game = useGame();
  const client = useClient();
  const { teams } = client.you;
  const corner = useCorner();
  const [open, setOpen] = useState(false);
  const own = teams.length === 1 ? teams[0] : undefined;
  const choosing = game.phase === "choosing";
  const chat = JSON.stringify(own?.chat.slice(-1));
  const [read, setRead] = useState(chat);
  useEffect(() => {
    if (open) setRead(chat);
  }, [open, chat]);
  const call = useCall(() => setOpen(false));

  if (corner || (choosing && !(own && client.room.settings.chat))) return null;
  const unread = !!own?.chat.length && chat !== read;
  const title = choosing ? t.chat.title : t.sheet.title;
  const rivals = game.teams.map((_, team) => team).filter((team) => team !== own?.team);
  return (
    <>
      <span class={classes("notes-button", unread && "unread")}>
        <Button icon={choosing ? "explain" : "sheet"} onClick={() => setOpen(true)}>
          {title}
        </Button>
      </span>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {own
            ? <TeamCorner own={own} withSheet />
            : teams.map((team) => <GuardedCorner key={team.team} own={team} />)}
          {!choosing && <TeamPanels only={rivals} detail="full" />}
          {call === "act" && (
            <div class="stack sticky" role="status">
              <Button kind="main" icon="play" onClick={() => setOpen(false)}>{t.sheet.yourMove}</Button>
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}

function GuardedCorner({ own }: { own: OwnTeam }) {
  const { team } = own;
  const title = t.rack.of(team);
  return (
    <DialogButton team={team} title={title}>
      {() => (
        <HandOver needed team={team} ask={t.privacy.toTeam(team)} confirm={t.privacy.weAre(team)}>
          <TeamCorner own={own} withSheet />
        </HandOver>
      )}
    </DialogButton>
  );
}

export function TeamCorner({ own, withSheet }: { own: OwnTeam; withSheet?: boolean }) {
  const game = useGame();
  const client = useClient();
  const playing = game.phase !== "choosing";
  return (
    <>
      {playing && <Rack own={own} />}
      {playing && withSheet && <TeamPanels only={[own.team]} detail="full" />}
      {client.room.settings.chat && <Chat own={own} />}
      {playing && own.code_word && (
        <Hold label={t.privacy.holdWord}>
          <Tiles letters={own.code_word} />
        </Hold>
      )}
    </>
  );
}
