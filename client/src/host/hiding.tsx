// A teacher takes what pupils have written or drawn off all screens.
import { Picture } from "../ink/picture.ts";
import { Replay } from "../ink/replay.tsx";
import type { Drawing } from "../net/protocol.ts";
import { type Action, useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { useLoaded } from "../ui/hooks.ts";
import "../styles/recap.css";

const THUMBNAIL_PIXELS = 200;

export function HideButton() {
  return (
    <DialogButton icon="hide" iconOnly title={t.hiding.title}>
      {(close) => <HideChoices done={close} />}
    </DialogButton>
  );
}

/** The latest come first. */
function HideChoices({ done }: { done(): void }) {
  const client = useClient();
  const texts = [...client.deviceMay("hide_text")?.choices ?? []].reverse();
  const rounds = [...client.deviceMay("hide_drawing")?.choices ?? []].reverse();
  const hide = (action: Action) => () => client.act(action).then(done);
  return (
    <>
      <p>{t.hiding.note}</p>
      <div class="options">
        {texts.map((text) => <Button key={text} onClick={hide({ type: "hide_text", text })}>{text}</Button>)}
      </div>
      <div class="gallery">
        {rounds.map((round) => (
          <figure key={round}>
            <button
              type="button"
              aria-label={t.hiding.drawing}
              onClick={hide({ type: "hide_drawing", round })}
            >
              <Thumbnail round={round} />
            </button>
          </figure>
        ))}
      </div>
    </>
  );
}

function Thumbnail({ round }: { round: number }) {
  const client = useClient();
  const picture = useLoaded(async () => {
    const { ink } = await client.request<Drawing>(`drawings/${round}`);
    return new Picture(ink);
  }, [round]);
  return picture ? <Replay picture={picture} ms={0} pixels={THUMBNAIL_PIXELS} /> : null;
}
