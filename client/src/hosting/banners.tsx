// What the host's browser is told unasked: a link in trouble, a room that has lost its link, and one that
// needs recovering.
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../net/memory.ts";
import type { CutOff, Stranded } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { CopyField } from "../ui/copy_field.tsx";
import { useRefresh } from "../ui/hooks.ts";
import type { Hosting } from "./controls.tsx";
import { LinkButton, linkTrouble, RenewButton } from "./link.tsx";

export function Banners({ hosting, code }: { hosting: Hosting; code?: string }) {
  const { link, cut_off, stranded: [stranded] } = hosting.status;
  const room = cut_off.find((each) => !code || each.code === code);
  return (
    <>
      <LinkTrouble hosting={hosting} />
      {room && link.state === "ready" && <NewLink hosting={hosting} room={room} />}
      {room && link.state !== "ready" && <NoLink key={link.state} hosting={hosting} room={room} />}
      {stranded && (
        <div class="banner" key={`${stranded.code} ${stranded.device}`}>
          <p>{strandedText(stranded)}</p>
          <Button kind="yes" onClick={() => hosting.recover(stranded)}>{t.hosting.recover}</Button>
        </div>
      )}
    </>
  );
}

function strandedText({ code, names, for_good }: Stranded): string {
  const text = t.hosting;
  const wish = names.length ? text.stranded(code, names.join(", ")) : text.hostStranded(code);
  return `${wish} ${for_good ? text.leadsForGood : text.leadsMeanwhile}`;
}

function LinkTrouble({ hosting }: { hosting: Hosting }) {
  const { link } = hosting.status;
  const [dismissed, setDismissed] = useState(false);
  const settled = link.state === "ready" || link.state === "off";
  useEffect(() => setDismissed(false), [settled]);
  const trouble = linkTrouble(link);
  if (!trouble || dismissed) return null;
  return (
    <div class="banner">
      <p>{trouble} {t.hosting.link.goesOn}</p>
      <RenewButton hosting={hosting} />
      <IconButton icon="close" label={t.close} onClick={() => setDismissed(true)} />
    </div>
  );
}

interface RoomProps {
  hosting: Hosting;
  room: CutOff;
}

/** The guests' link is gone, as after a restart, and there is no new one yet. */
function NoLink({ hosting, room }: RoomProps) {
  const { link } = hosting.status;
  const text = t.hosting.link;
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || linkTrouble(link)) return null;
  return (
    <div class="banner">
      <p>{link.state === "starting" ? text.starting : text.gone(room.code)}</p>
      {link.state === "off" && <Button kind="yes" onClick={hosting.renewLink}>{text.renew}</Button>}
      {link.state === "missing" && <LinkButton hosting={hosting} code={room.code} />}
      <IconButton icon="close" label={t.close} onClick={() => setDismissed(true)} />
    </div>
  );
}

/** Stays until all players are back, or the host says that the link has been sent. */
function NewLink({ hosting, room: { code, locked } }: RoomProps) {
  const refresh = useRefresh();
  const text = t.hosting.link;
  const url = `${hosting.status.link.url}/r/${code}`;
  if (recall(`sentLink:${code}`) === url) return null;
  const dismiss = () => {
    remember(`sentLink:${code}`, url);
    refresh();
  };
  return (
    <div class="banner new-link">
      <p>{text.changed}</p>
      <IconButton icon="close" label={t.close} onClick={dismiss} />
      <CopyField label={text.title} text={url} />
      {locked && (
        <>
          <p>{t.hosting.lockedOut(code)}</p>
          <Button kind="yes" onClick={() => hosting.unlock(code)}>{t.hosting.unlock}</Button>
        </>
      )}
    </div>
  );
}
