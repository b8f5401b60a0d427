// One banner at a time: a request to answer, or else what this device has to be told.
import { useEffect, useState } from "preact/hooks";
import { HostingNotices } from "../hosting/notices.tsx";
import { recall, remember } from "../net/memory.ts";
import type { NoticeView } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { ComeBack } from "../seats/come_back.tsx";
import { RequestBanner } from "../seats/requests.tsx";
import { t } from "../text/index.ts";
import { IconButton } from "../ui/buttons.tsx";
import { useRefresh } from "../ui/hooks.ts";
import { useTimeout } from "../ui/timers.ts";
import { useShownInDialogs } from "../ui/toast.tsx";

const SHOWN_MS = 12_000;
/** These notices explain a lasting change on the screen, so they stay until they are dismissed. */
const LASTING: NoticeView["kind"][] = ["declined", "removed", "seat_moved", "word_changed"];

export function News() {
  const { room } = useClient();
  return (
    <aside class="news" aria-live="polite" aria-label={t.news}>
      <Latest />
      <HostingNotices code={room.code} />
      <ComeBack />
    </aside>
  );
}

function Latest() {
  const client = useClient();
  const { room, you } = client;
  const refresh = useRefresh();
  const standsIn = you.host && room.host.stand_in;
  const [knowsRole, setKnowsRole] = useState(false);
  useEffect(() => setKnowsRole(false), [standsIn]);

  const admissible = client.deviceMay("admit")?.choices ?? [];
  const request = room.requests.find(({ id, connected }) => connected && admissible.includes(id));
  if (request) return <RequestBanner key={request.id} request={request} />;
  if (standsIn && !knowsRole) {
    return <Notice key="stand-in" text={t.host.standingIn} onRead={() => setKnowsRole(true)} />;
  }

  const { notice } = you;
  const lastRead = `read:${room.code}/${you.device}` as const;
  const asksAnew = client.ownRequests.length > 0;
  if (!notice || notice.id === recall(lastRead) || asksAnew) return null;
  const markRead = () => {
    remember(lastRead, notice.id);
    refresh();
  };
  return (
    <Notice
      key={`notice ${notice.id}`}
      text={t.notices[notice.lapsed ? "lapsed" : notice.kind](notice.names)}
      lasting={LASTING.includes(notice.kind)}
      onRead={markRead}
    />
  );
}

function Notice({ text, lasting, onRead }: { text: string; lasting?: boolean; onRead(): void }) {
  const { screen } = useClient();
  useTimeout(onRead, lasting && !screen ? null : SHOWN_MS, []);
  useShownInDialogs(lasting ? null : text);
  return (
    <div class="banner">
      <p>{text}</p>
      {!screen && <IconButton icon="close" label={t.close} onClick={onRead} />}
    </div>
  );
}
