import { t } from "../text/index.ts";
import { SureButton } from "../ui/buttons.tsx";
import { lazy } from "../ui/lazy.tsx";
import { useHosting } from "./controls.tsx";

const LinkButton = lazy(() => import("./link.tsx"), "LinkButton", { rare: true, silent: true });

/** For the start page and a room's menu. */
export function HostingButtons({ code }: { code?: string }) {
  const hosting = useHosting();
  if (!hosting) return null;
  return (
    <div class="options">
      <LinkButton hosting={hosting} code={code} />
      <SureButton icon="close" onClick={hosting.quit}>{t.hosting.quit}</SureButton>
    </div>
  );
}
