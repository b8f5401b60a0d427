import { lazy } from "../ui/lazy.tsx";
import { useHosting } from "./controls.tsx";

const Banners = lazy(() => import("./banners.tsx"), "Banners", { rare: true, silent: true });

/** Shown only in the browser that holds the host's key. A room's page tells only of that room's lost link. */
export function HostingNotices({ code }: { code?: string }) {
  const hosting = useHosting();
  return hosting && <Banners hosting={hosting} code={code} />;
}
