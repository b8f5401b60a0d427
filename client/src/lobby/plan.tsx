// The sentence that says what will be played, and the host's way to change it.
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { WayPicture } from "./way_pictures.tsx";
import { currentPlan, wayOf } from "./ways.ts";
import { planSentence, termsInUse } from "./wording.ts";

const Chooser = lazy(() => import("./chooser.tsx"), "Chooser", { rare: true });

export function PlanSummary() {
  const client = useClient();
  const { screen, room: { settings, guest_words } } = client;
  const details = [termsInUse(client), guest_words > 0 && t.guestWords.count(guest_words)];
  return (
    <section class="plan">
      <WayPicture way={wayOf(currentPlan(client)) ?? "classic"} />
      <div>
        <p class="sentence" role="status">{planSentence(client)}</p>
        <p class="note">{details.filter(Boolean).join(" · ")}</p>
        {screen && settings.guest_words && !guest_words && <p class="note">{t.guestWords.callToAdd}</p>}
      </div>
      {client.deviceMay("configure") && (
        <DialogButton wide title={t.plan.title} label={t.plan.change}>
          {(close) => <Chooser close={close} />}
        </DialogButton>
      )}
    </section>
  );
}
