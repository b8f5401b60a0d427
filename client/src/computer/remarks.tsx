// Where the stage shows what the computer says. The server picks the remark, so all screens agree.
import { useClient, useGame } from "../room/client.ts";
import { t } from "../text/index.ts";
import { lazy } from "../ui/lazy.tsx";
import { Speech } from "./speech.tsx";

export const Line = lazy(() => import("./lines.tsx"), "Line", { rare: true, silent: true });

/** A remark between the turns. During a reveal, the remark stands beside the computer's question instead. */
export function ComputerRemark() {
  const { phase, computer } = useGame();
  const client = useClient();
  const isRevealing = phase === "asking" || phase === "reveal";
  // A remark on an attempt would give its result away while the stage still shows it.
  if (!computer?.remark || isRevealing || client.attempt) return null;
  const { remark, naming } = computer;
  const { won, lost } = remark.record;
  return (
    <div class="remark" key={`${remark.occasion} ${remark.number}`}>
      <Speech faceless={naming && phase === "last_attempt"}>
        <Line remark={remark} />
        {phase === "finished" && won + lost > 0 && (
          <small class="record">{t.computer.record(won, lost)}</small>
        )}
      </Speech>
    </div>
  );
}
