// The address that guests are invited to. It follows the host's choice, a change of network and the link.
import { useEffect, useState } from "preact/hooks";
import { request } from "../net/api.ts";
import type { RoomInfo } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { usePicture } from "../ui/picture.ts";
import { useHosting } from "./controls.tsx";

const REFRESH_MS = 4000;
const EMPTY_SQUARE = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'/>";

export type Invitation = Pick<RoomInfo, "code" | "join_url" | "reach">;

export function useInvitation(): Invitation | undefined {
  const { info, connection } = useClient();
  const status = useHosting()?.status;
  const [latest, setLatest] = useState<Invitation>();
  const mayChange = info !== undefined && info.reach !== "public";
  useEffect(() => {
    if (!mayChange) return;
    const { code, token } = connection.ticket;
    let wanted = true;
    const refresh = async () => {
      // When the server cannot be reached, the last address stands.
      const fresh = await request<RoomInfo>(`/${code}`, { token }).catch(() => undefined);
      if (fresh && wanted) setLatest(fresh);
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [mayChange, status?.address, status?.link.state, status?.link.url]);
  return latest ?? info;
}

/** Whether this page was opened by the link for the internet. */
export function cameByLink(info: RoomInfo | undefined): boolean {
  return info?.reach === "link" && info.join_url.startsWith(`${location.origin}/`);
}

/** The address to type for guests who cannot scan the QR code. */
export function shortAddress(invitation: Invitation | undefined): string {
  return invitation?.join_url.replace(/^http:\/\/|\/r\/\w+$/g, "") ?? "…";
}

export function Qr({ invitation }: { invitation: Invitation | undefined }) {
  const client = useClient();
  const source = usePicture(() => invitation && client.requestFile("qr.svg"), [invitation?.join_url]);
  // An empty square keeps the picture's place, so that nothing moves when it arrives.
  return <img class="qr" src={source ?? EMPTY_SQUARE} alt={t.invite.qr} />;
}
