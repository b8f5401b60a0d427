// The parts of the lobby that differ when the players take on the computer.
import { ComputerMascot } from "../art/mascots.tsx";
import type { PresetInfo, SettingsView } from "../net/protocol.ts";
import { useClient } from "../room/client.ts";
import { t } from "../text/index.ts";
import { Button } from "../ui/buttons.tsx";
import { Choice } from "../ui/fields.tsx";
import { FIRST_LEVEL } from "./levels.tsx";
import { Speech } from "./speech.tsx";

/** The number of teams. Choosing one team means playing against the computer. */
export function TeamsChoice() {
  const client = useClient();
  const { computer, teams } = client.room.settings;
  const alone = (
    <>
      1 <span class="unseen">{t.computer.against}</span> + <ComputerMascot />
    </>
  );
  return (
    <Choice<1 | typeof teams>
      label={t.settings.teams}
      value={computer ? 1 : teams}
      options={[[1, alone], [2, 2], [3, 3], [4, 4]]}
      onChange={(count) =>
        client.configure(
          count === 1 ? { computer: computer ?? FIRST_LEVEL } : { computer: null, teams: count },
        )}
    />
  );
}

/** The computer offers itself to players who are too few for two teams. */
export function ComputerOffer() {
  const client = useClient();
  return (
    <div class="stack" role="alert">
      <Speech>{t.computer.offer}</Speech>
      <Button kind="yes" onClick={() => client.configure({ computer: FIRST_LEVEL })}>
        {t.computer.accept}
      </Button>
    </div>
  );
}

/** The game in three steps. */
export function Steps() {
  const steps = useClient().room.settings.computer ? t.computer.steps : t.lobby.steps;
  return <ol>{steps.map((step) => <li key={step}>{step}</li>)}</ol>;
}

export function expectedMinutes(preset: PresetInfo, { computer, teams }: SettingsView): number {
  return computer ? preset.computer_minutes[computer] : preset.minutes[teams];
}
