// How far the engine is, and at last that the game needs no connection.
import { Icon } from "../art/icons.tsx";
import { useStatus } from "./status.ts";
import { pocketTexts } from "./texts.ts";

export function Progress() {
  const text = pocketTexts().stages;
  const { stage, percent } = useStatus();
  return (
    <div class={`readiness ${stage}`}>
      <p role="status">{stage === "running" && <Icon name="check" />} {text[stage]}</p>
      {stage !== "running" && (
        <div
          class="meter"
          role="progressbar"
          aria-label={text.downloading}
          // The start itself cannot be measured, so the bar then creeps on by itself.
          aria-valuenow={stage === "starting" ? undefined : percent}
          style={{ "--arrived": percent / 100 }}
        >
          <i />
        </div>
      )}
    </div>
  );
}
