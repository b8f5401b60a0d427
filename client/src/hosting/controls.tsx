// What the browser that holds the host's key knows of the server's computer, and can do to it.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { request, requestHosting } from "../net/api.ts";
import { recall } from "../net/memory.ts";
import type { HostingStatus, Stranded } from "../net/protocol.ts";
import { t } from "../text/index.ts";
import { Logo } from "../ui/letters/tiles.tsx";
import { toastError } from "../ui/toast.tsx";
import { loadStatus } from "./key.ts";

const REFRESH_MS = 2000;

export interface Hosting {
  status: HostingStatus;
  chooseAddress(ip: string): void;
  switchLink(open: boolean): void;
  renewLink(): void;
  unlock(code: string): void;
  recover(stranded: Stranded): void;
  quit(): void;
}

const HostingContext = createContext<Hosting | null>(null);

/** Returns null unless this browser holds the host's key. */
export function useHosting(): Hosting | null {
  return useContext(HostingContext);
}

export function HostingProvider({ children }: { children: ComponentChildren }) {
  const [status, setStatus] = useState<HostingStatus | null>(null);
  const [hasQuit, setHasQuit] = useState(false);
  const changes = useRef(0);

  const refresh = async () => {
    const changesBefore = changes.current;
    try {
      const latest = await loadStatus();
      // If the host has changed something since this request was sent, its answer is outdated and is dropped.
      if (changes.current === changesBefore) setStatus(latest);
    } catch { /* The last status stands until the next try. */ }
  };

  useEffect(() => {
    if (hasQuit) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    const keepFresh = async () => {
      await refresh();
      if (wanted) timer = setTimeout(keepFresh, REFRESH_MS);
    };
    keepFresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [hasQuit]);

  const withKey = (body: object) => ({ token: recall("hostKey"), body });
  const change = (path: string, body: object) => {
    changes.current++;
    requestHosting<HostingStatus>(path, withKey(body)).then(setStatus, toastError);
  };
  const hosting: Hosting | null = status && {
    status,
    chooseAddress: (ip) => change("/address", { ip }),
    switchLink: (open) => change("/link", { open }),
    renewLink: () => change("/link", { open: true, renew: true }),
    unlock: (code) => change("/unlock", { code }),
    recover: ({ code, device }) => request(`/${code}/recover`, withKey({ device })).then(refresh, toastError),
    quit: () => requestHosting("/quit", withKey({})).then(() => setHasQuit(true), toastError),
  };

  if (hasQuit) return <Goodbye />;
  return <HostingContext.Provider value={hosting}>{children}</HostingContext.Provider>;
}

function Goodbye() {
  return (
    <main class="page waiting">
      <Logo />
      <h1>{t.hosting.hasQuit}</h1>
      <p>{t.hosting.hasQuitNote}</p>
    </main>
  );
}
